"""A scene as layers of SVG for a page, which puts its own cells between them."""

from typing import NamedTuple

from sudoku.drawing import rule_marks
from sudoku.drawing.evidence import legend
from sudoku.drawing.figure import Figure
from sudoku.drawing.grid import draw_scene, outside_margin
from sudoku.drawing.pen import Pen
from sudoku.drawing.scene import Scene, marks_of
from sudoku.drawing.svg import svg
from sudoku.model.marks import BorderMark, CageMark, Mark

_CELL = 100
_FRAME = 0.06
"""Cell widths for the outer half of the grid's frame."""
_SAMPLE = 40


class Layers(NamedTuple):
    grid: str
    dots: str
    """White and black dots. Their colour is their meaning, so a dark theme leaves them alone."""
    margin: float
    """Cell widths between each edge of the layers and the grid."""
    caged: list[int]
    """The cells whose edges a cage takes."""


def layers_of(scene: Scene) -> Layers:
    rules = scene.puzzle.rules
    marks = marks_of(rules)
    margin = outside_margin(rules) + _FRAME
    grid, dots = (Pen(rules.size, margin * _CELL, margin * _CELL, _CELL) for _ in range(2))
    draw_scene(grid, scene, [mark for mark in marks if not _is_dot(mark)])
    rule_marks.draw_over_grid(dots, list(filter(_is_dot, marks)))
    width = (rules.size + 2 * margin) * _CELL
    caged = sorted({cell for mark in marks if isinstance(mark, CageMark) for cell in mark.cells})
    return Layers(_as_svg(grid, width), _as_svg(dots, width), margin, caged)


def key_to(scene: Scene) -> list[tuple[str, str]]:
    """Each sign in the picture of a step, as SVG, with its meaning."""
    signs = []
    for sample, meaning in legend(scene):
        sample(pen := Pen(1, _SAMPLE / 2, _SAMPLE / 2, _CELL), (0, 0))
        signs.append((_as_svg(pen, _SAMPLE), meaning))
    return signs


def _is_dot(mark: Mark) -> bool:
    return isinstance(mark, BorderMark) and mark.shape in ("white", "black") and not mark.cells[2:]


def _as_svg(pen: Pen, width: float) -> str:
    return svg(Figure(width, width, pen.shapes))
