"""Sums as solvers want them: split into cells that differ, and joined by the sums they imply."""

from collections.abc import Sequence
from typing import NamedTuple

from sudoku.model.primitives import LinearSum
from sudoku.model.rules import Rules


class Part(NamedTuple):
    """Cells of a sum that share a weight and cannot repeat a digit."""

    weight: int
    cells: tuple[int, ...]


class Sum(NamedTuple):
    parts: tuple[Part, ...]
    total: int
    implied: bool = False


def prepare_sums(
    rules: Rules, groups: Sequence[tuple[int, ...]], sums: Sequence[LinearSum]
) -> tuple[Sum, ...]:
    peers = [0] * rules.cell_count
    for cells in groups:
        members = sum(1 << cell for cell in cells)
        for cell in cells:
            peers[cell] |= members
    return tuple(Sum(_parts(each, peers), each.total) for each in sums)


def _parts(linear: LinearSum, peers: Sequence[int]) -> tuple[Part, ...]:
    parts: list[tuple[int, list[int]]] = []
    for cell, weight in zip(linear.cells, linear.weights, strict=True):
        for shared, cells in parts:
            if shared == weight and all(peers[cell] >> other & 1 for other in cells):
                cells.append(cell)
                break
        else:
            parts.append((weight, [cell]))
    return tuple(Part(weight, tuple(cells)) for weight, cells in parts)
