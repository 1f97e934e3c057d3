"""A rule's sentence, beside the few cells of a grid that show it obeyed."""

from sudoku.drawing import rule_marks
from sudoku.drawing.book.contents import Example
from sudoku.drawing.book.prose import Block, paragraph
from sudoku.drawing.book.sheet import LEADING, Design, Sheet
from sudoku.drawing.cells import CellWriter
from sudoku.drawing.figure import BLACK, Stroke, Text
from sudoku.drawing.pen import Pen
from sudoku.drawing.scene import Scene, marks_of
from sudoku.model.marks import CageMark, OutsideMark

_THIN, _THICK = Stroke("#707070", 0.016), Stroke(BLACK, 0.07)
_TINT = "#dcdcdc"


def window_of(example: Example) -> tuple[range, range]:
    """The rows and columns that it lies in. -1 and `size` are those of clues outside the grid."""
    rules = example.puzzle.rules
    spots = [divmod(cell, rules.size) for cell in example.cells]
    spots += [(m.row, m.column) for m in marks_of(rules) if isinstance(m, OutsideMark)]
    rows, columns = zip(*spots, strict=True)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def rule_blocks(design: Design, sentence: str, example: Example | None) -> list[Block]:
    words = paragraph(design, sentence)
    if example is None:
        return words
    rows, columns = window_of(example)
    cell, body = _cell_size(design, example), design.body()
    width, height, size = cell * len(columns), cell * len(rows), design.size(10.5)
    if width > body.width or height > body.height * 0.6:
        return words

    def picture(left: float, sheet: Sheet, top: float) -> None:
        left, top = left - columns.start * cell, top + size * 0.3 - rows.start * cell
        _draw(pen := Pen(example.puzzle.rules.size, left, top, cell), example)
        sheet.shapes += pen.shapes

    if width > body.width * 0.48:
        below = Block(height + size * 1.6, lambda sheet, top: picture(sheet.body.left, sheet, top))
        return [*words, below]
    lines = design.lines(sentence, body.width * 0.5 - size, size)

    def side_by_side(sheet: Sheet, top: float) -> None:
        for index, line in enumerate(lines):
            baseline = top + size * (1 + index * LEADING)
            sheet.text(sheet.body.left, baseline, line, size)
        picture(sheet.body.left + body.width * 0.76 - width / 2, sheet, top)

    return [Block(max(height, len(lines) * size * LEADING) + size * 1.6, side_by_side)]


def _cell_size(design: Design, example: Example) -> float:
    """Large enough for its smallest type to be legible, and larger if it has few cells."""
    _draw(pen := Pen(example.puzzle.rules.size, 0, 0, cell=1), example)
    smallest = min(shape.size for shape in pen.shapes if isinstance(shape, Text))
    roomy = design.size(min(26, 120 / max(map(len, window_of(example)))))
    return max(design.least_label / smallest + 0.01, roomy)


def _draw(pen: Pen, example: Example) -> None:
    rules, (rows, columns) = example.puzzle.rules, window_of(example)
    marks, inside = marks_of(rules), range(rules.size)
    cells = [r * rules.size + c for r in rows if r in inside for c in columns if c in inside]
    rule_marks.draw_shades(pen, marks)
    pen.tint(example.tinted, _TINT)
    rule_marks.draw_under_grid(pen, marks)
    for cell in cells:
        pen.square(pen.centre(cell), 0.5, _THIN, None)
    for box in rules.boxes:
        pen.outline(set(box).intersection(cells), _THICK)
    rule_marks.draw_over_grid(pen, marks)
    caged = any(isinstance(mark, CageMark) for mark in marks)
    CellWriter(pen, Scene(example.puzzle), caged).digits(BLACK)
