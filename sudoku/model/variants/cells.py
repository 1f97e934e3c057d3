"""Rules about marked cells: parity, extremes, quadruples and clones."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from sudoku.model.marks import BorderMark, CellMark, Mark, ShadeMark
from sudoku.model.primitives import Primitive
from sudoku.model.rules import Rules
from sudoku.model.variants.building import allowed, automaton, related, side_by_side
from sudoku.model.variants.declaration import FPuzzles, Placed, Placement
from sudoku.model.variants.fields import CellList, Cells, Digits
from sudoku.model.variants.shortcuts import Shortcut, digit_counts


class _MarkedCells(Placed):
    """A rule for each of `cells` on its own."""

    placement = Placement.EACH_CELL
    shape: ClassVar[Literal["disc", "square", "inward", "outward"]]

    def marks(self, rules: Rules) -> Iterator[Mark]:
        return (CellMark((cell,), self.shape) for cell in self.cells)


class Odd(_MarkedCells):
    name = "odd"
    title = "Odd"
    name_is_common_word = True
    fpuzzles = FPuzzles("odd")
    noun = "odd circle"
    shape = "disc"

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        return (allowed(rules, cell, lambda digit: digit % 2 == 1) for cell in self.cells)

    def wording(self, rules: Rules) -> str:
        return "A digit on a grey circle is odd."


class Even(_MarkedCells):
    name = "even"
    title = "Even"
    name_is_common_word = True
    fpuzzles = FPuzzles("even")
    noun = "even square"
    shape = "square"

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        return (allowed(rules, cell, lambda digit: digit % 2 == 0) for cell in self.cells)

    def wording(self, rules: Rules) -> str:
        return "A digit on a grey square is even."


class _Extreme(_MarkedCells):
    def borders(self, rules: Rules) -> Iterator[tuple[int, int]]:
        """Each of `cells` with each side neighbour that is not marked the same way."""
        alike = {c for r in rules.constraints if isinstance(r, type(self)) for c in r.cells}
        for pair in side_by_side(rules):
            for cell, neighbour in (pair, (pair[1], pair[0])):
                if cell in self.cells and neighbour not in alike:
                    yield cell, neighbour


class Minimum(_Extreme):
    name = "minimum"
    title = "Minimum"
    name_is_common_word = True
    fpuzzles = FPuzzles("minimum")
    noun = "minimum cell"
    shape = "inward"

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        return related(rules, self.borders(rules), lambda own, beside: own < beside)

    def wording(self, rules: Rules) -> str:
        return "A cell with inward arrows is lower than each side neighbour without them."


class Maximum(_Extreme):
    name = "maximum"
    title = "Maximum"
    name_is_common_word = True
    fpuzzles = FPuzzles("maximum")
    noun = "maximum cell"
    shape = "outward"

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        return related(rules, self.borders(rules), lambda own, beside: own > beside)

    def wording(self, rules: Rules) -> str:
        return "A cell with outward arrows is higher than each side neighbour without them."


@dataclass(frozen=True)
class Quadruple(Placed):
    name = "quadruple"
    title = "Quadruple"
    fpuzzles = FPuzzles("quadruple")
    noun = "quadruple"
    placement = Placement.CORNER

    cells: Annotated[Cells, CellList(4, 4)]
    digits: Annotated[tuple[int, ...], Digits(most=4)]

    def is_on_a_corner(self, rules: Rules) -> bool:
        first, size = min(self.cells), rules.size
        square = {first, first + 1, first + size, first + size + 1}
        return set(self.cells) == square and first % size < size - 1

    def doubts(self, rules: Rules) -> Iterator[str]:
        if not self.is_on_a_corner(rules):
            yield f"warning: the cells of {self.label(rules)} do not lie around one corner"

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        def advance(missing: tuple[int, ...], digit: int) -> tuple[int, ...]:
            if digit not in missing:
                return missing
            at = missing.index(digit)
            return missing[:at] + missing[at + 1 :]

        yield automaton(rules, self.cells, self.digits, advance, lambda missing: not missing)

    def shortcuts(self, rules: Rules) -> list[Shortcut] | None:
        limits = {digit: range(self.digits.count(digit), 5) for digit in self.digits}
        return digit_counts(rules, self.cells, [limits])

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield BorderMark(self.cells, "white", " ".join(map(str, self.digits)))

    def wording(self, rules: Rules) -> str:
        return "The digits in a circle on a corner all appear in the four cells around it."


@dataclass(frozen=True)
class Clone(Placed):
    name = "clone"
    title = "Clone"
    name_is_common_word = True
    fpuzzles = FPuzzles("clone", renamed=(("copy", "cloneCells"),))
    noun = "clone"
    placement = Placement.TWO_GROUPS

    cells: Annotated[Cells, CellList(ordered=True)]
    copy: Annotated[Cells, CellList(ordered=True, repeats=True)]

    def check(self, rules: Rules) -> None:
        super().check(rules)
        if len(self.copy) != len(self.cells):
            raise self.fault(rules, f"has {len(self.cells)} cells, and its copy {len(self.copy)}")

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        return related(rules, zip(self.cells, self.copy, strict=True), lambda a, b: a == b)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        clones = [rule for rule in rules.constraints if isinstance(rule, Clone)]
        # Extra regions number their shades from 0 upwards, so clones go downwards.
        yield ShadeMark(self.cells + self.copy, -1 - clones.index(self))

    def wording(self, rules: Rules) -> str:
        return "Shaded areas of the same shape hold the same digits in the same places."
