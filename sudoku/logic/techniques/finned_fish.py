"""Finned and sashimi fish: a fish but for a few extra places, its fins."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.geometry import Area, Geometry, candidates_in, geometry_of, places_of
from sudoku.logic.techniques.words import Words, number
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.step import Step

_FISH = {2: ("X-Wing", 3.5, 4.3), 3: ("Swordfish", 4.6, 4.7), 4: ("Jellyfish", 5.4, 5.5)}

_Lines = tuple[Area, ...]


class FinnedFish(RatedTechnique):
    """Either a fin holds the digit or the plain fish is true, so what both rule out can go.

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

    def search(self, position: Position) -> Iterator[Step]:
        geometry = geometry_of(position.rules)
        for digit, spots in enumerate(places_of(position)):
            position.check_time()
            for bases, covers in _shapes(geometry, spots, self.size):
                if step := self._step(geometry, digit, spots, bases, covers):
                    yield step

    def _step(
        self, geometry: Geometry, digit: int, spots: int, bases: _Lines, covers: _Lines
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
            self.rating(),
            eliminations=candidates_in(covered & ~inside & geometry.seeing(fins), digit),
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
            f"{say.houses(step.cover)}, or in {the_fins} {say.cells(fins)}. Either {a_fin} "
            f"is {digit}, or those {count} {base}s use up the {digit}s of the {count} {cover}s, so "
            f"no other cell of the {cover}s that sees {the_fins} can be {digit}: "
            f"{say.outcome(step)}."
        )


class SashimiFish(FinnedFish):
    """A finned fish in which some line has a single place that is not a fin."""

    sashimi = True


@lru_cache(maxsize=256)  # A step changes the places of few digits.
def _shapes(geometry: Geometry, spots: int, size: int) -> list[tuple[_Lines, _Lines]]:
    """The base and cover lines of each fish, finned or not, that removes a candidate."""
    rows, columns = geometry.of_kind("row"), geometry.of_kind("column")
    by_rows = _shapes_along(rows, columns, geometry, spots, size)
    return list(dict.fromkeys([*by_rows, *_shapes_along(columns, rows, geometry, spots, size)]))


def _shapes_along(
    along: list[Area], across: list[Area], geometry: Geometry, spots: int, size: int
) -> Iterator[tuple[_Lines, _Lines]]:
    """Start from the candidate to remove: were it true, the bases would lack a cover line."""
    lines = [line for line in along if (spots & line.cells).bit_count() >= 2]
    if len(lines) < size:
        return
    crossing = {c: 1 << at for at, line in enumerate(across) for c in cells_of(spots & line.cells)}
    for target in cells_of(spots):
        unseen = spots & ~geometry.peers[target]
        narrow = [
            (line, sum(map(crossing.__getitem__, cells_of(left))))
            for line in lines
            if (left := unseen & line.cells).bit_count() < size and not left >> target & 1
        ]
        for chosen in combinations(narrow, size):
            crossed = crossing[target]
            for _, its_crossings in chosen:
                crossed |= its_crossings
            if crossed.bit_count() == size:
                covers = tuple(across[index] for index in cells_of(crossed))
                yield tuple(line for line, _ in chosen), covers
