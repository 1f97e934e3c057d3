"""The default solver, which picks among the others."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.primitives import LinearSum
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import GeneratedLines
from sudoku.model.results import BatchOutcome, Outcome
from sudoku.model.rules import Rules
from sudoku.ports import Solver
from sudoku.solvers.relay import Relay

PYTHON_SLOWDOWN = 20
KILLER_ADVANTAGE = 25
"""On killers the compiled search is far ahead of SAT, so it keeps them this much longer."""
TURN_GROWTH = 4
SAT_SOLUTIONS = 100
"""SAT pays a clause for each solution, so counting beyond this is left to the search."""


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
        self.releases_gil = native.releases_gil

    def supports(self, rules: Rules) -> bool:
        return self._searcher(rules).supports(rules)

    def solve(self, puzzle: Puzzle, limit: int = 2, budget: Budget = UNLIMITED) -> Outcome:
        searcher = self._searcher(puzzle.rules)
        search_turn, sat_turn = self._first_turns(puzzle.rules)
        relay = Relay(puzzle, limit, budget)
        while not relay.run(searcher, search_turn):
            if relay.outcome.found >= SAT_SOLUTIONS:
                relay.run(searcher)
                break
            if relay.run(self._sat, sat_turn, SAT_SOLUTIONS):
                break
            search_turn *= TURN_GROWTH
            sat_turn = sat_turn and sat_turn * TURN_GROWTH
        return relay.outcome

    def solve_batch(self, rules: Rules, lines: bytes, limit: int, budget: Budget) -> BatchOutcome:
        return self._searcher(rules).solve_batch(rules, lines, limit, budget)

    def carve_batch(
        self, rules: Rules, groups: Sequence[Sequence[int]], seed: str, indexes: range
    ) -> GeneratedLines | None:
        return self._searcher(rules).carve_batch(rules, groups, seed, indexes)

    def _searcher(self, rules: Rules) -> Solver:
        return self._native if self._native.supports(rules) else self._propagation

    def _first_turns(self, rules: Rules) -> tuple[int, int | None]:
        """Guesses for the search, then for SAT. Only with sums may SAT be the hopeless one."""
        nodes = max(self._node_budget, 1)
        summed = _summed_share(rules)
        # A guess costs more on a larger grid, and far more in Python.
        search_turn = nodes * min(1.0, 81 / rules.cell_count)
        if not self._native.supports(rules):
            search_turn /= PYTHON_SLOWDOWN
        elif summed > 1 / 2:
            search_turn *= KILLER_ADVANTAGE
        return ceil(search_turn), nodes if summed else None


@lru_cache(maxsize=32)
def _summed_share(rules: Rules) -> float:
    """How much of the grid lies in some sum."""
    if not rules.constraints:
        return 0
    sums = [each for each in rules.primitives if isinstance(each, LinearSum)]
    return len({cell for each in sums for cell in each.cells}) / rules.cell_count
