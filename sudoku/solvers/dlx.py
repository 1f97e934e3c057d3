"""Sudoku as exact cover, solved by Knuth's Algorithm X.

An *option* is a digit in a cell. An *item* is a demand that exactly one option must meet: that a
cell is filled, or that a house has a digit. Cells that merely differ give *optional* items, which
at most one option may meet. Sets take the place of the dancing links: like them, they undo a
removal in the time that it took, and they suit Python better.
"""

from collections.abc import Iterator
from functools import lru_cache, partial

from sudoku.model.budget import UNLIMITED, Budget, Meter
from sudoku.model.digits import Grid, digits_of
from sudoku.model.errors import UnsupportedError
from sudoku.model.primitives import AllDifferent, Allowed
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Outcome
from sudoku.model.rules import Rules
from sudoku.ports import Solver
from sudoku.solvers.network import network_of
from sudoku.solvers.search import run_search


class DlxSolver(Solver):
    """Exact cover by Algorithm X, for rules that only keep digits apart."""

    name = "dlx"

    def supports(self, rules: Rules) -> bool:
        return all(isinstance(each, AllDifferent | Allowed) for each in rules.primitives)

    def solve(self, puzzle: Puzzle, limit: int = 2, budget: Budget = UNLIMITED) -> Outcome:
        if not self.supports(puzzle.rules):
            raise UnsupportedError("dlx cannot express these rules; use auto, propagation or sat")
        return run_search(partial(_solutions, puzzle), limit, budget, self.name)


@lru_cache(maxsize=8)
def _items_of_options(rules: Rules) -> tuple[list[list[int]], int]:
    """The items that each option meets, and how many items come before the optional ones."""
    size, network = rules.size, network_of(rules)
    items = [[option // size] for option in range(rules.cell_count * size)]
    for number, group in enumerate(sorted(network.groups, key=len, reverse=True)):
        for cell in group:
            for index in range(size):
                items[cell * size + index].append(rules.cell_count + number * size + index)
    return items, rules.cell_count + len(network.houses) * size


class _Matrix:
    """The items that are still unmet, each with the options that could still meet it."""

    def __init__(self, puzzle: Puzzle) -> None:
        size, network = puzzle.rules.size, network_of(puzzle.rules)
        self._items_of, required = _items_of_options(puzzle.rules)
        item_count = puzzle.rules.cell_count + len(network.groups) * size
        self._options_of: list[set[int]] = [set() for _ in range(item_count)]
        self._unmet = set(range(required))
        self._weights = [1] * required
        for cell, mask in enumerate(puzzle.masks()):
            for digit in digits_of(mask & network.masks[cell]):
                self._restore(cell * size + digit - 1)

    def narrowest(self) -> list[int] | None:
        """The options of the best item to meet next; None if every item is met."""
        best, best_score = None, float("inf")
        for item in self._unmet:
            count = len(self._options_of[item])
            if count < 2:
                self._weights[item] += count == 0
                return list(self._options_of[item])
            # Items that were left without options before come first: docs/algorithms.md says why.
            if (score := count / self._weights[item]) < best_score:
                best, best_score = item, score
        return None if best is None else sorted(self._options_of[best], reverse=True)

    def take(self, option: int) -> set[int]:
        """Meet the option's items, and return the options that this rules out."""
        items = self._items_of[option]
        self._unmet.difference_update(items)
        rivals = set().union(*[self._options_of[item] for item in items])
        for rival in rivals:
            for item in self._items_of[rival]:
                self._options_of[item].remove(rival)
        return rivals

    def put_back(self, option: int, rivals: set[int]) -> None:
        self._unmet.update([item for item in self._items_of[option] if item < len(self._weights)])
        for rival in rivals:
            self._restore(rival)

    def _restore(self, option: int) -> None:
        for item in self._items_of[option]:
            self._options_of[item].add(option)


def _solutions(puzzle: Puzzle, meter: Meter) -> Iterator[Grid]:
    matrix = _Matrix(puzzle)
    taken: list[tuple[int, set[int], list[int]]] = []
    while True:
        untried = matrix.narrowest()
        if untried is None:
            yield tuple(option % puzzle.rules.size + 1 for option in sorted(t[0] for t in taken))
        guessing = not untried or len(untried) > 1
        while not untried:
            if not taken:
                return
            option, rivals, untried = taken.pop()
            matrix.put_back(option, rivals)
        if guessing:
            meter.spend()
        option = untried.pop()
        taken.append((option, matrix.take(option), untried))
