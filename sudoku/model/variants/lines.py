"""Rules drawn as a line through cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise

from sudoku.model.marks import LineMark, Mark
from sudoku.model.primitives import AllDifferent, Allowed, Primitive
from sudoku.model.rules import Rules
from sudoku.model.variants.building import Placed, automaton, linear_sum, related


class _Line(Placed):
    may_revisit = True

    def label(self, rules: Rules) -> str:
        start, end = rules.cell_name(self.cells[0]), rules.cell_name(self.cells[-1])
        return f"the {self.noun} from {start} to {end}"


class Thermometer(_Line):
    name = "thermometer"
    noun = "thermometer"
    may_revisit = False

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        return related(rules, pairwise(self.cells), lambda lower, higher: lower < higher)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield LineMark(self.cells, "grey", thick=True, start="bulb")

    def wording(self, rules: Rules) -> str:
        return "The digits on a thermometer rise from its bulb."


class Palindrome(_Line):
    name = "palindrome"
    noun = "palindrome"

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        mirrored = ((self.cells[i], self.cells[-1 - i]) for i in range(len(self.cells) // 2))
        return related(rules, mirrored, lambda a, b: a == b)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield LineMark(self.cells, "grey", thick=True)

    def wording(self, rules: Rules) -> str:
        return "The digits on a plain grey line read the same both ways."


class Between(_Line):
    name = "between"
    noun = "between line"

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        def advance(ends: tuple[int, ...], digit: int) -> tuple[int, ...] | None:
            if len(ends) < 2:
                return tuple(sorted((*ends, digit)))
            return ends if ends[0] < digit < ends[1] else None

        inner = tuple(dict.fromkeys(self.cells[1:-1]))
        cells = (self.cells[0], self.cells[-1], *inner)
        if inner and len(set(cells)) < len(cells):
            yield Allowed(cells[0], 0)  # No digit lies strictly beyond itself.
        elif inner:
            no_ends: tuple[int, ...] = ()
            yield automaton(rules, cells, no_ends, advance, lambda ends: True)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield LineMark(self.cells, "grey", thick=False, start="ring", end="ring")

    def wording(self, rules: Rules) -> str:
        return "The digits on a line between two circles lie strictly between those in the circles."


class Renban(_Line):
    name = "renban"
    noun = "renban line"

    def check(self, rules: Rules) -> None:
        super().check(rules)
        if len(set(self.cells)) > rules.size:
            raise self.fault(rules, "has more cells than there are digits")

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        cells = tuple(dict.fromkeys(self.cells))
        yield AllDifferent(cells)
        yield from related(rules, combinations(cells, 2), lambda a, b: 0 < abs(a - b) < len(cells))

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield LineMark(self.cells, "purple", thick=True)

    def wording(self, rules: Rules) -> str:
        return "A purple line holds a run of consecutive digits, in any order."


@dataclass(frozen=True)
class Whispers(_Line):
    name = "whispers"
    noun = "whispers line"

    value: int | None = None

    def gap(self, rules: Rules) -> int:
        return (rules.size + 1) // 2 if self.value is None else self.value

    def _is_german(self, rules: Rules) -> bool:
        return self.gap(rules) == (rules.size + 1) // 2

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        gap = self.gap(rules)
        return related(rules, pairwise(self.cells), lambda a, b: abs(a - b) >= gap)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield LineMark(self.cells, "green" if self._is_german(rules) else "orange", thick=True)

    def wording(self, rules: Rules) -> str:
        line = "a green" if self._is_german(rules) else "an orange"
        return f"Neighbours on {line} line differ by at least {self.gap(rules)}."


class RegionSum(_Line):
    name = "region-sum"
    noun = "region-sum line"

    def primitives(self, rules: Rules) -> Iterator[Primitive]:
        region_of = {cell: number for number, box in enumerate(rules.boxes) for cell in box}
        runs = [list(run) for _, run in groupby(self.cells, region_of.get)]
        if len(runs) > 1 and self.cells[0] == self.cells[-1]:
            runs[0] += runs.pop()[:-1]  # A closed loop ends in the run that it began in.
        for one, other in combinations(runs, 2):
            yield from linear_sum([*((c, 1) for c in one), *((c, -1) for c in other)], 0)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield LineMark(self.cells, "blue", thick=True)

    def wording(self, rules: Rules) -> str:
        return "Box borders cut a blue line into parts that all have the same sum."
