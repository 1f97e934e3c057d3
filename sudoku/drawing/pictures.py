"""A scene as a picture of its own: a title, the grid, and a key to what it shows."""

from functools import partial
from pathlib import Path

from sudoku.drawing.evidence import legend
from sudoku.drawing.figure import Figure, Shape, Text
from sudoku.drawing.grid import draw_scene, number_rows_and_columns, outside_margin
from sudoku.drawing.lettering import Measure, estimated_width, wrapped
from sudoku.drawing.pen import Pen
from sudoku.drawing.scene import Scene
from sudoku.drawing.svg import svg
from sudoku.drawing.wording import further_rules, values_key
from sudoku.model.errors import InputError, unknown_name
from sudoku.model.messages import Option

FORMATS = ("svg", "png", "pdf")

_CELL, _ROOMY_CELL, _MARGIN = 48, 60, 16
_TITLE_SIZE, _NOTE_SIZE, _LEADING = 20, 13, 1.35
_GREY = "#555555"
_WIDTHS = range(50, 5001)


def picture(
    scene: Scene,
    form: str,
    font: Path | None = None,
    width: int | None = None,
    transparent: bool = False,
    outlines: bool = False,
) -> bytes:
    """The scene in one of `FORMATS`. Without `outlines`, SVG leaves the font to its viewer.

    `width` is in pixels, or for a PDF in points. A PDF has no background anyway.
    """
    if form not in FORMATS:
        raise InputError(unknown_name("picture format", form, FORMATS))
    if width is not None and width not in _WIDTHS:
        raise InputError(Option("width"), f" takes a number from {_WIDTHS[0]} to {_WIDTHS[-1]}")
    if form == "svg" and not outlines:
        return svg(figure_of(scene), width, transparent).encode()
    from sudoku.drawing.typeface import Typeface

    typeface = Typeface(font)
    figure = figure_of(scene, typeface.width)
    if form == "svg":
        from sudoku.drawing.letter_outlines import outline

        return svg(figure, width, transparent, partial(outline, typeface)).encode()
    if form == "png":
        from sudoku.drawing.png import png

        return png(figure, typeface, width, transparent)
    from sudoku.drawing.pdf import Page, pdf

    page = Page(figure.scaled(width / figure.width) if width else figure)
    return pdf([page], typeface, figure.title)


def figure_of(scene: Scene, measure: Measure = estimated_width, with_rules: bool = True) -> Figure:
    rules = scene.puzzle.rules
    numbered = bool(scene.step or scene.highlighted or scene.doubtful or scene.ringed)
    cell = _ROOMY_CELL if scene.step or scene.marks or scene.puzzle.candidates else _CELL
    clue_room, number_room = outside_margin(rules) * cell, 16 if numbered else 0
    width = rules.size * cell + 2 * clue_room + number_room
    column = _Column(width, measure)
    if scene.title:
        column.add_paragraph(scene.title, _TITLE_SIZE, bold=True)
        column.top += 8
    edge = clue_room + number_room
    pen = Pen(rules.size, _MARGIN + edge, column.top + edge, cell)
    draw_scene(pen, scene)
    if numbered:
        number_rows_and_columns(pen, clue_room + 12, 12, _GREY)
    column.shapes += pen.shapes
    column.top += width
    if scene.caption:
        rings = " A ringed digit, if given, leaves one solution." * any(scene.ringed or ())
        column.top += 10
        column.add_paragraph(scene.caption + rings, _NOTE_SIZE, bold=True)
    if scene.step:
        column.add_legend(scene, indent=edge)
    elif with_rules:
        sentences = [*further_rules(rules), *values_key(rules, scene.symbols)]
        for index, sentence in enumerate(sentences):
            column.top += 4 if index else 10
            column.add_paragraph(sentence, _NOTE_SIZE)
    title = scene.title or f"{rules.size}×{rules.size} Sudoku"
    return Figure(width + 2 * _MARGIN, column.top + _MARGIN, column.shapes, title)


class _Column:
    """Stacks things from the top down."""

    def __init__(self, width: float, measure: Measure) -> None:
        self.shapes: list[Shape] = []
        self.top: float = _MARGIN
        self._width = width
        self._measure = measure

    def add_paragraph(self, text: str, size: float, bold: bool = False) -> None:
        for line in wrapped(text, self._width, size, bold, self._measure):
            self.shapes.append(Text(_MARGIN, self.top + size, line, size, bold))
            self.top += size * _LEADING

    def add_legend(self, scene: Scene, indent: float) -> None:
        left = self._width  # So that the first sign starts a new line.
        for sample, meaning in legend(scene):
            room = 21 + self._measure(meaning, _NOTE_SIZE, False)
            if left + room > self._width:
                left, self.top = indent, self.top + 24
            pen = Pen(1, _MARGIN + left + 8, self.top - 4.5, _CELL)
            sample(pen, (0, 0))
            label = Text(_MARGIN + left + 21, self.top, meaning, _NOTE_SIZE, colour=_GREY)
            self.shapes += [*pen.shapes, label]
            left += room + 14
