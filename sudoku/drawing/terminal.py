"""A scene as text. Colour only adds to what the characters already say.

`[5]` is a highlighted cell or a step's placement, and `5?` a doubtful cell. Pencil marks are
written as on the forums: `*127` is a cell of a step's pattern, `12-7` loses its 7, and a lone
mark is `(5)`, to tell it from a digit. With cages, the lines of the boxes are heavy or dotted.
"""

from typing import NamedTuple

from sudoku.drawing.scene import Scene, marks_of
from sudoku.drawing.text_frame import Frame, drawable_cages
from sudoku.model.digits import BLANK, digits_of, mask_of
from sudoku.model.marks import DiagonalMark
from sudoku.model.rules import Rules

_GIVEN, _ENTRY, _FAINT, _REMOVED, _PLACED = "1", "36", "2", "1;31", "1;32"
_HIGHLIGHTED, _DOUBTFUL, _PATTERN = "7", "1;33", "1;35"


class _Run(NamedTuple):
    """Characters of one style, which is an ANSI code."""

    text: str
    style: str = ""


class _Cell(NamedTuple):
    """`before` and `after` are a flag character each, or a space."""

    before: _Run
    body: list[_Run]
    after: _Run

    @property
    def width(self) -> int:
        return sum(len(run.text) for run in self.body)


_SPACE = _Run(" ")


def render(scene: Scene, colour: bool = False, unicode: bool = False) -> str:
    """The grid in a frame, under its title if it has one, with no line feed at the end."""
    rules = scene.puzzle.rules
    cells = [_cell(scene, cell) for cell in range(rules.cell_count)]
    size = rules.size
    widths = [max(cell.width for cell in cells[column::size]) for column in range(size)]
    flagged = any(cell.before != _SPACE or cell.after != _SPACE for cell in cells)
    frame = Frame(rules, widths, roomy=flagged or max(widths) > 1, unicode=unicode)
    lines = [scene.title and _printable(scene.title), frame.above(0)]
    for row in range(size):
        runs = _row(frame, row, cells[row * size : (row + 1) * size])
        lines.append("".join(_coloured(run) if colour else run.text for run in runs))
        lines.append(frame.above(row + 1))
    return "\n".join(filter(None, lines))


def shows_all_of(rules: Rules) -> bool:
    """Whether a grid in text shows where every rule lies. Diagonals need no showing."""
    cages = drawable_cages(rules)
    return all(isinstance(mark, DiagonalMark) or mark in cages for mark in marks_of(rules))


def _row(frame: Frame, row: int, cells: list[_Cell]) -> list[_Run]:
    runs = []
    for column, cell in enumerate(cells):
        runs += [_Run(frame.before(row, column)), cell.before, *cell.body]
        if frame.padded[column]:
            runs += [cell.after, _Run(" " * (frame.widths[column] - cell.width))]
    return [*runs, _Run(frame.before(row, len(cells)))]


def _printable(title: str) -> str:
    # A title comes from a file, which must not be able to steer the terminal.
    return "".join(character if character.isprintable() else " " for character in title)


def _coloured(run: _Run) -> str:
    return f"\x1b[{run.style}m{run.text}\x1b[0m" if run.style else run.text


def _cell(scene: Scene, cell: int) -> _Cell:
    step = scene.step
    placed = [digit for at, digit in step.placements if at == cell] if step else []
    if placed:
        symbol = _Run(scene.symbols[placed[0] - 1], _PLACED)
        return _Cell(_Run("[", _PLACED), [symbol], _Run("]", _PLACED))
    before, body, after = _SPACE, _contents(scene, cell), _SPACE
    if step and cell in step.cells:
        before = _Run("*", _PATTERN)
    if cell in scene.highlighted:
        before, after = _Run("[", _HIGHLIGHTED), _Run("]", _HIGHLIGHTED)
        body = [_Run(run.text, _HIGHLIGHTED) for run in body]
    if cell in scene.doubtful:
        body, after = [_Run(run.text, _DOUBTFUL) for run in body], _Run("?", _DOUBTFUL)
    return _Cell(before, body, after)


def _contents(scene: Scene, cell: int) -> list[_Run]:
    def spelt(mask: int) -> str:
        return "".join(scene.symbols[digit - 1] for digit in digits_of(mask))

    if digit := scene.digit(cell):
        return [_Run(scene.symbols[digit - 1], _GIVEN if scene.puzzle.givens[cell] else _ENTRY)]
    eliminations = scene.step.eliminations if scene.step else ()
    removed = mask_of(digit for at, digit in eliminations if at == cell)
    kept = spelt(scene.pencilled(cell) & ~removed)
    if removed:
        return [_Run(kept or BLANK, _FAINT), _Run(f"-{spelt(removed)}", _REMOVED)]
    return [_Run(f"({kept})" if len(kept) == 1 else kept or BLANK, _FAINT)]
