"""The base of the scale's own techniques, and the way to their compiled twins.

A twin says quickly whether there is a step and what it does, but only Python builds evidence.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib import import_module
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.layout import SCAN_ORDER, cells_of, layout_of
from sudoku.model.position import Position
from sudoku.model.rules import Rules
from sudoku.model.step import Step
from sudoku.native import available

if TYPE_CHECKING:
    from sudoku.native._logic import Ladder

_LARGEST_NARROW_SIZE = 11


class Outline(NamedTuple):
    """A step without its evidence."""

    tenths: int
    origin: int
    """The cell where its chains start, if it has any."""
    targets: list[tuple[int, int]]
    """The cells and digits that it places or removes."""


class Twins:
    """The compiled techniques, set up for one set of rules."""

    def __init__(self, module_name: str, rules: Rules) -> None:
        self._module = import_module(f"sudoku.native._{module_name}")
        self._names = frozenset(self._module.TECHNIQUES)
        self._grid = self._module.Grid(
            rules.size,
            [SCAN_ORDER.index(house.kind) for house in rules.houses],
            [house.cells for house in rules.houses],
            rules.peers,
            cells_of(layout_of(rules).constrained) if rules.constraints else (),
        )

    def cover(self, technique: RatedTechnique) -> bool:
        return isinstance(technique, TwinnedTechnique) and technique.name in self._names

    def first(self, name: str, position: Position) -> Outline | None:
        found = self._grid.first(
            name, position.digits, position.masks, position.unique, position.check_time
        )
        return None if found is None else Outline(*found)

    def ladder(self, techniques: Sequence[RatedTechnique]) -> "Ladder":
        rungs = [
            (each.name, round(each.ratings[0] * 10), each.rivals(before), each.most_candidates)
            for before, each in pairwise([techniques[0], *techniques])
        ]
        ladder: Ladder = self._module.Ladder(self._grid, rungs)
        return ladder


@lru_cache(maxsize=32)
def twins_for(rules: Rules) -> Twins | None:
    """None without the compiled core."""
    name = "logic" if rules.size <= _LARGEST_NARROW_SIZE else "logic_wide"
    return Twins(name, rules) if available(name) else None


class TwinnedTechnique(RatedTechnique):
    """A technique that has a twin of the same name in the compiled core."""

    def search(self, position: Position) -> Iterator[Step]:
        """What `find` yields, worked out in Python alone."""
        raise NotImplementedError

    def find(self, position: Position) -> Iterator[Step]:
        twins = twins_for(position.rules)
        if twins is None or not twins.cover(self):
            yield from self.search(position)
        elif self.reaches(position) and (outline := twins.first(self.name, position)):
            yield from self._guided_search(position, outline)

    def _guided_search(self, position: Position, first: Outline) -> Iterator[Step]:
        """`search`, which may make use of knowing its first step."""
        return self.search(position)
