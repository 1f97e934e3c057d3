"""The ways to fill a few cells from their candidates so that some primitives hold."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from sudoku.logic.diagrams import Demands, Diagram, Tie
from sudoku.model.digits import bit, digits_of
from sudoku.model.primitives import (
    AllDifferent,
    Allowed,
    Automaton,
    LinearSum,
    PairTable,
    Primitive,
    primitive_cells,
    reversed_table,
)
from sudoku.model.rules import Rules
from sudoku.native import available

MOST_STATES = 3000
"""Beyond this many states for one cell, the search gives up and rules nothing out."""
_OUT_OF_REACH = 1 << 30
"""No digits make this much, and the compiled core can still count it."""


class Fillings(NamedTuple):
    diagram: Diagram
    masks: tuple[int, ...]
    """The digits that each cell holds in some filling."""

    def within(self, masks: Sequence[int]) -> "Fillings":
        """Those that also keep to these masks."""
        return Fillings(self.diagram, self.diagram.narrowed([*map(int.__and__, masks, self.masks)]))

    def ways(self) -> Iterator[tuple[int, ...]]:
        """Each filling, as its digits."""
        masks = self.masks
        index = next((at for at, mask in enumerate(masks) if mask.bit_count() != 1), None)
        if index is None:
            yield tuple(mask.bit_length() for mask in masks)
            return
        for digit in digits_of(masks[index]):
            yield from self.within([*masks[:index], bit(digit), *masks[index + 1 :]]).ways()

    def fewest(self, digits: int, places: Sequence[bool]) -> int:
        """The fewest of the cells that `places` picks to hold a digit of the mask."""
        return self.diagram.fewest(self.masks, [digits * picked for picked in places])


class Scope:
    """Some primitives, read together. With `distinct`, cells that see each other also differ."""

    def __init__(
        self,
        rules: Rules,
        primitives: Sequence[Primitive],
        distinct: bool,
        looks_ahead: bool = True,
    ) -> None:
        self._rules, self._primitives = rules, primitives
        self._distinct, self._looks_ahead = distinct, looks_ahead
        self.cells = _reading_order(primitives)
        self._latest: tuple[tuple[int, ...], Diagram] | None = None

    def fillings(self, digits: Sequence[int], masks: Sequence[int]) -> Fillings | None:
        """The fillings in a position; None if there are too many states to follow."""
        return self.fillings_from(tuple([masks[c] or 1 << digits[c] >> 1 for c in self.cells]))

    def fillings_from(self, masks: tuple[int, ...]) -> Fillings | None:
        """The same, from a mask for each of `cells`."""
        return _fillings(self, masks)

    def search(self, masks: tuple[int, ...]) -> Fillings | None:
        diagram = self._diagram_for(tuple(map(int.__and__, masks, self._allowed)))
        return None if diagram is None else Fillings(diagram, diagram.narrowed(masks))

    def _diagram_for(self, masks: tuple[int, ...]) -> Diagram | None:
        """A diagram also serves narrower masks. It is rebuilt when a quarter of the digits go."""
        if latest := self._latest:
            built_for, diagram = latest
            is_inside = not any(now & ~then for now, then in zip(masks, built_for, strict=True))
            if is_inside and 4 * _count(masks) > 3 * _count(built_for):
                return diagram
        if self._demands is None or (built := self._demands.diagram(masks, MOST_STATES)) is None:
            return None
        self._latest = masks, built
        return built

    @cached_property
    def _allowed(self) -> list[int]:
        allowed = dict.fromkeys(self.cells, self._rules.all_digits)
        for each in self._primitives:
            if isinstance(each, Allowed):
                allowed[each.cell] &= each.mask
        return list(allowed.values())

    @cached_property
    def _demands(self) -> Demands | None:
        """None if two automata read the same cells in different orders."""
        sums, automata = [], []
        for each in self._primitives:
            if isinstance(each, LinearSum):
                weights = dict(zip(each.cells, each.weights, strict=True))
                total = max(-_OUT_OF_REACH, min(each.total, _OUT_OF_REACH))
                sums.append(([weights.get(cell, 0) for cell in self.cells], total))
            elif isinstance(each, Automaton):
                # An automaton that nothing satisfies may have fewer layers than cells.
                layers = dict.fromkeys(each.cells, ()) | dict(zip(*each, strict=False))
                if tuple(cell for cell in self.cells if cell in layers) != each.cells:
                    return None
                automata.append([layers.get(cell) for cell in self.cells])
        parts = self._rules.size, len(self.cells), list(self._ties()), sums, automata
        if available("diagrams"):
            from sudoku.native import _diagrams

            return _diagrams.Demands(*parts, self._looks_ahead)
        return Demands(*parts, self._looks_ahead)

    def _ties(self) -> Iterator[Tie]:
        index, differing = {c: at for at, c in enumerate(self.cells)}, _differing(self._rules.size)
        for each in self._primitives:
            if isinstance(each, PairTable):
                one, other = index[each.first], index[each.second]
                yield (
                    (one, other, each.table) if one < other else (other, one, _reversed(each.table))
                )
            elif isinstance(each, AllDifferent) and not self._distinct:
                for one, other in combinations(sorted(index[cell] for cell in each.cells), 2):
                    yield one, other, differing
        for first, second in combinations(self.cells, 2) if self._distinct else ():
            if second in self._rules.peers[first]:
                yield index[first], index[second], differing


def _reading_order(primitives: Sequence[Primitive]) -> tuple[int, ...]:
    """An automaton reads its cells in its own order, so the automata set the order of all."""
    order: list[int] = []
    for each in primitives:
        if isinstance(each, Automaton):
            at = len(order)
            for cell in reversed(each.cells):
                if cell in order:
                    at = order.index(cell)
                else:
                    order.insert(at, cell)
    return tuple(
        dict.fromkeys([*order, *(cell for each in primitives for cell in primitive_cells(each))])
    )


def _count(masks: Sequence[int]) -> int:
    return sum(map(int.bit_count, masks))


@cache
def _differing(size: int) -> tuple[int, ...]:
    return tuple((1 << size) - 1 ^ 1 << index for index in range(size))


_reversed = lru_cache(maxsize=256)(reversed_table)

# Most scopes are untouched by a step, so their last answer still stands.
_fillings = lru_cache(maxsize=8192)(Scope.search)
