"""Who wrote each digit: ways to split a picture's digits into givens and entries.

The splits come from how the digits look. `games` then keeps one that leaves a proper puzzle.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from sudoku.photo.appearance import Appearance, appearance_of
from sudoku.photo.arrays import Array, quantile
from sudoku.photo.closeups import Closeups
from sudoku.photo.games import Split
from sudoku.photo.handwriting import odds_of_handwriting

_COLOUR_GAP, _PHOTO_COLOUR_GAP, _SHADE_GAP = 9.0, 14.0, 2.0
"""The least distance in CIELAB between two inks, two inks in a photo, and two backgrounds."""
_WEIGHT_GAP, _SIZE_GAP = 0.09, 0.06
"""The least ratios, as logarithms, between the nearest digits of two styles."""
_SHAPES_DIFFER = 0.13
"""How far the digits of one style differ in weight and height, as a logarithm."""
_UNSURE = 6.0
"""Where the log odds of handwriting are nearer to 0 than this, the rules may overrule them."""


def splits_of(closeups: Closeups, digits: Array, handwritten: Array) -> list[Split]:
    """The splits that the picture suggests, the most reliable cue first."""
    if np.count_nonzero(digits) < 2:
        return []
    appearance, blanks = appearance_of(closeups, digits), closeups.paper[digits == 0]
    digits = digits[appearance.cells]
    screen = closeups.is_screen
    # An app keeps its ink over any highlight. In a photo, ink and paper share the light.
    inks = _lab(
        appearance.ink
        if screen
        else 230 * appearance.ink / np.maximum(appearance.paper, appearance.ink + 1)
    )
    weights, heights = (
        _relative_to_same_digit(digits, each) for each in (appearance.weight, appearance.height)
    )
    contrast = np.linalg.norm(_lab(appearance.ink) - _lab(appearance.paper), axis=1)
    # Givens are most often the stronger and the less colourful.
    boldness = np.log(contrast + 1) + weights + heights - np.hypot(*inks[:, 1:].T) / 60

    def by_style(cue: str, values: Array, gap: float) -> list[Split]:
        return _by_style(cue, appearance, digits, values.reshape(len(digits), -1), gap, boldness)

    by_hand = list(_by_handwriting(appearance, digits, handwritten[appearance.cells]))
    by_colour = by_style("colour", inks, _COLOUR_GAP if screen else _PHOTO_COLOUR_GAP)
    by_weight = by_style("weight", weights, _WEIGHT_GAP)
    if not screen:
        return by_hand + [split for split in by_colour + by_weight if _has_many(split)]
    by_size = by_style("size", heights, _SIZE_GAP)
    # Smaller type has thinner strokes too.
    by_weight = [split for split in by_weight if all(split.entries != s.entries for s in by_size)]
    return [*by_hand, *by_colour, *by_weight, *by_size, *_by_shading(appearance, digits, blanks)]


def _has_many(split: Split) -> bool:
    """In a photo, a stain or a shadow's edge may give a digit or two a look of their own."""
    return len(split.entries) >= 4


def _by_handwriting(appearance: Appearance, digits: Array, chances: Array) -> Iterator[Split]:
    if not 0 < (chances > 0.5).sum() < len(chances):
        return
    odds = odds_of_handwriting(appearance, digits, chances)
    written = odds > 0
    unsure = (np.abs(odds) < _UNSURE) | (written != (chances > 0.5))
    order = np.argsort(np.abs(odds))
    if written.any() and not written.all():
        yield _split("handwriting", appearance, written, order[unsure[order]])


def _by_style(
    cue: str, appearance: Appearance, digits: Array, values: Array, gap: float, boldness: Array
) -> list[Split]:
    """Either of the two commonest styles may be the givens'.

    Apps restyle a few cells of both kinds: the one chosen, those with its digit, and clashes.
    """
    styles = _groups(values, gap)
    usual = [style for style in styles if len(set(digits[style])) > 2][:2]
    if len(styles) < 2 or not usual:
        return []
    odd = np.flatnonzero(~np.any(usual, axis=0))
    # If every copy of a digit has one style, the cause may be its shape or a highlight.
    shared = np.isin(digits, digits[usual[0]])
    if len(usual) == 1:
        lighter = appearance.ink.sum(axis=1) > appearance.paper.sum(axis=1)
        reversed_out = lighter != lighter[usual[0]][0]
        return [_split(cue, appearance, ~usual[0] & shared & ~reversed_out, odd)]
    if not shared[usual[1]].any():
        return []
    usual.sort(key=lambda style: -boldness[style].mean())
    return [_split(cue, appearance, ~style, odd) for style in usual]


def _by_shading(appearance: Appearance, digits: Array, blank_paper: Array) -> Iterator[Split]:
    """Givens have a shade that no blank has. A highlight, which blanks share, may hide it."""
    count = len(appearance.cells)
    shades = _groups(_lab(np.vstack([appearance.paper, blank_paper])), _SHADE_GAP)
    own = [shade[:count] for shade in shades if not shade[count:].any()]
    if len(shades) < 2 or not own:
        return
    if not len(blank_paper):
        for shade in own[:2]:
            yield _split("shading", appearance, ~shade, np.flatnonzero(~np.any(own[:2], axis=0)))
        return
    plain = max(shades, key=lambda shade: shade[count:].sum())[:count]
    # The shade of one digit only is the highlight of the digit that was chosen.
    shaded = [shade for shade in own if len(set(digits[shade])) > 1]
    if shaded and plain.any():
        given = np.any(shaded, axis=0)
        yield _split("shading", appearance, ~given, np.flatnonzero(~plain & ~own[0]))


def _split(cue: str, appearance: Appearance, entered: Array, unsure: Array) -> Split:
    return Split(
        cue, frozenset(appearance.cells[entered].tolist()), tuple(appearance.cells[unsure].tolist())
    )


def _groups(values: Array, gap: float) -> list[Array]:
    """Clusters of rows, as masks, the largest first. Rows less than `gap` apart share a cluster."""
    joined = np.linalg.norm(values[:, None] - values, axis=2) < gap
    for _ in range(len(values).bit_length()):
        joined = joined.astype(np.float32) @ joined > 0
    return sorted(
        (joined[first] for first in sorted(set(joined.argmax(axis=1)))), key=lambda g: -g.sum()
    )


def _relative_to_same_digit(digits: Array, lengths: Array) -> Array:
    """The log of each length over the largest of that digit, since a 1 and an 8 differ anyway."""
    logs = np.log(lengths)
    largest = np.array([logs[digits == digit].max() for digit in digits])
    least = np.array([logs[digits == digit].min() for digit in digits])
    usual = quantile(np.array(sorted(set(largest))), 0.5)
    # A digit may be missing from the larger style, or be highlighted in a still larger one.
    trusted = (np.abs(largest - usual) < _SHAPES_DIFFER) | (largest - least > _SHAPES_DIFFER)
    return np.asarray(logs - np.where(trusted, largest, usual))


def _lab(colours: Array) -> Array:
    return np.asarray(cv2.cvtColor((colours[None] / 255).astype(np.float32), cv2.COLOR_RGB2Lab)[0])
