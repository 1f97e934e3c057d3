"""The default solver, which picks among the others."""

from collections.abc import Sequence

from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import GeneratedLines
from sudoku.model.results import BatchOutcome, Outcome
from sudoku.model.rules import Rules
from sudoku.ports import Solver


class AutoSolver(Solver):
    """The fastest solver for the rules at hand, with SAT for the puzzles that stall it."""

    name = "auto"

    def __init__(
        self, native: Solver, propagation: Solver, sat: Solver, node_budget: int = 20_000
    ) -> None:
        self._native = native
        self._propagation = propagation
        self._sat = sat
        self._node_budget = node_budget

    def supports(self, rules: Rules) -> bool:
        return self._searcher(rules).supports(rules)

    def solve(self, puzzle: Puzzle, limit: int = 2, budget: Budget = UNLIMITED) -> Outcome:
        return self._searcher(puzzle.rules).solve(puzzle, limit, budget)

    def solve_batch(self, rules: Rules, lines: bytes, limit: int, budget: Budget) -> BatchOutcome:
        return self._searcher(rules).solve_batch(rules, lines, limit, budget)

    def carve_batch(
        self, rules: Rules, groups: Sequence[Sequence[int]], seed: str, indexes: range
    ) -> GeneratedLines | None:
        return self._searcher(rules).carve_batch(rules, groups, seed, indexes)

    def _searcher(self, rules: Rules) -> Solver:
        return self._native if self._native.supports(rules) else self._propagation
