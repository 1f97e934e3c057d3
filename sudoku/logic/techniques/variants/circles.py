"""Counting circles as a solver sees them. Counting each digit by itself shows next to nothing."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from sudoku.logic.techniques.geometry import geometry_of
from sudoku.model.cell_sets import cell_set
from sudoku.model.digits import bit, digits_of
from sudoku.model.primitives import Automaton, Primitive
from sudoku.model.rules import Constraint, Rules
from sudoku.model.variants.unrolling import TooManyMovesError, unrolled

_MOST_MOVES = 300_000


@lru_cache(maxsize=16)
def circle_counts(rule: Constraint, rules: Rules) -> dict[Primitive, int]:
    """Primitives that together say what the rule does, each with the digit that it counts.

    The one for 0 is about all the digits.
    """
    cells, counts = tuple(sorted(getattr(rule, "cells", ()))), dict[Primitive, int]()
    with suppress(TooManyMovesError):
        counts[_digits_in_use(cells, rules)] = 0
    for digit in range(1, rules.size + 1):
        try:
            counts[_kept_apart(digit, cells, geometry_of(rules).peers, rules)] = digit
        except TooManyMovesError:
            try:
                counts[_kept_apart(digit, cells, [0] * rules.cell_count, rules)] = digit
            except TooManyMovesError:
                return {}
    return counts


def _digits_in_use(cells: tuple[int, ...], rules: Rules) -> Automaton:
    """The different digits in the circles sum to the number of circles."""
    count = len(cells)

    def advance(used: int, digit: int) -> int | None:
        return more if sum(digits_of(more := used | bit(digit))) <= count else None

    def accepts(used: int) -> bool:
        return sum(digits_of(used)) == count

    return Automaton(cells, unrolled(rules.size, count, 0, advance, accepts, _MOST_MOVES))


def _kept_apart(
    counted: int, cells: tuple[int, ...], peers: Sequence[int], rules: Rules
) -> Automaton:
    """The digit is in no circle, or in as many as it says, of which no two see each other."""
    everything = cell_set(cells)

    # A state is the circles to come, those of them that can take the digit, and the count so far.
    def advance(state: tuple[int, int, int], digit: int) -> tuple[int, int, int] | None:
        to_come, free, count = state
        here = to_come & -to_come
        if digit != counted:
            return to_come ^ here, free & ~here, count
        if not free & here:
            return None
        free &= ~here & ~peers[here.bit_length() - 1]
        return to_come ^ here, free * (count + 1 < counted), count + 1

    def accepts(state: tuple[int, int, int]) -> bool:
        return state[2] in (0, counted)

    start = everything, everything, 0
    return Automaton(cells, unrolled(rules.size, len(cells), start, advance, accepts, _MOST_MOVES))
