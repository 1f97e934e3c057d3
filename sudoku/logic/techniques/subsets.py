"""Subsets: as many cells as digits within one house."""

from collections.abc import Iterator

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.geometry import (
    Area,
    candidates_in,
    geometry_of,
    places_of,
    tight_groups,
)
from sudoku.logic.techniques.words import Words, number
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS, digits_of, mask_of
from sudoku.model.position import Position
from sudoku.model.step import Candidate, Step


class _Subset(RatedTechnique):
    form: str
    scale: tuple[float, ...]
    """The ratings of a pair, a triple and a quad."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.ratings = (self.scale[size - 2],) * 2
        self.title = f"{self.form} {('Pair', 'Triple', 'Quad')[size - 2]}"
        self.name = self.title.lower().replace(" ", "-")


class NakedSubset(_Subset):
    """Two to four cells of a house with only as many candidates, which leave its other cells.

    Evidence: `cells` lie in `houses[0]` (also `cover[0]`); `digits` are all their candidates.
    """

    form = "Naked"
    scale = (3.0, 3.6, 5.0)

    def search(self, position: Position) -> Iterator[Step]:
        masks = position.masks
        for house, _ in geometry_of(position.rules).scan:
            for chosen, digits in tight_groups([masks[cell] for cell in house.cells], self.size):
                cells = tuple(house.cells[index] for index in chosen)
                removed = tuple(
                    Candidate(cell, digit)
                    for cell in house.cells
                    if cell not in cells
                    for digit in digits_of(masks[cell] & digits)
                )
                if removed:
                    yield Step(
                        self.name,
                        self.rating(),
                        eliminations=removed,
                        houses=(house,),
                        cover=(house,),
                        cells=cells,
                        digits=tuple(digits_of(digits)),
                    )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        return (
            f"{say.cells(step.cells)} can hold only {say.digits(step.digits)}, so between them "
            f"they use up those {number(self.size)} digits in {step.houses[0].name}: "
            f"{say.outcome(step)}."
        )


def _hidden_groups(
    position: Position, places: list[int], size: int
) -> Iterator[tuple[Area, tuple[int, ...], int]]:
    """Each house, with `size` digits and the `size` cells that they are confined to."""
    for area in geometry_of(position.rules).scan:
        for digits, cells in tight_groups([spots & area.cells for spots in places], size):
            yield area, digits, cells


def _hidden_text(step: Step, say: Words) -> str:
    return (
        f"In {step.houses[0].name}, the digits {say.digits(step.digits)} can go only in "
        f"{say.cells(step.cells)}, so those {number(len(step.cells))} cells have no room for "
        "any other digit"
    )


class HiddenSubset(_Subset):
    """Two to four digits with only as many places in a house, which lose their other candidates.

    Evidence: `cells` are all the places of `digits` in `houses[0]`.
    """

    form = "Hidden"
    scale = (3.4, 4.0, 5.4)

    def search(self, position: Position) -> Iterator[Step]:
        for area, digits, members in _hidden_groups(position, places_of(position), self.size):
            cells = cells_of(members)
            removed = tuple(
                Candidate(cell, digit)
                for cell in cells
                for digit in digits_of(position.masks[cell] & ~mask_of(digits))
            )
            if removed:
                yield Step(
                    self.name,
                    self.rating(),
                    eliminations=removed,
                    houses=(area.house,),
                    cells=cells,
                    digits=digits,
                )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        return f"{_hidden_text(step, say)}: {say.outcome(step)}."


class DirectHiddenSubset(_Subset):
    """A hidden pair or triple that at once leaves a hidden single in the same house.

    Evidence: `cells` are all the places of `digits` in `houses[0]`. The placed digit has one
    place there outside `cells`. The step places it, and removes nothing.
    """

    form = "Direct Hidden"
    scale = (2.0, 2.5)

    def search(self, position: Position) -> Iterator[Step]:
        places = places_of(position)
        for area, digits, members in _hidden_groups(position, places, self.size):
            for digit, spots in enumerate(places):
                left = spots & area.cells & ~members
                if spots & members and left.bit_count() == 1:
                    yield Step(
                        self.name,
                        self.rating(),
                        placements=candidates_in(left, digit),
                        houses=(area.house,),
                        cells=cells_of(members),
                        digits=digits,
                    )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        return (
            f"{_hidden_text(step, say)}. That leaves {say.digit(step.placements[0].digit)} one "
            f"place in {step.houses[0].name}: {say.outcome(step)}."
        )
