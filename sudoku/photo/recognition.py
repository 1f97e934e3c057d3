"""Finds the grid in a picture and reads each cell, without regard to the rules of Sudoku."""

from typing import NamedTuple

import cv2
import numpy as np

from sudoku.model.errors import InputError
from sudoku.photo.arrays import Array
from sudoku.photo.cages import has_corner_sums, has_dashed_outlines
from sudoku.photo.closeups import Closeups
from sudoku.photo.cut_off import runs_off_the_edge
from sudoku.photo.errors import ADVICE, NoGridError, cages_error, cut_off_error, too_large_error
from sudoku.photo.glare import glaring_cells
from sudoku.photo.grid_search import area, find_grids
from sudoku.photo.ink_sizes import framing_for, mark_chances, small_type_among_marks
from sudoku.photo.line_weights import hidden_cells
from sudoku.photo.lines import Tracing
from sudoku.photo.orientation import orientation_of, turned
from sudoku.photo.patches import WHOLE_CELL, cut_in_colour, cut_patches
from sudoku.photo.rereading import ReaderOutput, discount_stains, read_faint_ink, read_handwriting
from sudoku.ports import DigitReader

_LARGEST_SIZE = 9
_SIZES = (4, 5, 6, 7, 8, 9, 10, 12, 16)
"""Sizes above `_LARGEST_SIZE` are looked for only so that the error can name the size."""
_LARGEST_CELL = 72
_GRIDS_TRIED = 3
_CLEAR_LINES = 0.5


class RecognisedGrid(NamedTuple):
    """A grid the right way up, and the digit reader's probabilities for each cell."""

    mesh: Array
    chances: Array
    """Blank, 1 to 9, and not a digit."""
    handwritten: Array
    closeups: Closeups
    lines_are_clear: bool
    """Whether the lines were so clear that the cells are surely the right ones."""
    other_grids: int = 0
    """How many more grids of about this size the picture shows."""

    @property
    def size(self) -> int:
        return len(self.mesh) - 1


def recognise(grey: Array, colour: Array, reader: DigitReader, size: int | None) -> RecognisedGrid:
    """Read the picture's main grid. `InputError` if there is none, or it is illegible."""
    if size and size > _LARGEST_SIZE:
        raise too_large_error(size, _LARGEST_SIZE)
    grids = find_grids(grey, _SIZES)
    if not grids:
        if runs_off_the_edge(grey):
            raise cut_off_error()
        raise NoGridError(f"no Sudoku grid was found in the picture; {ADVICE}")
    faults: list[InputError] = []
    for grid in grids[:_GRIDS_TRIED]:
        # In a newspaper a much smaller grid is yesterday's solution, so do not fall back on it.
        if faults and area(grid) < area(grids[0]) / 2 and grids[0].size == _LARGEST_SIZE:
            break
        try:
            recognised = _read(grey, colour, grid, reader, size)
        except InputError as fault:
            faults.append(fault)
            continue
        alike = sum(other.size == grid.size and area(other) > area(grid) / 2 for other in grids)
        return recognised._replace(other_grids=alike - 1)
    # Half of a grid may pass for a whole one whose cells are cut in the wrong places.
    unclear = grids[0].score <= _CLEAR_LINES or not _is_square(grids[0].mesh)
    raise cut_off_error() if unclear and runs_off_the_edge(grey) else faults[0]


def _is_square(mesh: Array) -> bool:
    down, across = (np.linalg.norm(np.diff(mesh, axis=axis), axis=2).mean() for axis in (0, 1))
    return bool(0.8 < across / down < 1.25)


def _read(
    grey: Array, colour: Array, grid: Tracing, reader: DigitReader, size: int | None
) -> RecognisedGrid:
    if grid.size > _LARGEST_SIZE:
        raise too_large_error(grid.size, _LARGEST_SIZE)
    if size and grid.size != size:
        raise InputError(f"the grid in the picture is {grid.size}x{grid.size}, not {size}x{size}")
    shrink = min(1.0, _LARGEST_CELL * grid.size / np.sqrt(area(grid)))
    grey, colour = (
        cv2.resize(image, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        for image in (grey, colour)
    )
    mesh = (grid.mesh + 0.5) * shrink - 0.5
    light_on_dark = _is_light_on_dark(cut_patches(grey, mesh))
    view = cv2.bitwise_not(grey) if light_on_dark else grey
    closeups = Closeups(colour, mesh)
    patches = _framed_patches(view, colour, mesh, closeups)
    turns, mirrored = orientation_of(patches, reader)
    if turns or mirrored:
        mesh = turned(mesh, turns, mirrored)
        closeups = Closeups(colour, mesh)
        patches = _framed_patches(view, colour, mesh, closeups)
    chances, handwritten = seen = ReaderOutput(*reader.read(patches))
    marks = mark_chances(patches, chances, handwritten)
    try:
        _check_legible(chances[marks < 0.5], grid.size)
    except InputError:
        if has_dashed_outlines(closeups) or has_corner_sums(closeups):
            raise cages_error() from None
        raise
    read_faint_ink(seen, patches, reader)
    discount_stains(seen)
    chances *= 1 - marks[:, None]
    chances[:, 0] += marks
    read_handwriting(seen, patches, closeups, reader)
    # A hidden clue looks like a blank, so half of that chance goes to 'something else'.
    chances[hidden_cells(view, mesh) | glaring_cells(grey, mesh, light_on_dark), 0] /= 2
    upright = turned(grid.mesh, turns, mirrored)
    return RecognisedGrid(upright, chances, handwritten, closeups, grid.score > _CLEAR_LINES)


def _framed_patches(view: Array, colour: Array, mesh: Array, closeups: Closeups) -> Array:
    if closeups.is_screen and (small_type := small_type_among_marks(closeups)):
        framing, has_digit = small_type
        return np.asarray(cut_in_colour(view, colour, mesh, framing) * has_digit[:, None, None])
    patches = cut_in_colour(view, colour, mesh)
    framing = framing_for(patches)
    return patches if framing == WHOLE_CELL else cut_in_colour(view, colour, mesh, framing)


def _is_light_on_dark(patches: Array) -> bool:
    middles = patches[:, 8:-8, 8:-8]
    return bool((middles * np.abs(middles)).sum() < 0)


def _check_legible(chances: Array, size: int) -> None:
    filled = chances[chances[:, 0] < 0.5]
    if not len(filled):
        raise InputError("the grid in the picture has no digits that can be read")
    clear = filled[:, 1 : size + 1].max(axis=1) > 0.6
    beyond = filled[:, size + 1 : -1].sum(axis=1) > 0.95
    if beyond.any():
        raise InputError(f"only a part of the grid was found: it may be cut off; {ADVICE}")
    if clear.mean() < 0.6:
        raise InputError(f"a grid was found, but its digits cannot be read; {ADVICE}")
