"""Exit statuses, and which one a batch ends with."""

from enum import IntEnum

import click

from sudoku.model.errors import (
    MultipleSolutionsError,
    NoSolutionError,
    OutOfBudgetError,
    SudokuError,
)
from sudoku.model.results import Status


class ExitStatus(IntEnum):
    DONE = 0
    NO_SOLUTION = 1
    BAD_INPUT = 2
    MULTIPLE = 3
    OUT_OF_BUDGET = 4
    INTERRUPTED = 130


_WORST_FIRST = {
    Status.INVALID: ExitStatus.BAD_INPUT,
    Status.UNKNOWN: ExitStatus.OUT_OF_BUDGET,
    Status.NONE: ExitStatus.NO_SOLUTION,
    Status.MULTIPLE: ExitStatus.MULTIPLE,
}

_FOR_ERROR: dict[type[SudokuError], ExitStatus] = {
    NoSolutionError: ExitStatus.NO_SOLUTION,
    MultipleSolutionsError: ExitStatus.MULTIPLE,
    OutOfBudgetError: ExitStatus.OUT_OF_BUDGET,
}


def status_for(error: SudokuError) -> ExitStatus:
    matches = (status for kind, status in _FOR_ERROR.items() if isinstance(error, kind))
    return next(matches, ExitStatus.BAD_INPUT)


def finish(seen: set[Status]) -> None:
    """End the command with the status of the worst verdict seen."""
    worst = (exit_status for status, exit_status in _WORST_FIRST.items() if status in seen)
    click.get_current_context().exit(next(worst, ExitStatus.DONE))
