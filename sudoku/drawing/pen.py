"""Drawing on a grid in cell widths, wherever it lies on the page and however large it is."""

from collections.abc import Iterable, Sequence
from math import atan2, cos, sin

from sudoku.drawing.cell_outlines import outlines
from sudoku.drawing.figure import (
    BLACK,
    CAP_HEIGHT,
    Anchor,
    Circle,
    Path,
    Point,
    Shape,
    Stroke,
    Text,
)

THINNEST = 0.75
"""The finest line that print-on-demand presses accept, in points."""


class Pen:
    """Collects `shapes` for a grid of `size` cells a side, each `cell` points wide."""

    def __init__(self, size: int, left: float, top: float, cell: float) -> None:
        self.size = size
        self.shapes: list[Shape] = []
        self._left, self._top, self._cell = left, top, cell

    def centre(self, *cells: int) -> Point:
        """The middle of a cell, or the point midway between several."""
        return mean([(cell % self.size + 0.5, cell // self.size + 0.5) for cell in cells])

    def in_cells(self, points: float) -> float:
        return points / self._cell

    def line(self, points: Iterable[Point], stroke: Stroke) -> None:
        self.shapes.append(Path([self._placed(point) for point in points], self._scaled(stroke)))

    def polygon(self, points: Iterable[Point], stroke: Stroke | None, fill: str | None) -> None:
        corners = [self._placed(point) for point in points]
        self.shapes.append(Path(corners, stroke and self._scaled(stroke), fill, closed=True))

    def circle(self, at: Point, radius: float, stroke: Stroke | None, fill: str | None) -> None:
        x, y = self._placed(at)
        self.shapes.append(Circle(x, y, radius * self._cell, stroke and self._scaled(stroke), fill))

    def square(self, at: Point, reach: float, stroke: Stroke | None, fill: str | None) -> None:
        x, y = at
        signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        self.polygon([(x + dx * reach, y + dy * reach) for dx, dy in signs], stroke, fill)

    def tint(self, cells: Iterable[int], colour: str) -> None:
        for cell in cells:
            self.square(self.centre(cell), 0.5, None, colour)

    def outline(self, cells: Iterable[int], stroke: Stroke, inset: float = 0) -> None:
        for loop in outlines(cells, self.size, inset):
            self.polygon(loop, stroke, None)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        bold: bool = False,
        colour: str = BLACK,
        anchor: Anchor = "middle",
    ) -> None:
        """Text whose digits are centred on the height of `at`."""
        x, y = self._placed((at[0], at[1] + size * CAP_HEIGHT / 2))
        self.shapes.append(Text(x, y, text, size * self._cell, bold, colour, anchor))

    def _placed(self, point: Point) -> Point:
        return self._left + point[0] * self._cell, self._top + point[1] * self._cell

    def _scaled(self, stroke: Stroke) -> Stroke:
        colour, width, dash, rounded = stroke
        return Stroke(colour, max(THINNEST, width * self._cell), dash * self._cell, rounded)


def mean(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def towards(start: Point, goal: Point, distance: float, turn: float = 0) -> Point:
    """The point at a distance from `start`, in the direction of `goal` turned by an angle."""
    angle = atan2(goal[1] - start[1], goal[0] - start[0]) + turn
    return start[0] + distance * cos(angle), start[1] + distance * sin(angle)


def arrowhead(tail: Point, tip: Point, length: float, spread: float = 0.6) -> list[Point]:
    """The three points of an arrowhead."""
    return [towards(tip, tail, length, -spread), tip, towards(tip, tail, length, spread)]
