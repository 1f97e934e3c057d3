"""What follows when one of a pattern's *extra candidates* must be true.

Unique rectangles, unique loops and BUG all end this way. In their steps `escapes` are those
candidates, `groups[0]` are the cells that have them, and `form` says what is made of them:

- 'type 1': they lie in one cell, which loses its other candidates.
- 'type 2': they are all one digit, which leaves the cells that see all of them.
- 'type 3': they lie in `houses[0]`, and count there as one cell. With the cells `groups[1]` it
  makes a naked subset of the digits `locked`, which leave the rest of the house.
- 'type 4': they lie in two cells, which are the only places for `locked[0]` in `houses[0]`. So one
  cell holds that digit and the other an extra, and both lose every other candidate.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from sudoku.logic.techniques.base import raised
from sudoku.logic.techniques.bit_sets import union
from sudoku.logic.techniques.geometry import geometry_of
from sudoku.logic.techniques.words import Words, no_peer_can
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import bit, digits_of
from sudoku.model.messages import listed
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Candidate, Step

LARGEST_SUBSET = 6


class ExtraCandidates:
    """The steps that `pattern` leads to, given the mask of extras in each cell that has any."""

    def __init__(self, position: Position, pattern: Step, extras: dict[int, int]) -> None:
        self.masks, self.geometry = position.masks, geometry_of(position.rules)
        self.extras = dict(sorted(extras.items()))
        self.members = cell_set(extras)
        self.digits = union(extras.values())
        escapes = [Candidate(c, d) for c, mask in self.extras.items() for d in digits_of(mask)]
        self.pattern = replace(pattern, escapes=tuple(escapes), groups=(tuple(self.extras),))
        self.houses = [
            house
            for house, cells in self.geometry.areas_at[min(extras)]
            if not self.members & ~cells
        ]

    def steps(self) -> Iterator[Step]:
        """Types 1, 2, 3 and 4, in that order."""
        if len(self.extras) == 1:
            return self.removing({cell: ~mask for cell, mask in self.extras.items()}, "type 1")
        return self._spread_steps()

    def removing(
        self,
        removals: dict[int, int],
        form: str,
        house: House | None = None,
        locked: int = 0,
        helpers: tuple[int, ...] = (),
        tenths: int = 0,
    ) -> Iterator[Step]:
        """The step that takes a mask from each cell, unless it would change nothing."""
        removed = tuple(
            Candidate(cell, digit)
            for cell, mask in removals.items()
            for digit in digits_of(self.masks[cell] & mask)
        )
        if removed:
            yield replace(
                self.pattern,
                rating=raised(self.pattern.rating, tenths),
                eliminations=removed,
                houses=(house,) if house else (),
                groups=self.pattern.groups + ((helpers,) if helpers else ()),
                form=form,
                locked=tuple(digits_of(locked)),
            )

    def others(self, house: House) -> list[int]:
        """The open cells of the house that have no extra candidate."""
        return [cell for cell in house.cells if self.masks[cell] and cell not in self.extras]

    def _spread_steps(self) -> Iterator[Step]:
        if self.digits.bit_count() == 1:
            seeing = cells_of(self.geometry.seeing(self.members))
            yield from self.removing(dict.fromkeys(seeing, self.digits), "type 2")
        else:
            for house in self.houses:
                yield from self._naked_subsets(house)
        if len(self.extras) == 2:
            for house in self.houses:
                yield from self._confined_digits(house)

    def _naked_subsets(self, house: House) -> Iterator[Step]:
        others = self.others(house)
        for size in range(self.digits.bit_count(), LARGEST_SUBSET + 1):
            fitting = [c for c in others if (self.masks[c] | self.digits).bit_count() <= size]
            for helpers in combinations(fitting, size - 1):
                digits = self.digits
                for cell in helpers:
                    digits |= self.masks[cell]
                if digits.bit_count() == size:
                    removals = {cell: digits for cell in others if cell not in helpers}
                    yield from self.removing(removals, "type 3", house, digits, helpers, size - 1)

    def _confined_digits(self, house: House) -> Iterator[Step]:
        first, second = self.extras
        confined = self.masks[first] & self.masks[second] & ~self.digits
        for cell in self.others(house):
            confined &= ~self.masks[cell]
        for digit in digits_of(confined):
            removals = {cell: ~(mask | bit(digit)) for cell, mask in self.extras.items()}
            yield from self.removing(removals, "type 4", house, bit(digit))


def extras_text(step: Step, say: Words) -> str:
    """That an extra candidate is true, and what follows: 'r1c1 is 3 or r1c2 is 3: remove ...'."""
    either = listed(
        (
            f"{say.cell(cell)} is {say.digits((d for c, d in step.escapes if c == cell), 'or')}"
            for cell in step.groups[0]
        ),
        "or",
    )
    if step.form == "type 2":
        either += f", and {no_peer_can(step.groups[0])}"
    elif step.form == "type 3":
        either += (
            f", which with {say.cells(step.groups[1])} uses up {say.digits(step.locked)} "
            f"in {step.houses[0].name}"
        )
    elif step.form == "type 4":
        either += (
            f", and the other of the two is {say.digits(step.locked)}, which has no other place "
            f"in {step.houses[0].name}"
        )
    return f"{either}: {say.outcome(step)}"
