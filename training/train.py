"""Train the digit reader: python -m training.train FONT_FOLDER

The first round learns print and drawn handwriting. The later ones go on from its weights, on fresh
sheets with real handwriting.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from sudoku.photo.network import CONVOLUTIONS, WEIGHTS
from sudoku.photo.patches import PATCH, cut_patches, ink_strength
from training.camera import capture
from training.fonts import load_faces
from training.handwriting import load_digits
from training.played_sheets import FilledSheet, MarkSheet
from training.sheets import BLANK, NOT_A_DIGIT, Sheet

BATCH = 128
HIDDEN = 128
FAINTEST = 0.33
"""A digit that comes out fainter is left out: it would teach the reader to see digits in blanks."""


class Round(NamedTuple):
    kinds: dict[str, float]
    """The share of each kind of sheet."""
    sheets: int
    epochs: int
    learning_rate: float
    handwriting_weight: float
    """How much it matters to tell handwriting from print, against reading the digit."""


_PLAYED = {"filled": 0.58, "page": 0.19, "solving": 0.06, "app": 0.12, "marks": 0.05}
ROUNDS = (
    Round({"page": 0.48, "solving": 0.28, "app": 0.24}, 6500, 4, 4e-3, 0.3),
    Round(_PLAYED, 4000, 4, 1.2e-3, 0.7),
    Round(_PLAYED, 3400, 3, 7e-4, 0.7),
)


def draw_examples(fonts, plan, rng):
    """Patches, their labels, and whether each is handwritten."""
    printed, handwritten = load_faces(fonts, "print"), load_faces(fonts, "hand")
    print(
        f"{sum(map(len, printed))} print and {sum(map(len, handwritten))} handwriting faces",
        flush=True,
    )
    real_digits, sheets, kinds = load_digits(), plan.sheets, plan.kinds
    patches = np.empty((sheets, 81, PATCH, PATCH), np.float16)
    labels, written = np.empty((sheets, 81), np.int64), np.empty((sheets, 81), np.float32)
    for index, kind in enumerate(rng.choice(list(kinds), sheets, p=list(kinds.values()))):
        if kind == "filled":
            sheet = FilledSheet(printed, handwritten, real_digits, rng)
        elif kind == "marks":
            sheet = MarkSheet(printed, handwritten, rng)
        else:
            sheet = Sheet(kind, printed, handwritten, rng)
        patches[index] = cut_patches(*capture(sheet, rng))
        labels[index], written[index] = sheet.labels, sheet.written
    patches, labels = patches.reshape(-1, PATCH, PATCH), labels.ravel()
    kept = (labels == BLANK) | (ink_strength(patches) > FAINTEST)
    return patches[kept, None], labels[kept], written.ravel()[kept]


def build_network():
    layers, inputs, side = [], 1, PATCH
    for channels, kernel, stride in CONVOLUTIONS:
        convolution = nn.Conv2d(inputs, channels, kernel, stride, kernel // 2, bias=False)
        layers += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        inputs, side = channels, side // stride
    # The first dense layer is a convolution over the whole patch, so it exports like the others.
    layers += [nn.Conv2d(inputs, HIDDEN, side, bias=False), nn.BatchNorm2d(HIDDEN), nn.ReLU()]
    layers += [nn.Flatten(), nn.Linear(HIDDEN, NOT_A_DIGIT + 2)]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def load_network(path):
    """The network that `export` saved. Its normalisation is folded in, and so has no layers."""
    network = folded(build_network())
    with np.load(path) as stored, torch.no_grad():
        for index, layer in enumerate(weighted_layers(network)):
            matrix = as_matrix(layer)
            matrix.copy_(torch.from_numpy(stored[f"matrix{index}"]).view(matrix.shape))
            layer.bias.copy_(torch.from_numpy(stored[f"bias{index}"]))
    return network.to(memory_format=torch.channels_last)


def folded(network):
    """The same network, with each batch normalisation folded into the convolution before it."""
    layers = []
    for layer in network.eval():
        if isinstance(layer, nn.BatchNorm2d):
            layers[-1] = nn.utils.fuse_conv_bn_eval(layers[-1], layer)
        else:
            layers.append(layer)
    return nn.Sequential(*layers)


def weighted_layers(network):
    return [layer for layer in network if isinstance(layer, nn.Conv2d | nn.Linear)]


def as_matrix(layer):
    """A view of the layer's weights, with the outputs last."""
    return layer.weight.permute(2, 3, 1, 0) if isinstance(layer, nn.Conv2d) else layer.weight.T


def fit(network, examples, plan):
    patches, labels, written = map(torch.from_numpy, examples)
    batches = len(labels) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, plan.learning_rate, total_steps=plan.epochs * batches, pct_start=0.15
    )
    for epoch in range(plan.epochs):
        right = 0
        for batch in torch.randperm(len(labels))[: batches * BATCH].view(batches, BATCH):
            scores, label = network(patches[batch].float()), labels[batch]
            is_digit = (label != BLANK) & (label != NOT_A_DIGIT)
            loss = functional.cross_entropy(scores[:, :-1], label)
            loss += plan.handwriting_weight * functional.binary_cross_entropy_with_logits(
                scores[:, -1], written[batch], weight=is_digit.float()
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            right += int((scores[:, :-1].argmax(1) == label).sum())
        print(f"epoch {epoch + 1}: {right / (batches * BATCH):.2%} right", flush=True)


def export(network, path):
    """Save a matrix and a bias per layer."""
    arrays = {}
    for index, layer in enumerate(weighted_layers(folded(network))):
        arrays[f"matrix{index}"] = (
            as_matrix(layer).flatten(0, -2).detach().half().contiguous().numpy()
        )
        arrays[f"bias{index}"] = layer.bias.detach().half().numpy()
    np.savez(path, **arrays)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder that training/fetch-fonts filled")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--from-round", type=int, default=1, help="go on from the weights in OUTPUT"
    )
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for number in range(options.from_round - 1, len(ROUNDS)):
        plan, seed = ROUNDS[number], options.seed + number
        torch.manual_seed(seed)
        examples = draw_examples(options.fonts, plan, np.random.default_rng(seed))
        network = load_network(options.output) if number else build_network()
        fit(network, examples, plan)
        export(network, options.output)


if __name__ == "__main__":
    main()
