"""Following a grid's lines inside an outline, where the paper may be bent.

The outline is warped to a square, and cut into strips across the lines. Each line is then the
cheapest path from strip to strip, near where an even grid would have it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from sudoku.photo.arrays import Array, quantile
from sudoku.photo.meshes import blend, corners_of, distortion

_SIDE = 324
_MARGIN = 36
_STRIPS = 12
_USUAL_DISTORTION = 0.3
_STOPS_SHORT = 0.4
"""Lines whose ends are fainter than this share of their mean do not reach the sides."""
_OFFSETS = np.linspace(-0.36, 0.36, 25, dtype=np.float32)
"""Where a line is looked for, in cells from its even place."""
_STRAY_COST = 1.2 * _OFFSETS**2
_BEND_COST = 40 * (_OFFSETS[:, None] - _OFFSETS) ** 2


class Tracing(NamedTuple):
    """A grid of `size`, with `score` from 0 (no better than chance) to 1 (every line is clear)."""

    score: float
    size: int
    mesh: Array


def trace_grid(
    grey: Array, guess: Array, sizes: Sequence[int], bows: Sequence[float] = (0,), run: float = 0.1
) -> Tracing:
    """The grid of dark lines that best fits a guess at its mesh.

    A *bow* shifts the middle lines by part of a cell, as on a page that curls away. A line must
    be straight for a `run` of the grid's side.
    """
    square = _squared(grey, guess)
    profiles = np.stack([_profiles(way, run) for way in (square, np.ascontiguousarray(square.T))])
    followed = _follow(profiles, sizes, bows)
    size = max(sizes, key=lambda size: _score(followed[size][1]))
    offsets, evidence = followed[size]
    across, down = (_crossings(offsets[way, ::2], evidence[way, ::2]) for way in (0, 1))
    even = np.arange(size + 1.0)
    xs, ys = (blend(at / size, len(guess)) for at in (even + across.T, even[:, None] + down))
    mesh = np.einsum("rcy,rcx,yxk->rck", ys, xs, guess)
    # A mesh that may bend without limit finds lines anywhere.
    return Tracing(_score(evidence) - max(0.0, distortion(mesh) - _USUAL_DISTORTION), size, mesh)


def _squared(grey: Array, mesh: Array) -> Array:
    # Sampling a large grid too sparsely would step over its hairlines.
    fine = 2 if cv2.contourArea(corners_of(mesh)) > (1.3 * _SIDE) ** 2 else 1
    whole = _SIDE + 2 * _MARGIN
    weights = blend(((np.arange(whole * fine) + 0.5) / fine - 0.5 - _MARGIN) / _SIDE, len(mesh))
    xs, ys = (weights @ mesh[..., axis].astype(np.float32) @ weights.T for axis in (0, 1))
    square = cv2.remap(grey, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(square, (whole, whole), interpolation=cv2.INTER_AREA)


def _profiles(square: Array, run: float) -> Array:
    """For each strip and each x, from 0 to 1, how clearly an upright line runs there."""
    # Taking three rows at a time is faster, and averages out the grain.
    rows: Array = square[_MARGIN:-_MARGIN].astype(np.float32)
    rows = cv2.resize(rows, (rows.shape[1], _SIDE // 3), interpolation=cv2.INTER_AREA)
    smooth = cv2.GaussianBlur(rows, (0, 0), sigmaX=1.0, sigmaY=0.8)
    ridges = cv2.morphologyEx(smooth, cv2.MORPH_BLACKHAT, np.ones((1, 15), np.uint8))
    # Between a tinted cell and a plain one, a hairline shows only as the edge.
    edges = cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, np.ones((1, 3), np.uint8))
    ridges = np.maximum(ridges, 0.4 * edges)
    # A line runs on through the cell's edge; the stroke of a digit does not.
    ridges = cv2.morphologyEx(
        ridges, cv2.MORPH_OPEN, np.ones((round(run * len(rows)) | 1, 1), np.uint8)
    )
    strips = cv2.resize(ridges, (ridges.shape[1], _STRIPS), interpolation=cv2.INTER_AREA)
    strips = cv2.GaussianBlur(strips, (5, 1), 1.0)
    usual, strong = (quantile(strips[:, _MARGIN:-_MARGIN].ravel(), share) for share in (0.4, 0.97))
    profiles: Array = strips / (strips + 0.5 + 2 * usual + 0.06 * strong)
    return profiles


def _follow(profiles: Array, sizes: Sequence[int], bows: Sequence[float]) -> dict[int, Array]:
    """For each size, offsets and evidence by direction, line and strip.

    The odd lines run through the middles of the cells, as a control: nothing should be there.
    """
    lines = [(half, size, bow) for size in sizes for bow in bows for half in range(2 * size + 1)]
    half, size, bow = np.array(lines).T
    shift = bow * (1 - (half / size - 1) ** 2)
    along = (half / 2 + shift + _OFFSETS[:, None]) * _SIDE / size + _MARGIN
    places = np.clip(np.rint(along), 0, profiles.shape[-1] - 1).astype(int)
    allowed = (half % 2 == 0) | (np.abs(_OFFSETS[:, None]) <= 0.2)
    seen = (profiles[:, :, places] * allowed).transpose(1, 2, 0, 3)
    steps = _best_paths(seen.reshape(_STRIPS, len(_OFFSETS), -1)).reshape(_STRIPS, 2, -1)
    evidence = np.take_along_axis(seen, steps[:, None], axis=1)[:, 0]
    both = np.stack([_OFFSETS[steps] + shift, evidence]).transpose(0, 2, 3, 1)
    return {each: _best_bows(both[:, :, size == each], len(bows)) for each in sizes}


def _best_bows(paths: Array, bows: int) -> Array:
    """In each direction, the paths of the bow that fits best."""
    offered = paths.reshape(2, 2, bows, -1, _STRIPS)
    evidence = offered[1]
    fit = evidence[:, :, 2:-2:2].mean(axis=(2, 3)) - evidence[:, :, 1::2].mean(axis=(2, 3))
    return offered[:, [0, 1], fit.argmax(axis=1)]


def _best_paths(seen: Array) -> Array:
    """Viterbi: from evidence by strip, offset and line, to the best offset by strip and line."""
    gains = seen - _STRAY_COST[:, None]
    totals = [gains[0]]
    for gain in gains[1:]:
        totals.append((totals[-1][:, None] - _BEND_COST[..., None]).max(axis=0) + gain)
    path = [totals[-1].argmax(axis=0)]
    for total in totals[-2::-1]:
        path.append((total - _BEND_COST[:, path[-1]]).argmax(axis=0))
    return np.array(path[::-1])


def _score(evidence: Array) -> float:
    """How far the inner lines, above all the weakest, beat the control. Apps may have no frame."""
    lines = evidence[:, 2:-2:2]
    by_line, by_strip = lines.mean(axis=2), lines.mean(axis=1)
    if by_strip[:, [0, -1]].max() < _STOPS_SHORT * lines.mean():
        return 0.0  # The lines reach no side: this is a smaller grid, and the margin around it.
    found = 0.5 * lines.mean() + 0.25 * by_line.min(axis=1).mean() + 0.25 * by_strip.min()
    return float(found - evidence[:, 1::2].mean())


def _crossings(offsets: Array, evidence: Array) -> Array:
    """Each line's offset at each crossing."""
    strips = (np.arange(_STRIPS) + 0.5) * 2 / _STRIPS - 1
    trust = evidence**2
    surface = _smooth_surface(offsets[1:-1], trust[1:-1], strips)
    inner = _blended(surface, offsets[1:-1], trust[1:-1])
    # An outer line is easily confused with a frame or a caption, so the inner ones place it.
    beyond = inner[[0, -1]] + surface[[0, -1]] - surface[[1, -2]]
    first, last = _blended(beyond, offsets[[0, -1]], trust[[0, -1]])
    crossings = np.linspace(-1, 1, len(offsets))
    return np.array([np.interp(crossings, strips, line) for line in (first, *inner, last)])


def _smooth_surface(offsets: Array, trust: Array, strips: Array) -> Array:
    """A polynomial through the offsets, which outliers do not pull."""
    lines = np.linspace(-1, 1, len(offsets))
    terms = np.kron(np.vander(lines, 4), np.vander(strips, 4))
    measured, weights = offsets.ravel(), trust.ravel()
    for _ in range(4):
        normal = terms.T @ (terms * weights[:, None]) + 0.02 * np.eye(16)
        surface: Array = terms @ np.linalg.solve(normal, terms.T @ (weights * measured))
        weights = trust.ravel() / (1 + ((measured - surface) / 0.08) ** 2)
    return surface.reshape(offsets.shape)


def _blended(expected: Array, measured: Array, trust: Array) -> Array:
    """The measured offsets where they are clear and credible; elsewhere the expected ones."""
    weights = trust / (1 + ((measured - expected) / 0.1) ** 4)
    settled: Array = expected + (measured - expected) * weights / (weights + 0.15)
    return settled
