"""Reads an app's pencil marks. Handwritten ones are left out, since they may be partial."""

from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from sudoku.model.digits import bit
from sudoku.photo.arrays import Array, quantile
from sudoku.photo.closeups import SIDE, Closeups, Glyph
from sudoku.photo.patches import CELL, PATCH
from sudoku.ports import DigitReader

_SHOWN_HEIGHT = 0.58
"""The height, in cells, to which a mark is enlarged for the reader."""
_SHORTEST, _TALLEST = 0.1, 0.45
_LAYOUTS = ((3, 3), (3, 2), (2, 3), (2, 2), (4, 2))
"""The columns and rows in which apps set out a cell's marks."""
_SURE = 0.9
_WIDEST, _USUAL_WIDTH = 1.05, 0.76
"""A digit's width against its height. A wider glyph is several digits that touch."""


class PencilMarks(NamedTuple):
    masks: tuple[int, ...] | None = None
    unread: tuple[int, ...] = ()
    """The cells whose marks were left out, because one of them is illegible."""


class _Marks(NamedTuple):
    """A row for each glyph that is as tall as the marks."""

    cells: Array
    places: Array
    digits: Array
    sure: Array
    height: float


def read_marks(closeups: Closeups, digits: Array, reader: DigitReader) -> PencilMarks:
    """The marks in the cells where `digits` is 0."""
    size, blanks = round(len(digits) ** 0.5), np.flatnonzero(digits == 0).tolist()
    glyphs, height = _marks_in(closeups, blanks)
    if not glyphs:
        return PencilMarks()
    patches = np.array([_enlarged(closeups.small_ink[cell], glyph) for cell, glyph in glyphs])
    chances, handwritten = reader.read(patches)
    chances = chances[:, 1 : size + 1]
    cells, places = np.array([c for c, _ in glyphs]), np.array([glyph[:2] for _, glyph in glyphs])
    marks = _Marks(cells, places, chances.argmax(axis=1) + 1, chances.max(axis=1) > _SURE, height)
    if not marks.sure.any() or handwritten[marks.sure].mean() > 0.7:
        return PencilMarks()
    spots = _mark_positions(marks, size)
    # On paper, marks count as printed only if there are many, each in its digit's position.
    if not closeups.is_screen and (
        spots is None or marks.sure.sum() < 2 * size or handwritten[marks.sure].mean() > 0.3
    ):
        return PencilMarks()
    masks = {
        cell: _by_shape(closeups, cell, marks)
        if spots is None
        else _by_place(closeups, cell, spots, height)
        for cell in blanks
        if closeups.glyphs[cell]
    }
    read = tuple(masks.get(cell) or 0 for cell in range(len(digits)))
    return PencilMarks(read if any(read) else None, tuple(c for c in masks if masks[c] is None))


def _marks_in(closeups: Closeups, cells: list[int]) -> tuple[list[tuple[int, Glyph]], float]:
    """Each glyph that is as tall as the marks, with its cell; and that height."""
    glyphs = [(cell, glyph) for cell in cells for glyph in closeups.glyphs[cell]]
    heights = np.array([glyph.height for _, glyph in glyphs if _SHORTEST < glyph.height < _TALLEST])
    if not len(heights):
        return [], 0
    usual = float(quantile(heights, 0.7))
    return [
        (cell, part)
        for cell, glyph in glyphs
        if _is_as_tall(glyph, usual)
        for part in _split_glyph(glyph, closeups.small_ink[cell])
    ], usual


def _is_as_tall(glyph: Glyph, usual: float) -> bool:
    return 0.55 * usual < glyph.height < 1.6 * usual


def _mark_positions(marks: _Marks, size: int) -> Array | None:
    """Where in a cell each digit's mark stands, if the app gives each a place of its own."""
    places, digits = marks.places[marks.sure], marks.digits[marks.sure] - 1
    for across, down in _LAYOUTS:
        shape = np.array([across, down])
        slots = np.stack([np.arange(size) % across, np.arange(size) // across], axis=1)
        # Some apps follow a keypad, with 1 at the bottom.
        for layout in (slots, slots * (1, -1) + (0, down - 1)) if across * down >= size else ():
            even = 0.5 + 0.86 * ((layout + 0.5) / shape - 0.5)
            near = (np.abs(places - even[digits]) < 0.43 / shape).all(axis=1)
            if near.mean() > 0.8:
                return _measured_positions(places[near], layout[digits[near]], layout, even)
    return None


def _measured_positions(places: Array, slots: Array, layout: Array, even: Array) -> Array:
    """Each digit's position: the median of the marks in its column and its row, else `even`."""
    positions = even.copy()
    for digit, axis in np.ndindex(layout.shape):
        in_line = places[slots[:, axis] == layout[digit, axis], axis]
        if len(in_line):
            positions[digit, axis] = quantile(in_line, 0.5)
    return positions


def _by_place(closeups: Closeups, cell: int, spots: Array, height: float) -> int | None:
    """A cell's mask, from which positions hold ink. This works on marks too small to read."""
    if any(g.width > 1.1 * height and g.height > 1.6 * height for g in closeups.glyphs[cell]):
        return None
    ink, mask = closeups.small_ink[cell] > 0.7 * closeups.thresholds[cell], 0
    for digit, (x, y) in enumerate(spots.tolist(), 1):
        left, top, right, bottom = _box(Glyph(x, y, 0.7 * height, 0.9 * height))
        inked = ink[max(top, 0) : bottom, max(left, 0) : right].any(axis=1).mean()
        if inked > 0.5:
            mask |= bit(digit)
        elif inked > 0.3:
            return None
    return mask


def _by_shape(closeups: Closeups, cell: int, marks: _Marks) -> int | None:
    """A cell's mask, from the reader's view of each glyph."""
    own = marks.cells == cell
    central = np.abs(marks.places[:, 1] - 0.5) < 0.1
    # Beside candidates in the centre, marks in the corners only say where a digit may go.
    if set(marks.cells[central]) - set(marks.cells[~central]):
        own &= central
    digits = marks.digits[own].tolist()
    whole = all(_is_as_tall(glyph, marks.height) for glyph in closeups.glyphs[cell])
    if not (whole and marks.sure[own].all()) or len(set(digits)) < len(digits):
        return None
    # Apps keep a row of marks in order, so one that is out of order was misread.
    xs, ys = marks.places[own].T
    if (
        own.any()
        and np.ptp(ys) < marks.height / 2
        and (np.diff(marks.digits[own][xs.argsort()]) < 0).any()
    ):
        return None
    return sum(map(bit, digits))


def _split_glyph(glyph: Glyph, ink: Array) -> list[Glyph]:
    """The digits of a glyph, cut where the ink between them is thinnest."""
    if glyph.width < _WIDEST * glyph.height + 2 / SIDE:
        return [glyph]
    count = max(2, round(glyph.width / (_USUAL_WIDTH * glyph.height)))
    left, top, right, bottom = _box(glyph)
    columns, reach = ink[top:bottom].sum(axis=0), max(1, (right - left) // (4 * count))
    even = np.linspace(left, right, count + 1)[1:-1].round().astype(int)
    cuts = [left, *(x - reach + columns[x - reach : x + reach + 1].argmin() for x in even), right]
    return [
        glyph._replace(x=(start + end) / 2 / SIDE, width=(end - start) / SIDE)
        for start, end in pairwise(cuts)
    ]


def _box(glyph: Glyph) -> tuple[int, int, int, int]:
    x, y, width, height = (SIDE * length for length in glyph)
    return round(x - width / 2), round(y - height / 2), round(x + width / 2), round(y + height / 2)


def _enlarged(ink: Array, glyph: Glyph) -> Array:
    """A patch with the glyph alone, as large as a given."""
    left, top, right, bottom = _box(glyph)
    area = np.s_[max(top - 2, 0) : bottom + 2, max(left - 1, 0) : right + 1]
    alone = np.zeros(ink.shape, np.float32)
    alone[area] = ink[area] / max(ink[area].max(), 1)
    scale = _SHOWN_HEIGHT * CELL / (glyph.height * SIDE)
    x, y = ((PATCH - 1) / 2 - scale * (SIDE * middle - 0.5) for middle in glyph[:2])
    return cv2.warpAffine(alone, np.array([[scale, 0, x], [0, scale, y]]), (PATCH, PATCH))
