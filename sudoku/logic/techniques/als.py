"""ALS-XZ: two almost locked sets that cannot both hold some digit."""

from collections.abc import Iterator, Sequence
from functools import cache

from sudoku.logic.techniques.almost_locked_sets import (
    AlmostLockedSet,
    almost_locked_sets,
    set_in_house,
)
from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.bit_sets import having, union_at
from sudoku.logic.techniques.geometry import candidates_in, geometry_of, places_of
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS, bit
from sudoku.model.position import Position
from sudoku.model.step import Step


class AlsXz(RatedTechnique):
    """One of the two sets lacks the digit X, so holds every other: a shared Z is in one of them.

    If two digits are like X, each set takes one, and both are locked.

    Evidence: each of the two `groups` is an almost locked set in its house of `houses`. `digits`
    are the one or two digits whose every place in one set sees every place in the other.
    """

    name = "als-xz"
    title = "ALS-XZ"
    ratings = (6.4, 7.4)
    comparison_group = "simple chains"
    for_ratings = False

    def search(self, position: Position) -> Iterator[Step]:
        sets = almost_locked_sets(position)
        pairs = [(sets[one], sets[other]) for one, other in _tied_pairs(sets, position)]
        for one, other in sorted(
            pairs, key=lambda pair: (pair[0].cells | pair[1].cells).bit_count()
        ):
            yield from self._steps(one, other)

    def find_again(self, step: Step, position: Position) -> Iterator[Step]:
        """`find`, for just the step's two sets."""
        places = places_of(position)
        sets = [
            set_in_house(house, cell_set(cells), places, geometry_of(position.rules))
            for house, cells in zip(step.houses, step.groups, strict=True)
        ]
        if all(len(each.places) == each.cells.bit_count() + 1 for each in sets):
            yield from self._steps(*sets)

    def _steps(self, one: AlmostLockedSet, other: AlmostLockedSet) -> Iterator[Step]:
        shared = [digit for digit in one.places if digit in other.places]
        ties = [digit for digit in shared if not other.places[digit] & ~one.rivals[digit]]
        targets = {digit: one.rivals[digit] & other.rivals[digit] for digit in shared}
        if len(ties) == 1:
            del targets[ties[0]]
        elif len(ties) == 2:
            for digit in {*one.rivals, *other.rivals}.difference(ties):
                targets[digit] = one.rivals.get(digit, 0) | other.rivals.get(digit, 0)
        cells = cells_of(one.cells | other.cells)
        if len(ties) in (1, 2) and len(cells) > 2 and any(targets.values()):
            removed = (each for d, spots in targets.items() for each in candidates_in(spots, d))
            yield Step(
                self.name,
                self.capped_rating(max(0, len(cells) - 5)),
                eliminations=tuple(sorted(removed)),
                houses=(one.house, other.house),
                cells=cells,
                digits=tuple(ties),
                groups=(cells_of(one.cells), cells_of(other.cells)),
            )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        first, second = map(say.with_candidates, step.groups)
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


def _tied_pairs(sets: Sequence[AlmostLockedSet], position: Position) -> Iterator[tuple[int, int]]:
    """The indexes of sets that are apart, and share two ties, or a tie and something to remove.

    Trying every pair is slow, so each set is tried against all the others at once.
    """
    places = places_of(position)
    holding = [having([each.places.get(d, 0) for each in sets]) for d in range(len(places))]
    seeing = [having([each.rivals.get(d, 0) for each in sets]) for d in range(len(places))]

    @cache
    def partners(digit: int, rivals: int) -> tuple[int, int]:
        """The sets that the digit ties to one with these rivals, and those that share a rival."""
        inside, outside = (union_at(holding[digit], at) for at in (rivals, places[digit] & ~rivals))
        return inside & ~outside, union_at(seeing[digit], rivals)

    for index, each in enumerate(sets):
        position.check_time()
        useful = ties = targets = 0
        for digit, rivals in each.rivals.items():
            tied, sharing = partners(digit, rivals)
            useful |= tied & (ties | targets) | sharing & ties
            ties, targets = ties | tied, targets | sharing
        for later in cells_of(useful >> index):
            if not each.cells & sets[index + later].cells:
                yield index, index + later
