"""The houses and peers of a grid as cell sets, and where each digit can still go."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import digits_of
from sudoku.model.position import Position
from sudoku.model.primitives import primitive_cells
from sudoku.model.rules import House, Rules
from sudoku.model.step import Candidate

SCAN_ORDER = ("box", "column", "row", "extra")


def places_of(position: Position) -> list[int]:
    """`places[digit]` is the set of cells that have the digit as a candidate."""
    places = [0] * (position.rules.size + 1)
    for cell, mask in enumerate(position.masks):
        if mask:
            for digit in digits_of(mask):
                places[digit] |= 1 << cell
    return places


def tight_groups(sets: Sequence[int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each choice of `size` bit sets that have only `size` members between them.

    Subsets and fish are both found this way. Yields the chosen indexes and the union. Sets of
    fewer than two members take no part.
    """
    usable = [index for index, members in enumerate(sets) if 2 <= members.bit_count() <= size]

    # The last index is chosen first, so groups come in the order in which the scale meets them.
    def extend(
        chosen: tuple[int, ...], union: int, end: int
    ) -> Iterator[tuple[tuple[int, ...], int]]:
        if len(chosen) == size:
            if union.bit_count() == size:
                yield chosen, union
            return
        for at in range(size - len(chosen) - 1, end):
            wider = union | sets[usable[at]]
            if wider.bit_count() <= size:
                yield from extend((usable[at], *chosen), wider, at)

    return extend((), 0, len(usable))


class Area(NamedTuple):
    """A house with its cells as a set."""

    house: House
    cells: int


class Geometry:
    """The tables that techniques share for one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.areas = tuple(Area(house, cell_set(house.cells)) for house in rules.houses)
        """In the order of `Rules.houses`."""
        self.scan = tuple(area for kind in SCAN_ORDER for area in self.of_kind(kind))
        """In the order in which the scale looks through them."""

    def of_kind(self, kind: str) -> list[Area]:
        return [area for area in self.areas if area.house.kind == kind]

    @cached_property
    def peers(self) -> tuple[int, ...]:
        return tuple(cell_set(peers) for peers in self.rules.peers)

    @cached_property
    def areas_at(self) -> tuple[tuple[Area, ...], ...]:
        """For each cell, the houses that it lies in."""
        found: list[list[Area]] = [[] for _ in range(self.rules.cell_count)]
        for area in self.areas:
            for cell in area.house.cells:
                found[cell].append(area)
        return tuple(map(tuple, found))

    @cached_property
    def crossings(self) -> tuple[tuple[Area, Area], ...]:
        """The ordered pairs of houses that share several cells, but not all."""
        kinds = [self.of_kind(kind) for kind in SCAN_ORDER]
        return tuple(
            (first, second)
            for firsts in kinds
            for seconds in kinds
            for first in firsts
            for second in seconds
            if 2 <= (first.cells & second.cells).bit_count() < self.rules.size
        )

    @cached_property
    def constrained(self) -> int:
        """The cells that some rule other than a house applies to."""
        further = self.rules.primitives[len(self.areas) :]
        return cell_set(cell for each in further for cell in primitive_cells(each))

    def seeing(self, members: int) -> int:
        """The cells that are peers of every one of `members`."""
        common = (1 << self.rules.cell_count) - 1
        for cell in cells_of(members):
            common &= self.peers[cell]
        return common

    def shared_house(self, members: int) -> House | None:
        """The first house that holds all of `members`."""
        for house, cells in self.areas_at[members.bit_length() - 1]:
            if not members & ~cells:
                return house
        return None


@lru_cache(maxsize=32)
def geometry_of(rules: Rules) -> Geometry:
    return Geometry(rules)


seeing_all = lru_cache(maxsize=4096)(Geometry.seeing)


def candidates_in(members: int, digit: int) -> tuple[Candidate, ...]:
    """The digit in each cell of a set."""
    return tuple(Candidate(cell, digit) for cell in cells_of(members))
