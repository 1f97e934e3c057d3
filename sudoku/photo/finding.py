"""Finding the grids in a picture."""

from collections.abc import Sequence

import cv2
import numpy as np

from sudoku.photo.arrays import Array
from sudoku.photo.lines import Tracing, corners_of, trace_grid
from sudoku.photo.outlines import find_outlines

_SEARCH_PIXELS = (250_000, 900_000)
"""The picture is searched at a size within this range."""
_PROMISING, _CONVINCING, _PLAIN = 0.15, 0.25, 0.6
"""Scores for a second look, for a grid at all, and for one that ends the search."""


def find_grids(grey: Array, sizes: Sequence[int]) -> list[Tracing]:
    """The grids in the picture, each once, the largest and plainest first."""
    scale = float(np.sqrt(np.clip(grey.size, *_SEARCH_PIXELS) / grey.size))
    if min(grey.shape) * scale < 64:
        return []
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=how)
    grids: list[Tracing] = []
    for view, quads in ((view, quads) for view in _views(small) for quads in find_outlines(view)):
        grids = _add_grids(grids, view, quads, sizes)
        # A grid of fewer cells may be a part of one that a later try finds whole.
        best = grids[0] if grids else None
        if best and best.size >= 9 and best.score > _PLAIN and area(best) > small.size / 8:
            break
    return [grid._replace(mesh=(grid.mesh + 0.5) / scale - 0.5) for grid in grids]


def area(grid: Tracing) -> float:
    return cv2.contourArea(corners_of(grid.mesh))


def _views(grey: Array) -> list[Array]:
    """The picture and its negative. First the one where fine detail is dark, as lines should be."""
    detail = grey[::3, ::3].astype(np.float32)
    detail -= cv2.blur(detail, (9, 9))
    views = [grey, cv2.bitwise_not(grey)]
    return views if (detail * np.abs(detail)).sum() <= 0 else views[::-1]


def _add_grids(grids: list[Tracing], view: Array, quads: list[Array], sizes: Sequence[int]) -> list[Tracing]:
    for quad in sorted(quads, key=cv2.contourArea, reverse=True):
        rivals = [grid for grid in grids if _overlap(quad, grid)]
        if any(_outdoes(rival, quad) for rival in rivals):
            continue
        found = trace_grid(view, quad, sizes)
        if found.score > _PROMISING and not _same_corners(found, quad):
            found = _refined(found, view)
        if found.score > _CONVINCING and all(_appeal(found) > _appeal(r) for r in rivals):
            grids = [found, *(grid for grid in grids if not _overlap(quad, grid))]
    return sorted(grids, key=_appeal, reverse=True)


def _outdoes(grid: Tracing, quad: Array) -> bool:
    """Whether tracing the quad is not worth the time, given a grid in the same place."""
    if _same_corners(grid, quad):
        return grid.score > _PLAIN
    return bool(_appeal(grid) > 0.85 * np.sqrt(cv2.contourArea(quad)))


def _overlap(quad: Array, grid: Tracing) -> bool:
    shared, _ = cv2.intersectConvexConvex(quad, corners_of(grid.mesh))
    return shared > 0.3 * min(area(grid), cv2.contourArea(quad))


def _refined(grid: Tracing, view: Array) -> Tracing:
    """Trace again from the corners that were found, which are truer than the outline's."""
    for _ in range(3):
        again = trace_grid(view, corners_of(grid.mesh), [grid.size])
        if again.score < grid.score - 0.08:
            break
        grid, before = again, grid
        if _same_corners(grid, corners_of(before.mesh)):
            break
    return grid


def _same_corners(grid: Tracing, quad: Array) -> bool:
    cell = np.sqrt(area(grid)) / grid.size
    return bool(np.abs(corners_of(grid.mesh) - quad).max() < 0.15 * cell)


def _appeal(grid: Tracing) -> float:
    return float(grid.score * np.sqrt(area(grid)))
