"""The least and the greatest that a sum can come to, given that some of its cells must differ."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from sudoku.logic.techniques.geometry import geometry_of
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import bit, digits_of
from sudoku.model.primitives import AllDifferent, LinearSum
from sudoku.model.rules import Rules

_OUT_OF_REACH = 10**9


class Group(NamedTuple):
    """Cells that see each other, counted `times` in a sum; negative times are subtracted."""

    cells: tuple[int, ...]
    times: int

    def extreme(self, options: Sequence[int]) -> int:
        """Their least sum if they are added, and their greatest if they are subtracted."""
        return extreme_sum(tuple([options[cell] for cell in self.cells]), self.times < 0)


class Bound(NamedTuple):
    """A sum as groups, and how far its total lies above the least that they can make."""

    groups: tuple[Group, ...]
    spare: int

    def narrowing(self, options: Sequence[int]) -> dict[int, int]:
        """The cells with digits that take more than is spare, and the masks that they keep."""
        kept, masks = {}, list(options)
        for cell in dict.fromkeys(cell for group in self.groups for cell in group.cells):
            own = [group for group in self.groups if cell in group.cells]
            allowed = self.spare + sum(group.times * group.extreme(options) for group in own)
            left = options[cell]
            # The farther a digit lies from the extreme, the more it takes.
            for digit in digits_of(left)[:: -1 if own[0].times > 0 else 1]:
                masks[cell] = bit(digit)
                if sum(group.times * group.extreme(masks) for group in own) <= allowed:
                    break
                left ^= bit(digit)
            masks[cell] = options[cell]
            if left != options[cell]:
                kept[cell] = left
        return kept


def negated(total: LinearSum) -> LinearSum:
    return LinearSum(total.cells, tuple(-weight for weight in total.weights), -total.total)


def lower_bound(total: LinearSum, options: Sequence[int], rules: Rules) -> Bound:
    """For the upper bound, negate the sum."""
    groups: list[Group] = []
    for groupings in _groupings(total.cells, total.weights, rules):
        groups += max(groupings, key=lambda each: sum(g.times * g.extreme(options) for g in each))
    least = sum(group.times * group.extreme(options) for group in groups)
    return Bound(tuple(groups), total.total - least)


@lru_cache(maxsize=4096)
def _groupings(
    cells: tuple[int, ...], weights: tuple[int, ...], rules: Rules
) -> list[list[tuple[Group, ...]]]:
    """For each layer of the sum, the ways to group it. A cell of weight 2 is in two layers."""
    layers = []
    for sign in 1, -1:
        below = 0
        for level in sorted({weight * sign for weight in weights if weight * sign > 0}):
            members = cell_set(c for c, w in zip(cells, weights, strict=True) if w * sign >= level)
            times, below = sign * (level - below), level
            splits = dict.fromkeys(_splits(members, rules))
            layers.append([tuple(Group(cells_of(s), times) for s in split) for split in splits])
    return layers


def _splits(members: int, rules: Rules) -> Iterator[tuple[int, ...]]:
    """The cells in sets that see each other: the largest sets first, or by boxes, rows, columns."""
    left, sets, cliques = members, [], [c for c in _cliques(rules) if c & members]
    while left:
        sets.append(max((clique & left for clique in cliques), key=int.bit_count))
        left ^= sets[-1]
    yield tuple(sorted(sets))
    for kind in ("box", "row", "column") if sets[1:] else ():
        split = sorted(filter(None, (members & a.cells for a in geometry_of(rules).of_kind(kind))))
        if sum(split) == members:
            yield tuple(split)


@lru_cache(maxsize=8)
def _cliques(rules: Rules) -> list[int]:
    return [cell_set(each.cells) for each in rules.primitives if isinstance(each, AllDifferent)]


@lru_cache(maxsize=1 << 15)
def extreme_sum(masks: tuple[int, ...], greatest: bool) -> int:
    """The least or greatest sum of different digits, one from each mask.

    It takes each digit in turn that can still be given a cell, if need be by moving others.
    """
    held = [0] * len(masks)

    def give(digit: int, tried: set[int]) -> bool:
        for index, mask in enumerate(masks):
            if mask & bit(digit) and index not in tried:
                tried.add(index)
                if not held[index] or give(held[index], tried):
                    held[index] = digit
                    return True
        return False

    digits = range(1, max(masks).bit_length() + 1)
    for digit in reversed(digits) if greatest else digits:
        if give(digit, set()) and 0 not in held:
            return sum(held)
    return -_OUT_OF_REACH if greatest else _OUT_OF_REACH
