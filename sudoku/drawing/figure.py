"""A picture as a list of shapes, which the SVG, PNG and PDF writers all draw from.

Lengths are in points, from the top left corner. Colours are `#rrggbb`. Later shapes cover earlier.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]
ANCHOR_SHIFT = {"start": 0.0, "middle": 0.5, "end": 1.0}
"""The part of a text's width that lies to the left of its anchor."""

BLACK = "#000000"
WHITE = "#ffffff"
CAP_HEIGHT = 0.72
"""The height of digits and capitals, as a part of the type size."""


class Stroke(NamedTuple):
    colour: str
    width: float
    dash: float = 0
    """The length of a dash and of a gap; 0 for a solid line."""
    round: bool = False
    """Whether ends and corners are round."""


class Path(NamedTuple):
    """Straight lines through the points."""

    points: Sequence[Point]
    stroke: Stroke | None = None
    fill: str | None = None
    closed: bool = False


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    stroke: Stroke | None = None
    fill: str | None = None


class Text(NamedTuple):
    """One line of text, whose baseline is at `y`."""

    x: float
    y: float
    text: str
    size: float
    bold: bool = False
    colour: str = BLACK
    anchor: Anchor = "start"
    turned: bool = False
    """Whether it reads downwards, as on a spine, with its baseline at `x`. Only a PDF can."""


Shape = Path | Circle | Text


class Figure(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]
    title: str = ""

    def scaled(self, factor: float) -> "Figure":
        shapes = [_scaled(shape, factor) for shape in self.shapes]
        return Figure(self.width * factor, self.height * factor, shapes, self.title)


def _scaled(shape: Shape, factor: float) -> Shape:
    if isinstance(shape, Text):
        return shape._replace(x=shape.x * factor, y=shape.y * factor, size=shape.size * factor)
    if stroke := shape.stroke:
        stroke = stroke._replace(width=stroke.width * factor, dash=stroke.dash * factor)
    if isinstance(shape, Circle):
        return Circle(shape.x * factor, shape.y * factor, shape.radius * factor, stroke, shape.fill)
    return shape._replace(points=[(x * factor, y * factor) for x, y in shape.points], stroke=stroke)


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        """Halfway across."""
        return self.left + self.width / 2

    def corners(self) -> list[Point]:
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
