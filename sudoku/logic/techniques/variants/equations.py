"""Sums that follow from adding up houses, cages, arrows and any other rules that state a sum."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from sudoku.logic.techniques.bit_sets import union
from sudoku.logic.techniques.geometry import Area, geometry_of
from sudoku.logic.techniques.variants.bounds import negated
from sudoku.logic.techniques.variants.parts import split_rules
from sudoku.model.cell_sets import cell_set
from sudoku.model.digits import digits_of, house_sum
from sudoku.model.primitives import LinearSum, PairTable, Primitive
from sudoku.model.rules import Constraint, House, Rules

_MOST_BOXES = 3
_MOST_SUMS_IN_A_HOUSE = 7


class Term(NamedTuple):
    """A sum that a rule states, perhaps negated."""

    rule: Constraint
    sum: LinearSum
    members: int


class Equation(NamedTuple):
    """Houses and terms, added up. `weights` has the open cells that do not cancel."""

    houses: tuple[House, ...]
    terms: tuple[Term, ...]
    weights: tuple[tuple[int, int], ...]

    def sum(self, digits: Sequence[int], size: int) -> LinearSum:
        """What the open cells make, once the placed digits are taken into account."""
        return added_up(self.houses, [term.sum for term in self.terms], digits, size)


def added_up(
    houses: Iterable[House], sums: Iterable[LinearSum], digits: Sequence[int], size: int
) -> LinearSum:
    """The sum of the houses and sums, over the cells that `digits` leaves open."""
    whole = [LinearSum(house.cells, (1,) * size, house_sum(size)) for house in houses]
    weights: dict[int, int] = {}
    total = 0
    for each in *whole, *sums:
        total += each.total
        for cell, weight in zip(each.cells, each.weights, strict=True):
            total -= weight * digits[cell]
            weights[cell] = weights.get(cell, 0) + weight
    cells = tuple(sorted(cell for cell, weight in weights.items() if weight and not digits[cell]))
    return LinearSum(cells, tuple(weights[cell] for cell in cells), total)


def as_sum(primitive: Primitive) -> LinearSum | None:
    """The primitive as a sum: one already, or a pair with a fixed sum or with equal digits."""
    if isinstance(primitive, PairTable):
        rows = enumerate(primitive.table, 1)
        pairs = [(first, second) for first, mask in rows for second in digits_of(mask)]
        for sign in 1, -1:
            if len(totals := {first + sign * second for first, second in pairs}) == 1:
                return LinearSum(primitive[:2], (1, sign), totals.pop())
    return primitive if isinstance(primitive, LinearSum) else None


@lru_cache(maxsize=8)
def terms_of(rules: Rules) -> tuple[Term, ...]:
    """Every sum of the rules, and right after it its negative."""
    return tuple(
        Term(split.rule, each, cell_set(each.cells))
        for split in split_rules(rules)
        if not split.is_whole_grid or isinstance(split.whole.primitives[0], LinearSum)
        for total in filter(None, map(as_sum, split.whole.primitives))
        for each in (total, negated(total))
    )


class Region:
    """Houses that do not overlap, the terms that reach into them, and the terms beside those."""

    def __init__(self, areas: Sequence[Area], terms: Sequence[Term]) -> None:
        self.houses = tuple(area.house for area in areas)
        self._cells = sum(area.cells for area in areas)
        self._terms = [term for term in terms if term.members & self._cells]
        near = self._cells | union(term.members for term in self._terms)
        self._terms += [t for t in terms if t.members & near and not t.members & self._cells]
        self._reach = self._cells | union(term.members for term in self._terms)

    def equations(self, empty: int) -> list[Equation]:
        return _equations(self, empty & self._reach)

    def reduced(self, empty: int, is_wanted: Callable[[int, int, int], bool]) -> Equation:
        """The houses, with each term in turn that `is_wanted` for its effect on the open cells."""
        weights = {cell: 1 for house in self.houses for cell in house.cells if empty >> cell & 1}
        waiting = [term for term in self._terms if term.members & empty]
        waiting.sort(key=lambda term: (term.members & empty & ~self._cells).bit_count())
        taken: list[Term] = []
        for term in waiting:
            inner = outer = added = 0
            for cell, weight in zip(term.sum.cells, term.sum.weights, strict=True):
                if empty >> cell & 1:
                    had = weights.get(cell, 0)
                    if had != -weight:
                        added += not had
                    elif self._cells >> cell & 1:
                        inner += 1
                    else:
                        outer += 1
            is_undoing = bool(taken) and taken[-1].members == term.members
            if inner + outer and not is_undoing and is_wanted(inner, outer, added):
                taken.append(term)
                for cell, weight in zip(term.sum.cells, term.sum.weights, strict=True):
                    if empty >> cell & 1:
                        weights[cell] = weights.get(cell, 0) + weight
        left = tuple(sorted(each for each in weights.items() if each[1]))
        return Equation(self.houses, tuple(taken), left)


# Which terms to take, from the cells that one cancels inside and outside, and those that it adds.
_CHOICES: tuple[Callable[[int, int, int], bool], ...] = (
    lambda inner, outer, added: not added,  # Innies.
    lambda inner, outer, added: inner > 0 or outer > added,  # Outies.
    lambda inner, outer, added: inner + outer > added,  # The fewest of either.
    lambda inner, outer, added: inner + outer >= added,
)


@lru_cache(maxsize=2048)
def _equations(region: Region, empty: int) -> list[Equation]:
    found: dict[object, Equation] = {}
    for choice in _CHOICES:
        equation = region.reduced(empty, choice)
        if equation.terms and equation.weights:
            found.setdefault(equation.weights, equation)
    return list(found.values())


@lru_cache(maxsize=16)
def regions_of(rules: Rules, several: bool) -> list[Region]:
    """Each house by itself, or the groups of several."""
    geometry, terms = geometry_of(rules), terms_of(rules)
    if not several:
        return [Region([area], terms) for area in geometry.areas]
    return [Region(areas, terms) for areas in several_houses(rules, [t.members for t in terms])]


def several_houses(rules: Rules, sums: Sequence[int]) -> list[tuple[Area, ...]]:
    """Each run of rows or of columns, and each few boxes that these sets of cells join.

    The whole grid counts too, if one of the sets covers most of it.
    """
    geometry, groups = geometry_of(rules), []
    for lines in geometry.of_kind("row"), geometry.of_kind("column"):
        for count in range(2, rules.size // 2 + 1):
            groups += [tuple(lines[at : at + count]) for at in range(rules.size - count + 1)]
    if any(2 * cells.bit_count() > rules.cell_count for cells in sums):
        groups.append(tuple(geometry.of_kind("row")))
    boxes = geometry.of_kind("box")
    ties = {
        (one, other)
        for one, other in combinations(boxes, 2)
        if any(cells & one.cells and cells & other.cells for cells in sums)
    }
    for count in range(2, _MOST_BOXES + 1):
        for chosen in combinations(boxes, count):
            if len(ties.intersection(combinations(chosen, 2))) >= count - 1:
                groups.append(chosen)
    return groups


@lru_cache(maxsize=8)
def competing_sums(rules: Rules) -> list[tuple[Term, ...]]:
    """Sets of terms that compete for digits, each with the sign that adds cells of one house."""
    found: dict[frozenset[Term], tuple[Term, ...]] = {}
    for _, cells in geometry_of(rules).areas:
        inside = [term for term in terms_of(rules) if _mostly_adds(term, cells)]
        inside.sort(key=lambda term: -(term.members & cells).bit_count())
        for count in range(2, _MOST_SUMS_IN_A_HOUSE + 1):
            for chosen in combinations(inside[:_MOST_SUMS_IN_A_HOUSE], count):
                if len({term.members for term in chosen}) == count:
                    found.setdefault(frozenset(chosen), chosen)
    return sorted(found.values(), key=len)


def _mostly_adds(term: Term, cells: int) -> bool:
    """Whether the term adds more of these cells than it subtracts."""
    pairs = list(zip(term.sum.cells, term.sum.weights, strict=True))
    added, taken = ([c for c, w in pairs if w * s > 0 and cells >> c & 1] for s in (1, -1))
    if len(added) == len(taken):
        return bool(added) and sum(term.sum.weights) > 0
    return len(added) > len(taken)


def region_equations(rules: Rules, empty: int, several: bool) -> Iterator[Equation]:
    for region in regions_of(rules, several):
        yield from region.equations(empty)
