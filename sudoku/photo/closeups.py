"""Each cell in colour and in detail, for what a patch is too coarse to show."""

from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from sudoku.photo.arrays import Array, quantile
from sudoku.photo.patches import cell_pixels

SIDE = 72
"""A close-up's side in pixels. The cell fills it."""

_LINE_LENGTH = 43
"""A straight run of this length is a line or a frame, and no part of a small glyph."""
_PLAIN_INK = 22
_SHORTEST = 0.085


class Glyph(NamedTuple):
    """The box around a small piece of ink, in cells from its cell's top left corner.

    `x` and `y` are the box's middle.
    """

    x: float
    y: float
    width: float
    height: float


class Closeups:
    def __init__(self, colour: Array, mesh: Array) -> None:
        self.pixels = cell_pixels(colour, mesh, (np.arange(SIDE) + 0.5) / SIDE)
        inner = self.pixels[:, 10:-10:3, 10:-10:3].reshape(len(self.pixels), -1, 3)
        self.paper: Array = quantile(inner.transpose(0, 2, 1), 0.5).astype(np.float32)
        """The colour behind each cell's ink."""

    @cached_property
    def is_screen(self) -> bool:
        """Whether the backgrounds are flat colours. Light never falls so evenly on paper."""
        alike = np.abs(self.paper[:, None] - self.paper).max(axis=2) <= 1
        return bool((alike.sum(axis=1) >= np.sqrt(len(alike))).mean() > 0.7)

    @cached_property
    def ink(self) -> Array:
        """How far each pixel is from its cell's background, in the channel that shows it best."""
        red, green, blue = np.abs(np.moveaxis(self.pixels - self.paper[:, None, None], -1, 0))
        ink: Array = np.maximum(np.maximum(red, green), blue).astype(np.uint8)
        return ink

    @cached_property
    def small_ink(self) -> Array:
        """The ink without the grid's lines, or any other long straight stroke."""
        runs = np.ones((_LINE_LENGTH, 1), np.uint8), np.ones((1, _LINE_LENGTH), np.uint8)
        return np.array(
            [
                ink - np.maximum(*(_opened(ink, run) for run in runs))
                for ink in self.ink  # Opening never adds ink, so this cannot wrap around.
            ]
        )

    @cached_property
    def thresholds(self) -> Array:
        """For each cell, the level above which its small ink is part of a glyph."""
        peaks = self.small_ink[:, 4:-4, 4:-4].max(axis=(1, 2)).astype(float)
        inked = peaks > _PLAIN_INK
        # An app may pick out one mark of a cell in a stronger colour than the others.
        usual = quantile(peaks[inked], 0.25) if inked.any() else 0
        levels = np.maximum(0.36 * np.minimum(peaks, 1.3 * usual), 0.2 * peaks)
        return np.where(inked, levels, 255)

    @cached_property
    def glyphs(self) -> list[list[Glyph]]:
        """For each cell, its separate pieces of small ink."""
        return [_glyphs_in(ink) for ink in self.small_ink > self.thresholds[:, None, None]]


def _opened(ink: Array, run: Array) -> Array:
    return cv2.morphologyEx(ink, cv2.MORPH_OPEN, run)


def _glyphs_in(ink: Array) -> list[Glyph]:
    # Closing mends a thin stroke that the threshold has broken.
    mended = cv2.morphologyEx(ink.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((3, 1), np.uint8))
    boxes = cv2.connectedComponentsWithStats(mended)[2][1:, :4] / SIDE
    glyphs = (Glyph(x + width / 2, y + height / 2, width, height) for x, y, width, height in boxes)
    return [
        glyph
        for glyph in glyphs
        if max(glyph.width, glyph.height) >= _SHORTEST
        and max(abs(glyph.x - 0.5), abs(glyph.y - 0.5)) < 0.44
    ]
