"""The geometry of meshes."""

import cv2
import numpy as np

from sudoku.photo.arrays import Array

_UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
_STEPS = np.linspace(0, 1, 10)


def corners_of(mesh: Array) -> Array:
    return mesh[[0, 0, -1, -1], [0, -1, -1, 0]].astype(np.float32)


def flat_mesh(quad: Array) -> Array:
    """The mesh of a flat 9x9 grid with these corners."""
    return _in_picture(np.stack(np.meshgrid(_STEPS, _STEPS), axis=-1), quad)


def curved_mesh(quad: Array, contour: Array) -> Array:
    """A 9x9 mesh whose sides follow a contour, from its points nearest to the quad's corners."""
    points = contour.reshape(-1, 2).astype(np.float32)
    corners = points[np.linalg.norm(points - quad[:, None], axis=2).argmin(axis=1)]
    if not cv2.isContourConvex(corners):
        return flat_mesh(quad)
    xs, ys = _in_square(points[None], corners)[0].T
    top, bottom, left, right = (
        _side_curve(xs, ys),
        _side_curve(xs, ys - 1),
        _side_curve(ys, xs),
        _side_curve(ys, xs - 1),
    )
    across = _STEPS + np.outer(left, 1 - _STEPS) + np.outer(right, _STEPS)
    down = _STEPS[:, None] + np.outer(1 - _STEPS, top) + np.outer(_STEPS, bottom)
    return _in_picture(np.stack([across, down], axis=-1), corners)


def subdivided(boxes: Array) -> Array:
    """The 9x9 mesh within a mesh of boxes."""
    weights = blend(_STEPS, len(boxes))
    mesh: Array = np.einsum("ry,cx,yxk->rck", weights, weights, boxes)
    return mesh


def distortion(mesh: Array) -> float:
    """How far the worst edge of a cell is from a flat grid's, in cells."""
    seen = _in_square(mesh, corners_of(mesh)) * (len(mesh) - 1)
    across, down = np.diff(seen, axis=1) - (1, 0), np.diff(seen, axis=0) - (0, 1)
    return float(max(np.linalg.norm(edges, axis=2).max() for edges in (across, down)))


def blend(places: Array, lines: int) -> Array:
    """Weights on a mesh's lines for each place: 0 is the first line, 1 the last, or beyond."""
    along = places[..., None] * (lines - 1)
    before, index = np.clip(np.floor(along), 0, lines - 2), np.arange(lines)
    past = along - before
    weights: Array = (index == before) * (1 - past) + (index == before + 1) * past
    return weights.astype(np.float32)


def _side_curve(along: Array, away: Array) -> Array:
    """A cubic through the points near one side, pinned at its ends, at each step along it."""
    near = (np.abs(away) < 0.12) & (along > 0.05) & (along < 0.95)
    seen, wanted = (np.c_[t * (1 - t), t * t * (1 - t)] for t in (along[near], _STEPS))
    sag: Array = wanted @ np.linalg.solve(seen.T @ seen + 1e-4 * np.eye(2), seen.T @ away[near])
    return sag


def _in_picture(points: Array, quad: Array) -> Array:
    return cv2.perspectiveTransform(points, cv2.getPerspectiveTransform(_UNIT_SQUARE, quad))


def _in_square(points: Array, quad: Array) -> Array:
    return cv2.perspectiveTransform(points, cv2.getPerspectiveTransform(quad, _UNIT_SQUARE))
