"""Rating puzzles."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sudoku.logic.effort import effort
from sudoku.model.budget import Budget
from sudoku.model.errors import OutOfBudgetError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Batch, Invalid, Item, Record
from sudoku.model.results import Rating, Status
from sudoku.model.rules import Rules, classic
from sudoku.ports import Rater, Runner, Solver
from sudoku.services.pacing import Pace


class Grade(NamedTuple):
    """How hard a puzzle is. Only one that is `UNIQUE` has a rating; `UNKNOWN` is a timeout."""

    status: Status
    rating: Rating | None = None
    effort: float | None = None


class Graded(NamedTuple):
    record: Record
    grade: Grade


def extends_scale(rules: Rules) -> bool:
    """Whether a rating under these rules is our extension: the scale is for classic 9x9."""
    return rules != classic()


class RatingService:
    def __init__(self, solver: Solver, rater: Rater, runner: Runner, timeout: float) -> None:
        self._grader = _Grader(solver, rater, Budget(timeout or None), with_effort=True)
        self._runner = runner

    def grade(self, puzzle: Puzzle) -> Grade:
        return self._grader.grade(puzzle)

    def rate(self, items: Iterable[Item], with_effort: bool = True) -> Iterator[Graded | Invalid]:
        """A reply for everything read, in order. Effort costs more than an easy rating does."""
        grader, pace = self._grader._replace(with_effort=with_effort), Pace()
        for replies in pace.map(self._runner, grader.replies, pace.chunks(items)):
            yield from replies


class _Grader(NamedTuple):
    """The part of the work that a runner may send to another process."""

    solver: Solver
    rater: Rater
    budget: Budget
    with_effort: bool

    def replies(self, item: Item) -> list[Graded | Invalid]:
        if isinstance(item, Invalid):
            return [item]
        records = item.records() if isinstance(item, Batch) else [item]
        return [Graded(record, self.grade(record.puzzle)) for record in records]

    def grade(self, puzzle: Puzzle) -> Grade:
        meter = self.budget.start()
        status = self.solver.solve(puzzle, 2, self.budget).status()
        if status is not Status.UNIQUE:
            return Grade(status)
        try:
            rating = self.rater.rate(puzzle, budget=meter.remaining())
        except OutOfBudgetError:
            return Grade(Status.UNKNOWN)
        return Grade(status, rating, effort(puzzle, rating.value) if self.with_effort else None)
