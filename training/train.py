"""Train the digit reader: python -m training.train FONT_FOLDER"""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from sudoku.photo.network import CONVOLUTIONS, WEIGHTS
from sudoku.photo.patches import PATCH, cut_patches, ink_strength
from training.camera import capture
from training.fonts import load_faces
from training.sheets import BLANK, NOT_A_DIGIT, Sheet

BATCH = 128
HIDDEN = 128
FAINTEST = 0.33
"""A digit that comes out fainter is left out: it would teach the reader to see ghosts."""
KINDS = {"page": 0.48, "solving": 0.28, "app": 0.24}


def draw_examples(fonts, sheets, rng):
    """Patches, their labels, and whether each is handwritten."""
    printed, handwritten = load_faces(fonts, "print"), load_faces(fonts, "hand")
    print(
        f"{sum(map(len, printed))} print and {sum(map(len, handwritten))} handwriting faces",
        flush=True,
    )
    patches = np.empty((sheets, 81, PATCH, PATCH), np.float16)
    labels, written = np.empty((sheets, 81), np.int64), np.empty((sheets, 81), np.float32)
    for index, kind in enumerate(rng.choice(list(KINDS), sheets, p=list(KINDS.values()))):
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


def fit(network, examples, epochs):
    patches, labels, written = map(torch.from_numpy, examples)
    batches = len(labels) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=epochs * batches, pct_start=0.15
    )
    for epoch in range(epochs):
        right = 0
        for batch in torch.randperm(len(labels))[: batches * BATCH].view(batches, BATCH):
            scores, label = network(patches[batch].float()), labels[batch]
            is_digit = (label != BLANK) & (label != NOT_A_DIGIT)
            loss = functional.cross_entropy(scores[:, :-1], label)
            loss += 0.3 * functional.binary_cross_entropy_with_logits(
                scores[:, -1], written[batch], weight=is_digit.float()
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            right += int((scores[:, :-1].argmax(1) == label).sum())
        print(f"epoch {epoch + 1}: {right / (batches * BATCH):.2%} right", flush=True)


def export(network, path):
    """Save a matrix and a bias per layer, with batch normalisation folded in."""
    network.eval()
    layers = []
    for convolution, normalisation in zip(network[:-2:3], network[1:-2:3], strict=True):
        fused = nn.utils.fuse_conv_bn_eval(convolution, normalisation)
        layers.append((fused.weight.permute(2, 3, 1, 0).flatten(0, 2), fused.bias))
    layers.append((network[-1].weight.T, network[-1].bias))
    arrays = {}
    for index, (matrix, bias) in enumerate(layers):
        arrays[f"matrix{index}"] = matrix.detach().half().contiguous().numpy()
        arrays[f"bias{index}"] = bias.detach().half().numpy()
    np.savez(path, **arrays)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder that training/fetch-fonts filled")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sheets", type=int, default=6500, help="each gives 81 examples")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    examples = draw_examples(options.fonts, options.sheets, np.random.default_rng(options.seed))
    network = build_network()
    fit(network, examples, options.epochs)
    export(network, options.output)


if __name__ == "__main__":
    main()
