"""Sue de Coq: cells where two houses cross, and cells of each house, with just enough digits."""

from collections.abc import Iterator
from itertools import combinations, product

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.bit_sets import union
from sudoku.logic.techniques.geometry import Area, geometry_of
from sudoku.logic.techniques.words import Words, number
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS, digits_of
from sudoku.model.position import Position
from sudoku.model.step import Candidate, Step

_MOST_IN_A_SIDE = 5
_MOST_IN_A_SIDE_ON_LARGE_GRIDS = 2

Part = tuple[int, int]
"""A cell set, and the mask of its candidates."""


class SueDeCoq(RatedTechnique):
    """No digit can repeat in the pattern, and it has as many digits as cells, so all are used.

    Evidence: `houses` are a line and a box, and each of the two `groups` lies in its house. The
    other `cells`, the core, lie in both. The groups share no digit of the core; a further digit
    that they do share counts twice.
    """

    name = "sue-de-coq"
    title = "Sue de Coq"
    ratings = (6.1, 6.6)
    for_ratings = False
    most_candidates = 3000

    def search(self, position: Position) -> Iterator[Step]:
        masks, steps = position.masks, list[Step]()
        open_cells = cell_set(cell for cell, mask in enumerate(masks) if mask)
        for box, line in geometry_of(position.rules).crossings:
            if box.house.kind == "box":
                position.check_time()
                crossing = cells_of(box.cells & line.cells & open_cells)
                for core in (*combinations(crossing, 2), *combinations(crossing, 3)):
                    digits = union(masks[cell] for cell in core)
                    if digits.bit_count() >= len(core) + 2:
                        steps += self._around(position, (cell_set(core), digits), line, box)
        yield from sorted(steps, key=lambda step: (len(step.cells), -len(step.eliminations)))

    def _around(self, position: Position, core: Part, line: Area, box: Area) -> Iterator[Step]:
        spare = core[1].bit_count() - core[0].bit_count()
        in_line = _sides(position, core, line, spare)
        in_box = _sides(position, core, box, spare) if in_line else []
        for (one, takes), (other, also_takes) in product(in_line, in_box):
            if takes + also_takes != spare or one[0] & other[0] or one[1] & other[1] & core[1]:
                continue
            removed = {
                Candidate(cell, digit)
                for area, own, far in ((line, one, other), (box, other, one))
                for cell in cells_of(area.cells & ~core[0] & ~one[0] & ~other[0])
                for digit in digits_of(position.masks[cell] & (own[1] | core[1] & ~far[1]))
            }
            cells = cells_of(core[0] | one[0] | other[0])
            if removed:
                yield Step(
                    self.name,
                    self.capped_rating(len(cells) - 4),
                    eliminations=tuple(sorted(removed)),
                    houses=(line.house, box.house),
                    cells=cells,
                    digits=tuple(digits_of(core[1] | one[1] | other[1])),
                    groups=(cells_of(one[0]), cells_of(other[0])),
                )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, (line, box) = Words(position, symbols), (house.name for house in step.houses)
        parts = sorted(set(step.cells).difference(*step.groups)), *step.groups
        core, in_line, in_box = (union(position.masks[cell] for cell in part) for part in parts)
        places = (in_line, line), (in_box, box), (core & ~in_line & ~in_box, "both")
        shares = "; ".join(
            f"{say.digits(digits_of(digits))} in {place}" for digits, place in places if digits
        )
        crossing, one, other = map(say.with_candidates, parts)
        return (
            f"Take {crossing}, where {line} crosses {box}, with {one} in {line} and {other} in "
            f"{box}. These {number(len(step.cells))} cells can hold each digit only once in its "
            f"house: {shares}. That is just enough to fill them, so no other cell of the house "
            f"can hold it: {say.outcome(step)}."
        )


def _sides(position: Position, core: Part, area: Area, spare: int) -> list[tuple[Part, int]]:
    """Other cells of the house that take some of the core's `spare` digits, and how many."""
    most = _MOST_IN_A_SIDE if position.rules.size <= 9 else _MOST_IN_A_SIDE_ON_LARGE_GRIDS
    most_shared = core[1].bit_count() - 2  # The other side needs two digits of the core.
    subsets = [(0, 0)]
    for cell in cells_of(area.cells & ~core[0]):
        if mask := position.masks[cell]:
            subsets += [
                (cells | 1 << cell, digits | mask)
                for cells, digits in subsets
                if ((digits | mask) & core[1]).bit_count() <= most_shared
                and cells.bit_count() < most
            ]
    sides = ((part, part[0].bit_count() - (part[1] & ~core[1]).bit_count()) for part in subsets)
    return [(part, takes) for part, takes in sides if 0 < takes < spare]
