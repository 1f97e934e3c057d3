"""Rules about two neighbouring cells: Kropki dots, XV, inequalities, and negative forms."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from sudoku.model.marks import BorderMark, Mark
from sudoku.model.messages import listed
from sudoku.model.primitives import Primitive
from sudoku.model.rules import Rules
from sudoku.model.variants.building import related, side_by_side
from sudoku.model.variants.declaration import FPuzzles, Placed, Placement, Variant
from sudoku.model.variants.fields import CellList, Cells, Choice, Number, Numbers, Word, grid_size


@dataclass(frozen=True)
class _BorderSign(Placed):
    """A sign on the border of two cells."""

    placement = Placement.BORDER

    cells: Annotated[Cells, CellList(2, 2)]

    def holds(self, first: int, second: int) -> bool:
        raise NotImplementedError

    def is_on_a_border(self, rules: Rules) -> bool:
        first, second = sorted(self.cells)
        return second - first == rules.size or (second - first == 1 and second % rules.size > 0)

    def doubts(self, rules: Rules) -> Iterator[str]:
        if not self.is_on_a_border(rules):
            yield f"warning: {self.label(rules)} joins cells that are not side by side"

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        return related(rules, [(self.cells[0], self.cells[1])], self.holds)

    def label(self, rules: Rules) -> str:
        return f"the {self.noun} between {' and '.join(map(rules.cell_name, self.cells))}"


@dataclass(frozen=True)
class Difference(_BorderSign):
    name = "difference"
    title = "Difference"
    other_names = ("white-dot",)
    name_is_common_word = True
    fpuzzles = FPuzzles("difference")
    noun = "white dot"

    value: Annotated[int, Number(1, lambda size: size - 1, lenient=True)] = 1

    def holds(self, first: int, second: int) -> bool:
        return abs(first - second) == self.value

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield BorderMark(self.cells, "white", "" if self.value == 1 else str(self.value))

    def wording(self, rules: Rules) -> str:
        if self.value == 1:
            return "Digits joined by a white dot are consecutive."
        return "Digits joined by a numbered white dot differ by that number."


@dataclass(frozen=True)
class Ratio(_BorderSign):
    name = "ratio"
    title = "Ratio"
    other_names = ("black-dot",)
    name_is_common_word = True
    fpuzzles = FPuzzles("ratio")
    noun = "black dot"

    value: Annotated[int, Number(2, grid_size, lenient=True)] = 2

    def holds(self, first: int, second: int) -> bool:
        return first == second * self.value or second == first * self.value

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield BorderMark(self.cells, "black", "" if self.value == 2 else str(self.value))

    def wording(self, rules: Rules) -> str:
        if self.value == 2:
            return "Of two digits joined by a black dot, one is twice the other."
        return "Of two digits joined by a numbered black dot, one is that many times the other."


@dataclass(frozen=True)
class XV(_BorderSign):
    name = "xv"
    title = "XV"
    fpuzzles = FPuzzles("xv")
    noun = "XV sign"
    letters: ClassVar[dict[int, str]] = {10: "X", 5: "V"}

    sum: Annotated[int, Choice(letters)]

    def holds(self, first: int, second: int) -> bool:
        return first + second == self.sum

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield BorderMark(self.cells, "text", self.letters[self.sum])

    def label(self, rules: Rules) -> str:
        return super().label(rules).replace(self.noun, self.letters.get(self.sum, self.noun))

    def wording(self, rules: Rules) -> str:
        return "Digits joined by an X sum to 10, and by a V to 5."


@dataclass(frozen=True)
class Inequality(_BorderSign):
    """The first cell is the smaller, as on a thermometer."""

    name = "inequality"
    title = "Inequality"
    other_names = ("less-than",)
    noun = "inequality sign"

    cells: Annotated[Cells, CellList(2, 2, ordered=True)]

    def holds(self, first: int, second: int) -> bool:
        return first < second

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield BorderMark(self.cells, "chevron")

    def wording(self, rules: Rules) -> str:
        return "An inequality sign points at the smaller digit."


class _Negative(Variant):
    """A rule for the side-by-side cells that no sign of the `exempting` kinds joins."""

    exempting: ClassVar[tuple[type[_BorderSign], ...]]

    def holds(self, first: int, second: int) -> bool:
        raise NotImplementedError

    def lifted_by(self) -> tuple[type[_BorderSign], ...]:
        return self.exempting

    def joined(self, rules: Rules) -> set[tuple[int, ...]]:
        signs = (rule for rule in rules.constraints if isinstance(rule, self.lifted_by()))
        return {tuple(sorted(sign.cells)) for sign in signs}

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        joined = self.joined(rules)
        return related(rules, (p for p in side_by_side(rules) if p not in joined), self.holds)

    def exception(self, rules: Rules, sign: str) -> str:
        return f", unless {sign} joins them" if self.joined(rules) else ""


class NonConsecutive(_Negative):
    name = "non-consecutive"
    title = "Non-consecutive"
    fpuzzles = FPuzzles("nonconsecutive")
    exempting = (Difference, Ratio)

    def holds(self, first: int, second: int) -> bool:
        return abs(first - second) != 1

    def wording(self, rules: Rules) -> str:
        return f"Side-by-side digits are not consecutive{self.exception(rules, 'a dot')}."


class NegativeRatio(_Negative):
    name = "negative-ratio"
    title = "Negative ratio"
    fpuzzles = FPuzzles("negative", listed_as="ratio")
    exempting = (Difference, Ratio)

    def holds(self, first: int, second: int) -> bool:
        return first != 2 * second and second != 2 * first

    def wording(self, rules: Rules) -> str:
        unless = self.exception(rules, "a dot")
        return f"Of two side-by-side digits, neither is twice the other{unless}."


class NegativeXV(_Negative):
    name = "negative-xv"
    title = "Negative XV"
    fpuzzles = FPuzzles("negative", listed_as="xv")
    exempting = (XV,)

    def holds(self, first: int, second: int) -> bool:
        return first + second not in XV.letters

    def wording(self, rules: Rules) -> str:
        unless = self.exception(rules, "an X or a V")
        return f"Side-by-side digits sum to neither 5 nor 10{unless}."


@dataclass(frozen=True)
class _Banned(_Negative):
    """A negative rule with a list of values. `exempting` begins with its own kind of sign."""

    verb: ClassVar[str]

    values: Annotated[tuple[int, ...], Numbers(1, 50, sample=(3,))]
    unless: Annotated[str, Word(("any-sign", "own-sign", "never"))] = "any-sign"

    def lifted_by(self) -> tuple[type[_BorderSign], ...]:
        return {"any-sign": self.exempting, "own-sign": self.exempting[:1], "never": ()}[
            self.unless
        ]

    def wording(self, rules: Rules) -> str:
        signs = " or ".join(f"a {kind.noun}" for kind in self.lifted_by()).replace("a XV", "an XV")
        banned = f"{self.verb} {listed(self.values, 'or')}"
        return f"Side-by-side digits never {banned}{self.exception(rules, signs)}."


class BannedDifferences(_Banned):
    name = "banned-differences"
    title = "Banned differences"
    exempting = (Difference, Ratio)
    verb = "differ by"

    def holds(self, first: int, second: int) -> bool:
        return abs(first - second) not in self.values


class BannedRatios(_Banned):
    name = "banned-ratios"
    title = "Banned ratios"
    exempting = (Ratio, Difference)
    verb = "have a ratio of"

    def holds(self, first: int, second: int) -> bool:
        return all(max(first, second) != min(first, second) * value for value in self.values)


class BannedSums(_Banned):
    name = "banned-sums"
    title = "Banned sums"
    exempting = (XV,)
    verb = "sum to"

    def holds(self, first: int, second: int) -> bool:
        return first + second not in self.values
