"""Which way a grid's boxes lie, from its heavy lines."""

import cv2
import numpy as np

from sudoku.model.rules import default_box
from sudoku.photo.arrays import Array, quantile

_ACROSS = np.linspace(-0.12, 0.12, 15)
"""Where a line is sampled, in cells from its middle."""


def box_shape(grey: Array, mesh: Array) -> tuple[int, int]:
    """The rows and columns of a box: wide as usual, unless the lines plainly say tall."""
    rows, columns = default_box(len(mesh) - 1)
    if rows in (1, columns):
        return rows, columns
    level, upright = _weights(grey, mesh), _weights(grey, mesh.transpose(1, 0, 2))

    def heaviness(height: int, width: int) -> float:
        return float(np.r_[level[height - 1 :: height], upright[width - 1 :: width]].mean())

    tall = heaviness(columns, rows) > 1.1 * heaviness(rows, columns)
    return (columns, rows) if tall else (rows, columns)


def _weights(grey: Array, mesh: Array) -> Array:
    """How much ink each inner line between rows has."""
    middles = (mesh[:, :-1] + mesh[:, 1:]) / 2
    steps = (middles[2:] - middles[:-2]) / 2
    points = middles[1:-1, :, None] + steps[:, :, None] * _ACROSS[:, None]
    flat = points.reshape(-1, len(_ACROSS), 2).astype(np.float32)
    samples = cv2.remap(grey, flat[..., 0], flat[..., 1], cv2.INTER_LINEAR).astype(float)
    ink = np.abs(samples - samples[:, [0, -1]].mean(axis=1, keepdims=True)).sum(axis=1)
    return quantile(ink.reshape(len(steps), -1), 0.5)
