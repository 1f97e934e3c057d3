"""What a picture shows, whatever it is drawn on."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sudoku.model.digits import SYMBOLS
from sudoku.model.marks import Mark
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import Rules
from sudoku.model.step import Step


class Scene(NamedTuple):
    """A puzzle, with whatever has been written on it or is to be pointed out."""

    puzzle: Puzzle
    entries: Sequence[int] | None = None
    """Digits beside the givens, 0 where there is none. A whole solution will do."""
    marks: Sequence[int] | None = None
    """Pencil marks, a mask per cell. Without them, the puzzle's own candidates are shown."""
    step: Step | None = None
    """A deduction to illustrate. `entries` and `marks` are the position before it."""
    highlighted: Collection[int] = ()
    doubtful: Collection[int] = ()
    symbols: str = SYMBOLS
    title: str | None = None
    ringed: Sequence[int] | None = None
    """The pencil marks that would each leave one solution, a mask per cell."""
    caption: str = ""
    """A sentence to go under a picture."""

    def digit(self, cell: int) -> int:
        """The given or entry in a cell, or 0."""
        return self.puzzle.givens[cell] or (self.entries[cell] if self.entries else 0)

    def pencilled(self, cell: int) -> int:
        """The mask of the pencil marks to show in a cell."""
        if self.digit(cell):
            return 0
        if self.marks:
            return self.marks[cell]
        limits = self.puzzle.candidates
        return limits[cell] if limits and limits[cell] != self.puzzle.rules.all_digits else 0


def marks_of(rules: Rules) -> list[Mark]:
    """What the rules draw on the grid: cages, lines, dots and the like."""
    return [mark for constraint in rules.constraints for mark in constraint.marks(rules)]
