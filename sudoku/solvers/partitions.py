"""Ways to split some cells into groups whose digits all differ. Both are cell sets."""

from collections.abc import Sequence
from functools import cached_property

from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.rules import Rules


class Partitioner:
    def __init__(self, rules: Rules, groups: Sequence[Sequence[int]]) -> None:
        self._groups = list(map(cell_set, groups))
        self.peers = [0] * rules.cell_count
        for members, cells in zip(self._groups, groups, strict=True):
            for cell in cells:
                self.peers[cell] |= members
        self._houses = rules.houses

    @cached_property
    def _by_kind(self) -> dict[str, list[int]]:
        kinds: dict[str, list[int]] = {}
        for house in self._houses:
            kinds.setdefault(house.kind, []).append(cell_set(house.cells))
        return kinds

    def several(self, cells: int) -> list[list[int]]:
        """The largest groups first, and then by each kind of house; the coarsest way leads."""
        ways = [self._greedily(cells, groups) for groups in (self._groups, *self._by_kind.values())]
        distinct = {frozenset(way): way for way in ways}.values()
        return sorted(distinct, key=lambda way: -sum([part.bit_count() ** 2 for part in way]))

    def _greedily(self, cells: int, groups: list[int]) -> list[int]:
        parts = []
        while groups := [part for group in groups if (part := group & cells) & (part - 1)]:
            parts.append(max(groups, key=int.bit_count))
            cells ^= parts[-1]
        for cell in cells_of(cells):
            seen = (at for at, part in enumerate(parts) if part & self.peers[cell] == part)
            if (at := next(seen, None)) is None:
                parts.append(1 << cell)
            else:
                parts[at] |= 1 << cell
        return parts
