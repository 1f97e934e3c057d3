"""A scene as shapes, from the tints at the back to the digits in front."""

from sudoku.drawing import rule_marks
from sudoku.drawing.cells import DIGIT_SIZE, CellWriter
from sudoku.drawing.evidence import Evidence
from sudoku.drawing.figure import BLACK, Area, Shape, Stroke, Text
from sudoku.drawing.pen import THINNEST, Pen
from sudoku.drawing.scene import Scene, marks_of
from sudoku.model.marks import CageMark, Mark, OutsideMark
from sudoku.model.rules import Rules

_ENTRY_BLUE = "#1c5fb8"
_HIGHLIGHT, _DOUBT = "#ffe9a0", "#c2410c"


def draw_scene(
    pen: Pen, scene: Scene, marks: list[Mark] | None = None, entry_colour: str = _ENTRY_BLUE
) -> None:
    """`marks` are the rules' marks to draw, if not all of them."""
    marks = marks_of(scene.puzzle.rules) if marks is None else marks
    writer = CellWriter(pen, scene, caged=any(isinstance(mark, CageMark) for mark in marks))
    evidence = Evidence(writer, scene.step) if scene.step else None
    rule_marks.draw_shades(pen, marks)
    if evidence:
        evidence.draw_tints()
    pen.tint(scene.highlighted, _HIGHLIGHT)
    rule_marks.draw_under_grid(pen, marks)
    _draw_lines(pen, scene.puzzle.rules)
    rule_marks.draw_over_grid(pen, marks)
    pen.outline(scene.highlighted, Stroke("#9a6700", 0.04), inset=0.06)
    for cell in scene.doubtful:
        x, y = pen.centre(cell)
        pen.square((x, y), 0.44, Stroke(_DOUBT, 0.035, dash=0.11), None)
        pen.text((x + 0.31, y - 0.24), "?", 0.32, bold=True, colour=_DOUBT)
    writer.digits(entry_colour)
    if evidence:
        evidence.draw_reasoning()
    else:
        writer.marks()


def shapes_in(square: Area, scene: Scene) -> list[Shape]:
    """The scene, as large as fits the square together with any clues outside its grid."""
    rules = scene.puzzle.rules
    cell = square.width / cells_across(rules)
    inset = outside_margin(rules) * cell
    pen = Pen(rules.size, square.left + inset, square.top + inset, cell)
    draw_scene(pen, scene)
    return pen.shapes


def outside_margin(rules: Rules) -> int:
    """The cell widths needed on every side of the grid, for clues that stand outside it."""
    return int(any(isinstance(mark, OutsideMark) for mark in marks_of(rules)))


def cells_across(rules: Rules) -> int:
    return rules.size + 2 * outside_margin(rules)


def smallest_type(scene: Scene) -> float:
    """The smallest type size in the scene, in cell widths, found by drawing it."""
    pen = Pen(scene.puzzle.rules.size, 0, 0, cell=1)
    draw_scene(pen, scene)
    return min((shape.size for shape in pen.shapes if isinstance(shape, Text)), default=DIGIT_SIZE)


def number_rows_and_columns(pen: Pen, distance: float, size: float, colour: str) -> None:
    """Above the grid and to its left. `distance` and `size` are in points."""
    edge = -pen.in_cells(distance)
    for line in range(pen.size):
        for at in ((line + 0.5, edge), (edge, line + 0.5)):
            pen.text(at, str(line + 1), pen.in_cells(size), colour=colour)


def _draw_lines(pen: Pen, rules: Rules) -> None:
    size = rules.size
    thin, thick = Stroke("#707070", 0.016), Stroke(BLACK, max(0.07, pen.in_cells(2 * THINNEST)))
    for line in range(1, size):
        pen.line([(line, 0), (line, size)], thin)
        pen.line([(0, line), (size, line)], thin)
    if rules.box is None:
        for region in rules.boxes:
            pen.outline(region, thick)
    elif 1 not in rules.box:
        height, width = rules.box
        for line in range(width, size, width):
            pen.line([(line, 0), (line, size)], thick)
        for line in range(height, size, height):
            pen.line([(0, line), (size, line)], thick)
    pen.square((size / 2, size / 2), size / 2, thick, None)
