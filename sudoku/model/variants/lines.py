"""Rules drawn as a line through cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise
from typing import Annotated

from sudoku.model.marks import THIN_LINE, LineMark, LineStyle, Mark
from sudoku.model.primitives import AllDifferent, Allowed, Primitive
from sudoku.model.rules import Rules
from sudoku.model.variants.building import automaton, linear_sum, related
from sudoku.model.variants.declaration import FPuzzles, Line
from sudoku.model.variants.fields import CellList, Cells, Number, grid_size
from sudoku.model.variants.shortcuts import Shortcut, digit_sets


@dataclass(frozen=True)
class Thermometer(Line):
    name = "thermometer"
    title = "Thermometer"
    other_names = ("thermo",)
    fpuzzles = FPuzzles("thermometer")
    noun = "thermometer"
    line_style = LineStyle("#cccccc", 0.27, start="bulb")

    cells: Annotated[Cells, CellList(ordered=True)]

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        return related(rules, pairwise(self.cells), lambda lower, higher: lower < higher)

    def wording(self, rules: Rules) -> str:
        return "The digits on a thermometer rise from its bulb."


class Palindrome(Line):
    name = "palindrome"
    title = "Palindrome"
    fpuzzles = FPuzzles("palindrome")
    noun = "palindrome"
    line_style = LineStyle("#cccccc", 0.27)

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        mirrored = ((self.cells[i], self.cells[-1 - i]) for i in range(len(self.cells) // 2))
        return related(rules, mirrored, lambda a, b: a == b)

    def wording(self, rules: Rules) -> str:
        return "The digits on a plain grey line read the same both ways."


class Between(Line):
    name = "between"
    title = "Between"
    name_is_common_word = True
    fpuzzles = FPuzzles("betweenline")
    noun = "between line"
    line_style = THIN_LINE._replace(start="ring", end="ring")

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        def advance(ends: tuple[int, ...], digit: int) -> tuple[int, ...] | None:
            if len(ends) < 2:
                return tuple(sorted((*ends, digit)))
            return ends if ends[0] < digit < ends[1] else None

        inner = tuple(dict.fromkeys(self.cells[1:-1]))
        cells = (self.cells[0], self.cells[-1], *inner)
        if inner and len(set(cells)) < len(cells):
            yield Allowed(cells[0], 0)  # The line runs through one of its ends: no digit fits.
        elif inner:
            no_ends: tuple[int, ...] = ()
            yield automaton(rules, cells, no_ends, advance, lambda ends: True)

    def wording(self, rules: Rules) -> str:
        return "The digits on a line between two circles lie strictly between those in the circles."


@dataclass(frozen=True)
class Renban(Line):
    name = "renban"
    title = "Renban"
    fpuzzles = FPuzzles("renban", drawn_in="#F067F0")
    noun = "renban line"
    line_style = LineStyle("#ecd0f7", 0.4)

    cells: Annotated[Cells, CellList(most=grid_size, ordered=True, repeats=True)]

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        cells = tuple(dict.fromkeys(self.cells))
        yield AllDifferent(cells)
        yield from related(rules, combinations(cells, 2), lambda a, b: 0 < abs(a - b) < len(cells))

    def shortcuts(self, rules: Rules) -> list[Shortcut] | None:
        cells = tuple(dict.fromkeys(self.cells))
        return digit_sets(rules, cells, may_grow=lambda run: run[-1] - run[0] < len(run))

    def wording(self, rules: Rules) -> str:
        return "A purple line holds a run of consecutive digits, in any order."


def _half(size: int) -> int:
    return (size + 1) // 2


@dataclass(frozen=True)
class Whispers(Line):
    name = "whispers"
    title = "Whispers"
    other_names = ("german-whispers",)
    fpuzzles = FPuzzles("whispers", drawn_in="#67F067")
    noun = "whispers line"
    line_style = LineStyle("#74d183", 0.19)
    other_gap_style = LineStyle("#fdc078", 0.32)

    value: Annotated[int | None, Number(1, lambda size: size - 1, lenient=True, usual=_half)] = None

    def gap(self, rules: Rules) -> int:
        return _half(rules.size) if self.value is None else self.value

    def is_german(self, rules: Rules) -> bool:
        return self.gap(rules) == _half(rules.size)

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        gap = self.gap(rules)
        return related(rules, pairwise(self.cells), lambda a, b: abs(a - b) >= gap)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        style = self.line_style if self.is_german(rules) else self.other_gap_style
        yield LineMark(self.cells, style)

    def wording(self, rules: Rules) -> str:
        line = "a green" if self.is_german(rules) else "an orange"
        return f"Neighbours on {line} line differ by at least {self.gap(rules)}."


class RegionSum(Line):
    name = "region-sum"
    title = "Region sum"
    fpuzzles = FPuzzles("regionsumline", drawn_in="#2ECBFF")
    noun = "region-sum line"
    line_style = LineStyle("#74bdf2", 0.11)

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        region_of = {cell: number for number, box in enumerate(rules.boxes) for cell in box}
        runs = [list(run) for _, run in groupby(self.cells, region_of.get)]
        if len(runs) > 1 and self.cells[0] == self.cells[-1]:
            runs[0] += runs.pop()[:-1]  # A closed loop ends in the run that it began in.
        for one, other in combinations(runs, 2):
            yield from linear_sum([*((c, 1) for c in one), *((c, -1) for c in other)], 0)

    def wording(self, rules: Rules) -> str:
        return "Box borders cut a blue line into parts that all have the same sum."
