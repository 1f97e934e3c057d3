"""The colour, weight, size and shape of the large ink in each cell, whichever digit it is."""

from typing import NamedTuple

import cv2
import numpy as np

from sudoku.photo.arrays import Array
from sudoku.photo.closeups import SIDE, Closeups

_INSET = 6
"""The pixels at a close-up's edge that may hold the cell's lines."""
_INSIDE = np.s_[_INSET:-_INSET, _INSET:-_INSET]
_MIDDLE = np.s_[16:-16, 18:-18]
_CORE = 24
"""How many of the inkiest pixels give the ink's colour. The others are blended with paper."""


class Appearance(NamedTuple):
    """A row for each of `cells`. Lengths are in cells."""

    cells: Array
    paper: Array
    ink: Array
    cover: Array
    """The close-up, with paper at 0 and the ink at 1."""
    shape: Array
    """The same, with nothing but the digit."""
    weight: Array
    """The width of the strokes."""
    width: Array
    height: Array
    middle: Array


def appearance_of(closeups: Closeups, chosen: Array) -> Appearance:
    """Measure the cells in which `chosen` is not 0. There must be one."""
    cells = np.flatnonzero(chosen)
    rows = [_measured(closeups.pixels[cell], closeups.paper[cell]) for cell in cells]
    return Appearance(cells, closeups.paper[cells], *map(np.array, zip(*rows, strict=True)))


def _measured(pixels: Array, paper: Array) -> tuple[Array | float, ...]:
    """The fields of `Appearance`, from `ink` on."""
    differences = pixels - paper
    middle = differences[_MIDDLE].reshape(-1, 3)
    ink = middle[np.argpartition(-(middle**2).sum(axis=1), _CORE)[:_CORE]].mean(axis=0)
    cover = np.clip(differences @ ink / (ink @ ink + 1), -1, 1.5)
    digit = _digit_in(cover)
    left, top, width, height = np.array(cv2.boundingRect(digit)).clip(1) / SIDE
    shape = cover.clip(0, 1) * cv2.dilate(digit, np.ones((5, 5), np.uint8))
    # A stroke's area is its width times half of its outline.
    weight = (2 * shape.sum() + 1) / (np.hypot(*np.gradient(shape)).sum() + 1) / SIDE
    place = np.array([left + width / 2, top + height / 2])
    return paper + ink, cover, shape, weight, width, height, place


def _digit_in(cover: Array) -> Array:
    """The pieces of ink that reach the middle of the cell."""
    inked = np.zeros(cover.shape, np.uint8)
    inked[_INSIDE] = cover[_INSIDE] > 0.45
    count, labels = cv2.connectedComponents(inked)
    reach = np.bincount(labels[_MIDDLE].ravel(), minlength=count)
    reach[0] = 0
    digit: Array = (reach > 0.1 * reach.max())[labels].astype(np.uint8)
    return digit
