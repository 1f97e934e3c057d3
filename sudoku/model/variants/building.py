"""Ways to state a rule as primitives."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import prod
from typing import TypeVar

from sudoku.model.digits import mask_of
from sudoku.model.errors import UnsupportedError
from sudoku.model.primitives import Allowed, Automaton, LinearSum, PairTable, Primitive
from sudoku.model.rules import Rules
from sudoku.model.variants.fields import Cells
from sudoku.model.variants.unrolling import (
    MOST_MOVES,
    TooManyMovesError,
    unrolled,
    unrolled_with_repeats,
)

State = TypeVar("State", bound=Hashable)

_MOST_TIED_GROUPS = 8
_MOST_JOINT_COUNTS = 1024


def moves(rules: Rules, steps: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Each pair of cells that one of the (down, right) steps joins. Steps run in reading order."""
    size = rules.size
    for cell in range(rules.cell_count):
        for down, right in steps:
            if cell // size + down < size and 0 <= cell % size + right < size:
                yield cell, cell + down * size + right


def leaps(rules: Rules, down: int, across: int) -> Iterator[tuple[int, int]]:
    """Each pair of cells that such a leap joins, in any of its eight directions."""
    turned = ((down, across), (down, -across), (across, down), (across, -down))
    return moves(rules, sorted({step for step in turned if step > (0, 0)}))


def side_by_side(rules: Rules) -> Iterator[tuple[int, int]]:
    return moves(rules, [(0, 1), (1, 0)])


def row_or_column(rules: Rules, row: int | None, column: int | None) -> Cells:
    """The cells of the one that is given, counted from 1."""
    if row is not None:
        return tuple(range((row - 1) * rules.size, row * rules.size))
    return tuple(range((column or 1) - 1, rules.cell_count, rules.size))


def allowed(rules: Rules, cell: int, holds: Callable[[int], bool]) -> Allowed:
    return Allowed(cell, mask_of(filter(holds, range(1, rules.size + 1))))


def related(
    rules: Rules, pairs: Iterable[tuple[int, int]], holds: Callable[[int, int], bool]
) -> Iterator[Primitive]:
    """The digits of each pair of cells satisfy `holds`."""
    digits = range(1, rules.size + 1)
    table = tuple(mask_of(b for b in digits if holds(a, b)) for a in digits)
    for first, second in pairs:
        if first == second:
            yield allowed(rules, first, lambda digit: holds(digit, digit))
        else:
            yield PairTable(first, second, table)


def linear_sum(terms: Iterable[tuple[int, int]], total: int) -> Iterator[Primitive]:
    """The (cell, weight) terms make `total`. A cell may come several times."""
    weights: dict[int, int] = {}
    for cell, weight in terms:
        weights[cell] = weights.get(cell, 0) + weight
    if kept := {cell: weight for cell, weight in weights.items() if weight}:
        yield LinearSum(tuple(kept), tuple(kept.values()), total)
    elif total:
        yield Allowed(next(iter(weights)), 0)


def equal_sums(groups: Sequence[Sequence[int]]) -> Iterator[Primitive]:
    """The groups all have one sum. Of very many, each is tied to the shortest few only."""
    shortest = sorted(groups, key=len)[:_MOST_TIED_GROUPS]
    for one, other in combinations(groups, 2):
        if any(one is each or other is each for each in shortest):
            yield from linear_sum([*((c, 1) for c in one), *((c, -1) for c in other)], 0)


def automaton(
    rules: Rules,
    cells: Cells,
    start: State,
    advance: Callable[[State, int], State | None],
    accepts: Callable[[State], bool],
) -> Automaton:
    """Reading the cells' digits with `advance` (None rejects) ends in a state that `accepts`.

    A cell may come several times. Rules that pass the same two functions share the work.
    """
    once = tuple(dict.fromkeys(cells))
    try:
        if len(once) == len(cells):
            return Automaton(cells, unrolled(rules.size, len(cells), start, advance, accepts))
        order = tuple(map(once.index, cells))
        return Automaton(once, unrolled_with_repeats(rules.size, order, start, advance, accepts))
    except TooManyMovesError:
        raise too_intricate(rules, cells[0]) from None


def too_intricate(rules: Rules, cell: int) -> UnsupportedError:
    return UnsupportedError(
        f"a rule at {rules.cell_name(cell)} has too many cases: its automaton passes the limit "
        f"of {MOST_MOVES:,} moves; split it into smaller rules"
    )


def counted(rules: Rules, cells: Cells, limits: Mapping[int, range]) -> Iterator[Primitive]:
    """Each digit of `limits` occurs in the cells a number of times that is in its range."""
    cells = tuple(dict.fromkeys(cells))
    # Counting stops at the least number that will do, if no greater one can be wrong.
    tops = {
        d: times.start if times.stop > len(cells) else times.stop for d, times in limits.items()
    }
    if len(limits) > 1 and prod(top + 1 for top in tops.values()) > _MOST_JOINT_COUNTS:
        for digit, times in limits.items():
            yield from counted(rules, cells, {digit: times})
        return
    digits = list(limits)

    def advance(counts: tuple[int, ...], digit: int) -> tuple[int, ...] | None:
        if digit not in limits:
            return counts
        at = digits.index(digit)
        count = min(counts[at] + 1, tops[digit])
        return None if count >= limits[digit].stop else (*counts[:at], count, *counts[at + 1 :])

    def accepts(counts: tuple[int, ...]) -> bool:
        return all(count in limits[digit] for digit, count in zip(digits, counts, strict=True))

    yield automaton(rules, cells, (0,) * len(digits), advance, accepts)
