"""Sums as solvers want them: split into cells that differ, and joined by the sums they imply."""

from collections.abc import Sequence
from typing import NamedTuple

from sudoku.model.primitives import LinearSum
from sudoku.model.rules import Rules
from sudoku.solvers.implied import cell_set, implied_sums

LONGEST_IMPLIED = 8
"""An implied sum that is longer than this, by `Sum.length`, costs more time than it saves."""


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
    peers = [0] * rules.cell_count
    for cells in groups:
        members = cell_set(cells)
        for cell in cells:
            peers[cell] |= members
    prepared = [Sum(_parts(each, peers), each.total, implied=False) for each in sums]
    for each in implied_sums(rules, sums, LONGEST_IMPLIED):
        candidate = Sum(_parts(each, peers), each.total, implied=True)
        if candidate.length <= LONGEST_IMPLIED:
            prepared.append(candidate)
    return sorted(prepared, key=lambda each: (len(each.parts), each.length))


def _parts(linear: LinearSum, peers: Sequence[int]) -> tuple[Part, ...]:
    parts: list[Part] = []
    seeing_all: list[int] = []
    for cell, weight in zip(linear.cells, linear.weights, strict=True):
        for index, part in enumerate(parts):
            if part.weight == weight and seeing_all[index] >> cell & 1:
                parts[index] = Part(weight, (*part.cells, cell))
                seeing_all[index] &= peers[cell]
                break
        else:
            parts.append(Part(weight, (cell,)))
            seeing_all.append(peers[cell])
    return tuple(parts)
