"""The way to the compiled *twins*: C++ versions of techniques, which find the same first step.

A twin says quickly whether there is a step and what it does, but only Python builds evidence.
"""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from sudoku.logic.techniques.geometry import SCAN_ORDER, geometry_of
from sudoku.model.cell_sets import cells_of
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import Rules
from sudoku.native import available

if TYPE_CHECKING:
    from sudoku.native._logic import Grid, Stage

_LARGEST_NARROW_SIZE = 11


class Outline(NamedTuple):
    """A step without its evidence."""

    added_tenths: int
    """What its pattern adds to the lowest rating of the technique."""
    origin: int
    """The cell where its chains start, if it has any."""
    targets: list[tuple[int, int]]
    """The cells and digits that it places or removes."""


class Twins:
    """The compiled logic module, set up for one set of rules."""

    def __init__(self, module_name: str, rules: Rules) -> None:
        self._module = import_module(f"sudoku.native._{module_name}")
        self.names = frozenset[str](self._module.TECHNIQUES)
        self._grid: Grid = self._module.Grid(
            rules.size,
            [SCAN_ORDER.index(house.kind) for house in rules.houses],
            [house.cells for house in rules.houses],
            rules.peers,
            cells_of(geometry_of(rules).constrained) if rules.constraints else (),
        )

    def first(self, name: str, position: Position) -> Outline | None:
        found = self._grid.first(
            name, position.digits, position.masks, position.unique, position.check_time
        )
        return None if found is None else Outline(*found)

    def looking(self, puzzle: Puzzle) -> float:
        return self._grid.looking(puzzle.givens, puzzle.candidates or ())

    def stage(
        self, techniques: Sequence[tuple[str, int, bool, int]], ceiling: int, just_one: bool
    ) -> "Stage":
        """Several twins that are tried in order. native/_logic.pyi describes the arguments."""
        stage: Stage = self._module.Stage(self._grid, techniques, ceiling, just_one)
        return stage


@lru_cache(maxsize=32)
def twins_for(rules: Rules) -> Twins | None:
    """None without the compiled core."""
    name = "logic" if rules.size <= _LARGEST_NARROW_SIZE else "logic_wide"
    return Twins(name, rules) if available(name) else None
