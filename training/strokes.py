"""Handwritten digits, as pen paths that are shaken into a new shape each time."""

import cv2
import numpy as np

from training.fonts import HEIGHT

# The ways people write each digit. A point is two figures, x then y, from 0 to 9.
# A pen curves through the points of a stroke; `|` starts another, at a corner or after a lift.
SHAPES = {
    1: ["50 59", "50 59", "23 50|50 59", "05 60|60 69", "22 50|50 59|19 99", "31 50|50 49|19 89"],
    2: [
        "12 40 71 73 46 19|19 99",
        "12 40 71 74 48 19 07 27 58 99",
        "11 50 82 55 18 29 98",
        "21 50 72 46 09|09 48 99",
    ],
    3: [
        "11 40 71 63 34|34 75 87 59 18",
        "10 80|80 34|34 75 87 59 18",
        "21 50 72 44|44 86 68 29",
        "11 50 72 54 34 65 87 59 08",
    ],
    4: [
        "60 06|06 96|60 69",
        "10 05|05 95|71 79",
        "40 06|06 96|63 69",
        "20 13 15 45 84|80 75 69",
        "50 23 06 37 96|64 59",
        "69 60|60 05|05 95",
    ],
    5: [
        "20 14|14 43 75 77 49 08|20 90",
        "80 20|20 24|24 54 86 68 39 18",
        "90 40 21 23 65 77 49 08",
        "31 24|24 64 87 59 19|31 90",
    ],
    6: ["70 32 16 28 59 87 65 35 17", "60 23 16 39 68 76 55 27", "81 50 22 16 39 78 86 54 15"],
    7: ["00 90|90 39", "00 80|80 39|25 85", "02 10|10 80|80 54 49", "11 41 80|80 55 49|24 94"],
    8: [
        "71 40 11 23 66 78 49 18 26 63 71",
        "44 22 40 72 44|44 17 49 87 44",
        "80 40 12 44 77 49 17 44 81",
    ],
    9: [
        "81 50 12 24 54 81|81 75 69",
        "81 40 12 24 64 81|81 85 78 49 18",
        "71 40 12 34 72|70 79",
        "82 50 21 13 44 82|82 66 39",
    ],
}


def written_digit(digit, rng):
    """A glyph, cropped to the ink."""
    shape = SHAPES[digit][rng.integers(len(SHAPES[digit]))]
    shake = rng.normal(0, rng.uniform(0.15, 0.5), (10, 10, 2))
    strokes = []
    for stroke in shape.split("|"):
        points = np.array([[int(x), int(y)] for x, y in stroke.split()])
        moved = points + shake[points[:, 0], points[:, 1]] + rng.normal(0, 0.12, points.shape)
        strokes.append(moved * (rng.uniform(0.95, 1.05), 1))
    return _inked(strokes, rng.uniform(0.45, 0.85), rng)


def scribble(rng):
    """Something crossed out."""
    return _inked([rng.uniform(0, 9, (rng.integers(14, 30), 2))], rng.uniform(0.7, 1.1), rng)


def _inked(strokes, width, rng):
    canvas = np.zeros((2 * HEIGHT, 2 * HEIGHT), np.uint8)
    pen = int(rng.integers(2, 6))
    for stroke in strokes:
        path = (_curve(stroke) - 4.5) * (width, 1) * HEIGHT / 9.5 + HEIGHT
        pressure = int(rng.integers(190, 256))
        cv2.polylines(canvas, [(path * 16).astype(np.int32)], False, pressure, pen, cv2.LINE_AA, 4)
    x, y, across, down = cv2.boundingRect(canvas)
    return canvas[y : y + down, x : x + across]


def _curve(points):
    """Four-point subdivision: a smooth path through the points."""
    for _ in range(2):
        padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
        between = (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
        finer = np.empty((2 * len(points) - 1, 2))
        finer[::2], finer[1::2] = points, between
        points = finer
    return points
