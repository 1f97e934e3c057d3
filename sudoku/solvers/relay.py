"""Passing one puzzle from solver to solver, within one budget."""

from functools import lru_cache

from sudoku.model.budget import Budget
from sudoku.model.primitives import Automaton, LinearSum
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Outcome
from sudoku.model.rules import Rules
from sudoku.ports import Solver

FEW_SOLUTIONS = 100
"""Learning pays a clause for each solution, so counting beyond this is left to plain search."""

TURN_GROWTH = 4


@lru_cache(maxsize=32)
def is_clausal(rules: Rules) -> bool:
    """Whether the rules have no sums or automata, and so make short clauses that learn well."""
    return not rules.constraints or not any(
        isinstance(each, LinearSum | Automaton) for each in rules.primitives
    )


class Relay:
    """Each leg starts afresh. The outcome is the one that got furthest, with the guesses of all."""

    def __init__(self, puzzle: Puzzle, limit: int, budget: Budget) -> None:
        self._outcome = Outcome(0, (), False, 0, "")
        self._puzzle = puzzle
        self._limit = limit
        self._nodes = budget.nodes
        self._meter = budget.start()

    def take_turns(
        self,
        first: Solver,
        first_turn: int,
        rescuer: Solver,
        rescue_turn: int | None = None,
        rescue_limit: int = FEW_SOLUTIONS,
    ) -> Outcome:
        """Let `rescuer` try when `first` stalls: in ever longer turns of guesses, or for good."""
        while not self._run(first, first_turn, self._limit):
            if self._outcome.found >= FEW_SOLUTIONS:
                self._run(first, None, self._limit)
                break
            if self._run(rescuer, rescue_turn, min(rescue_limit, self._limit)):
                break
            first_turn *= TURN_GROWTH
            rescue_turn = rescue_turn and rescue_turn * TURN_GROWTH
        return self._outcome

    def _run(self, solver: Solver, nodes: int | None, limit: int) -> bool:
        """Run a leg, with limits of its own. True if that answers the puzzle or ends the budget."""
        earlier = self._outcome
        last = False
        if self._nodes is not None and (nodes is None or earlier.guesses + nodes >= self._nodes):
            nodes, last = max(0, self._nodes - earlier.guesses), True
        leg = solver.solve(self._puzzle, limit, self._meter.remaining(nodes))
        if earlier.algorithm:
            best = leg if leg.found >= earlier.found else earlier
            leg = best._replace(guesses=earlier.guesses + leg.guesses)
        self._outcome = leg
        if leg.exhausted or leg.found >= self._limit:
            return True
        return (last and leg.found < limit) or self._meter.remaining().seconds == 0
