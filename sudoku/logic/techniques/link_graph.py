"""The strong and weak links of a position, and the shortest chains through them.

A *node* is a digit in one cell, or in a group of cells of one house. Candidates and nodes are
numbered, so that a set of them is an int, as a set of cells is.
"""

from collections.abc import Iterable
from functools import cached_property
from operator import or_

from sudoku.logic.techniques.almost_locked_sets import AlmostLockedSet
from sudoku.logic.techniques.bit_sets import overlapping, union, union_at
from sudoku.logic.techniques.geometry import Geometry, geometry_of, places_of, seeing_all
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import bit, digits_of
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Candidate, Claim


def splits(geometry: Geometry, spots: int) -> list[tuple[int, int]]:
    """The ways to split a digit's places in one house into two ends, each both ways round."""
    if spots.bit_count() == 2:
        first = spots & -spots
        return [(first, spots ^ first), (spots ^ first, first)]
    parts = {spots & area.cells for cell in cells_of(spots) for area in geometry.areas_at[cell]}
    parts = {part for part in parts if part != spots}
    found = set()
    for part in parts:
        rest = spots ^ part
        if rest.bit_count() == 1 or any(not rest & ~other for other in parts):
            found |= {(part, rest), (rest, part)}
    return sorted(found)


Grounds = House | AlmostLockedSet | None
"""Where a strong link lies; None if in one cell."""


class Candidates:
    """Sets of candidates in one position."""

    def __init__(self, position: Position) -> None:
        self.masks, self.places = position.masks[:], places_of(position)
        self.geometry, self._stride = geometry_of(position.rules), position.rules.cell_count

    def of(self, digit: int, cells: int) -> int:
        return cells << digit * self._stride

    def seeing(self, digit: int, cells: int) -> int:
        """The digit's candidates that see all of the cells."""
        return self.of(digit, self.places[digit] & seeing_all(self.geometry, cells))

    def clashing(self, digit: int, cells: int) -> int:
        """The candidates that are false if the digit is in one of the cells."""
        if cells.bit_count() > 1:
            return self.seeing(digit, cells)
        others = digits_of(self.masks[cells.bit_length() - 1] & ~bit(digit))
        return self.seeing(digit, cells) | union(self.of(other, cells) for other in others)

    def listed(self, members: int) -> tuple[Candidate, ...]:
        pairs = (divmod(index, self._stride) for index in cells_of(members))
        return tuple(sorted(Candidate(cell, digit) for digit, cell in pairs))


class LinkGraph:
    """Add the strong links that a technique may use; the weak ones between them follow."""

    def __init__(self, position: Position) -> None:
        self.candidates = Candidates(position)
        self.nodes: list[tuple[int, int]] = []
        """The digit and the cell set of each."""
        self.members: list[int] = []
        self.clashes: list[int] = []
        self.strong: list[int] = []
        self._houses: dict[tuple[int, int], House | None] = {}
        self._sets: list[tuple[int, AlmostLockedSet]] = []
        self._numbers: dict[tuple[int, int], int] = {}
        self._starting_at: dict[int, list[int]] = {}

    def link_within_cells(self, only_mask: int | None = None) -> None:
        for cell, mask in enumerate(self.candidates.masks):
            if mask.bit_count() == 2 and only_mask in (None, mask):
                one, other = digits_of(mask)
                self._link((one, 1 << cell), (other, 1 << cell), None)

    def link_within_houses(self, grouped: bool) -> None:
        geometry = self.candidates.geometry
        for digit, places in enumerate(self.candidates.places):
            for house, cells in geometry.areas:
                count = (places & cells).bit_count()
                if count == 2 or (grouped and count > 2):
                    for one, other in splits(geometry, places & cells):
                        self._link((digit, one), (digit, other), house)

    def link_within_sets(self, sets: Iterable[AlmostLockedSet]) -> None:
        for each in sorted(sets, key=lambda each: each.cells.bit_count()):
            # A digit that sees no other of its kind leads nowhere, unless it has one cell.
            places = each.places.items()
            useful = [(d, spots) for d, spots in places if each.rivals[d] or spots.bit_count() == 1]
            own = list(map(self._number, useful))
            nodes = sum(1 << node for node in own)
            for node in own:
                self.strong[node] |= nodes ^ 1 << node
            self._sets.append((nodes, each))

    def grounds(self, one: int, other: int) -> Grounds:
        """Where the strong link between two nodes lies: if only in sets, the smallest."""
        if (one, other) in self._houses:
            return self._houses[one, other]
        both = 1 << one | 1 << other
        return next(each for nodes, each in self._sets if nodes & both == both)

    def claim(self, node: int, holds: bool) -> Claim:
        digit, cells = self.nodes[node]
        return Claim(cells_of(cells), digit, holds)

    def _link(self, one: tuple[int, int], other: tuple[int, int], house: House | None) -> None:
        first, second = self._number(one), self._number(other)
        for start, end in (first, second), (second, first):
            self.strong[start] |= 1 << end
            self._houses.setdefault((start, end), house)

    def _number(self, node: tuple[int, int]) -> int:
        if node not in self._numbers:
            members = self.candidates.of(*node)
            self._numbers[node] = len(self.nodes)
            self._starting_at.setdefault(members.bit_length() - 1, []).append(len(self.nodes))
            self.nodes.append(node)
            self.members.append(members)
            self.clashes.append(self.candidates.clashing(*node))
            self.strong.append(0)
        return self._numbers[node]

    @cached_property
    def weak(self) -> list[int]:
        """For each node, those that are false if it is true."""
        return [
            sum(
                1 << other
                for candidate in cells_of(clashes)
                for other in self._starting_at.get(candidate, ())
                if not self.members[other] & ~clashes
            )
            for clashes in self.clashes
        ]

    @cached_property
    def onward(self) -> list[int]:
        """For each node, those that a weak link and then a strong one make true."""
        return [union_at(self.strong, weak) for weak in self.weak]

    @cached_property
    def partners(self) -> list[int]:
        """For each node, those with which it would remove something, or close a loop."""
        return list(map(or_, overlapping(self.clashes), self.weak))

    def path(self, start: int, reached: list[int], end: int) -> list[int]:
        """The nodes from `start` to `end`, which is in the last of the layers `reached`."""
        path = [end]
        for layer in reversed(reached[:-1]):
            joints = (
                (false, true)
                for false in cells_of(self.strong[path[-1]])
                for true in cells_of(self.weak[false] & layer)
            )
            path += min(joints, key=lambda pair: sum(self.members[n].bit_count() for n in pair))
        return [start, *reversed(path)]
