"""HoDoKu's library lines: `:technique:digits:grid:deleted candidates:...`."""

import re
from dataclasses import replace

from sudoku.formats.core.cells import Context
from sudoku.formats.core.pencilmarks import candidates_left
from sudoku.formats.core.records import placed_digits
from sudoku.model.digits import bit
from sudoku.model.errors import InputError
from sudoku.model.records import Record


def read_library_line(text: str, number: int, context: Context) -> Record:
    """The position of the line. What its later fields say of the next step is not needed."""
    grid, deleted = [*text.strip().split(":"), ""][3:5]
    record = context.record(re.findall(r"\+?.", grid), number)
    puzzle = record.puzzle
    if not deleted.strip():
        return record
    marks = list(candidates_left(puzzle.rules, placed_digits(record)))
    for candidate in deleted.split():
        if puzzle.rules.size != 9 or not re.fullmatch("[1-9]{3}", candidate):
            raise InputError(f"{candidate[:30]!r} is not a digit, a row and a column, such as 436")
        digit, row, column = map(int, candidate)
        marks[(row - 1) * 9 + column - 1] &= ~bit(digit)
    return replace(record, marks=tuple(marks))
