"""Unique rectangles that have already lost a candidate, which the scale does not use."""

from collections.abc import Iterator

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.extra_candidates import ExtraCandidates, extras_text
from sudoku.logic.techniques.geometry import geometry_of
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cell_set
from sudoku.model.digits import SYMBOLS, digits_of
from sudoku.model.position import Position
from sudoku.model.step import Step


class IncompleteRectangle(RatedTechnique):
    """A swap needs only that the puzzle allows both digits, not that both are still candidates.

    Evidence: as for `UniqueRectangle`, but some of `cells` have only one of the two `digits`.
    """

    name = "incomplete-rectangle"
    title = "Incomplete Unique Rectangle"
    ratings = (4.7, 5.2)
    for_ratings = False

    def search(self, position: Position) -> Iterator[Step]:
        masks, steps = position.masks, list[Step]()
        for corners, pair in dict.fromkeys(_rectangles(position)) if position.unique else ():
            extras = {cell: extra for cell in corners if (extra := masks[cell] & ~pair)}
            if extras and any(pair & ~masks[cell] for cell in corners):
                digits = tuple(digits_of(pair))
                pattern = Step(self.name, self.rating(), cells=corners, digits=digits)
                steps += ExtraCandidates(position, pattern, extras).steps()
        return iter(sorted(steps, key=lambda step: (step.rating, step.form)))

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        return (
            f"None of {say.cells(sorted(step.cells))} is a clue, so if they held only "
            f"{say.digits(step.digits)}, the two digits could swap places and the puzzle would "
            f"have two solutions. So {extras_text(step, say)}."
        )


def _rectangles(position: Position) -> Iterator[tuple[tuple[int, ...], int]]:
    """Corners, in order round the rectangle, where the two digits of one of them could swap."""
    masks, size, allowed = position.masks, position.rules.size, position.puzzle.masks()
    geometry = geometry_of(position.rules)
    for corner, pair in enumerate(masks):
        if pair.bit_count() != 2:
            continue
        usable = {c for c, mask in enumerate(masks) if mask & pair and allowed[c] & pair == pair}
        for opposite in sorted(usable):
            (top, bottom), (left, right) = map(
                sorted, zip(divmod(corner, size), divmod(opposite, size), strict=True)
            )
            corners = (
                top * size + left,
                top * size + right,
                bottom * size + right,
                bottom * size + left,
            )
            if len(usable.intersection(corners)) < 4:
                continue
            one, other = cell_set(corners[::2]), cell_set(corners[1::2])
            houses = (cells for cell in corners for _, cells in geometry.areas_at[cell])
            balanced = all((h & one).bit_count() == (h & other).bit_count() == 1 for h in houses)
            if balanced and not (one | other) & geometry.constrained:
                yield corners, pair
