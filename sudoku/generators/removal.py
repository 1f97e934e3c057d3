"""The `removal` generator."""

from collections.abc import Iterator

from sudoku.generators.goal import Trial
from sudoku.generators.workshop import Workshop
from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.chance import Chance
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import Generated, GeneratedLines, Request
from sudoku.model.rules import classic
from sudoku.ports import Generator, Rater, Solver


class RemovalGenerator(Generator):
    """Fills a grid at random, then clears cells while the solution stays unique."""

    name = "removal"

    def __init__(self, solver: Solver, rater: Rater, minimal: bool) -> None:
        self._solver = solver
        self._rater = rater
        self._minimal = minimal

    def generate(self, request: Request, chance: Chance, budget: Budget = UNLIMITED) -> Generated:
        shop = Workshop(request, self._solver, self._rater, chance, budget)
        has_target = request.graded or request.clues is not None
        return shop.first_hit(_steered(shop) if has_target else self._plain(shop))

    def generate_batch(self, request: Request, seed: str, indexes: range) -> GeneratedLines | None:
        if not self._minimal or request != Request(classic(), request.symmetry):
            return None
        return self._solver.carve_batch(request.rules, request.symmetry.groups(9), seed, indexes)

    def _plain(self, shop: Workshop) -> Iterator[Trial]:
        solution = shop.random_solution(shop.chance)
        order = shop.chance.shuffled(shop.groups)
        puzzle = shop.carve(Puzzle(shop.rules, solution), order, 0, persist=self._minimal)
        if self._minimal and shop.large and shop.rules.is_classic and shop.rules.size <= 16:
            # Logic has left so few spare clues that the proofs for the rest are now affordable.
            for group in shop.clue_groups(puzzle):
                puzzle = shop.verdicts.without(puzzle, group) or puzzle
        yield shop.goal.judge(puzzle, solution)


def _steered(shop: Workshop) -> Iterator[Trial]:
    """Drafts, eased with further clues where too hard, and then rid of those they do not need."""
    return (shop.finish(shop.goal.judge(*draft)) for draft in shop.drafts())
