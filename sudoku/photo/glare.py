"""Finding glare, which may wipe out a clue and leave a clean blank.

An app's highlight is flat, and steps at the cell's border. Glare slopes away on every side. So a
change of brightness across a border counts only up to what the slopes beside it predict.
"""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku.photo.arrays import Array, quantile
from sudoku.photo.line_weights import border_shares
from sudoku.photo.meshes import blend

_ACROSS = np.array([0.17, 0.5, 0.83])
"""Where the paper is sampled, in each cell along a row."""
_ALONG = np.linspace(0.2, 0.8, 12)
_REACH = 5
"""How far to look to each side of a cell, in samples: nearly two cells."""
_BRIGHTER, _BARELY_BRIGHTER = 0.05, 0.02
_DIMMED, _FADED = 0.85, 0.6
"""The shares of a cell's border lines that remain when glare has dimmed or faded them."""
_WHITE = 245
_DIMMEST_SCALE = 128
"""The least brightness to divide by. On darker paper, grain alone would look like glare."""


def glaring_cells(grey: Array, mesh: Array, light_on_dark: bool) -> Array:
    """For each cell, whether it outshines the paper around it enough to hide ink."""
    share = 0.25 if light_on_dark else 0.75
    rows, columns = (_paper(grey, each, share) for each in (mesh, mesh.transpose(1, 0, 2)))
    prominence = np.stack([_prominence(rows), _prominence(columns).T])
    borders = border_shares(grey, mesh)
    # Paper that is merely well lit keeps its ink. Glare burns out to white, or dims the lines.
    burnt = rows[:, 4:-3:3] > _WHITE
    spot = (prominence.min(axis=0) > _BRIGHTER) & (burnt | (borders < _DIMMED))
    # A streak stands out in one direction only, and on white paper hardly at all.
    streak = (prominence.max(axis=0) > _BARELY_BRIGHTER) & (borders < _FADED)
    glaring: Array = (spot | streak).ravel()
    return glaring


def _paper(grey: Array, mesh: Array, share: float) -> Array:
    """The brightness along each row, and for one more cell past either end."""
    size = len(mesh) - 1
    down = blend((np.arange(size)[:, None] + _ALONG).ravel() / size, len(mesh))
    across = blend((np.arange(-1, size + 1)[:, None] + _ACROSS).ravel() / size, len(mesh))
    xs, ys = (down @ mesh[..., axis].astype(np.float32) @ across.T for axis in (0, 1))
    samples = cv2.remap(grey, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    strips = samples.astype(np.float32).reshape(size, len(_ALONG), -1)
    return quantile(strips.transpose(0, 2, 1), share)


def _prominence(paper: Array) -> Array:
    """By what share of the light each cell's middle rises above the paper on both sides."""
    slopes = np.diff(paper, prepend=paper[:, :1])
    before, steps, after = slopes[:, 2:-1:3], slopes[:, 3::3], slopes[:, 4::3]
    expected = 2 * (before + after)
    slopes[:, 3::3] = np.clip(steps, np.minimum(expected, 0), np.maximum(expected, 0))
    usual = float(quantile(paper[:, 3:-3].ravel(), 0.5))
    prominence: Array = _rise(slopes.cumsum(axis=1)) / max(usual, _DIMMEST_SCALE)
    return prominence


def _rise(relief: Array) -> Array:
    """How far each cell's middle is above the higher of the low points on its two sides."""
    padded = np.pad(relief, ((0, 0), (_REACH, _REACH)), "edge")
    windows = sliding_window_view(padded, 2 * _REACH + 1, axis=1)[:, 4:-3:3]
    foot = np.maximum(windows[..., :_REACH].min(axis=2), windows[..., -_REACH:].min(axis=2))
    rise: Array = windows[..., _REACH] - foot
    return rise
