"""Labels and dates that can pass for the missing row or column of a grid."""

from sudoku.formats.core.records import with_note
from sudoku.formats.grids.rows import is_date
from sudoku.model.records import Record


def with_label_note(record: Record, first_row: str = "") -> Record:
    """The record, with a note if its first row or column may be no part of it."""
    givens, size = record.puzzle.givens, record.puzzle.rules.size
    counting = tuple(range(1, size + 1))
    if is_date(first_row):
        line, look = "row", "a date"
    elif 0 in givens and counting in (givens[:size], givens[::size]):
        if size < 9 and not record.puzzle.clashes():  # In a small grid this is often chance.
            return record
        line, look = "row" if givens[:size] == counting else "column", "labels"
    else:
        return record
    return with_note(record, f"{line} 1 looks like {look}; if so, the grid has a {line} missing")
