"""Solving and counting."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from sudoku.model.budget import Budget
from sudoku.model.digits import Grid
from sudoku.model.errors import OutOfBudgetError, UnsupportedError
from sudoku.model.records import Batch, Invalid, Item, Record
from sudoku.model.results import GAVE_UP, Outcome, Status
from sudoku.model.rules import Rules
from sudoku.ports import Runner, Solver
from sudoku.services.pacing import Pace

_EQUAL_BYTES = re.compile(rb"\x01+|\x02+|(.)\1*+", re.DOTALL)


class Answer(NamedTuple):
    """The verdict on one puzzle."""

    record: Record
    outcome: Outcome
    status: Status
    candidates: tuple[int, ...] | None = None
    """When asked for, the mask of digits that each cell takes in some solution."""

    @property
    def solution(self) -> Grid | None:
        """The first solution, unless the search was cut short."""
        return self.outcome.solutions[0] if self.status not in _UNSOLVED else None


_UNSOLVED = (Status.NONE, Status.UNKNOWN)


class Answers(NamedTuple):
    """One verdict for a run of puzzles, with their first solutions as lines."""

    batch: Batch
    outcome: Outcome
    status: Status
    solutions: bytes


Reply = Answer | Answers | Invalid


class SolvingService:
    def __init__(
        self,
        solver: Solver,
        solvers: Mapping[str, Callable[[], Solver]],
        runner: Runner,
        timeout: float,
    ) -> None:
        self._solver = solver
        self._solvers = solvers
        self._runner = runner
        self.budget = Budget(timeout or None)

    def solve(
        self, items: Iterable[Item], limit: int = 2, in_bulk: bool = False, candidates: bool = False
    ) -> Iterator[Reply]:
        """A reply for everything read, in order. Only `in_bulk` may one cover several puzzles.

        A `limit` of 0 is no limit on the number of solutions.
        """
        limit = min(limit or sys.maxsize, sys.maxsize)
        search = _Search(self._solver, limit, self.budget, in_bulk, candidates)
        pace = Pace()
        chunks = pace.chunks(self._supported(items))
        for replies in pace.map(self._runner, search.replies, chunks, self._solver.releases_gil):
            yield from replies

    def _supported(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            if not isinstance(item, Invalid):
                rules = item.rules if isinstance(item, Batch) else item.puzzle.rules
                if not self._solver.supports(rules):
                    raise UnsupportedError(self._refusal(rules))
            yield item

    def _refusal(self, rules: Rules) -> str:
        able = [name for name, build in self._solvers.items() if build().supports(rules)]
        names = ", ".join(dict.fromkeys(rule.name for rule in rules.constraints))
        return (
            f"the {self._solver.name} solver does not support this {rules.size}x{rules.size} "
            f"puzzle{f' ({names})' if names else ''} here; "
            f"use --algorithm with one that does: {', '.join(able)}"
        )


class _Search(NamedTuple):
    """The part of the work that a runner may send to another process."""

    solver: Solver
    limit: int
    budget: Budget
    in_bulk: bool
    candidates: bool

    def replies(self, item: Item) -> list[Reply]:
        if isinstance(item, Invalid):
            return [item]
        if isinstance(item, Record):
            return [self._answer(item)]
        if self.in_bulk and self.limit < GAVE_UP and not self.candidates:
            return list(self._bulk_replies(item))
        return [self._answer(record) for record in item.records()]

    def _bulk_replies(self, batch: Batch) -> Iterator[Reply]:
        found, solutions, algorithm = self.solver.solve_batch(
            batch.rules, batch.data, self.limit, self.budget
        )
        width = batch.rules.cell_count + 1
        for run in _EQUAL_BYTES.finditer(found):
            start, stop = run.span()
            part, count = batch.part(start, stop), found[start]
            outcome = Outcome(count, (), count < self.limit, 0, algorithm)
            if count == GAVE_UP:
                yield from map(self._answer, part.records())
            elif count == 0:  # Each gets its own answer, to have its clashing givens named.
                yield from (Answer(record, outcome, Status.NONE) for record in part.records())
            else:
                lines = solutions[start * width : stop * width]
                yield Answers(part, outcome, outcome.status(self.limit), lines)

    def _answer(self, record: Record) -> Answer:
        meter = self.budget.start()
        outcome = self.solver.solve(record.puzzle, self.limit, self.budget)
        status = outcome.status(self.limit)
        if self.limit == 1 and outcome.found:
            status = Status.SOLVED
        if not self.candidates or status is Status.UNKNOWN:
            return Answer(record, outcome, status)
        from sudoku.services.candidates import true_candidates

        try:
            masks = true_candidates(self.solver, record.puzzle, meter.remaining())
        except OutOfBudgetError:
            return Answer(record, outcome, Status.UNKNOWN)
        return Answer(record, outcome, status, masks)
