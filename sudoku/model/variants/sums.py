"""Rules about sums: killer cages, arrows, little killers and sandwiches."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, ClassVar, NamedTuple

from sudoku.model.digits import bit, house_sum
from sudoku.model.errors import InputError
from sudoku.model.marks import THIN_LINE, CageMark, CellMark, LineMark, LineStyle, Mark, OutsideMark
from sudoku.model.primitives import AllDifferent, Automaton, Primitive
from sudoku.model.rules import Rules
from sudoku.model.variants.building import linear_sum, row_or_column
from sudoku.model.variants.declaration import FPuzzles, Placed, Placement, Variant, leaps_in
from sudoku.model.variants.fields import CellList, Cells, Number, grid_size
from sudoku.model.variants.shortcuts import Shortcut
from sudoku.model.variants.unrolling import Layers, unrolled


@dataclass(frozen=True)
class Killer(Placed):
    name = "killer"
    title = "Killer"
    other_names = ("cage",)
    fpuzzles = FPuzzles("killercage")
    noun = "cage"

    cells: Annotated[Cells, CellList(most=grid_size)]
    sum: Annotated[int | None, Number(1, house_sum, lenient=True)] = None

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        yield AllDifferent(self.cells)
        if self.sum is not None:
            yield from linear_sum(((cell, 1) for cell in self.cells), self.sum)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield CageMark(self.cells, "" if self.sum is None else str(self.sum))

    def label(self, rules: Rules) -> str:
        cage = "cage" if self.sum is None else f"{self.sum} cage"
        return f"the {cage} at {rules.cell_name(min(self.cells))}"

    def wording(self, rules: Rules) -> str:
        return "The digits in a cage do not repeat, and sum to the number in its corner."


@dataclass(frozen=True)
class Arrow(Placed):
    """`cells` is the shaft, without the circle. A circle of several cells is a decimal number."""

    name = "arrow"
    title = "Arrow"
    fpuzzles = FPuzzles("arrow")
    noun = "arrow"
    placement = Placement.CIRCLE_AND_LINE
    line_style: ClassVar[LineStyle] = THIN_LINE._replace(end="arrowhead")

    cells: Annotated[Cells, CellList(ordered=True, repeats=True)]
    circle: Annotated[Cells, CellList(most=4)]

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        places = enumerate(sorted(self.circle, reverse=True))
        number = [(cell, -(10**place)) for place, cell in places]
        return linear_sum([*reversed(number), *((cell, 1) for cell in self.cells)], 0)

    def doubts(self, rules: Rules) -> Iterator[str]:
        if self.circle != (ordered := tuple(sorted(self.circle))):
            names = " ".join(map(rules.cell_name, ordered))
            yield f"the circle of {self.label(rules)} is a number in reading order: {names}"
        yield from leaps_in(self.cells, self.label(rules), rules)

    def path(self, rules: Rules) -> Cells:
        """The shaft, led by the circle's cell that is nearest to it."""
        row, column = divmod(self.cells[0], rules.size)
        nearest = min(
            self.circle, key=lambda c: abs(c // rules.size - row) + abs(c % rules.size - column)
        )
        return (nearest, *self.cells)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield LineMark(self.path(rules), self.line_style)
        yield CellMark(tuple(sorted(self.circle)), "ring")

    def label(self, rules: Rules) -> str:
        start, end = rules.cell_name(self.circle[0]), rules.cell_name(self.cells[-1])
        return f"the arrow from {start} to {end}"

    def wording(self, rules: Rules) -> str:
        return "The digits along an arrow sum to the number in its circle."


@dataclass(frozen=True)
class LittleKiller(Placed):
    """`cells` run along a diagonal, away from the clue."""

    name = "little-killer"
    title = "Little killer"
    fpuzzles = FPuzzles("littlekillersum")
    noun = "little killer diagonal"
    placement = Placement.OUTSIDE_DIAGONAL

    cells: Annotated[Cells, CellList(most=grid_size, ordered=True)]
    sum: Annotated[int, Number(1, lambda size: size * size, lenient=True)]

    def check(self, rules: Rules) -> None:
        super().check(rules)
        spots = [divmod(cell, rules.size) for cell in self.cells]
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(spots)}
        row, column, (down, right) = self.clue(rules)
        outside = not (0 <= row < rules.size and 0 <= column < rules.size)
        if len(steps) > 1 or abs(down) != 1 or abs(right) != 1 or not outside:
            raise self.fault(rules, "does not run diagonally in from the edge")

    def clue(self, rules: Rules) -> tuple[int, int, tuple[int, int]]:
        """The row and column of the clue outside the grid, and the direction that it points in."""
        row, column = divmod(self.cells[0], rules.size)
        if len(self.cells) > 1:
            down, right = self.cells[1] // rules.size - row, self.cells[1] % rules.size - column
        else:
            down, right = (-1 if row else 1), (1 if column else -1)
        return row - down, column - right, (down, right)

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        return linear_sum(((cell, 1) for cell in self.cells), self.sum)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        row, column, direction = self.clue(rules)
        yield OutsideMark(row, column, str(self.sum), direction)

    def wording(self, rules: Rules) -> str:
        return "A number with an arrow outside the grid is the sum of that diagonal."


class _Filling(NamedTuple):
    """How far a sandwich has been read. Its crusts are the 1 and the highest digit."""

    crusts: tuple[int, ...] = ()
    total: int = 0
    used: int = 0


@lru_cache(maxsize=64)
def _sandwich(size: int, total: int, remembers: bool) -> Layers:
    """If it `remembers`, a state also has the digits between the crusts, so none repeats."""
    remembered = (1 << size) - 1 if remembers else 0
    closed = _Filling((1, size))

    def advance(state: _Filling, digit: int) -> _Filling | None:
        if digit in state.crusts or bit(digit) & state.used:
            return None
        if digit in closed.crusts:
            if not state.crusts:
                return _Filling((digit,))
            return closed if state.total == total else None
        if len(state.crusts) != 1:
            return state
        if state.total + digit > total:
            return None
        return _Filling(state.crusts, state.total + digit, state.used | bit(digit) & remembered)

    return unrolled(size, size, _Filling(), advance, closed.__eq__)


@dataclass(frozen=True)
class Sandwich(Variant):
    """Either `row` or `column` is given, counted from 1."""

    name = "sandwich"
    title = "Sandwich"
    fpuzzles = FPuzzles("sandwichsum")
    placement = Placement.OUTSIDE_ROW_OR_COLUMN

    sum: Annotated[int, Number(0, lambda size: house_sum(size - 1) - 1, lenient=True)]
    row: Annotated[int | None, Number(1, grid_size)] = None
    column: Annotated[int | None, Number(1, grid_size)] = None

    def check(self, rules: Rules) -> None:
        if (self.row is None) == (self.column is None):
            raise InputError(f"a sandwich needs either a row or a column from 1 to {rules.size}")
        super().check(rules)

    def line(self, rules: Rules) -> Cells:
        return row_or_column(rules, self.row, self.column)

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        # Remembering the filling's digits prunes far more, but only small grids can afford it.
        yield Automaton(self.line(rules), _sandwich(rules.size, self.sum, rules.size <= 9))

    def shortcuts(self, rules: Rules) -> list[Shortcut] | None:
        """On a small grid the compiled search keeps the digits from repeating by itself."""
        if rules.size > 9:
            return None
        return [Automaton(self.line(rules), _sandwich(rules.size, self.sum, False))]

    def marks(self, rules: Rules) -> Iterator[Mark]:
        row, column = (self.row or 0) - 1, (self.column or 0) - 1
        taken = {r.clue(rules)[:2] for r in rules.constraints if isinstance(r, LittleKiller)}
        if (row, column) in taken:
            row, column = (row, rules.size) if self.row else (rules.size, column)
        yield OutsideMark(row, column, str(self.sum))

    def label(self, rules: Rules) -> str:
        line = f"row {self.row}" if self.column is None else f"column {self.column}"
        return f"the {self.sum} sandwich of {line}"

    def wording(self, rules: Rules) -> str:
        return (
            "A number outside the grid is the sum of the digits "
            f"between the 1 and the {rules.size} in that row or column."
        )
