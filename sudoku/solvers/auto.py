"""The default solver, which picks among the others."""

from collections.abc import Sequence
from math import ceil

from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import BatchOutcome, GeneratedLines, Outcome
from sudoku.model.rules import Rules
from sudoku.ports import Solver
from sudoku.solvers.lanes import BATCH_GUESSES
from sudoku.solvers.turns import SolverTurns, after_compiling, is_clausal

# Roughly what a guess costs against one of the compiled core, to keep the turns fair.
PYTHON_SLOWDOWN = 20
SAT_SLOWDOWN = 4

SUMS_ADVANTAGE = 25
"""The compiled search is far ahead of SAT on sums and automata, so its turns are longer."""


class AutoSolver(Solver):
    """The fastest solver for the rules at hand, with SAT for the puzzles that stall it."""

    name = "auto"

    def __init__(self, native: Solver, propagation: Solver, sat: Solver, node_budget: int) -> None:
        self._native = native
        self._propagation = propagation
        self._sat = sat
        self._node_budget = node_budget
        self.releases_gil = native.releases_gil

    def supports(self, rules: Rules) -> bool:
        return self._searcher(rules).supports(rules)

    def solve(self, puzzle: Puzzle, limit: int = 2, budget: Budget = UNLIMITED) -> Outcome:
        searcher = self._searcher(puzzle.rules)
        if (left := after_compiling(puzzle.rules, budget)) is None:
            return Outcome(0, (), False, 0, searcher.name)
        search_turn, sat_turn = self._first_turns(puzzle.rules)
        return SolverTurns(puzzle, limit, left).alternate(
            searcher, search_turn, self._sat, sat_turn
        )

    def solve_batch(self, rules: Rules, lines: bytes, limit: int, budget: Budget) -> BatchOutcome:
        outcome = self._searcher(rules).solve_batch(rules, lines, limit, budget)
        # Under a small node budget `solve` turns to SAT sooner, and so reports other guesses.
        return outcome if self._node_budget >= BATCH_GUESSES else BatchOutcome(*outcome)

    def carve_batch(
        self, rules: Rules, groups: Sequence[Sequence[int]], seed: str, indexes: range
    ) -> GeneratedLines | None:
        return self._searcher(rules).carve_batch(rules, groups, seed, indexes)

    def _searcher(self, rules: Rules) -> Solver:
        return self._native if self._native.supports(rules) else self._propagation

    def _first_turns(self, rules: Rules) -> tuple[int, int | None]:
        """The guesses in the search's first turn, and in SAT's (None if it keeps the puzzle)."""
        nodes = max(self._node_budget, 1)
        area = max(1, rules.cell_count / 81)
        if not self._native.supports(rules):
            search_turn = nodes / area / PYTHON_SLOWDOWN
        elif is_clausal(rules):
            search_turn = nodes * area  # The core learns clauses too, and keeps ahead for a while.
        else:
            search_turn = nodes / area * SUMS_ADVANTAGE
        return ceil(search_turn), None if is_clausal(rules) else ceil(nodes / SAT_SLOWDOWN)
