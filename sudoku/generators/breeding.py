"""Crossover and mutation for the `genetic` generator. Every child has exactly one solution."""

from sudoku.generators.goal import Trial
from sudoku.generators.neighbours import Neighbours
from sudoku.generators.search import PuzzleSearch, with_clues
from sudoku.model.digits import Grid, grid_of
from sudoku.model.puzzle import Puzzle

Child = tuple[Puzzle, Grid]
"""A puzzle and its solution."""

_MOST_MUTANTS = 32


class Breeder:
    def __init__(self, search: PuzzleSearch) -> None:
        self._search, self._chance = search, search.chance
        self._neighbours = Neighbours(search)

    def crossed(self, mother: Trial, father: Trial) -> Child:
        """A child with the mother's solution: her clue cells before a cut, the father's after it.

        Her own clues after the cut are cleared only while it stays unique. Then it is carved.
        """
        search = self._search
        cut = self._chance.below(len(search.groups))
        inherited = [group for group in search.groups[cut:] if father.puzzle.givens[group[0]]]
        puzzle = with_clues(mother.puzzle, sum(inherited, ()), mother.solution)
        replaced = [group for group in search.groups[cut:] if not father.puzzle.givens[group[0]]]
        for groups in (replaced, search.groups):
            puzzle = search.carve(puzzle, self._chance.shuffled(groups), search.goal.fewest)
        return puzzle, mother.solution

    def mutants(self, parent: Trial, moves: int) -> list[Child]:
        """Children in which one group of clues has moved or changed, and with it the solution."""
        search = self._search
        lifted = self._chance.shuffled(search.clue_groups(parent.puzzle))[:moves]
        unique = self._neighbours.moved(str(parent.puzzle).encode(), lifted)
        chosen = self._chance.shuffled(unique)[:_MOST_MUTANTS]
        return [
            (Puzzle(search.rules, grid_of(minimal)), grid_of(unique[mutant]))
            for mutant, minimal in zip(chosen, self._neighbours.minimised(chosen), strict=True)
        ]
