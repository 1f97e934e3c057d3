"""How large the ink in each cell is, against the grid's other digits.

The reader sees one cell at a time, so it can only judge size against the cell: it takes small type
for pencil marks, and large pencil marks for digits.
"""

from collections.abc import Callable

import cv2
import numpy as np

from sudoku.photo.arrays import Array, quantile
from sudoku.photo.closeups import Closeups
from sudoku.photo.patches import CELL, PATCH, WHOLE_CELL, Framing, ink_strength

_FINE = 3
"""Patches are enlarged by this, to measure parts of a pixel."""
_BORDER = 3
"""The pixels at a patch's edge that hold the cell's lines."""
_TRACE = 0.3
_SPECK = 0.12
_FEWEST = 3
_SMALL_TYPE, _EASY_TYPE = 0.42, 0.55
"""Digit heights, in cells. Type below the first is misread, so it is enlarged to the second."""
_MARK, _SMALLISH = 0.68, 0.78
"""The shares of the usual height under which ink is surely a pencil mark, and may be one."""
_SURELY_A_MARK, _MAYBE_A_MARK = 0.95, 0.3
_SHORT_FIGURES = (1, 2)
"""In old-style type, these are only as tall as a small letter."""


def framing_for(patches: Array) -> Framing:
    """The part of each cell to show the reader: all of it, unless the type is small."""
    middles, spans = _measure(patches, _all_ink)
    # The longer side, since the grid may lie on its side.
    lengths = spans.max(axis=1)
    inked = lengths > 0
    if inked.sum() < _FEWEST:
        return WHOLE_CELL
    usual = float(quantile(lengths[inked], 0.75))
    if usual >= _SMALL_TYPE:
        return WHOLE_CELL
    # Type has one size and one place in its cell. Pencil marks vary in number and in place.
    middle = quantile(middles[inked].T, 0.5)
    alike = (np.abs(middles - middle).max(axis=1) < 0.12) & (lengths > _MARK * usual)
    larger = lengths > usual / _MARK
    if alike.sum() < 0.8 * inked.sum() or larger.sum() >= _FEWEST:
        return WHOLE_CELL
    return Framing(_EASY_TYPE / usual, float(middle[0]), float(middle[1]))


def small_type_among_marks(closeups: Closeups) -> tuple[Framing, Array] | None:
    """If an app sets small digits among still smaller marks: the framing, and the digits' cells."""
    lengths, marks = np.zeros(len(closeups.glyphs)), []
    for cell, glyphs in enumerate(closeups.glyphs):
        if len(glyphs) > 1:
            marks += [max(glyph.width, glyph.height) for glyph in glyphs]
        elif glyphs and max(abs(glyphs[0].x - 0.5), abs(glyphs[0].y - 0.5)) < 0.15:
            lengths[cell] = max(glyphs[0].width, glyphs[0].height)
    if len(marks) < len(lengths) / 4:
        return None
    mark = float(quantile(np.array(marks), 0.5))
    large = lengths > mark / _SMALLISH
    if large.sum() < len(lengths) / 6 or (usual := quantile(lengths[large], 0.75)) >= _SMALL_TYPE:
        return None
    middles = [closeups.glyphs[cell][0][:2] for cell in np.flatnonzero(large)]
    x, y = quantile(np.array(middles).T, 0.5).tolist()
    # Judge by the tallest piece, as a digit's ink may have come apart.
    tallest = np.array([max((max(g[2:]) for g in glyphs), default=0) for glyphs in closeups.glyphs])
    return Framing(_EASY_TYPE / float(usual), x, y), tallest > (mark + usual) / 2


def mark_chances(patches: Array, chances: Array, handwritten: Array) -> Array:
    """For each cell, the chance that its ink is a pencil mark, from its height against print."""
    # To avoid taking a digit for a mark, measure it generously and the others strictly.
    heights, peers = (_measure(patches, box)[1][:, 1] for box in (_all_ink, _one_glyph))
    digits = chances.argmax(axis=1)
    printed = (chances[:, 1:-1].max(axis=1) > 0.9) & (handwritten < 0.5) & (peers > 0)
    if printed.sum() < _FEWEST:
        return np.zeros(len(patches))
    # In an app, marks may outnumber the digits. On paper, large neat writing may pass for print.
    on_paper = ((handwritten > 0.9) & (chances[:, 1:-1].max(axis=1) > 0.9)).sum() >= _FEWEST
    usual = quantile(peers[printed], 0.35 if on_paper else 0.85)
    shares = np.where(heights > 0, heights / usual, 1)
    short = np.isin(digits, _SHORT_FIGURES)
    if (shares[printed & short] < 0.9).all() and (shares[printed & ~short] > _SMALLISH).all():
        shares[short] = np.minimum(shares[short] / _MARK, 1)
    # Handwriting varies in size, so small handwriting is only flagged as doubtful.
    by_hand = np.where(shares < _MARK, _MAYBE_A_MARK, 0)
    in_print = np.select([shares < _MARK, shares < _SMALLISH], [_SURELY_A_MARK, _MAYBE_A_MARK])
    return np.where(handwritten > 0.5, by_hand, in_print)


def _measure(patches: Array, box_of: Callable[[Array], Array]) -> tuple[Array, Array]:
    """For each cell, in cells: the middle (x, y) of its ink, and its width and height, or 0."""
    boxes = np.zeros((len(patches), 2, 2))
    for cell in np.flatnonzero(ink_strength(patches, _BORDER + 2) > _TRACE):
        boxes[cell] = box_of(patches[cell, _BORDER:-_BORDER, _BORDER:-_BORDER])
    middles = (boxes.mean(axis=1) + _BORDER - PATCH / 2) / CELL + 0.5
    return middles, (boxes[:, 1] - boxes[:, 0]) / CELL


def _all_ink(inside: Array) -> Array:
    """The box around every piece but the lines, so that a broken digit keeps its height."""
    boxes, loose, central = _pieces(inside, 0.25)
    kept = boxes[loose | central]
    return np.array([kept[:, 0].min(0), kept[:, 1].max(0)]) if len(kept) else np.zeros((2, 2))


def _one_glyph(inside: Array) -> Array:
    """The box around the tallest piece that stands free in the middle."""
    boxes, loose, central = _pieces(inside, 0.35)
    return max(boxes[loose & central], key=lambda box: np.ptp(box[:, 1]), default=np.zeros((2, 2)))


def _pieces(inside: Array, share: float) -> tuple[Array, Array, Array]:
    """Connected ink: its corners, and whether it is clear of the edge and reaches the middle."""
    middle = inside[4:-4, 4:-4]
    # A highlighted cell may have light ink on a dark ground.
    sign = -1 if -middle.min() > max(middle.max(), _TRACE) else 1
    fine = cv2.resize(sign * inside, None, fx=_FINE, fy=_FINE, interpolation=cv2.INTER_LINEAR)
    ink = fine > share * max((sign * middle).max(), _TRACE)
    stats = cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2][1:] / _FINE
    stats = stats[stats[:, 2:4].max(axis=1) > _SPECK * CELL]
    starts, ends, side = stats[:, :2], stats[:, :2] + stats[:, 2:4], len(inside)
    loose = ((starts > 0.1) & (ends < side - 0.1)).all(axis=1)
    central = ((starts < 0.6 * side) & (ends > 0.4 * side)).all(axis=1)
    return np.stack([starts, ends], axis=1), loose, central
