"""The digit reader: a small convolutional network, run in NumPy."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku.photo.arrays import Array

WEIGHTS = Path(__file__).with_name("digits.npz")

CONVOLUTIONS = ((24, 5, 2), (24, 3, 1), (48, 3, 2), (48, 3, 1), (80, 3, 2))
"""Each layer's channels, kernel side and stride. Two dense layers follow."""

_AT_ONCE = 16
"""Few enough patches that a layer's values stay in the processor's cache."""


def classify(patches: Array) -> tuple[Array, Array]:
    """The answer of `DigitReader.read`."""
    starts = range(0, len(patches), _AT_ONCE)
    scores = np.concatenate([_forward(patches[i : i + _AT_ONCE]) for i in starts]).astype(float)
    odds = np.exp(scores[:, :-1] - scores[:, :-1].max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True), (1 + np.tanh(scores[:, -1] / 2)) / 2


def _forward(patches: Array) -> Array:
    """For each patch: scores for blank, 1 to 9 and not a digit, then one for handwriting."""
    *convolutions, hidden, output = _layers()
    values = patches[..., None]
    for (matrix, bias), (_, side, stride) in zip(convolutions, CONVOLUTIONS, strict=True):
        edge = (side // 2, side // 2)
        padded = np.pad(values, ((0, 0), edge, edge, (0, 0)))
        windows = sliding_window_view(padded, (side, side), axis=(1, 2))[:, ::stride, ::stride]
        rows = windows.transpose(0, 1, 2, 4, 5, 3).reshape(-1, len(matrix))
        values = np.maximum(rows @ matrix + bias, 0).reshape(*windows.shape[:3], -1)
    values = np.maximum(values.reshape(len(patches), -1) @ hidden[0] + hidden[1], 0)
    scores: Array = values @ output[0] + output[1]
    return scores


@cache
def _layers() -> list[tuple[Array, Array]]:
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        return [
            (stored[f"matrix{layer}"].astype(np.float32), stored[f"bias{layer}"].astype(np.float32))
            for layer in range(len(stored) // 2)
        ]
