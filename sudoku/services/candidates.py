"""The digits that each cell takes in some solution, which is what a setter looks at."""

from dataclasses import replace

from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.digits import bit
from sudoku.model.errors import OutOfBudgetError
from sudoku.model.puzzle import Puzzle
from sudoku.ports import Solver


def true_candidates(solver: Solver, puzzle: Puzzle, budget: Budget = UNLIMITED) -> tuple[int, ...]:
    """A mask per cell, all 0 if there is no solution. `OutOfBudgetError` if the budget runs out.

    Each search asks for a solution in which one cell has a digit that it has not been seen with.
    Every cell learns from that solution; when there is none, the cell is done.
    """
    meter = budget.start()
    seen = [0] * puzzle.rules.cell_count
    possible = puzzle.masks()

    def all_seen(masks: list[int], limit: int) -> bool:
        """Note the solutions within `masks`, and say whether they were the only ones."""
        narrowed = replace(puzzle, candidates=tuple(masks))
        outcome = solver.solve(narrowed, limit, meter.remaining(budget.nodes))
        if not outcome.exhausted and outcome.found < limit:
            raise OutOfBudgetError("the budget ran out before every candidate was settled")
        meter.spend(outcome.guesses)
        for solution in outcome.solutions:
            for cell, digit in enumerate(solution):
                seen[cell] |= bit(digit)
        return outcome.exhausted

    if all_seen(possible, limit=2):
        return tuple(seen)
    for cell in range(len(seen)):
        while unseen := possible[cell] & ~seen[cell]:
            if all_seen([*possible[:cell], unseen, *possible[cell + 1 :]], limit=1):
                possible[cell] = seen[cell]
    return tuple(seen)
