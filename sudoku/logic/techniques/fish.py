"""Fish: a digit whose places in some lines lie in only as many crossing lines."""

from collections.abc import Iterator

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.geometry import candidates_in, geometry_of, places_of, tight_groups
from sudoku.logic.techniques.words import Words, number
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.step import Step

_FISH = {2: ("X-Wing", 3.2), 3: ("Swordfish", 3.8), 4: ("Jellyfish", 5.2)}


class Fish(RatedTechnique):
    """X-Wing, Swordfish or Jellyfish: two, three or four lines.

    Evidence: `cells` are all the places of `digits[0]` in `houses`, which are all rows or all
    columns. They lie in `cover`: as many lines of the other kind.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.title, rating = _FISH[size]
        self.name = self.title.lower()
        self.ratings = (rating, rating)

    def search(self, position: Position) -> Iterator[Step]:
        geometry, places = geometry_of(position.rules), places_of(position)
        columns, rows = geometry.of_kind("column"), geometry.of_kind("row")
        for bases, covers in (columns, rows), (rows, columns):
            for digit, spots in enumerate(places):
                crossed = [
                    cell_set(at for at, cell in enumerate(base.house.cells) if spots >> cell & 1)
                    for base in bases
                ]
                for chosen, union in tight_groups(crossed, self.size):
                    inside = spots & sum(bases[index].cells for index in chosen)
                    covered = spots & sum(covers[index].cells for index in cells_of(union))
                    if covered != inside:
                        yield Step(
                            self.name,
                            self.rating(),
                            eliminations=candidates_in(covered & ~inside, digit),
                            houses=tuple(bases[index].house for index in chosen),
                            cover=tuple(covers[index].house for index in cells_of(union)),
                            cells=cells_of(inside),
                            digits=(digit,),
                        )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        digit, count = say.digits(step.digits), number(self.size)
        return (
            f"In {say.houses(step.houses)}, the digit {digit} can go only in "
            f"{say.houses(step.cover)}. Those {count} {step.houses[0].kind}s use up the {digit}s "
            f"of {'both' if self.size == 2 else 'all ' + count} {step.cover[0].kind}s: "
            f"{say.outcome(step)}."
        )
