"""The most that one record or workbook may take. The number of puzzles has no limit."""

from sudoku.model.errors import InputError

RECORD_BYTES = 1 << 20
NESTING = 32
WORKBOOK_BYTES = 64 << 20


class LimitError(InputError):
    """Input past a limit. What follows it cannot be trusted to start a record."""


def too_long() -> LimitError:
    return LimitError(f"one record may take up to {RECORD_BYTES >> 20} MB, and this one is longer")


def too_deep() -> LimitError:
    return LimitError(f"data may be nested {NESTING} levels deep, and this is deeper")
