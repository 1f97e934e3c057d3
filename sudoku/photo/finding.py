"""Finding the grids in a picture."""

from collections.abc import Sequence

import cv2
import numpy as np

from sudoku.photo.arrays import Array
from sudoku.photo.lines import Tracing, corners_of, trace_grid
from sudoku.photo.outlines import find_outlines, whole_picture

_SEARCH_PIXELS = (250_000, 900_000)
"""The picture is searched at a size within this range."""
_PROMISING, _CONVINCING = 0.1, 0.2
_REFINED = 5


def find_grids(grey: Array, sizes: Sequence[int]) -> list[Tracing]:
    """The grids in the picture, each once, the largest and plainest first."""
    scale = float(np.sqrt(np.clip(grey.size, *_SEARCH_PIXELS) / grey.size))
    if min(grey.shape) * scale < 64:
        return []
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=how)
    rough = [
        (trace_grid(view, quad, sizes), view)
        for view in (small, cv2.bitwise_not(small))
        for quad in [*find_outlines(view), whole_picture(view)]
    ]
    rough = [(grid, view) for grid, view in rough if grid.score > _PROMISING]
    rough.sort(key=lambda pair: _appeal(pair[0]), reverse=True)
    refined = [_refined(grid, view) for grid, view in rough[:_REFINED]]
    grids: list[Tracing] = []
    for grid in sorted(refined + [grid for grid, _ in rough[_REFINED:]], key=_appeal, reverse=True):
        if grid.score > _CONVINCING and not any(overlap(grid, other) for other in grids):
            grids.append(grid)
    return [grid._replace(mesh=(grid.mesh + 0.5) / scale - 0.5) for grid in grids]


def area(grid: Tracing) -> float:
    return cv2.contourArea(corners_of(grid.mesh))


def overlap(grid: Tracing, other: Tracing) -> bool:
    shared, _ = cv2.intersectConvexConvex(corners_of(grid.mesh), corners_of(other.mesh))
    return shared > 0.3 * min(area(grid), area(other))


def _refined(grid: Tracing, view: Array) -> Tracing:
    """Trace again from the corners that were found, which are truer than the outline's."""
    again = trace_grid(view, corners_of(grid.mesh), [grid.size])
    return again if again.score > grid.score - 0.03 else grid


def _appeal(grid: Tracing) -> float:
    return float(grid.score * np.sqrt(area(grid)))
