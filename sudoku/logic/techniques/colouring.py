"""Simple colouring: following one digit through the houses where it has two places."""

from collections.abc import Iterator
from itertools import combinations

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.geometry import Area, candidates_in, geometry_of, places_of
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Step


class SimpleColouring(RatedTechnique):
    """Linked places of a digit take two colours in turn, and exactly one colour is true.

    A cell that sees both colours loses the digit. So does all of a colour that sees itself.

    Evidence: each of `houses` has two places for `digits[0]`, one in each of the two `groups`,
    and together they join all of `cells`. A colour that sees itself comes first.
    """

    name = "simple-colouring"
    title = "Simple Colouring"
    ratings = (4.5, 4.5)
    for_ratings = False

    def search(self, position: Position) -> Iterator[Step]:
        geometry = geometry_of(position.rules)
        for digit, spots in enumerate(places_of(position)):
            links = [Area(house, cells & spots) for house, cells in geometry.areas]
            for houses, one, other in _clusters([a for a in links if a.cells.bit_count() == 2]):
                sight = {one: 0, other: 0}
                for colour in sight:
                    for cell in cells_of(colour):
                        sight[colour] |= geometry.peers[cell]
                if other & sight[other]:
                    one, other = other, one
                trapped = spots & sight[one] & sight[other] & ~one & ~other
                targets = one if one & sight[one] else trapped
                if targets and len(houses) > 1:
                    yield Step(
                        self.name,
                        self.rating(),
                        eliminations=candidates_in(targets, digit),
                        houses=houses,
                        cells=cells_of(one | other),
                        digits=(digit,),
                        groups=(cells_of(one), cells_of(other)),
                    )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, peers = Words(position, symbols), position.rules.peers
        digit, (one, other) = say.digits(step.digits), step.groups
        colours = (
            f"The digit {digit} has just two places in each of {say.houses(step.houses)}, so it "
            f"fills either {say.cells(one)}, or else {say.cells(other)}."
        )
        for first, second in combinations(one, 2):
            if second in peers[first]:
                return (
                    f"{colours} It cannot be the first set, where {say.cell(first)} sees "
                    f"{say.cell(second)}: {say.outcome(step)}."
                )
        seen_pairs = "; ".join(
            f"{say.cell(cell)} sees "
            + say.cells(next(c for c in colour if c in peers[cell]) for colour in step.groups)
            for cell, _ in step.eliminations
        )
        trap = f"A cell that sees both sets cannot be {digit}"
        return f"{colours} {trap} ({seen_pairs}): {say.outcome(step)}."


def _clusters(links: list[Area]) -> Iterator[tuple[tuple[House, ...], int, int]]:
    """Each group of linked cells: the houses that first reached them, and the two colours."""
    coloured = 0
    for start in links:
        if start.cells & coloured:
            continue
        houses = []
        one, other = start.cells & -start.cells, 0
        while link := next((a for a in links if (a.cells & (one | other)).bit_count() == 1), None):
            houses.append(link.house)
            if link.cells & one:
                other |= link.cells & ~one
            else:
                one |= link.cells & ~other
        coloured |= one | other
        yield tuple(houses), one, other
