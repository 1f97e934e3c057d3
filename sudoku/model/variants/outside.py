"""Clues outside the grid that look along a row or a column from one end."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, ClassVar, Literal

from sudoku.model.digits import house_sum
from sudoku.model.errors import InputError
from sudoku.model.marks import Mark, OutsideMark
from sudoku.model.primitives import Automaton, Primitive
from sudoku.model.rules import Rules
from sudoku.model.variants.building import row_or_column
from sudoku.model.variants.declaration import FPuzzles, Placement, Variant
from sudoku.model.variants.fields import Cells, Number, Word, grid_size
from sudoku.model.variants.unrolling import Layers, unrolled

_Pair = tuple[int, int]
_DONE = (-1, -1)
"""The state in which the clue is met, whatever follows."""


@dataclass(frozen=True)
class OutsideClue(Variant):
    """Either `row` or `column` is given, counted from 1. The usual side is the left or the top."""

    noun: ClassVar[str]
    frame: ClassVar[Literal["circle", "square", "diamond", "brackets"]]
    placement = Placement.OUTSIDE_ROW_OR_COLUMN

    value: Annotated[int, Number(1, grid_size, lenient=True)]
    row: Annotated[int | None, Number(1, grid_size)] = None
    column: Annotated[int | None, Number(1, grid_size)] = None
    side: Annotated[str | None, Word(("left", "right", "top", "bottom"))] = None

    def check(self, rules: Rules) -> None:
        if (self.row is None) == (self.column is None):
            raise InputError(f"{self.name} needs either a row or a column from 1 to {rules.size}")
        super().check(rules)
        sides = ("left", "right") if self.row else ("top", "bottom")
        if self.side not in (None, *sides):
            raise self.fault(rules, f"must look from the {' or the '.join(sides)}")

    @property
    def looks_back(self) -> bool:
        return self.side in ("right", "bottom")

    def line(self, rules: Rules) -> Cells:
        """The cells, from the clue inwards."""
        cells = row_or_column(rules, self.row, self.column)
        return cells[::-1] if self.looks_back else cells

    def advance(self, state: _Pair, digit: int) -> _Pair | None:
        """The next state, from (0, 0) on; None if the clue is broken."""
        raise NotImplementedError

    def accepts(self, state: _Pair, size: int) -> bool:
        return state == _DONE

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        yield Automaton(self.line(rules), _layers(type(self)(self.value), rules.size))

    def marks(self, rules: Rules) -> Iterator[Mark]:
        edge = rules.size if self.looks_back else -1
        row, column = (self.row - 1, edge) if self.row else (edge, (self.column or 1) - 1)
        yield OutsideMark(row, column, str(self.value), frame=self.frame)

    def label(self, rules: Rules) -> str:
        line = f"row {self.row}" if self.column is None else f"column {self.column}"
        side = self.side or ("left" if self.column is None else "top")
        return f"the {self.value} {self.noun} at the {side} of {line}"


@lru_cache(maxsize=64)
def _layers(clue: OutsideClue, size: int) -> Layers:
    def advance(state: _Pair, digit: int) -> _Pair | None:
        return state if state == _DONE else clue.advance(state, digit)

    return unrolled(size, size, (0, 0), advance, lambda state: clue.accepts(state, size))


@dataclass(frozen=True)
class XSum(OutsideClue):
    name = "x-sum"
    title = "X-sum"
    fpuzzles = FPuzzles("xsum")
    noun = "X-sum"
    frame = "circle"

    value: Annotated[int, Number(1, house_sum, lenient=True)]

    def advance(self, state: _Pair, digit: int) -> _Pair | None:
        to_come, total = (state[0] or digit) - 1, state[1] + digit
        if to_come:
            return (to_come, total) if total < self.value else None
        return _DONE if total == self.value else None

    def wording(self, rules: Rules) -> str:
        return (
            "A number in a circle outside the grid is the sum of the nearest X digits, "
            "where X is the nearest digit."
        )


class Skyscraper(OutsideClue):
    name = "skyscraper"
    title = "Skyscraper"
    fpuzzles = FPuzzles("skyscraper")
    noun = "skyscraper clue"
    frame = "square"

    def advance(self, state: _Pair, digit: int) -> _Pair | None:
        tallest, seen = state
        if digit <= tallest:
            return state if digit < tallest else None
        return (digit, seen + 1) if seen < self.value else None

    def accepts(self, state: _Pair, size: int) -> bool:
        return state == (size, self.value)

    def wording(self, rules: Rules) -> str:
        return (
            "A number in a square outside the grid counts the digits "
            "that are greater than all those nearer to it."
        )


class HiddenSkyscraper(OutsideClue):
    name = "hidden-skyscraper"
    title = "Hidden skyscraper"
    noun = "hidden skyscraper clue"
    frame = "brackets"

    def advance(self, state: _Pair, digit: int) -> _Pair | None:
        if digit > state[0]:
            return None if digit == self.value else (digit, 0)
        return _DONE if digit == self.value else None

    def wording(self, rules: Rules) -> str:
        return (
            "A number in brackets outside the grid is the first digit from there "
            "that is smaller than one before it."
        )


class NumberedRoom(OutsideClue):
    name = "numbered-room"
    title = "Numbered room"
    noun = "numbered room"
    frame = "diamond"

    def advance(self, state: _Pair, digit: int) -> _Pair | None:
        if to_come := (state[0] or digit) - 1:
            return None if digit == self.value else (to_come, 0)
        return _DONE if digit == self.value else None

    def wording(self, rules: Rules) -> str:
        return (
            "A number in a diamond outside the grid is the digit in the Xth cell from there, "
            "where X is the nearest digit."
        )
