"""The `removal` generator."""

from sudoku.generators.filling import fill_in_order
from sudoku.model.budget import UNLIMITED, Budget, Meter
from sudoku.model.chance import Chance
from sudoku.model.errors import OutOfBudgetError
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import Generated, GeneratedLines, Request
from sudoku.model.results import Status
from sudoku.model.rules import classic
from sudoku.ports import Generator, Rater, Solver


class RemovalGenerator(Generator):
    """Fills a grid at random, then clears cells while the solution stays unique."""

    name = "removal"

    def __init__(self, solver: Solver, rater: Rater, minimal: bool = True) -> None:
        self._solver = solver
        self._rater = rater
        self._minimal = minimal

    def generate(self, request: Request, chance: Chance, budget: Budget = UNLIMITED) -> Generated:
        meter = budget.start()
        fewest, most = request.clues or (0, request.rules.cell_count)
        low, high = request.rating or (0.0, 20.0)
        while True:
            meter.spend()
            solution = fill_in_order(request.rules, chance)
            assert solution is not None
            puzzle = self._carve(Puzzle(request.rules, solution), request, fewest, chance, meter)
            if puzzle.clue_count > most:
                continue
            if not request.graded:
                return Generated(puzzle, solution)
            rating = self._rater.rate(puzzle, high, meter.remaining())
            if (
                rating.solved
                and rating.value >= low
                and request.technique in (None, rating.hardest)
            ):
                return Generated(puzzle, solution, rating)

    def generate_batch(self, request: Request, seed: str, indexes: range) -> GeneratedLines | None:
        if not self._minimal or request != Request(classic(), request.symmetry):
            return None
        return self._solver.carve_batch(request.rules, request.symmetry.groups(9), seed, indexes)

    def _carve(
        self, puzzle: Puzzle, request: Request, fewest: int, chance: Chance, meter: Meter
    ) -> Puzzle:
        for group in chance.shuffled(request.symmetry.groups(request.rules.size)):
            if puzzle.clue_count - len(group) < fewest:
                continue
            smaller = puzzle
            for cell in group:
                smaller = smaller.with_digit(cell, 0)
            status = self._solver.solve(smaller, 2, meter.remaining()).status()
            if status is Status.UNKNOWN:
                raise OutOfBudgetError("the time ran out")
            if status is Status.UNIQUE:
                puzzle = smaller
            elif not self._minimal:
                break
        return puzzle
