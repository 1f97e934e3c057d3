"""Shapes that stand in for digits. They are drawn, not typeset, so any font will do."""

from math import cos, pi, sin

from sudoku.drawing.figure import BLACK, WHITE, Point, Stroke
from sudoku.drawing.pen import Pen


def _ring(corners: int, *radii: float, drop: float = 0) -> list[Point]:
    """Corners at even angles from the top, taking the radii in turn."""
    return [
        (radius * sin(angle), drop - radius * cos(angle))
        for corner in range(corners)
        for angle, radius in [(2 * pi * corner / corners, radii[corner % len(radii)])]
    ]


def _heart() -> list[Point]:
    return [
        (sin(t) ** 3, (-13 * cos(t) + 5 * cos(2 * t) + 2 * cos(3 * t) + cos(4 * t) - 2.5) / 16)
        for t in (2 * pi * step / 48 for step in range(48))
    ]


def _cross() -> list[Point]:
    arm = [(-0.33, -0.95), (0.33, -0.95), (0.33, -0.33)]
    turns = ((1, 0), (0, 1), (-1, 0), (0, -1))
    return [(x * c - y * s, x * s + y * c) for c, s in turns for x, y in arm]


def _moon() -> list[Point]:
    back = [(0.45 - 1.25 * sin(pi * step / 20), -cos(pi * step / 20)) for step in range(21)]
    return back + [
        (0.45 - 0.55 * sin(pi * step / 20), cos(pi * step / 20)) for step in range(1, 20)
    ]


# The easiest for a child to draw come first.
_CORNERS = {
    "●": _ring(48, 0.92),
    "■": [(-0.82, -0.82), (0.82, -0.82), (0.82, 0.82), (-0.82, 0.82)],
    "▲": _ring(3, 1.15, drop=0.27),
    "★": _ring(10, 1.12, 0.48, drop=0.1),
    "♥": _heart(),
    "✚": _cross(),
    "◆": _ring(4, 1.08, 0.72),
    "☾": _moon(),
    "⬢": _ring(6, 1.0),
}
PICTOGRAMS = "".join(_CORNERS)


def draw_pictogram(pen: Pen, at: Point, symbol: str, size: float, solid: bool) -> None:
    """A shape about as large as a digit of that type size."""
    reach = size * 0.46
    corners = [(at[0] + x * reach, at[1] + y * reach) for x, y in _CORNERS[symbol]]
    pen.polygon(corners, Stroke(BLACK, size * 0.05, round=True), "#a8a8a8" if solid else WHITE)
