"""Signs that a position is very hard, which cost far less than its rating.

A solver's guesses would be such a sign, but they differ between solvers, and a seed's puzzle may
not. These depend on the position alone. `stuck_trials` is the twin of native/hardness.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sudoku import native
from sudoku.model.position import Position

_PAIR_PENALTY = 6
_TRIALS = 512
_ALL = (1 << _TRIALS) - 1
_ROUNDS = 3


def openness(position: Position) -> int:
    """The quickest sign: many candidates, and few cells with only two."""
    counts = list(map(int.bit_count, position.masks))
    return sum(counts) - _PAIR_PENALTY * counts.count(2)


def resistance(position: Position) -> float:
    """How well a position resists trial and error, from 0 to 2. It is 0 if too open to try."""
    if not 0 < sum(map(int.bit_count, position.masks)) <= _TRIALS:
        return 0.0
    task = position.masks, [house.cells for house in position.rules.houses], position.rules.size
    if native.available("hardness"):
        from sudoku.native import _hardness

        return _hardness.stuck_trials(*task) / _TRIALS
    return stuck_trials(*task) / _TRIALS


def stuck_trials(masks: Sequence[int], houses: Sequence[Sequence[int]], size: int) -> int:
    """How many trials assume two candidates, and then neither fail nor finish by singles.

    They are counted twice: as the position stands, which tells apart the merely hard, and after
    crossing out the candidates that fail alone, which only the very hardest withstand.
    Each trial is one bit of a long number, so that all of them advance together.
    """
    candidates = [(c, d) for c, mask in enumerate(masks) for d in range(size) if mask >> d & 1]
    number, count = {each: place for place, each in enumerate(candidates)}, len(candidates)
    cells = [[(cell, digit) for digit in range(size)] for cell in range(len(masks))]
    places = [[(cell, digit) for cell in house] for house in houses for digit in range(size)]
    numbered = ([number[each] for each in members if each in number] for members in cells + places)
    sets = list(filter(None, numbered))

    alone, paired, possible = [0] * count, [0] * count, [_ALL] * count
    for trial in range(_TRIALS):
        alone[trial % count] |= 1 << trial
        paired[trial % count] |= 1 << trial
        paired[(trial * trial * 0x9E3779B9 >> 16) % count] |= 1 << trial  # A scattered partner.
    at_first = _follow_singles(sets, paired, possible).stuck.bit_count()
    for _ in range(_ROUNDS):
        alive = _follow_singles(sets, alone, possible).alive
        possible = [_ALL if alive >> candidate & 1 else 0 for candidate in range(count)]
    return at_first + _follow_singles(sets, paired, possible).stuck.bit_count()


class _Endings(NamedTuple):
    alive: int
    """The trials that met no contradiction."""
    stuck: int
    """Those of them that did not fill the grid either."""


def _follow_singles(sets: list[list[int]], placed: list[int], possible: list[int]) -> _Endings:
    """Place singles in every trial, until none is left.

    In each set exactly one candidate is true. `placed` and `possible` hold, for each candidate,
    the trials in which it is so.
    """
    placed, possible = placed[:], possible[:]
    alive = advanced = _ALL
    while advanced & alive:
        advanced = unfinished = 0
        for members in sets:
            some = several = filled = clashing = 0
            for candidate in members:
                several |= some & possible[candidate]
                some |= possible[candidate]
                clashing |= filled & placed[candidate]
                filled |= placed[candidate]
            alive &= some & ~clashing
            unfinished |= several
            single, unfilled = _ALL ^ several, _ALL ^ filled
            advanced |= (single & unfilled) | (several & filled)
            for candidate in members:
                placed[candidate] |= possible[candidate] & single
                possible[candidate] &= unfilled | placed[candidate]
    return _Endings(alive, alive & unfinished)
