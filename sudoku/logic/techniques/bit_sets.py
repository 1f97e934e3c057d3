"""Sets of numbered things as the bits of an int, and walks through a graph of such sets."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import compress
from operator import or_

from sudoku.model.cell_sets import cells_of

_AS_BITS = bytes.maketrans(b"01", b"\0\1")


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def union_of_masks(cells: Iterable[int], masks: Sequence[int]) -> int:
    return union(masks[cell] for cell in cells)


def union_at(table: Sequence[int], indexes: int) -> int:
    """The union of the table's sets at a set of indexes. Searches spend most of their time here."""
    bits = f"{indexes:b}"[::-1].encode().translate(_AS_BITS)
    return reduce(or_, compress(table, bits), 0)


def having(sets: Sequence[int]) -> list[int]:
    """For each member, the indexes of the sets that have it."""
    alike: dict[int, int] = {}
    for index, members in enumerate(sets):
        if members:
            alike[members] = alike.get(members, 0) | 1 << index
    table = [0] * union(alike).bit_length()
    for members, indexes in alike.items():
        for member in cells_of(members):
            table[member] |= indexes
    return table


def overlapping(sets: Sequence[int]) -> list[int]:
    """For each set, the indexes of those that share a member with it."""
    table = having(sets)
    return [union_at(table, members) for members in sets]


def layers(first: int, onward: Sequence[int]) -> Iterator[int]:
    """The set of nodes `first`, then the new ones that are one move further, and so on."""
    seen = layer = first
    while layer:
        yield layer
        layer = union_at(onward, layer) & ~seen
        seen |= layer
