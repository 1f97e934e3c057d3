"""Sums made ready for a search: split into cells that differ, and with the sums they imply."""

from collections.abc import Sequence
from typing import NamedTuple

from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.primitives import LinearSum
from sudoku.model.rules import Rules
from sudoku.solvers.implied import implied_sums, joint_sums
from sudoku.solvers.partitions import Partitioner

LONGEST_IMPLIED = 8
"""An implied sum that is longer than this, by `Sum.length`, costs more time than it saves."""

TIGHT = 0.25
"""A long sum is worth a second look if its total is within this share of its range from an end."""
_SHORT = 5


class Part(NamedTuple):
    """Cells of a sum that share a weight and cannot repeat a digit."""

    weight: int
    cells: tuple[int, ...]


class Sum(NamedTuple):
    parts: tuple[Part, ...]
    total: int
    implied: bool

    @property
    def length(self) -> int:
        """Its cells, and one for each further part: the longer, the less it rules out."""
        return sum([len(part.cells) + 1 for part in self.parts]) - 1


def prepare_sums(
    rules: Rules, groups: Sequence[tuple[int, ...]], sums: Sequence[LinearSum]
) -> list[Sum]:
    """The sums and the useful ones that they imply, the simplest first."""
    partitioner = Partitioner(rules, groups)
    prepared = []
    for each in sums:
        best, *others = _splittings(each, partitioner, rules.size)
        prepared.append(best._replace(implied=False))
        prepared += [other for other in others[:2] if _leeway(other, rules.size) < TIGHT]
    # Cages alone gain too little from their joint sums.
    has_spread_sums = any(len(each.parts) > 1 for each in prepared)
    for each in implied_sums(rules, sums, LONGEST_IMPLIED):
        candidate = _in_order(each, partitioner)
        if candidate.length <= LONGEST_IMPLIED:
            prepared.append(candidate)
    for each in joint_sums(rules, sums) if has_spread_sums else ():
        ways = _splittings(each, partitioner, rules.size)[:2]
        prepared += [way for way in ways if _leeway(way, rules.size) < TIGHT]
    return sorted(prepared, key=lambda each: (len(each.parts), each.length))


def _by_weight(linear: LinearSum) -> dict[int, list[int]]:
    cells: dict[int, list[int]] = {}
    for cell, weight in zip(linear.cells, linear.weights, strict=True):
        cells.setdefault(weight, []).append(cell)
    return cells


def _in_order(linear: LinearSum, partitioner: Partitioner) -> Sum:
    """Each cell joins the first part of its weight that it sees all of. This suits a few cells."""
    parts: list[tuple[int, list[int]]] = []
    seeing_all: list[int] = []
    for cell, weight in zip(linear.cells, linear.weights, strict=True):
        for index, seeing in enumerate(seeing_all):
            if seeing >> cell & 1 and parts[index][0] == weight:
                parts[index][1].append(cell)
                seeing_all[index] &= partitioner.peers[cell]
                break
        else:
            parts.append((weight, [cell]))
            seeing_all.append(partitioner.peers[cell])
    return Sum(tuple([Part(w, tuple(cells)) for w, cells in parts]), linear.total, implied=True)


def _splittings(linear: LinearSum, partitioner: Partitioner, size: int) -> list[Sum]:
    """The sum in each of some ways to split it, the one with the narrowest bounds first."""
    plain = _in_order(linear, partitioner)
    if len(plain.parts) == 1 or len(linear.cells) < _SHORT:
        return [plain]
    ways = {w: partitioner.several(cell_set(cells)) for w, cells in _by_weight(linear).items()}
    found = {frozenset(Part(w, tuple(sorted(cells))) for w, cells in plain.parts): plain}
    for rank in range(max(map(len, ways.values()))):
        parts = [Part(w, cells_of(p)) for w, each in ways.items() for p in each[rank % len(each)]]
        found.setdefault(frozenset(parts), plain._replace(parts=tuple(parts)))
    best, *others = sorted(found.values(), key=lambda each: len(_bounds(each, size)))
    # A way that only cuts the best one's parts smaller tells nothing new.
    whole = [set(part.cells) for part in best.parts]
    return [best] + [
        other
        for other in others
        if not all(any(cells.issuperset(part.cells) for cells in whole) for part in other.parts)
    ]


def _bounds(rule: Sum, size: int) -> range:
    low = high = 0
    for weight, cells in rule.parts:
        least = len(cells) * (len(cells) + 1) // 2
        ends = (weight * least, weight * (len(cells) * (size + 1) - least))
        low, high = low + min(ends), high + max(ends)
    return range(low, high + 1)


def _leeway(rule: Sum, size: int) -> float:
    """How far the total is from the nearer end of its range, as a share of the range."""
    bounds = _bounds(rule, size)
    return min(rule.total - bounds[0], bounds[-1] - rule.total) / len(bounds)
