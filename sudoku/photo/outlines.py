"""Outlines that might be a grid. Many are not: the lines inside them decide."""

from collections.abc import Iterator, Sequence
from typing import cast

import cv2
import numpy as np

from sudoku.photo.arrays import Array, quantile

_SMALLEST_SIDE = 70
_PER_METHOD = 4
_DARKER_BY = (0.06, 0.02, 0.2)
"""How much darker than its surroundings a pixel must be, for each try at tracing the lines."""


def find_outlines(grey: Array) -> Iterator[list[Array]]:
    """Quads around networks of dark lines and clusters of cells: those new at each try."""
    smooth = cv2.GaussianBlur(grey, (0, 0), 0.8)
    reach = max(9, round(np.sqrt(grey.size) / 45)) | 1
    paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    darkness = (paper - smooth) / (paper + np.float32(16))
    grain = float(quantile(darkness[::8, ::8].ravel(), 0.5))
    quads: list[Array] = []
    for threshold in _DARKER_BY:
        ink = (darkness > threshold + grain).astype(np.uint8)
        known = len(quads)
        for quad in _quads_in(ink):
            if not any(_alike(quad, other) for other in quads):
                quads.append(quad)
        yield quads[known:]
    yield [_whole_picture(grey)]


def _whole_picture(grey: Array) -> Array:
    bottom, right = grey.shape[0] - 1, grey.shape[1] - 1
    return np.array([[0, 0], [right, 0], [right, bottom], [0, bottom]], np.float32)


def _quads_in(ink: Array) -> Iterator[Array]:
    contours, hierarchy = cv2.findContours(ink, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    if not contours:
        return
    networks, holes = [], []
    for contour, parent in zip(contours, hierarchy[0, :, 3].tolist(), strict=True):
        if len(contour) >= 4:
            (networks if parent < 0 else holes).append(contour)
    # A cluster of cells is not led astray by text or a frame that touches the grid.
    for shapes in (networks, _clusters(holes, ink.shape)):
        large = [shape for shape in shapes if min(cv2.boundingRect(shape)[2:]) >= _SMALLEST_SIDE]
        hulls = sorted(map(cv2.convexHull, large), key=cv2.contourArea, reverse=True)
        quads = [quad for hull in hulls[: 2 * _PER_METHOD] if (quad := _quad(hull)) is not None]
        yield from quads[:_PER_METHOD]


def _clusters(holes: Sequence[Array], shape: tuple[int, ...]) -> Sequence[Array]:
    """The outlines of groups of square holes that lie side by side."""
    canvas = np.zeros(shape, np.uint8)
    for hole in holes:
        area = cv2.contourArea(hole)
        if not 60 < area < canvas.size / 9:
            continue
        hull = cv2.convexHull(hole)
        width, height = cv2.minAreaRect(hull)[1]
        square = 0.6 < width / height < 1.67 and cv2.contourArea(hull) > 0.78 * width * height
        if square and area > 0.5 * width * height:
            cv2.fillConvexPoly(canvas, hull, 1)
            cv2.polylines(canvas, [hull], True, 1, round(min(3 + np.sqrt(area) / 4, 18)))
    return cv2.findContours(canvas, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]


def _quad(hull: Array) -> Array | None:
    """The tightest quad around a hull, unless no view of a square looks like it."""
    if len(hull) < 4:
        return None
    quad = cv2.approxPolyN(hull.astype(np.float32), 4).reshape(-1, 2).astype(np.float32)
    if len(quad) != 4:
        return None
    around = quad - quad.mean(axis=0)
    quad = quad[np.argsort(np.arctan2(around[:, 1], around[:, 0]))]
    sides = np.linalg.norm(quad - np.roll(quad, 1, axis=0), axis=1)
    plausible = sides.min() > max(0.4 * sides.max(), 0.8 * _SMALLEST_SIDE)
    return cast(Array, quad) if plausible and cv2.contourArea(quad) > sides.min() ** 2 / 2 else None


def _alike(quad: Array, other: Array) -> bool:
    return bool(np.abs(quad - other).max() < 0.015 * np.linalg.norm(quad[0] - quad[2]))
