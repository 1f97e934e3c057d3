"""The ratings that steer a request for a difficulty, a rating or a technique.

A seed must give the puzzle that it gave in release 1, and there the search was steered by four
techniques for variants, which take smaller steps than today's. Their searches are kept here, and
must not change. They explain nothing: no player sees their steps.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from sudoku.logic.fillings import Scope
from sudoku.logic.rater import ScaleRater
from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.geometry import geometry_of, places_of
from sudoku.logic.techniques.variants.base import VariantTechnique
from sudoku.logic.techniques.variants.equations import added_up, several_houses
from sudoku.logic.techniques.variants.holding import RulePointing
from sudoku.logic.techniques.variants.one_rule import CageCombinations, VariantRule
from sudoku.logic.techniques.variants.sums import RuleOf45
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS, bit, digits_of
from sudoku.model.position import Position
from sudoku.model.primitives import AllDifferent, LinearSum, PairTable, primitive_cells
from sudoku.model.rules import Constraint, House, Rules
from sudoku.model.step import Candidate, Step
from sudoku.ports import Rater, Technique

_FEW_CELLS = 6
_MOST_UNKNOWNS = 5


def first_scale_rater(rater: Rater) -> Rater:
    """Our rater with release 1's techniques for variants in place of today's; another as it is."""
    if type(rater) is not ScaleRater:
        return rater
    kept = (_RELEASE_1.get(type(each), each) for each in rater.techniques)
    return ScaleRater([each for each in kept if not isinstance(each, VariantTechnique)])


class _Part(NamedTuple):
    rule: Constraint
    scope: Scope
    is_pair: bool
    cage: LinearSum | None


class _Release1Technique(RatedTechnique):
    def __init__(self, current: type[RatedTechnique], ratings: tuple[float, float]) -> None:
        self.name, self.title, self.ratings = current.name, current.title, ratings

    def suits(self, rules: Rules) -> bool:
        return not rules.houses_only

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        return self.title

    def _summed(self, scope: Scope, position: Position, tenths: int = 0) -> Iterator[Step]:
        """A sum's last open cell takes its digit at once."""
        if removed := _unusable(scope, position):
            left = {Candidate(c, d) for c in scope.cells for d in digits_of(position.masks[c])}
            kept = tuple(left.difference(removed))
            is_last = len({cell for cell, _ in left}) == 1 and kept
            yield Step(self.name, self.rating(tenths), *((kept, ()) if is_last else ((), removed)))


class _Rule(_Release1Technique):
    def search(self, position: Position) -> Iterator[Step]:
        parts = (part for part in _parts(position.rules) if part.cage is None)
        for _, pieces in groupby(parts, key=lambda part: part.rule):
            position.check_time()
            by_cause: dict[int, list[Candidate]] = {}
            for _, scope, is_pair, _ in pieces:
                removed = _unusable(scope, position)
                for each in removed if is_pair else ():
                    by_cause.setdefault(sum(scope.cells) - each.cell, []).append(each)
                if removed and not is_pair:
                    yield Step(self.name, self.rating(), (), removed)
            for cause in sorted(by_cause, key=lambda cell: position.masks[cell].bit_count()):
                yield Step(self.name, self.rating(), (), tuple(by_cause[cause]))


class _Cage(_Release1Technique):
    def search(self, position: Position) -> Iterator[Step]:
        cages = [part.scope for part in _parts(position.rules) if part.cage]
        for scope in sorted(cages, key=lambda s: sum(position.masks[c] > 0 for c in s.cells)):
            position.check_time()
            yield from self._summed(scope, position)


class _Pointing(_Release1Technique):
    def search(self, position: Position) -> Iterator[Step]:
        peers, places = geometry_of(position.rules).peers, places_of(position)
        for _, scope, _, _ in _parts(position.rules):
            position.check_time()
            fillings = scope.fillings(position.digits, position.masks)
            for digit in range(1, len(places)) if fillings else ():
                assert fillings is not None
                if not fillings.fewest(bit(digit), [True] * len(scope.cells)):
                    continue
                pairs = zip(scope.cells, fillings.masks, strict=True)
                spots = cell_set(cell for cell, mask in pairs if mask & bit(digit))
                targets: dict[int, list[Candidate]] = {}
                for cell in cells_of(places[digit]):
                    if (seen := peers[cell] & spots) and cell not in scope.cells:
                        targets.setdefault(seen, []).append(Candidate(cell, digit))
                for seen, removed in targets.items():
                    if fillings.fewest(bit(digit), [seen >> cell & 1 > 0 for cell in scope.cells]):
                        yield Step(self.name, self.rating(), (), tuple(removed))


class _Innies(_Release1Technique):
    def search(self, position: Position) -> Iterator[Step]:
        rules, digits, options = position.rules, position.digits, []
        empty = cell_set(cell for cell, digit in enumerate(digits) if not digit)
        cages = _cages(rules)
        for houses, inside, near in _regions(rules):
            within = tuple(cage for cage in near if not cage & ~inside)
            mostly = tuple(
                cage
                for cage in near
                if (cage & empty & ~inside).bit_count() * 2 < (cage & empty).bit_count()
            )
            for taken in dict.fromkeys([within, near, mostly]):
                unknown = ((inside ^ sum(taken)) & empty).bit_count()
                if taken and 1 <= unknown <= _MOST_UNKNOWNS:
                    options.append((3 * (unknown - 1) + min(3, len(houses) - 1), houses, taken))
        for tenths, houses, taken in sorted(options, key=lambda option: option[0]):
            position.check_time()
            total = added_up(houses, [cages[cage] for cage in taken], digits, rules.size)
            yield from self._summed(_scope(rules, total), position, tenths)


_RELEASE_1: dict[type, Technique] = {
    VariantRule: _Rule(VariantRule, (2.4, 2.4)),
    CageCombinations: _Cage(CageCombinations, (2.4, 2.4)),
    RulePointing: _Pointing(RulePointing, (2.9, 2.9)),
    RuleOf45: _Innies(RuleOf45, (3.0, 4.5)),
}


def _unusable(scope: Scope, position: Position) -> tuple[Candidate, ...]:
    fillings = scope.fillings(position.digits, position.masks)
    pairs = zip(scope.cells, fillings.masks, strict=True) if fillings else ()
    return tuple(Candidate(c, d) for c, kept in pairs for d in digits_of(position.masks[c] & ~kept))


@lru_cache(maxsize=1024)
def _scope(rules: Rules, total: LinearSum) -> Scope:
    innies_first = sorted(zip(total.cells, total.weights, strict=True), key=lambda each: -each[1])
    cells, weights = zip(*innies_first, strict=True)
    return Scope(rules, [LinearSum(cells, weights, total.total)], True, looks_ahead=False)


@lru_cache(maxsize=8)
def _parts(rules: Rules) -> list[_Part]:
    parts = []
    for rule in rules.constraints:
        primitives = list(rule.primitives(rules))
        pieces = [each for each in primitives if not isinstance(each, AllDifferent)]
        cage = None
        match primitives:
            case [AllDifferent(apart), LinearSum(cells, weights) as total]:
                cage = total if set(apart) == set(cells) and set(weights) == {1} else None
        is_few = len({cell for each in primitives for cell in primitive_cells(each)}) <= _FEW_CELLS
        is_whole = bool(cage or (pieces and is_few))
        for some in [primitives] if is_whole else [[piece] for piece in pieces]:
            distinct = is_whole or len(primitive_cells(some[0])) <= _FEW_CELLS
            scope = Scope(rules, some, distinct, looks_ahead=False)
            is_pair = len(scope.cells) == 2 and any(isinstance(p, PairTable) for p in some)
            parts.append(_Part(rule, scope, is_pair, cage))
    return parts


@lru_cache(maxsize=8)
def _cages(rules: Rules) -> dict[int, LinearSum]:
    """By its set of cells, the negated sum of each cage that overlaps no earlier one."""
    cages: dict[int, LinearSum] = {}
    for cells, _, total in (part.cage for part in _parts(rules) if part.cage):
        if not any(cell_set(cells) & other for other in cages):
            cages[cell_set(cells)] = LinearSum(cells, (-1,) * len(cells), -total)
    return cages


@lru_cache(maxsize=8)
def _regions(rules: Rules) -> list[tuple[tuple[House, ...], int, tuple[int, ...]]]:
    """Houses that do not overlap, their cells, and the cages that reach into them."""
    cages = list(_cages(rules))
    areas = geometry_of(rules).areas
    groups = [(area,) for area in areas] + several_houses(rules, cages)
    sets = [(tuple(area.house for area in group), sum(a.cells for a in group)) for group in groups]
    return [(houses, cells, tuple(c for c in cages if c & cells)) for houses, cells in sets]
