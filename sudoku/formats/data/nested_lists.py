"""Grids that are given as lists: of cells, of rows of cells, or of rows of text."""

from math import isqrt
from typing import Any

from sudoku.formats.core.cells import Context, too_large
from sudoku.formats.core.mark_keys import with_cell_marks
from sudoku.formats.core.source import plain
from sudoku.model.errors import InputError
from sudoku.model.records import Invalid, Record
from sudoku.model.rules import SIZES


def puzzles_in_list(value: list[Any], line: int, context: Context) -> list[Record | Invalid] | None:
    """None if the list is not the cells or the rows of a grid."""
    if _is_bare_rows(value):
        return context.read_string("\n".join(str(row[0]) for row in value), line)
    if _is_grid(value):
        return [context.attempt(line, _as_text(value), lambda: _record_of(value, line, context))]
    return context.read_string("\n".join(value), line) if _is_rows_of_text(value) else None


def _record_of(value: list[Any], line: int, context: Context) -> Record:
    cells = value
    if len(value) <= SIZES[-1] and all(isinstance(row, list) for row in value):
        for number, row in enumerate(value, 1):
            if len(row) != len(value):
                raise InputError(
                    f"row {number} has {len(row)} cells, and there are {len(value)} rows"
                )
        cells = [cell for row in value for cell in row]
    size = isqrt(len(cells))
    if size * size == len(cells):
        for index, cell in enumerate(cells):
            if isinstance(cell, int | float) and not -1 <= cell <= size:
                raise InputError(too_large(str(cell)[:20], index, size))
    record = context.record([_word(cell, size) for cell in cells], line)
    return with_cell_marks(record, cells)


def _as_text(grid: list[Any]) -> str:
    """The cells that are one character long. The count tells a damaged puzzle from other lists."""
    cells = (cell for row in grid for cell in (row if isinstance(row, list) else [row]))
    words = (str(cell or ".") for cell in cells if not isinstance(cell, bool | list | dict))
    return "".join(word for word in words if len(word) == 1)


def _is_cell(value: Any) -> bool:
    if isinstance(value, list):
        return all(isinstance(each, int) for each in value)
    if isinstance(value, dict):
        return not value or "value" in value
    return not isinstance(value, str) or len(value) <= 9


def _is_grid(value: list[Any]) -> bool:
    """Whether a list is meant as one grid, whole or damaged."""
    if len(value) >= 15 and (len(value) > 25 or not isinstance(value[0], list | dict)):
        flat_puzzles = isinstance(value[0], list) and len(value[0]) > 25
        rows_of_text = all(isinstance(each, str) and len(each) > 3 for each in value[:3])
        return not flat_puzzles and not rows_of_text and all(map(_is_cell, value[:10]))
    return len(value) >= 3 and all(
        isinstance(row, list) and 3 <= len(row) <= 26 and sum(map(_is_cell, row)) > len(row) / 2
        for row in value
    )


def _is_bare_rows(value: list[Any]) -> bool:
    """Whether each row is one word in brackets, as in `[[53..7....], [6..195...], ...]`."""
    return len(value) in SIZES and all(
        isinstance(row, list) and len(row) == 1 and len(str(row[0])) == len(value) for row in value
    )


def _is_rows_of_text(value: list[Any]) -> bool:
    return len(value) >= 4 and all(isinstance(row, str) and len(row) < 80 for row in value)


def _word(cell: Any, size: int) -> str:
    if isinstance(cell, dict):  # A cell of a game: its value, and perhaps whether it is given.
        flags = [cell[key] for key in ("given", "isGiven", "fixed", "readonly") if key in cell]
        word = _word(cell.get("value"), size) if not isinstance(cell.get("value"), dict) else "?!"
        return f"+{word}" if flags == [False] and word.strip("0") else word
    if isinstance(cell, list):
        if not all(isinstance(digit, int) and 0 < digit <= min(size, 9) for digit in cell):
            raise InputError(f"{str(cell)[:30]} is not a set of pencil marks")
        return "".join(map(str, cell))
    return "" if cell is None or cell is False else plain(str(cell)).strip()
