"""Adding up houses and rules.

Evidence, for both techniques: the `primitives` are sums that the `constraints` state, some of
them negated. Added to the sums of the `houses`, they leave an equation whose open `cells` are
`groups[0]` on one side and `groups[1]` on the other.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from sudoku.logic.techniques.variants.base import VariantTechnique, all_it_allows, narrowing, worth
from sudoku.logic.techniques.variants.bounds import lower_bound, negated
from sudoku.logic.techniques.variants.equations import (
    Equation,
    Term,
    added_up,
    competing_sums,
    region_equations,
    terms_of,
)
from sudoku.logic.techniques.variants.parts import Part, open_cells, options_of, part_of
from sudoku.model.cell_sets import cell_set
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.primitives import LinearSum
from sudoku.model.rules import House, Rules
from sudoku.model.step import Step

MOST_UNKNOWNS = 5
_MOST_BOUNDED = 24
_MOST_TIMES = 2


def equation_behind(step: Step, position: Position) -> LinearSum:
    sums = [each for each in step.primitives if isinstance(each, LinearSum)]
    return added_up(step.houses, sums, position.digits, position.rules.size)


def equation_part(total: LinearSum, rules: Rules) -> Part:
    return part_of(rules, (), (total,))


def sum_evidence(
    step: Step, houses: tuple[House, ...], terms: Sequence[Term], total: LinearSum
) -> Step:
    pairs = list(zip(total.cells, total.weights, strict=True))
    return replace(
        step,
        houses=houses,
        cells=total.cells,
        groups=tuple(tuple(cell for cell, weight in pairs if weight * s > 0) for s in (1, -1)),
        constraints=tuple(dict.fromkeys(term.rule for term in terms)),
        primitives=tuple(term.sum for term in terms),
    )


class _AddingUp(VariantTechnique):
    def suits(self, rules: Rules) -> bool:
        return not rules.houses_only and bool(terms_of(rules))

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        from sudoku.logic.techniques.variants.reasons.arithmetic import equation_text

        return equation_text(step, position, equation_behind(step, position), symbols)


class RuleOf45(_AddingUp):
    """Houses have a known sum, and so have the rules in them: a few cells make the difference."""

    name = "rule-of-45"
    title = "Rule of 45"
    ratings = (3.0, 4.5)

    def search(self, position: Position) -> Iterator[Step]:
        rules, options, empty = position.rules, options_of(position), open_cells(position)
        equations = _short(region_equations(rules, empty, several=False))
        # The many equations of several houses are worked out only if one house gives no digit.
        for each in equations:
            if not _tenths(each):
                yield from self._steps([each], position, options)
        equations += _short(region_equations(rules, empty, several=True))
        for tenths, alike in groupby(sorted(equations, key=_tenths), _tenths):
            position.check_time()
            yield from self._steps(list(alike), position, options) if tenths else ()

    def find_again(self, step: Step, position: Position) -> Iterator[Step]:
        part = equation_part(total := equation_behind(step, position), position.rules)
        if total.cells == step.cells and (fillings := part.fillings(options_of(position))):
            yield all_it_allows(step, position, part, fillings)

    def _steps(
        self, equations: list[Equation], position: Position, options: list[int]
    ) -> Iterator[Step]:
        found = []
        for equation in equations:
            total = equation.sum(position.digits, position.rules.size)
            part = equation_part(total, position.rules)
            if fillings := part.fillings(options):
                found.append((worth(part.narrowing(options), options), equation, total, fillings))
        for _, equation, total, fillings in sorted(found, key=lambda each: each[0], reverse=True):
            step = Step(self.name, self.rating(_tenths(equation)))
            step = all_it_allows(step, position, equation_part(total, position.rules), fillings)
            if step.placements or step.eliminations:
                yield sum_evidence(step, equation.houses, equation.terms, total)


def _short(equations: Iterator[Equation]) -> list[Equation]:
    return [each for each in equations if len(each.weights) <= MOST_UNKNOWNS]


def _tenths(equation: Equation) -> int:
    return 3 * (len(equation.weights) - 1) + min(3, len(equation.houses) - 1)


class SumBounds(_AddingUp):
    """Several sums together are close to the least or the greatest that their cells can make."""

    name = "sum-bounds"
    title = "Least and Greatest Sums"
    ratings = (4.0, 4.9)

    def search(self, position: Position) -> Iterator[Step]:
        rules, options = position.rules, options_of(position)
        for houses, terms, total in _long_sums(rules, tuple(position.digits)):
            position.check_time()
            if kept := _bounded(total, tuple([options[cell] for cell in total.cells]), rules):
                step = Step(self.name, self.rating(min(9, len(houses) + len(terms) - 2)))
                yield narrowing(sum_evidence(step, houses, terms, total), position, kept)

    def find_again(self, step: Step, position: Position) -> Iterator[Step]:
        if (total := equation_behind(step, position)).cells == step.cells:
            masks = tuple(position.masks[cell] for cell in total.cells)
            yield narrowing(step, position, _bounded(total, masks, position.rules))


@lru_cache(maxsize=4)
def _long_sums(
    rules: Rules, digits: tuple[int, ...]
) -> list[tuple[tuple[House, ...], tuple[Term, ...], LinearSum]]:
    """Those of houses that are too long for the rule of 45, and those of rules alone."""
    empty = cell_set(cell for cell, digit in enumerate(digits) if not digit)
    sums = [
        (equation.houses, equation.terms)
        for several in (False, True)
        for equation in region_equations(rules, empty, several)
        if MOST_UNKNOWNS < len(equation.weights) <= _MOST_BOUNDED
        and all(abs(weight) <= _MOST_TIMES for _, weight in equation.weights)
    ]
    sums += [
        ((), terms) for terms in competing_sums(rules) if all(t.members & empty for t in terms)
    ]
    sums.sort(key=lambda each: len(each[0]) + len(each[1]))
    added = ((h, ts, added_up(h, [t.sum for t in ts], digits, rules.size)) for h, ts in sums)
    return [each for each in added if 0 < len(each[2].cells) <= _MOST_BOUNDED]


@lru_cache(maxsize=4096)
def _bounded(total: LinearSum, masks: tuple[int, ...], rules: Rules) -> dict[int, int]:
    options = [0] * rules.cell_count
    for cell, mask in zip(total.cells, masks, strict=True):
        options[cell] = mask
    for each in total, negated(total):
        bound = lower_bound(each, options, rules)
        if bound.spare < rules.size - 1 and (kept := bound.narrowing(options)):
            return kept
    return {}
