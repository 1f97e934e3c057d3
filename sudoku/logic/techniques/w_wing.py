"""W-Wing: two cells with the same two candidates, tied together by a house."""

from collections.abc import Iterator
from itertools import combinations, permutations

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.geometry import candidates_in, geometry_of, places_of
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS, digits_of
from sudoku.model.position import Position
from sudoku.model.step import Step


class WWing(RatedTechnique):
    """Two cells with the same pair cannot both hold one digit of it, so one holds the other.

    Evidence: the two cells of `groups[0]` have just the candidates `digits`. `groups[1]` are the
    two places of `digits[0]` in `houses[0]`, and each sees its counterpart in `groups[0]`.
    """

    name = "w-wing"
    title = "W-Wing"
    ratings = (4.4, 4.4)
    for_ratings = False

    def search(self, position: Position) -> Iterator[Step]:
        geometry, places, masks = geometry_of(position.rules), places_of(position), position.masks
        pairs = [cell for cell, mask in enumerate(masks) if mask.bit_count() == 2]
        for first, second in combinations(pairs, 2):
            if masks[first] != masks[second] or geometry.peers[first] >> second & 1:
                continue
            sight = geometry.peers[first], geometry.peers[second]
            for tie, digit in permutations(digits_of(masks[first])):
                targets = places[digit] & sight[0] & sight[1]
                for house, members in geometry.areas if targets else ():
                    spots = places[tie] & members
                    ends = cells_of(spots & sight[0]) + cells_of(spots & sight[1])
                    if spots.bit_count() == len(ends) == len(set(ends)) == 2 and all(
                        spots & seen for seen in sight
                    ):
                        yield Step(
                            self.name,
                            self.rating(),
                            eliminations=candidates_in(targets, digit),
                            houses=(house,),
                            cells=(first, second, *ends),
                            digits=(tie, digit),
                            groups=((first, second), ends),
                        )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        wings, ends = step.groups
        tie, digit = map(say.digit, step.digits)
        return (
            f"{say.cells(wings)} can each hold only {say.options(wings[0])}, and cannot both be "
            f"{tie}, as that would take {tie} from {say.cells(ends)}, its only places in "
            f"{step.houses[0].name}. So one of them is {digit}, and no cell that sees both can "
            f"be: {say.outcome(step)}."
        )
