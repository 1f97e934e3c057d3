"""The default solver, which picks among the others."""

from collections.abc import Sequence

from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.primitives import LinearSum
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import GeneratedLines
from sudoku.model.results import BatchOutcome, Outcome
from sudoku.model.rules import Rules
from sudoku.ports import Solver
from sudoku.solvers.relay import Relay

PYTHON_SLOWDOWN = 20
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
        rules = puzzle.rules
        searcher = self._searcher(rules)
        # A guess costs more on a larger grid, and far more in Python.
        nodes = self._node_budget * 81 // max(81, rules.cell_count)
        if searcher is self._propagation:
            nodes //= PYTHON_SLOWDOWN
        elif _is_small_killer(rules):
            return searcher.solve(puzzle, limit, budget)
        relay = Relay(puzzle, limit, budget)
        while not relay.run(searcher, nodes):
            if relay.outcome.found >= SAT_SOLUTIONS:
                relay.run(searcher)
                break
            # With sums either solver may be the hopeless one, so they take ever longer turns.
            nodes = max(nodes, 1)
            if relay.run(self._sat, nodes if _sums(rules) else None, SAT_SOLUTIONS):
                break
            nodes *= TURN_GROWTH
        return relay.outcome

    def solve_batch(self, rules: Rules, lines: bytes, limit: int, budget: Budget) -> BatchOutcome:
        return self._searcher(rules).solve_batch(rules, lines, limit, budget)

    def carve_batch(
        self, rules: Rules, groups: Sequence[Sequence[int]], seed: str, indexes: range
    ) -> GeneratedLines | None:
        return self._searcher(rules).carve_batch(rules, groups, seed, indexes)

    def _searcher(self, rules: Rules) -> Solver:
        return self._native if self._native.supports(rules) else self._propagation


def _sums(rules: Rules) -> list[LinearSum]:
    return [each for each in rules.primitives if isinstance(each, LinearSum)]


def _is_small_killer(rules: Rules) -> bool:
    """Whether sums cover most of a small grid, where SAT is many times slower than the core."""
    if rules.size > 9 or not rules.constraints:
        return False
    return 2 * len({cell for each in _sums(rules) for cell in each.cells}) > rules.cell_count
