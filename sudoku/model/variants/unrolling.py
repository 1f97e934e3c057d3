"""From a machine that reads digits to the layers of an `Automaton`, a layer per cell."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

from sudoku.model.budget import check_time
from sudoku.model.digits import bit

MOST_MOVES = 1_000_000
"""For one automaton, counting each digit that each state of each layer could read."""

Layers = tuple[tuple[tuple[int, int, int], ...], ...]
Advance = Callable[[Any, int], Hashable | None]
Accepts = Callable[[Any], bool]
_Visit = tuple[int, tuple[tuple[int, int], ...], Hashable]


class TooManyMovesError(Exception):
    pass


@lru_cache(maxsize=64)
def unrolled(
    size: int,
    length: int,
    start: Hashable,
    advance: Advance,
    accepts: Accepts,
    most_moves: int = MOST_MOVES,
) -> Layers:
    """The fewest states that accept the same lists of `length` digits."""
    digits = [(digit, bit(digit)) for digit in range(1, size + 1)]
    states = [start]
    numbers = {start: 0}
    exits: dict[int, dict[int, int]] = {}  # For each state, the digits that lead to each other.

    def explore(state: int) -> dict[int, int]:
        check_time()
        found: dict[int, int] = {}
        before = states[state]
        for digit, mask in digits:
            if (after := advance(before, digit)) is not None:
                if (number := numbers.get(after)) is None:
                    number = numbers[after] = len(states)
                    states.append(after)
                found[number] = found.get(number, 0) | mask
        return found

    reached = [[0]]
    for _ in range(length):
        if (most_moves := most_moves - size * len(reached[-1])) < 0:
            raise TooManyMovesError
        exits |= {state: explore(state) for state in reached[-1] if state not in exits}
        reached.append(list({after: None for state in reached[-1] for after in exits[state]}))
    return _merged(reached[:-1], exits, [state for state in reached[-1] if accepts(states[state])])


def _merged(reached: list[list[int]], exits: dict[int, dict[int, int]], ends: list[int]) -> Layers:
    """Walk back from the end. States with the same future share a number; dead ends get none."""
    numbers = dict.fromkeys(ends, 0)
    layers = []
    for states in reversed(reached):
        check_time()
        futures: dict[tuple[tuple[int, int], ...], int] = {}
        later, numbers = numbers, {}
        for state in states:
            masks: dict[int, int] = {}
            for after, mask in exits[state].items():
                if (number := later.get(after)) is not None:
                    masks[number] = masks.get(number, 0) | mask
            if masks:
                numbers[state] = futures.setdefault(tuple(masks.items()), len(futures))
        layers.append(
            tuple([(n, mask, after) for future, n in futures.items() for after, mask in future])
        )
    return tuple(reversed(layers))


def unrolled_with_repeats(
    size: int, order: tuple[int, ...], start: Hashable, advance: Advance, accepts: Accepts
) -> Layers:
    """For a line that visits its cells in `order`, numbered by their first visits.

    A state also holds how far the line has come, and the digits of the cells that it returns to.
    """
    last_visit = {cell: at for at, cell in enumerate(order)}

    def onwards(state: _Visit, digit: int) -> _Visit | None:
        at, remembered, inner = state
        known = dict(remembered) | {order[at]: digit}
        while at < len(order) and order[at] in known:
            if (inner := advance(inner, known[order[at]])) is None:
                return None
            at += 1
        return at, tuple(each for each in known.items() if last_visit[each[0]] >= at), inner

    return unrolled(size, len(last_visit), (0, (), start), onwards, lambda end: accepts(end[2]))
