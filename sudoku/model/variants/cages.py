"""Cages without repeats whose clue is not one plain sum."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated

from sudoku.model.digits import bit, digits_of, house_sum
from sudoku.model.marks import CageMark, LineMark, LineStyle, Mark
from sudoku.model.primitives import AllDifferent, Primitive
from sudoku.model.rules import Rules
from sudoku.model.variants.building import automaton
from sudoku.model.variants.declaration import Placed, Placement
from sudoku.model.variants.fields import CellList, Cells, Number, Numbers, grid_size
from sudoku.model.variants.shortcuts import Digits, Shortcut, digit_sets


@dataclass(frozen=True)
class _Cage(Placed):
    cells: Annotated[Cells, CellList(most=grid_size)]

    def clue(self) -> str:
        """What stands in its corner."""
        raise NotImplementedError

    def demand(self, rules: Rules) -> Primitive:
        """What it asks beyond that no digit repeats."""
        raise NotImplementedError

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        yield AllDifferent(self.cells)
        yield self.demand(rules)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield CageMark(self.cells, self.clue())


@dataclass(frozen=True)
class MultiSumKiller(_Cage):
    name = "multi-sum-killer"
    title = "Multi-sum killer"
    noun = "cage"

    sums: Annotated[tuple[int, ...], Numbers(1, house_sum, sample=(3, 7))]

    def clue(self) -> str:
        return "/".join(map(str, self.sums))

    def demand(self, rules: Rules) -> Primitive:
        return automaton(rules, self.cells, 0, int.__add__, self.sums.__contains__)

    def shortcuts(self, rules: Rules) -> list[Shortcut] | None:
        return digit_sets(rules, self.cells, lambda digits: sum(digits) in self.sums)

    def wording(self, rules: Rules) -> str:
        return "The digits in a cage with several numbers do not repeat, and sum to one of them."


@dataclass(frozen=True)
class Rellik(_Cage):
    name = "rellik-cage"
    title = "Rellik cage"
    other_names = ("rellik",)
    noun = "rellik cage"

    sum: Annotated[int, Number(1, house_sum)]

    def clue(self) -> str:
        return f"≠{self.sum}"

    def demand(self, rules: Rules) -> Primitive:
        def advance(used: int, digit: int) -> int | None:
            if digit > self.sum:
                return used
            is_broken = used & bit(digit) or self._makes_sum(digits_of(used | bit(digit)))
            return None if is_broken else used | bit(digit)

        return automaton(rules, self.cells, 0, advance, lambda used: True)

    def _makes_sum(self, digits: Iterable[int]) -> bool:
        sums = 1  # Bit n says that some of the digits make n.
        for digit in digits:
            sums |= sums << digit
        return bool(sums >> self.sum & 1)

    def shortcuts(self, rules: Rules) -> list[Shortcut] | None:
        return digit_sets(rules, self.cells, may_grow=lambda digits: not self._makes_sum(digits))

    def wording(self, rules: Rules) -> str:
        return (
            "The digits in a cage marked ≠ do not repeat, "
            "and no one or more of them sum to its number."
        )


class EqualityCage(_Cage):
    name = "equality-cage"
    title = "Equality cage"
    noun = "equality cage"

    def clue(self) -> str:
        return "="

    def demand(self, rules: Rules) -> Primitive:
        def advance(lead: tuple[int, int], digit: int) -> tuple[int, int] | None:
            odd, high = lead
            if not (above_middle := 2 * digit - rules.size - 1):
                return None
            return odd + (1 if digit % 2 else -1), high + (1 if above_middle > 0 else -1)

        return automaton(rules, self.cells, (0, 0), advance, lambda lead: lead == (0, 0))

    def shortcuts(self, rules: Rules) -> list[Shortcut] | None:
        def is_balanced(digits: Digits) -> bool:
            low = sum(2 * digit <= rules.size for digit in digits)
            high = sum(2 * digit > rules.size + 1 for digit in digits)
            return len(digits) == 2 * low == 2 * high == 2 * sum(digit % 2 for digit in digits)

        return digit_sets(rules, self.cells, is_balanced)

    def wording(self, rules: Rules) -> str:
        middle = f", and no {(rules.size + 1) // 2}" if rules.size % 2 else ""
        return (
            "A cage marked = holds as many odd digits as even ones "
            f"and as many low as high, with no repeats{middle}."
        )


_Lunch = tuple[int, int, int, int, bool]
"""The extremes so far, the sum of the digits after each, and whether the filling is right."""


@dataclass(frozen=True)
class Lunchbox(_Cage):
    name = "lunchbox"
    title = "Lunchbox"
    noun = "lunchbox"
    placement = Placement.LINE
    line_style = LineStyle("#d9c7a8", 0.08)

    cells: Annotated[Cells, CellList(2, most=grid_size, ordered=True)]
    sum: Annotated[int, Number(0, lambda size: house_sum(size - 1) - 1, lenient=True)]

    def clue(self) -> str:
        return f"L{self.sum}"

    def demand(self, rules: Rules) -> Primitive:
        total, too_much, highest = self.sum, self.sum + 1, rules.size

        def advance(state: _Lunch, digit: int) -> _Lunch | None:
            low, high, after_low, after_high, is_right = state
            if low < digit < high:
                after_low, after_high = after_low + digit, after_high + digit
            elif not low:
                low = high = digit
            elif digit < low:
                is_right = after_high == total
                low, after_low, after_high = digit, 0, after_high + digit
            elif digit > high:
                is_right = after_low == total
                high, after_high, after_low = digit, 0, after_low + digit
            else:
                return None
            # The sum after one extreme matters only while the other can still be beaten.
            if after_low > total or high == highest:
                after_low = too_much
            if after_high > total or low == 1:
                after_high = too_much
            if not is_right and after_low == after_high == too_much and (low, high) == (1, highest):
                return None
            return low, high, after_low, after_high, is_right

        start: _Lunch = (0, 0, 0, 0, False)
        return automaton(rules, self.cells, start, advance, lambda state: state[-1])

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield from super().marks(rules)
        yield LineMark(self.cells, self.line_style)

    def wording(self, rules: Rules) -> str:
        return (
            "The digits in a cage marked L do not repeat. Along its line, "
            "those between the smallest and the largest sum to its number."
        )
