"""An *almost locked set* is some cells of a house with one candidate more than there are cells.

If it loses one digit it is *locked*: it holds all the others. A *tie*, or restricted common, is a
digit whose every place in one set sees every place in another, so that at most one set holds it.
"""

from typing import NamedTuple

from sudoku.logic.techniques.base import once_per_position
from sudoku.logic.techniques.geometry import Geometry, geometry_of, places_of, seeing_all
from sudoku.model.cell_sets import cells_of
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Step

_MOST_DIGITS = 9
_MOST_DIGITS_ON_LARGE_GRIDS = 5


class AlmostLockedSet(NamedTuple):
    house: House
    cells: int
    places: dict[int, int]
    """For each of its digits, the cells that may hold it."""
    rivals: dict[int, int]
    """For each of its digits, the places outside that lose the digit if the set holds it."""

    def as_pattern(self) -> Step:
        """The grounds of a link that says: if the set lacks one digit, it holds another."""
        return Step("almost-locked-set", 0.0, cells=cells_of(self.cells))


def set_in_house(
    house: House, cells: int, places: list[int], geometry: Geometry
) -> AlmostLockedSet:
    inside = {digit: spots & cells for digit, spots in enumerate(places) if spots & cells}
    rivals = {digit: places[digit] & seeing_all(geometry, spots) for digit, spots in inside.items()}
    return AlmostLockedSet(house, cells, inside, rivals)


@once_per_position
def almost_locked_sets(position: Position) -> tuple[AlmostLockedSet, ...]:
    geometry, places = geometry_of(position.rules), places_of(position)
    most = _MOST_DIGITS if position.rules.size <= _MOST_DIGITS else _MOST_DIGITS_ON_LARGE_GRIDS
    found: dict[int, AlmostLockedSet] = {}
    for house, _ in geometry.areas:
        position.check_time()
        subsets = [(0, 0)]
        for cell in house.cells:
            if mask := position.masks[cell]:
                wider = ((cells | 1 << cell, digits | mask) for cells, digits in subsets[:])
                subsets += (subset for subset in wider if subset[1].bit_count() <= most)
        for cells, digits in subsets:
            if digits.bit_count() == cells.bit_count() + 1 and cells not in found:
                found[cells] = set_in_house(house, cells, places, geometry)
    return tuple(found.values())
