"""Rules that a setter spells out: pair tables, sums, patterns and automata. None is run as code.

Each may have a `text`, the setter's own words, which then stand for it beside the grid.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from typing import Annotated

from sudoku.model.marks import CageMark, CellMark, LineStyle, Mark
from sudoku.model.primitives import AllDifferent, Allowed, Primitive
from sudoku.model.rules import Rules
from sudoku.model.variants.building import automaton, equal_sums, linear_sum, related
from sudoku.model.variants.declaration import Grouped, Line, Placed, letter_at
from sudoku.model.variants.fields import (
    FLAG,
    MOST_LISTED,
    CellList,
    Cells,
    Number,
    Numbers,
    Text,
    digit_groups,
)
from sudoku.model.variants.machines import Machine, listed_machine, pattern_machine

MOST_WEIGHT = 1000
_LONGEST_QUOTED = 120

_OWN_WORDS = Text("Neighbours sum to a prime")


class _CustomLine(Line):
    """Lines that differ only in their cells share a letter, to which the wording refers."""

    line_style = LineStyle("#c9cfe8", 0.2)

    def check(self, rules: Rules) -> None:
        super().check(rules)
        if len(self.cells) > MOST_LISTED:
            raise self.fault(rules, f"has more than {MOST_LISTED} cells")

    def doubts(self, rules: Rules) -> Iterable[str]:
        return ()  # These often tie cells that lie far apart.

    def badge(self, rules: Rules) -> str:
        lines = [*(rule for rule in rules.constraints if isinstance(rule, _CustomLine)), self]
        kinds = list(dict.fromkeys(replace(line, cells=()) for line in lines))
        return letter_at(kinds.index(replace(self, cells=())))

    def worded(self, rules: Rules, text: str | None, spelt: str) -> str:
        return f"Lines marked {self.badge(rules)}: {(text or spelt).removesuffix('.')}."


@dataclass(frozen=True)
class Pairs(_CustomLine):
    """`allow` lists ordered pairs such as `12 21`, for each cell and the next or each later one."""

    name = "pair-table"
    title = "Pair table"
    noun = "pair-table line"

    allow: Annotated[str, Text("12 21 23", most=2500)]
    all_pairs: Annotated[bool, FLAG] = False
    text: Annotated[str | None, _OWN_WORDS] = None

    def check(self, rules: Rules) -> None:
        super().check(rules)
        if any(len(pair) != 2 for pair in self.pairs(rules)):
            raise self.fault(rules, "must list pairs of digits, such as 12 21")
        if self.all_pairs and len(self.cells) > 100:
            raise self.fault(rules, "binds all pairs of more than 100 cells")

    def pairs(self, rules: Rules) -> set[tuple[int, ...]]:
        return set(map(tuple, self.parsed(rules, digit_groups, self.allow)))

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        pairs = self.pairs(rules)
        cells = list(combinations(self.cells, 2) if self.all_pairs else pairwise(self.cells))
        if self.all_pairs and all(a != b for a, b in pairs):
            yield AllDifferent(self.cells) if _fit_to_differ(self.cells, rules) else _never(self)
        yield from related(rules, cells, lambda a, b: (a, b) in pairs)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        pairs = self.pairs(rules)
        is_reversible = all(pair[::-1] in pairs for pair in pairs)
        return _directed(self, rules, not is_reversible)

    def wording(self, rules: Rules) -> str:
        which = "any two digits" if self.all_pairs else "neighbours"
        return self.worded(rules, self.text, f"{which}, in order, are one of {self.allow}")


def _fit_to_differ(cells: Cells, rules: Rules) -> bool:
    return len(set(cells)) == len(cells) <= rules.size


def _never(rule: Placed) -> Primitive:
    return Allowed(rule.cells[0], 0)


def _directed(line: _CustomLine, rules: Rules, directed: bool = True) -> Iterator[Mark]:
    """The line, with a spot on its first cell if it matters which end that is."""
    yield from Line.marks(line, rules)
    if directed:
        yield CellMark(line.cells[:1], "spot", colour=line.line_style.colour)


@dataclass(frozen=True)
class Regex(_CustomLine):
    name = "regex"
    title = "Regular expression"
    name_is_common_word = True
    noun = "pattern line"

    pattern: Annotated[str, Text("[12].*", most=10_000)]
    text: Annotated[str | None, _OWN_WORDS] = None

    def check(self, rules: Rules) -> None:
        super().check(rules)
        self.machine(rules)

    def machine(self, rules: Rules) -> Machine:
        return self.parsed(rules, pattern_machine, self.pattern)

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        machine = self.machine(rules)
        yield automaton(rules, self.cells, machine.start, machine.advance, machine.accepts)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        return _directed(self, rules)

    def wording(self, rules: Rules) -> str:
        pattern = self.pattern if len(self.pattern) <= _LONGEST_QUOTED else "a long pattern"
        return self.worded(
            rules, self.text, f"from the spot on, the digits match {pattern} in full"
        )


@dataclass(frozen=True)
class StateMachine(_CustomLine):
    """It starts in the first state named, unless `start` names others.

    After as many cells as each of `breaks` says, it also reads a `-`.
    """

    name = "automaton"
    title = "Automaton"
    other_names = ("nfa",)
    noun = "automaton line"

    moves: Annotated[str, Text("a 13 b; a 24 a; b 13 a; b 24 b", most=1_000_000)]
    accept: Annotated[str, Text("a", most=50_000)]
    start: Annotated[str | None, Text("a", most=50_000)] = None
    breaks: Annotated[tuple[int, ...] | None, Numbers(0, MOST_LISTED, sample=(1,))] = None
    text: Annotated[str | None, _OWN_WORDS] = None

    def check(self, rules: Rules) -> None:
        super().check(rules)
        self.machine(rules)
        if self.breaks and max(self.breaks) > len(self.cells):
            raise self.fault(rules, "has a break beyond its end")

    def machine(self, rules: Rules) -> Machine:
        def parse(moves: str, size: int) -> Machine:
            return listed_machine(moves, self.start or "", self.accept, size)

        return self.parsed(rules, parse, self.moves)

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        machine, breaks = self.machine(rules), self.breaks
        if not breaks:
            yield automaton(rules, self.cells, machine.start, machine.advance, machine.accepts)
            return

        def after(count: int, states: int) -> tuple[int, int]:
            for _ in range(breaks.count(count)):
                states = machine.advance(states, 0) or 0
            return count, states

        def advance(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
            states = machine.advance(state[1], digit)
            return after(state[0] + 1, states) if states else None

        start = after(0, machine.start)
        yield automaton(rules, self.cells, start, advance, lambda end: machine.accepts(end[1]))

    def marks(self, rules: Rules) -> Iterator[Mark]:
        return _directed(self, rules)

    def wording(self, rules: Rules) -> str:
        spelt = "from the spot on, the setter's automaton accepts the digits"
        return self.worded(rules, self.text, spelt)


@dataclass(frozen=True)
class WeightedSum(Placed):
    """Digits may repeat. Without `weights` each cell counts once."""

    name = "weighted-sum"
    title = "Weighted sum"
    noun = "sum"

    cells: Annotated[Cells, CellList(ordered=True, repeats=True)]
    sum: Annotated[int, Number(-999_999, 999_999)]
    weights: Annotated[tuple[int, ...] | None, Numbers(-MOST_WEIGHT, MOST_WEIGHT, (10, 1))] = None

    def check(self, rules: Rules) -> None:
        super().check(rules)
        if len(self.cells) > MOST_LISTED:
            raise self.fault(rules, f"has more than {MOST_LISTED} cells")
        if self.weights and len(self.weights) != len(self.cells):
            raise self.fault(rules, f"has {len(self.cells)} cells and {len(self.weights)} weights")

    def terms(self) -> dict[int, int]:
        """Each cell with all its weight."""
        terms = dict.fromkeys(self.cells, 0)
        for cell, weight in zip(self.cells, self.weights or [1] * len(self.cells), strict=True):
            terms[cell] += weight
        return terms

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        return linear_sum(self.terms().items(), self.sum)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield CageMark(tuple(self.terms()), f"Σ{self.sum}")
        for cell, weight in self.terms().items():
            if weight != 1:
                yield CellMark((cell,), "tint", f"×{weight}".replace("-", "−"))

    def label(self, rules: Rules) -> str:
        return f"the sum of {self.sum} at {rules.cell_name(self.cells[0])}"

    def wording(self, rules: Rules) -> str:
        plain = "The digits in a cage marked Σ may repeat, and sum to its number"
        sums = (rule for rule in (*rules.constraints, self) if isinstance(rule, WeightedSum))
        if any(set(rule.terms().values()) != {1} for rule in sums):
            return f"{plain}; one marked × counts that many times."
        return f"{plain}."


class EqualSums(Grouped):
    name = "equal-sums"
    title = "Equal sums"
    other_names = ("equal-sum",)
    noun = "equal sums"
    sign = "Σ"

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        return equal_sums(self.groups)

    def wording(self, rules: Rules) -> str:
        return "Cages marked Σ and the same letter have the same sum; digits may repeat."
