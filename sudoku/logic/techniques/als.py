"""ALS-XZ: two almost locked sets that cannot both hold some digit.

An *almost locked set* is some cells of a house with one candidate more than there are cells.
If it loses one digit, it holds all the others.
"""

from collections.abc import Iterator
from typing import NamedTuple

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.layout import cells_of, layout_of, places_of
from sudoku.logic.techniques.words import Words
from sudoku.model.digits import SYMBOLS, bit, digits_of
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Candidate, Step

_MOST_DIGITS = 9
_MOST_DIGITS_ON_LARGE_GRIDS = 5


class _Set(NamedTuple):
    house: House
    cells: int
    digits: int
    places: int
    """The set's candidates, with a cell set for each digit side by side in one int."""
    sight: int
    """Likewise, for each digit the candidates that see all of its places in the set."""


class AlsXz(RatedTechnique):
    """One of the two sets lacks the digit X, so holds every other: a shared Z is in one of them.

    If two digits are like X, each set takes one, and both are locked.

    Evidence: each of the two `groups` is an almost locked set in its house of `houses`. `digits`
    are the one or two digits whose every place in one set sees every place in the other.
    """

    name = "als-xz"
    title = "ALS-XZ"
    ratings = (6.4, 7.4)
    contest = "simple chains"
    for_ratings = False

    def find(self, position: Position) -> Iterator[Step]:
        by_size: dict[int, list[_Set]] = {}
        for each in _almost_locked_sets(position):
            by_size.setdefault(each.cells.bit_count(), []).append(each)
        sizes = sorted((a + b, b, a) for a in by_size for b in by_size if a <= b and a + b > 2)
        for _, larger, smaller in sizes:
            for index, one in enumerate(by_size[smaller]):
                position.check_time()
                for other in by_size[larger][index + 1 if larger == smaller else 0 :]:
                    if one.sight & other.places and (step := self._step(position, one, other)):
                        yield step

    def _step(self, position: Position, one: _Set, other: _Set) -> Step | None:
        shared = one.digits & other.digits
        if one.cells & other.cells or shared.bit_count() < 2:
            return None
        width = position.rules.cell_count
        planes = {digit: ((1 << width) - 1) << digit * width for digit in digits_of(shared)}
        unseen = other.places & ~one.sight
        ties = [digit for digit, plane in planes.items() if not unseen & plane]
        if not 1 <= len(ties) <= 2:
            return None
        tied = sum(planes[digit] for digit in ties)
        both = one.sight & other.sight
        false = both & ~tied if len(ties) == 1 else both | (one.sight | other.sight) & ~tied
        if not false:
            return None
        cells = cells_of(one.cells | other.cells)
        return Step(
            self.name,
            round(min(self.ratings[1], self.ratings[0] + 0.1 * max(0, len(cells) - 5)), 1),
            eliminations=tuple(sorted(Candidate(i % width, i // width) for i in cells_of(false))),
            houses=(one.house, other.house),
            cells=cells,
            digits=tuple(ties),
            groups=(cells_of(one.cells), cells_of(other.cells)),
        )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        first, second = (_described(say, cells) for cells in step.groups)
        opening = f"Two sets of cells each have one candidate too many: {first}, and {second}."
        if len(step.digits) == 2:
            return (
                f"{opening} Only one set can hold {say.digits(step.digits[:1])}, and only one "
                f"{say.digits(step.digits[1:])}, as their places see each other, so each takes one "
                "and holds all its other digits, which leave the cells that see all their places: "
                f"{say.outcome(step)}."
            )
        holders = "; ".join(
            f"{say.digit(digit)} is in "
            + say.cells((cell for cell in step.cells if position.masks[cell] & bit(digit)), "or")
            for digit in sorted({digit for _, digit in step.eliminations})
        )
        return (
            f"{opening} They cannot both hold {say.digits(step.digits)}, whose places see each "
            f"other, so one of them holds all its other digits, and {holders}: {say.outcome(step)}."
        )


def _described(say: Words, cells: tuple[int, ...]) -> str:
    digits = {digit for cell in cells for digit in digits_of(say.position.masks[cell])}
    return f"{say.cells(cells)} ({', '.join(map(say.digit, sorted(digits)))})"


def _almost_locked_sets(position: Position) -> Iterator[_Set]:
    layout, places = layout_of(position.rules), places_of(position)
    width, size = position.rules.cell_count, position.rules.size
    most = _MOST_DIGITS if size <= _MOST_DIGITS else _MOST_DIGITS_ON_LARGE_GRIDS
    met = set()
    for house, _ in layout.areas:
        position.check_time()
        subsets = [(0, 0)]
        for cell in house.cells:
            if mask := position.masks[cell]:
                wider = ((cells | 1 << cell, digits | mask) for cells, digits in subsets[:])
                subsets += (subset for subset in wider if subset[1].bit_count() <= most)
        for cells, digits in subsets:
            if digits.bit_count() == cells.bit_count() + 1 and cells not in met:
                met.add(cells)
                inside = sight = 0
                for digit in digits_of(digits):
                    spots = places[digit] & cells
                    inside |= spots << digit * width
                    sight |= (places[digit] & layout.seeing(spots)) << digit * width
                yield _Set(house, cells, digits, inside, sight)
