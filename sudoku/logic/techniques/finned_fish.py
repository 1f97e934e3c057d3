"""Finned and sashimi fish: a fish but for a few extra places, its fins."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import or_

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.layout import (
    Area,
    Layout,
    candidates_in,
    cells_of,
    layout_of,
    places_of,
)
from sudoku.logic.techniques.words import Words, number
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.step import Step

_FISH = {2: ("X-Wing", 3.5, 4.3), 3: ("Swordfish", 4.6, 4.7), 4: ("Jellyfish", 5.4, 5.5)}

_Lines = tuple[Area, ...]


class FinnedFish(RatedTechnique):
    """Either a fin holds the digit or the fish does its work, so what both rule out can go.

    Evidence: `cells` are all the places of `digits[0]` in `houses`, which are all rows or all
    columns. But for the fins, `groups[0]`, they lie in `cover`: as many lines of the other kind.
    """

    for_ratings = False
    sashimi = False

    def __init__(self, size: int) -> None:
        self.size = size
        fish, *ratings = _FISH[size]
        self.title = f"{'Sashimi' if self.sashimi else 'Finned'} {fish}"
        self.name = self.title.lower().replace(" ", "-")
        self.ratings = (ratings[self.sashimi],) * 2

    def find(self, position: Position) -> Iterator[Step]:
        layout = layout_of(position.rules)
        rows, columns = layout.of_kind("row"), layout.of_kind("column")
        for digit, spots in enumerate(places_of(position)):
            for along, across in (rows, columns), (columns, rows):
                position.check_time()
                for bases, covers in dict.fromkeys(self._shapes(layout, spots, along, across)):
                    if step := self._step(layout, digit, spots, bases, covers):
                        yield step

    def _shapes(
        self, layout: Layout, spots: int, along: list[Area], across: list[Area]
    ) -> Iterator[tuple[_Lines, _Lines]]:
        """Start from the candidate to remove: were it true, the bases would be a line short."""
        crossing = {cell: 1 << at for at, line in enumerate(across) for cell in line.house.cells}
        lines = [(line, cells_of(spots & line.cells)) for line in along]
        lines = [(line, cells) for line, cells in lines if len(cells) >= 2]
        for target in cells_of(spots):
            seen = layout.peers[target]
            left = {
                line: sum(crossing[cell] for cell in cells if not seen >> cell & 1)
                for line, cells in lines
                if target not in cells
            }
            narrow = [line for line in left if left[line].bit_count() < self.size]
            for bases in combinations(narrow, self.size):
                crossed = reduce(or_, map(left.__getitem__, bases), crossing[target])
                if crossed.bit_count() == self.size:
                    yield bases, tuple(across[index] for index in cells_of(crossed))

    def _step(
        self, layout: Layout, digit: int, spots: int, bases: _Lines, covers: _Lines
    ) -> Step | None:
        inside = spots & sum(line.cells for line in bases)
        covered = spots & sum(line.cells for line in covers)
        fins = inside & ~covered
        fewest = min((covered & line.cells).bit_count() for line in bases)
        if not fins or not fewest or (fewest == 1) != self.sashimi:
            return None
        if not all(inside & line.cells for line in covers):
            return None
        return Step(
            self.name,
            self.ratings[0],
            eliminations=candidates_in(covered & ~inside & layout.seeing(fins), digit),
            houses=tuple(line.house for line in bases),
            cover=tuple(line.house for line in covers),
            cells=cells_of(inside),
            digits=(digit,),
            groups=(cells_of(fins),),
        )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        digit, fins = say.digits(step.digits), step.groups[0]
        the_fins, a_fin = ("the fin", "the fin") if len(fins) == 1 else ("the fins", "a fin")
        base, cover, count = step.houses[0].kind, step.cover[0].kind, number(self.size)
        return (
            f"In {say.houses(step.houses)}, the digit {digit} can go only in "
            f"{say.houses(step.cover, 'or')}, or in {the_fins} {say.cells(fins)}. Either {a_fin} "
            f"is {digit}, or those {count} {base}s use up the {digit}s of the {count} {cover}s, so "
            f"no other cell of the {cover}s that sees {the_fins} can be {digit}: "
            f"{say.outcome(step)}."
        )


class SashimiFish(FinnedFish):
    """A finned fish in which some line has a single place beside the fins."""

    sashimi = True
