"""Unique rectangles and loops: two digits that must not be free to swap places.

Evidence: `cells` all have the two `digits` as candidates, and no rule but houses touches them.
Each house holds none of them, or one from an even and one from an odd index of `cells`. Were they
all filled from `digits`, swapping the two would give a second solution, so one of their other
candidates, the extras in `escapes`, is true. `extra_candidates.py` has the forms that follow.
One more is:

- 'type 3 hidden': two cells have extras, so at most one of them holds one of `digits`. In
  `houses[0]` the digits `locked` (`digits`, and perhaps others that are no extra) can go only
  there and in `groups[1]`, which is one cell short of them. So `groups[1]` hold nothing else.
"""

from collections.abc import Iterator
from itertools import chain, combinations

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.extra_candidates import ExtraCandidates, extras_text
from sudoku.logic.techniques.geometry import geometry_of
from sudoku.logic.techniques.words import Words, number
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS, digits_of, mask_of
from sudoku.model.position import Position
from sudoku.model.step import Step

LARGEST_HIDDEN_SUBSET = 4

# What a loop's length adds to the lowest rating of its technique.
_TENTHS_BY_LENGTH = {4: 0, 6: 0, 8: 1}
_TENTHS_FOR_LONGER = 4


def _loops(position: Position, first: int, longest: int) -> Iterator[tuple[int, ...]]:
    """The loops in which `first` is the first cell to have only the loop's two digits."""
    geometry, masks = geometry_of(position.rules), position.masks
    pair = masks[first]
    usable = ~geometry.constrained & cell_set(
        cell
        for cell, mask in enumerate(masks)
        if mask & pair == pair and (mask != pair or cell >= first)
    )

    # The two sides hold opposite digits, so a house with a cell of one needs a cell of the other.
    def extend(sides: tuple[int, int], extras: int, holders: int) -> Iterator[tuple[int, ...]]:
        for _, house in geometry.areas:
            if bool(house & sides[0]) != bool(house & sides[1]):
                break
        else:
            yield tuple(chain.from_iterable(zip(*map(cells_of, sides), strict=True)))
            return
        side = 1 if house & sides[0] else 0
        if 2 * sides[side].bit_count() == longest:
            return
        for cell in cells_of(house & usable & ~sides[1 - side]):
            extra = masks[cell] ^ pair
            wider, count = extras | extra, holders + bool(extra)
            if not geometry.peers[cell] & sides[side] and (count <= 2 or wider.bit_count() == 1):
                grown = sides[side] | 1 << cell
                yield from extend((sides[0], grown) if side else (grown, sides[1]), wider, count)

    if usable >> first & 1:
        yield from extend((1 << first, 0), 0, 0)


def _hidden_subsets(extras: ExtraCandidates, pair: int) -> Iterator[Step]:
    masks = extras.masks
    for house in extras.houses:
        others = extras.others(house)
        spare = 0
        for cell in others:
            spare |= masks[cell] & ~pair & ~extras.digits
        # The scale takes a subset as hidden only up to half of the open cells, else as naked.
        largest = min(LARGEST_HIDDEN_SUBSET, (len(others) + 1) // 2)
        for count in range(largest - 1):
            for added in combinations(digits_of(spare), count):
                digits = pair | mask_of(added)
                helpers = tuple(cell for cell in others if masks[cell] & digits)
                if len(helpers) == count + 1:
                    removals = dict.fromkeys(helpers, ~digits)
                    yield from extras.removing(
                        removals, "type 3 hidden", house, digits, helpers, count
                    )


class _DeadlyLoop(RatedTechnique):
    comparison_group = "unique loops"
    lengths: tuple[int, int]

    def search(self, position: Position) -> Iterator[Step]:
        steps: list[Step] = []
        for first, pair in enumerate(position.masks if position.unique else ()):
            if pair.bit_count() == 2:
                position.check_time()
                for loop in _loops(position, first, self.lengths[1]):
                    if len(loop) >= self.lengths[0]:
                        steps += self._steps(position, loop, pair)
        return iter(sorted(steps, key=lambda step: (step.rating, step.form)))

    def _steps(self, position: Position, loop: tuple[int, ...], pair: int) -> Iterator[Step]:
        extras = {cell: extra for cell in loop if (extra := position.masks[cell] ^ pair)}
        if not extras:
            return
        rating = self.rating(_TENTHS_BY_LENGTH.get(len(loop), _TENTHS_FOR_LONGER))
        pattern = Step(self.name, rating, cells=loop, digits=tuple(digits_of(pair)))
        candidates = ExtraCandidates(position, pattern, extras)
        yield from candidates.steps()
        if len(extras) == 2 and candidates.digits.bit_count() >= 2:
            yield from _hidden_subsets(candidates, pair)

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        danger = (
            f"If {say.cells(sorted(step.cells))} held only {say.digits(step.digits)}, the two "
            "digits could swap places and the puzzle would have two solutions."
        )
        if step.form != "type 3 hidden":
            return f"{danger} So {extras_text(step, say)}."
        helpers = step.groups[1]
        rest = "the other" if len(helpers) == 1 else f"the other {number(len(helpers))}"
        return (
            f"{danger} So at most one of {say.cells(step.groups[0])} is "
            f"{say.digits(step.digits, 'or')}, and {step.houses[0].name} needs "
            f"{say.cells(helpers)} for {rest} of {say.digits(step.locked)}: {say.outcome(step)}."
        )


class UniqueRectangle(_DeadlyLoop):
    """Four cells that must not be left with the same two digits. Evidence: see the module."""

    name = "unique-rectangle"
    title = "Unique Rectangle"
    ratings = (4.5, 5.0)
    lengths = (4, 4)


class UniqueLoop(_DeadlyLoop):
    """Six to eighteen cells that must not be left with two digits. Evidence: see the module."""

    name = "unique-loop"
    title = "Unique Loop"
    ratings = (4.6, 5.5)
    lengths = (6, 18)
