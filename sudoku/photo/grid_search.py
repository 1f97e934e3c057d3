"""Finding the grids in a picture."""

from collections.abc import Sequence

import cv2
import numpy as np

from sudoku.photo.arrays import Array
from sudoku.photo.lines import Tracing, trace_grid
from sudoku.photo.meshes import corners_of, curved_mesh, flat_mesh, subdivided
from sudoku.photo.outlines import Outline, find_outlines

_SEARCH_PIXELS = (250_000, 900_000)
"""The picture is searched at a size within this range."""
_HOPELESS, _PROMISING, _CONVINCING, _CLEAR = -0.1, 0.12, 0.25, 0.6
"""The scores at which a tracing is dropped, refined, accepted, and ends the search."""
_BOWS = (0, -0.3, 0.3, -0.6, 0.6)
"""How far the middle lines of a curled page may be shifted, in cells."""
_LONG_RUN = 1.5
"""In cells: longer than any digit."""
_USUAL_SIZE, _BOXES = 9, 3


def find_grids(grey: Array, sizes: Sequence[int]) -> list[Tracing]:
    """The grids in the picture, each once, the largest and clearest first."""
    grids = _search(grey, sizes)
    if not grids or _is_clear(grids[0]) or area(grids[0]) > grey.size / 12:
        return grids
    # The best grid is small and unclear, so search again in a crop around it.
    middle, reach = grids[0].mesh.mean(axis=(0, 1)), 2 * np.sqrt(area(grids[0]))
    left, top, right, bottom = np.maximum(np.r_[middle - reach, middle + reach], 0).astype(int)
    closer = _search(grey[top:bottom, left:right], sizes)
    return [grid._replace(mesh=grid.mesh + np.array([left, top])) for grid in closer] or grids


def _is_clear(grid: Tracing) -> bool:
    # A grid of fewer cells may be a part of one that a later try finds whole.
    return grid.size >= _USUAL_SIZE and grid.score > _CLEAR


def _search(grey: Array, sizes: Sequence[int]) -> list[Tracing]:
    if min(grey.shape) < 64:
        return []
    scale = float(np.sqrt(np.clip(grey.size, *_SEARCH_PIXELS) / grey.size))
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=how)
    grids: list[Tracing] = []
    tries = ((view, outlines) for view in _views(small) for outlines in find_outlines(view))
    for view, outlines in tries:
        grids = _add_grids(grids, view, outlines, sizes)
        if grids and _is_clear(grids[0]) and area(grids[0]) > small.size / 8:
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


def _add_grids(
    grids: list[Tracing], view: Array, outlines: list[Outline], sizes: Sequence[int]
) -> list[Tracing]:
    for outline in sorted(outlines, key=lambda outline: -cv2.contourArea(outline.quad)):
        quad = outline.quad
        rivals = [grid for grid in grids if _overlap(quad, grid)]
        if any(_supersedes(rival, quad) for rival in rivals):
            continue
        found = _traced(view, outline, sizes)
        needed = _CONVINCING if found.size == _USUAL_SIZE else 1.6 * _CONVINCING
        if found.score > needed and all(
            _weighted_score(found) > _weighted_score(r) for r in rivals
        ):
            grids = [found, *(grid for grid in grids if not _overlap(quad, grid))]
    return sorted(grids, key=_weighted_score, reverse=True)


def _supersedes(grid: Tracing, quad: Array) -> bool:
    """Whether tracing the quad is not worth the time, given a grid in the same place."""
    if _same_corners(grid, quad):
        return grid.score > _CLEAR
    return bool(_weighted_score(grid) > 0.85 * np.sqrt(cv2.contourArea(quad)))


def _overlap(quad: Array, grid: Tracing) -> bool:
    shared, _ = cv2.intersectConvexConvex(quad, corners_of(grid.mesh))
    return shared > 0.3 * min(area(grid), cv2.contourArea(quad))


def _traced(view: Array, outline: Outline, sizes: Sequence[int]) -> Tracing:
    """The grid in an outline: taken as flat if that will do, and otherwise as curved."""
    grid = trace_grid(view, flat_mesh(outline.quad), [_BOXES, *sizes])
    if grid.score < _HOPELESS:
        return grid
    if grid.size == _BOXES and grid.score > _CONVINCING:
        # Only the boxes are ruled, or blur has left no more. That is weaker evidence.
        score = min(grid.score, _CONVINCING + grid.score / 5)
        return Tracing(score, _USUAL_SIZE, subdivided(grid.mesh))
    if grid.score > _CLEAR:
        return grid if _same_corners(grid, outline.quad) else _refined(grid, view)
    if grid.size == _BOXES:
        grid = trace_grid(view, flat_mesh(outline.quad), sizes)
    curved = trace_grid(view, curved_mesh(*outline), sorted({grid.size, _USUAL_SIZE}), _BOWS)
    best = max(_refined(grid, view), _refined(curved, view), key=_weighted_score)
    return _retraced_with_long_runs(best, view) if _PROMISING < best.score < _CLEAR else best


def _retraced_with_long_runs(grid: Tracing, view: Array) -> Tracing:
    """In a full grid, tall digits pass for lines down the cells, and spoil the score.

    The mesh has straightened the true lines, so they can now be asked to run for longer.
    """
    again = trace_grid(view, grid.mesh, [grid.size], run=_LONG_RUN / grid.size)
    return again if again.score > grid.score else grid


def _refined(grid: Tracing, view: Array) -> Tracing:
    """Trace again from the mesh that was found, which is more exact than the outline."""
    for _ in range(4 if grid.score > _PROMISING else 0):
        again = trace_grid(view, grid.mesh, [grid.size])
        if again.score < grid.score - 0.08:
            break
        grid, before = again, grid
        if grid.score < before.score + 0.03 and _same_corners(grid, corners_of(before.mesh)):
            break
    return grid


def _same_corners(grid: Tracing, quad: Array) -> bool:
    cell = np.sqrt(area(grid)) / grid.size
    return bool(np.abs(corners_of(grid.mesh) - quad).max() < 0.15 * cell)


def _weighted_score(grid: Tracing) -> float:
    return float(grid.score * np.sqrt(area(grid)))
