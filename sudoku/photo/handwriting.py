"""Telling handwriting from print on one page.

The reader judges each digit alone. Here they are also compared with each other, since the printed
digits of a page are alike, and so are those from one pen.
"""

import cv2
import numpy as np

from sudoku.photo.appearance import Appearance
from sudoku.photo.arrays import Array, quantile

_SUREST = 7.0
"""The reader's log odds are capped at this, as higher ones are no more often right."""
_LEAST_SPREAD = np.array([0.08, 0.025, 0.025, 0.06, 0.04, 0.025, 0.025])
"""How much print varies at least, in each of `_traits`."""


def odds_of_handwriting(appearance: Appearance, digits: Array, chances: Array) -> Array:
    """For each digit, log odds: from the reader's `chances`, and from the other digits."""
    odds = shapes = np.clip(np.log((chances + 1e-9) / (1 - chances + 1e-9)), -_SUREST, _SUREST)
    traits, others = _traits(appearance), 1 - np.eye(len(odds))
    likeness = _likeness(appearance) * (digits[:, None] == digits) * others
    for _ in range(4):
        written = (1 + np.tanh(odds / 2)) / 2
        mean, spread = _fitted(traits, others * (1 - written), traits.mean(axis=0), _LEAST_SPREAD)
        hand = _fitted(traits, others * written, mean, 2.5 * spread)
        evidence = _likelihood(traits, *hand) - _likelihood(traits, mean, spread)
        share = (written.sum() + 1) / (len(written) + 2)
        rarity = min(0, np.log(share / (1 - share)))
        # A neat hand may match the print in every trait, so a match has limited weight.
        odds = shapes + np.maximum(evidence, -_SUREST) + _unlike_print(likeness, odds < 0) + rarity
    return np.asarray(odds)


def _likeness(appearance: Appearance) -> Array:
    """The cosine between each two digits, laid over each other by their centres of ink."""
    shapes = []
    for shape in appearance.shape:
        moments = cv2.moments(shape)
        centre = [moments[each] / (moments["m00"] + 1e-6) for each in ("m10", "m01")]
        laid = cv2.getRectSubPix(cv2.GaussianBlur(shape, (0, 0), 1.5), (60, 60), centre)[::2, ::2]
        shapes.append(laid.ravel() / (np.linalg.norm(laid) + 1e-6))
    return np.asarray(np.inner(shapes, shapes))


def _unlike_print(likeness: Array, printed: Array) -> Array:
    """Log odds from how far each digit is from its nearest printed copy, where it has one."""
    best = (likeness * printed).max(axis=1)
    has_copy, apart = best > 0, np.log(1.004 - best)
    if not (printed & has_copy).any():
        return np.zeros(len(best))
    usual = quantile(apart[printed & has_copy], 0.5)
    return np.asarray(has_copy * np.clip(4 * (apart - usual - 1.1), -4, _SUREST))


def _traits(appearance: Appearance) -> Array:
    """The ink's strength and hue against its paper, and the digit's weight, height and place."""
    absorbed = (
        np.abs(appearance.paper - appearance.ink)
        / (np.maximum(appearance.paper, appearance.ink) + 8)
        + 0.01
    )
    strength = absorbed.mean(axis=1, keepdims=True)
    hue = (absorbed / strength)[:, [0, 2]]
    sizes = np.log(np.c_[appearance.weight, appearance.height])
    return np.hstack([np.log(strength), hue, sizes, appearance.middle])


def _fitted(traits: Array, shares: Array, mean: Array, spread: Array) -> tuple[Array, Array]:
    """For each row of `shares`, the traits' mean and spread. The arguments are the priors."""
    total = shares.sum(axis=1, keepdims=True)
    fitted = (shares @ traits + 0.2 * mean) / (total + 0.2)
    squares = (shares[..., None] * (traits - fitted[:, None]) ** 2).sum(axis=1)
    return fitted, np.maximum(np.sqrt((squares + 2 * spread**2) / (total + 2)), _LEAST_SPREAD)


def _likelihood(traits: Array, mean: Array, spread: Array) -> Array:
    """Student's t, so that one odd trait does not outweigh all the others."""
    each: Array = -np.log(spread) - 3 * np.log1p(((traits - mean) / spread) ** 2 / 5)
    return np.asarray(each.sum(axis=1))
