"""Rating puzzles."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sudoku.logic.effort import effort
from sudoku.model.budget import Budget
from sudoku.model.errors import OutOfBudgetError
from sudoku.model.grades import Grade, grade_of, is_unrated
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Batch, Invalid, Item, Place, Record, one_by_one
from sudoku.model.request import GeneratedBatch
from sudoku.model.results import Rating, RatingReport, Status
from sudoku.model.rules import Rules, classic
from sudoku.ports import Rater, Runner, Solver, rater_method
from sudoku.services.pacing import Pace

_A_MOMENT = Budget(2.0)


class Assessment(NamedTuple):
    """How hard a puzzle is. Only one that is `UNIQUE` has a rating; `UNKNOWN` is a timeout.

    A variant that the logic cannot finish has none either.
    """

    status: Status
    rating: Rating | None = None
    effort: float | None = None
    report: RatingReport | None = None


class Assessed(NamedTuple):
    record: Record
    assessment: Assessment

    @property
    def grade(self) -> Grade | None:
        """None without a rating and an effort."""
        rating, effort = self.assessment.rating, self.assessment.effort
        if rating is None or effort is None:
            return None
        return grade_of(self.record.puzzle.rules, rating, effort)

    @property
    def is_exact(self) -> bool:
        """Whether there is a rating, and it is more than a lower bound."""
        return _is_exact(self.assessment.rating)


class RatedRun(NamedTuple):
    """A run of classic 9x9 puzzles, each solved and rated, that stay as lines of bytes."""

    batch: Batch
    ratings: list[Rating]


Reply = Assessed | RatedRun | Invalid


def extends_scale(rules: Rules) -> bool:
    """Whether a rating under these rules is our extension: the scale is for classic 9x9."""
    return rules != classic()


class RatingService:
    def __init__(self, solver: Solver, rater: Rater, runner: Runner, timeout: float) -> None:
        self._assessor = _Assessor(solver, rater, Budget(timeout or None), with_effort=True)
        self._runner = runner

    def assess(self, record: Record) -> Assessed:
        return Assessed(record, self._assessor.assess(record.puzzle))

    def glance(self, made: GeneratedBatch) -> Assessed:
        """Assess a new puzzle for someone who is waiting to see it, and so with little time."""
        record = Record(next(made.generated()).puzzle, Place("the new puzzle"))
        return Assessed(record, self._assessor._replace(budget=_A_MOMENT).assess(record.puzzle))

    def rate(self, items: Iterable[Item], with_effort: bool = True) -> Iterator[Assessed | Invalid]:
        """A reply for everything read, in order. Effort costs more than an easy rating does."""
        assessor, pace = self._assessor._replace(with_effort=with_effort), Pace()
        for replies in pace.map(self._runner, assessor.replies, pace.chunks(items)):
            yield from replies

    def rate_in_bulk(self, items: Iterable[Item]) -> Iterator[Reply]:
        """Ratings alone, which is faster: one reply may cover many puzzles."""
        assessor, pace = self._assessor._replace(with_effort=False), Pace()
        for replies in pace.map(self._runner, assessor.bulk_replies, pace.chunks(items)):
            yield from replies


class _Assessor(NamedTuple):
    """The part of the work that a runner may send to another process."""

    solver: Solver
    rater: Rater
    budget: Budget
    with_effort: bool

    def replies(self, item: Item) -> list[Assessed | Invalid]:
        if isinstance(item, Invalid):
            return [item]
        return [Assessed(record, self.assess(record.puzzle)) for record in one_by_one(item)]

    def bulk_replies(self, item: Item) -> Sequence[Reply]:
        if not isinstance(item, Batch) or extends_scale(item.rules):
            return self.replies(item)
        replies: list[Reply] = []
        start = 0
        for is_rated, group in groupby(self._batch_ratings(item), _is_exact):
            ratings = list(group)
            part = item.part(start, start + len(ratings))
            start += len(ratings)
            replies += (
                [RatedRun(part, [*filter(None, ratings)])] if is_rated else self.replies(part)
            )
        return replies

    def _batch_ratings(self, batch: Batch) -> list[Rating | None]:
        """None for each puzzle that is not known to be unique, or that the rater leaves."""
        found, _, _ = self.solver.solve_batch(batch.rules, batch.data, 2, self.budget)
        lines = batch.data.splitlines(keepends=True)
        unique = b"".join(line for line, count in zip(lines, found, strict=True) if count == 1)
        ratings = iter(rater_method(self.rater, "rate_batch")(batch.rules, unique, self.budget))
        return [next(ratings) if count == 1 else None for count in found]

    def assess(self, puzzle: Puzzle) -> Assessment:
        meter = self.budget.start()
        status = self.solver.solve(puzzle, 2, self.budget).status()
        if status is not Status.UNIQUE:
            return Assessment(status)
        try:
            report = rater_method(self.rater, "report")(puzzle, meter.remaining())
        except OutOfBudgetError:
            return Assessment(Status.UNKNOWN)
        if is_unrated(puzzle.rules, report.rating):
            return Assessment(status)
        taken = effort(puzzle, report.rating.value) if self.with_effort else None
        return Assessment(status, report.rating, taken, report)


def _is_exact(rating: Rating | None) -> bool:
    return rating is not None and rating.solved
