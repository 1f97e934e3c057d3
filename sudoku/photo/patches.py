"""Cutting a grid into patches. Training uses this too, so the reader meets what it learned on."""

from functools import cache

import cv2
import numpy as np

from sudoku.photo.arrays import Array, quantile

PATCH = 32
"""A patch's side in pixels. The cell fills the middle 28, so that its lines can be seen."""

_CELL = 28
_INSIDE = slice(7, PATCH - 7)
_OVERSAMPLING = 2
_FAINTEST_INK = 0.02


def cut_patches(grey: Array, mesh: Array) -> Array:
    """A patch per cell of a dark-on-light picture, with paper near 0 and ink near 1."""
    corners = np.stack([mesh[:-1, :-1], mesh[:-1, 1:], mesh[1:, :-1], mesh[1:, 1:]], axis=2)
    corners = corners.reshape(-1, 4, 2).astype(np.float32)
    side = PATCH * _OVERSAMPLING
    xs, ys = ((corners[..., axis] @ _corner_weights()).reshape(-1, side) for axis in (0, 1))
    strip = cv2.remap(grey, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    size = (PATCH, PATCH * len(corners))
    strip = cv2.resize(strip.astype(np.float32), size, interpolation=cv2.INTER_AREA)
    return _levelled(strip.reshape(-1, PATCH, PATCH))


def ink_strength(patches: Array) -> Array:
    """How far the middle of each patch departs from its paper."""
    strength: Array = np.abs(patches[:, _INSIDE, _INSIDE]).max(axis=(1, 2))
    return strength


def _levelled(patches: Array) -> Array:
    paper = quantile(patches[:, 5:-5, 5:-5].reshape(len(patches), -1), 0.5)[:, None, None]
    ink = (paper - patches) / np.maximum(paper, 0.5 * quantile(paper.ravel(), 0.5) + 1)
    own = ink_strength(ink)
    # Scaling half by the grid's ink keeps print that shows through the page faint.
    usual = max(float(quantile(own, 0.88)), 0.4 * float(own.max()), _FAINTEST_INK)
    levelled: Array = np.clip(ink / ((own + usual) / 2)[:, None, None], -2, 2)
    return levelled.astype(np.float32)


@cache
def _corner_weights() -> Array:
    side = PATCH * _OVERSAMPLING
    along = 0.5 + (np.arange(side) + 0.5 - side / 2) / (_CELL * _OVERSAMPLING)
    ends = (1 - along, along)
    return np.array([np.outer(down, across).ravel() for down in ends for across in ends], "float32")
