"""Passing one puzzle from solver to solver, within one budget."""

from sudoku.model.budget import Budget
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Outcome
from sudoku.ports import Solver


class Relay:
    """Each leg starts afresh. `outcome` is the one that got furthest, with the guesses of all."""

    def __init__(self, puzzle: Puzzle, limit: int, budget: Budget) -> None:
        self.outcome = Outcome(0, (), False, 0, "")
        self._puzzle = puzzle
        self._limit = limit
        self._nodes = budget.nodes
        self._meter = budget.start()

    def run(self, solver: Solver, nodes: int | None = None, limit: int | None = None) -> bool:
        """Run a leg, with limits of its own. True if that answers the puzzle or ends the budget."""
        earlier = self.outcome
        last = False
        if self._nodes is not None and (nodes is None or earlier.guesses + nodes >= self._nodes):
            nodes, last = max(0, self._nodes - earlier.guesses), True
        limit = self._limit if limit is None else min(limit, self._limit)
        leg = solver.solve(self._puzzle, limit, self._meter.remaining(nodes))
        if earlier.algorithm:
            best = leg if leg.found >= earlier.found else earlier
            leg = best._replace(guesses=earlier.guesses + leg.guesses)
        self.outcome = leg
        if leg.exhausted or leg.found >= self._limit:
            return True
        return (last and leg.found < limit) or self._meter.remaining().seconds == 0
