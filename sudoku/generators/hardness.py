"""Signs that a position is very hard, which cost far less than its rating.

A solver's guesses would be such a sign, but they differ between solvers, and a seed's puzzle may
not. These depend on the position alone.
"""

from collections import defaultdict
from functools import lru_cache

from sudoku.model.chance import Chance
from sudoku.model.digits import digits_of
from sudoku.model.position import Position
from sudoku.model.rules import Rules

_PAIR_PENALTY = 6
_TRIALS_PER_CANDIDATE = 4
_SWEEPS = 5


def openness(position: Position) -> int:
    """The quickest sign: many candidates, and few cells with only two."""
    counts = list(map(int.bit_count, position.masks))
    return sum(counts) - _PAIR_PENALTY * counts.count(2)


class Choices:
    """A position as sets of numbered candidates, with exactly one true in each set.

    There is a set for each open cell, and one for each digit that a house lacks.
    """

    def __init__(self, position: Position) -> None:
        sets: defaultdict[int | tuple[int, int], list[int]] = defaultdict(list)
        self._count = 0
        for cell, houses in enumerate(_houses_of_cells(position.rules)):
            for digit in digits_of(position.masks[cell]):
                sets[cell].append(self._count)
                for house in houses:
                    sets[house, digit].append(self._count)
                self._count += 1
        self._sets = list(dict.fromkeys(map(tuple, sets.values())))

    def strong_links(self) -> int:
        """The sets of two, from which chains are made. The fewer, the harder."""
        return list(map(len, self._sets)).count(2)

    def survival(self) -> float:
        """The share of trials in which singles soon find no contradiction. The more, the harder.

        A trial assumes two candidates, since in the hardest puzzles one alone leads nowhere.
        Each trial is one bit of a long number, so that all of them advance together.
        """
        trials = self._count * _TRIALS_PER_CANDIDATE
        surviving = (1 << trials) - 1
        placed, possible = list(_assumptions(self._count)), [surviving] * self._count
        for members in self._sets * _SWEEPS:
            some = several = filled = clashing = 0
            for candidate in members:
                several |= some & possible[candidate]
                some |= possible[candidate]
                clashing |= filled & placed[candidate]
                filled |= placed[candidate]
            surviving &= some & ~clashing
            single, unfilled = surviving & ~several, surviving & ~filled
            for candidate in members:
                placed[candidate] |= possible[candidate] & single
                possible[candidate] &= unfilled | placed[candidate]
        return surviving.bit_count() / trials


@lru_cache(maxsize=8)
def _houses_of_cells(rules: Rules) -> list[list[int]]:
    return [
        [number for number, house in enumerate(rules.houses) if cell in house.cells]
        for cell in range(rules.cell_count)
    ]


@lru_cache(maxsize=256)
def _assumptions(count: int) -> tuple[int, ...]:
    """For each of so many candidates, the trials that assume it. The pairs are a fixed sample."""
    chance, assumed = Chance(count), [0] * count
    for first_trial in range(0, count * _TRIALS_PER_CANDIDATE, count):
        for candidate, partner in enumerate(chance.shuffled(range(count))):
            assumed[candidate] |= 1 << first_trial + candidate
            assumed[partner] |= 1 << first_trial + candidate
    return tuple(assumed)
