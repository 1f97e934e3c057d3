"""The methods of `Toolkit` that solve, count and rate."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Unpack

from sudoku import bootstrap
from sudoku.api.results import Counted, Rated, Solved, SolvedBatch
from sudoku.api.sources import Reading, Source, read_options, record_of, with_timeout
from sudoku.model.errors import MultipleSolutionsError, NoSolutionError, OutOfBudgetError
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Status
from sudoku.services.solving import SolvingService
from sudoku.services.spellings import Box
from sudoku.views.answers import CountView, SolutionView
from sudoku.views.ratings import WHY_NOT_RATED, RatingView

if TYPE_CHECKING:
    from sudoku.api.toolkit import Toolkit


_NOT_RATED = {
    Status.NONE: NoSolutionError,
    Status.MULTIPLE: MultipleSolutionsError,
    Status.UNKNOWN: OutOfBudgetError,
}


def solve(
    self: Toolkit,
    puzzle: Puzzle | Source,
    *,
    first: bool = False,
    candidates: bool = False,
    algorithm: str | None = None,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> Solved:
    """Solve a puzzle and, unless `first`, prove whether the solution is the only one."""
    record = record_of(self._container, puzzle, read_options(reading))
    answer = _solving(self, algorithm, timeout).answer(record, 1 if first else 2, candidates)
    view, outcome = SolutionView(answer, stats=True), answer.outcome
    solved = Solved(
        record.puzzle, answer.status, view.solution(), outcome.algorithm, outcome.guesses
    )
    return solved._shown_by(view)


def solve_batch(
    self: Toolkit,
    puzzles: Any,
    *,
    first: bool = False,
    box: Box | None = None,
    variants: Iterable[str] = (),
    algorithm: str | None = None,
    timeout: float | None = None,
) -> SolvedBatch[Any]:
    """Solve bytes of lines, a list of strings or of Puzzles, or an integer array (n, 81)."""
    from sudoku.api.batches import gathered, items_of

    options = read_options({"box": box, "variants": variants})
    items, restore = items_of(puzzles, self._container.inputs(), options)
    replies = _solving(self, algorithm, timeout).solve(items, 1 if first else 2, in_bulk=True)
    return gathered(replies, restore)


def count(
    self: Toolkit,
    puzzle: Puzzle | Source,
    *,
    limit: int | None = None,
    algorithm: str | None = None,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> Counted:
    """Count solutions up to `limit`: by default solver.count_limit, and 0 for no limit."""
    record = record_of(self._container, puzzle, read_options(reading))
    solving = _solving(self, algorithm, timeout)
    answer = solving.answer(record, solving.count_limit if limit is None else limit)
    counted = Counted(record.puzzle, answer.outcome.found, answer.outcome.exhausted)
    return counted._shown_by(CountView(answer))


def rate(
    self: Toolkit,
    puzzle: Puzzle | Source,
    *,
    pearl: bool = False,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> Rated:
    """Rate a puzzle; an error unless it has exactly one solution.

    `pearl` adds the pearl and diamond ratings, which tell how hard it is to start.
    """
    record = record_of(self._container, puzzle, read_options(reading))
    assessed = self._container.rating(**with_timeout(timeout)).assess(record)
    status, rating, effort, report = assessed.assessment
    if rating is None and status is Status.UNIQUE:
        unrated = Rated(record.puzzle, None, None, None, None, solved=False)
        return unrated._shown_by(RatingView(assessed, pearl=pearl))
    if rating is None or effort is None:
        raise _NOT_RATED[status]("the puzzle has no rating: ", WHY_NOT_RATED[status])
    rated = Rated(
        *(record.puzzle, rating.value, rating.difficulty, rating.hardest),
        *(effort, rating.solved, assessed.grade),
        *((report.pearl, report.diamond) if pearl and report else ()),
    )
    return rated._shown_by(RatingView(assessed, pearl=pearl))


def _solving(toolkit: Toolkit, algorithm: str | None, timeout: float | None) -> SolvingService:
    container = toolkit._container
    if algorithm is None:
        return container.solving(**with_timeout(timeout))
    solver = bootstrap.choice(container, "solver", algorithm, "algorithm")
    return container.solving(solver=solver(), **with_timeout(timeout))
