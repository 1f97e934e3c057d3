"""A *cell set* is an int with bit `cell` set for each of its cells."""

from collections.abc import Iterable


def cell_set(cells: Iterable[int]) -> int:
    members = 0
    for cell in cells:
        members |= 1 << cell
    return members


def cells_of(members: int) -> tuple[int, ...]:
    cells = []
    while members:
        lowest = members & -members
        cells.append(lowest.bit_length() - 1)
        members ^= lowest
    return tuple(cells)
