"""Showing the reader some cells again: handwriting close up, and faint ink made strong."""

from typing import NamedTuple

import cv2
import numpy as np

from sudoku.photo.appearance import Appearance, appearance_of
from sudoku.photo.arrays import Array, quantile
from sudoku.photo.closeups import Closeups
from sudoku.photo.patches import CELL, PATCH, ink_strength
from sudoku.ports import DigitReader

_VIEWS = ((0, 0.56), (10, 0.66), (-10, 0.66))
"""Turns in degrees, and the digit's longer side in cells."""
_FEWEST_WRITTEN = 4
_SMALLEST = 0.66
"""The least share of a writer's usual size that a digit has. Smaller ink is a pencil mark."""
_TRACE, _PLAIN_TRACE, _STRONG = 0.07, 0.2, 0.55
_ABOVE_GRAIN = 7
_FEWEST_FAINT = 5


class ReaderOutput(NamedTuple):
    """The answer of `DigitReader.read`, for every cell."""

    chances: Array
    handwritten: Array


def read_faint_ink(seen: ReaderOutput, patches: Array, reader: DigitReader) -> None:
    """Look again, with more contrast, at cells that hold a trace of ink.

    A few faint digits may be erased or show through, so they get a low probability. Where most
    traces are plain digits, someone wrote them in light pencil.
    """
    chances, handwritten = seen
    strength = ink_strength(patches)
    grain = quantile(np.abs(patches[:, 5:-5, 5:-5]).reshape(len(patches), -1), 0.5)
    faint = np.flatnonzero((strength > _TRACE) & (strength < _STRONG))
    if not len(faint):
        return
    closer, by_hand = reader.read(np.clip(patches[faint] / strength[faint, None, None], -2, 2))
    plain = closer[:, 1:-1].max(axis=1) > 0.98
    inked = (closer[:, 0] < 0.5) & (strength[faint] > _ABOVE_GRAIN * grain[faint])
    if (plain & inked).sum() >= max(_FEWEST_FAINT, 0.6 * inked.sum()):
        chances[faint[inked]], handwritten[faint[inked]] = closer[inked], by_hand[inked]
    else:
        plain &= (strength[faint] > _PLAIN_TRACE) & (chances[faint, 0] > 0.9)
        chances[faint[plain]] = 0.9 * chances[faint[plain]] + 0.1 * closer[plain]


def discount_stains(seen: ReaderOutput) -> None:
    """A stain may look like a scrawl. If the page has no clear handwriting, favour a blank."""
    chances, handwritten = seen
    plain = chances[:, 1:-1].max(axis=1) > 0.99
    scrawls = (handwritten > 0.5) & ~plain & (chances[:, 0] < 0.9)
    if scrawls.any() and not (plain & (handwritten > 0.95)).any():
        chances[scrawls] *= 0.35
        chances[scrawls, 0] += 0.65
        handwritten[:] = 0


def read_handwriting(
    seen: ReaderOutput, patches: Array, closeups: Closeups, reader: DigitReader
) -> None:
    """Read each handwritten digit again, centred and at the size that is read best.

    The reader takes a small digit, or one off centre, for a pencil mark. But whether it is small
    depends on the hand. The views are averaged, and a legible digit reads the same in all.
    """
    chances, handwritten = seen
    written = (handwritten > 0.5) & (chances[:, 0] < 0.5)
    if written.sum() < _FEWEST_WRITTEN:
        return
    # On a screen, what looks like a pencil mark is one, though the type may look handwritten.
    inked = (chances[:, 0] > 0.05) & (ink_strength(patches, 5) > 0.35) & (not closeups.is_screen)
    neat = (handwritten > 0.1) & (chances[:, 0] < 0.5)
    appearance = appearance_of(closeups, neat | inked)
    lengths, written = np.maximum(appearance.width, appearance.height), written[appearance.cells]
    off_centre = np.abs(appearance.middle - 0.5)
    like_the_rest = (
        (lengths > _SMALLEST * quantile(lengths[written], 0.5))
        & (off_centre.max(axis=1) < 0.3)
        & (off_centre.min(axis=1) < 0.18)
    )
    chosen = np.flatnonzero(like_the_rest).tolist()
    if not chosen:
        return
    views = np.array([_centred(appearance, index, *view) for index in chosen for view in _VIEWS])
    again = reader.read(views)[0].reshape(len(chosen), len(_VIEWS), -1).mean(axis=1)
    for index, closer in zip(chosen, again, strict=True):
        cell = appearance.cells[index]
        if closer[1:-1].sum() > (0.5 if written[index] else 0.9):
            first = chances[cell] * (np.arange(len(closer)) > 0)
            chances[cell] = (first + 2 * closer) / (first.sum() + 2)
    _allow_for_narrow_sevens(chances, appearance, chosen)


def _allow_for_narrow_sevens(chances: Array, appearance: Appearance, written: list[int]) -> None:
    """One hand's hooked 1 is another's 7. Where the other 1s are bare strokes, it may be a 7."""
    ones = [index for index in written if chances[appearance.cells[index]].argmax() == 1]
    if len(ones) > 2:
        breadths = np.array([_breadth(appearance.shape[index]) for index in ones])
        hooked = appearance.cells[ones][breadths > 1.4 * quantile(breadths, 0.35)]
        chances[hooked, 7] += 0.1 * chances[hooked, 1]
        chances[hooked, 1] *= 0.9


def _breadth(shape: Array) -> float:
    """How far the ink spreads across its main direction, against how far along it."""
    moments = cv2.moments(shape)
    spread = [[moments["mu20"], moments["mu11"]], [moments["mu11"], moments["mu02"]]]
    across, along = np.linalg.eigvalsh(spread) + 1e-6
    return float(np.sqrt(across / along))


def _centred(appearance: Appearance, index: int, turn: float, length: float) -> Array:
    cover = appearance.cover[index]
    side = len(cover)
    # Drawn at twice the size and then shrunk, so that no thin stroke falls between two samples.
    scale = 2 * CELL * length / (side * max(appearance.width[index], appearance.height[index]))
    middle = side * appearance.middle[index] - 0.5
    move = cv2.getRotationMatrix2D(middle.tolist(), turn, scale)
    move[:, 2] += PATCH - 0.5 - middle
    large = cv2.warpAffine(cover, move, (2 * PATCH, 2 * PATCH))
    return cv2.resize(large, (PATCH, PATCH), interpolation=cv2.INTER_AREA)
