"""Rules in which a digit says where another digit is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from sudoku.model.marks import THIN_LINE, CellMark, Mark
from sudoku.model.primitives import Primitive
from sudoku.model.rules import Rules
from sudoku.model.variants.building import automaton, related
from sudoku.model.variants.declaration import FPuzzles, Line, Placed, Placement, Variant
from sudoku.model.variants.fields import CellList, Cells


class Indexer(Placed):
    """The digit v at place i of a house puts the digit i at its place v."""

    placement = Placement.EACH_CELL
    letter: ClassVar[str]
    colour: ClassVar[str]

    def house_of(self, cell: int, rules: Rules) -> Cells:
        raise NotImplementedError

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        # The house holds the digit i just once, so each pointer works in both directions.
        def points(cell: int, own: int, target: int, place: int) -> Iterator[Primitive]:
            return related(rules, [(cell, target)], lambda a, b: (a == place) == (b == own))

        for cell in self.cells:
            house = self.house_of(cell, rules)
            for place, target in enumerate(house, 1):
                if target != cell:
                    yield from points(cell, house.index(cell) + 1, target, place)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        return (CellMark((cell,), "tint", self.letter, self.colour) for cell in self.cells)


class ColumnIndexer(Indexer):
    name = "column-indexer"
    title = "Column indexer"
    fpuzzles = FPuzzles("columnindexer")
    noun = "column indexer"
    letter, colour = "C", "#f9d5d5"

    def house_of(self, cell: int, rules: Rules) -> Cells:
        first = cell - cell % rules.size
        return tuple(range(first, first + rules.size))

    def wording(self, rules: Rules) -> str:
        return (
            "The digit in a red cell marked C is the column "
            "in which its row holds the number of the marked cell's column."
        )


class RowIndexer(Indexer):
    name = "row-indexer"
    title = "Row indexer"
    fpuzzles = FPuzzles("rowindexer")
    noun = "row indexer"
    letter, colour = "R", "#d3ebcd"

    def house_of(self, cell: int, rules: Rules) -> Cells:
        return tuple(range(cell % rules.size, rules.cell_count, rules.size))

    def wording(self, rules: Rules) -> str:
        return (
            "The digit in a green cell marked R is the row "
            "in which its column holds the number of the marked cell's row."
        )


class BoxIndexer(Indexer):
    name = "box-indexer"
    title = "Box indexer"
    fpuzzles = FPuzzles("boxindexer")
    noun = "box indexer"
    letter, colour = "B", "#cfe3f5"

    def check(self, rules: Rules) -> None:
        super().check(rules)
        if not set(self.cells) <= {cell for box in rules.boxes for cell in box}:
            raise self.fault(rules, "has a cell that lies in no box")

    def house_of(self, cell: int, rules: Rules) -> Cells:
        return next(box for box in rules.boxes if cell in box)

    def wording(self, rules: Rules) -> str:
        return (
            "The digit in a blue cell marked B is the place, in reading order, "
            "at which its box holds the number of the marked cell's place."
        )


@dataclass(frozen=True)
class ValueIndexing(Line):
    """The first cell holds a digit, and the second says which of the rest repeats it."""

    name = "value-indexing"
    title = "Value indexing"
    other_names = ("slingshot",)
    noun = "indexing arrow"
    line_style = THIN_LINE._replace(start="diamond", end="arrowhead")

    cells: Annotated[Cells, CellList(3, ordered=True, repeats=True)]

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        met = (0, 0)

        def advance(state: tuple[int, ...], digit: int) -> tuple[int, ...] | None:
            if len(state) < 2:
                return (*state, digit)
            wanted, to_come = state
            if to_come == 1:
                return met if digit == wanted else None
            return wanted, max(to_come - 1, 0)

        start: tuple[int, ...] = ()
        yield automaton(rules, self.cells, start, advance, lambda state: state == met)

    def wording(self, rules: Rules) -> str:
        return (
            "On an arrow from a diamond, the first digit after the diamond says "
            "how many cells further on the diamond's digit is repeated."
        )


class DutchFlatmates(Variant):
    """On 9x9 the digits are 5, 1 and 9. Other sizes take their middle, lowest and highest."""

    name = "dutch-flatmates"
    title = "Dutch flatmates"

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        size = rules.size
        middle = (size + 1) // 2

        def advance(wanted: tuple[int, ...], digit: int) -> tuple[int, ...]:
            """Any one of three things will do: another digit here, or either flatmate."""
            if not wanted or (digit != middle if wanted[0] == middle else digit == wanted[0]):
                return ()
            return wanted[1:] or (0,)

        def accepts(wanted: tuple[int, ...]) -> bool:
            return not wanted

        for cell in range(rules.cell_count):
            near = {cell: middle, cell - size: 1, cell + size: size}
            inside = {each: digit for each, digit in near.items() if 0 <= each < rules.cell_count}
            yield automaton(rules, tuple(inside), tuple(inside.values()), advance, accepts)

    def wording(self, rules: Rules) -> str:
        middle = (rules.size + 1) // 2
        return f"Each {middle} has a 1 just above it or a {rules.size} just below it, or both."
