"""A digit that leads to a contradiction, by way of any rules.

Evidence, for the techniques here and in `rule_chains`: `chains[0]` assumes the removed candidate,
and its last link concludes the opposite of an earlier claim. A link with a `pattern` rests on a
rule, a house or a sum, which that step describes as in `one_rule` or `sums`. With the link's
premises it removes the conclusion; or, with the form 'broken', it has no filling at all.
If the chain uses only that the cell lacks certain digits, all its other digits fail alike, and go.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter

from sudoku.logic.techniques.geometry import geometry_of, places_of
from sudoku.logic.techniques.variants.base import VariantTechnique, step_on
from sudoku.logic.techniques.variants.equations import region_equations, terms_of
from sudoku.logic.techniques.variants.one_rule import is_long_line
from sudoku.logic.techniques.variants.parts import (
    Part,
    open_cells,
    options_of,
    part_of,
    parts_in,
    split_rules,
)
from sudoku.logic.techniques.variants.proofs import failing_alike, moves_of, proof
from sudoku.logic.techniques.variants.reasons.chains import chain_text
from sudoku.logic.techniques.variants.sums import MOST_UNKNOWNS, equation_part, sum_evidence
from sudoku.logic.techniques.variants.trials import Propagator, Setting
from sudoku.logic.techniques.variants.two_rules import close_pairs
from sudoku.model.cell_sets import cell_set
from sudoku.model.digits import SYMBOLS, bit, digits_of
from sudoku.model.position import Position
from sudoku.model.primitives import AllDifferent
from sudoku.model.step import Candidate, Chain, Step

_MOST_SHORT_PROOFS = 20
_MOST_LONG_PROOFS = 6
_COST_OF_A_LASTING_RIVAL = 4
_LONGEST_SUM = 10
_MOST_MISSING = 9
"""A house that lacks more digits is not searched for subsets."""


class ChainThroughRules(VariantTechnique):
    most_candidates = 1500

    def find(self, position: Position) -> Iterator[Step]:
        return super().find(position) if self.reaches(position) else iter(())

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        return chain_text(step, position, symbols)

    def refutation(self, chain: Chain, added_tenths: int, position: Position) -> Step:
        (cell,), alike = chain.assumption.cells, digits_of(failing_alike(chain, position))
        patterns = [link.pattern for link in chain.links if link.pattern]
        return Step(
            self.name,
            self.capped_rating(added_tenths),
            eliminations=tuple(Candidate(cell, digit) for digit in alike),
            cells=tuple(dict.fromkeys(claim.cells[0] for claim in chain.claims)),
            chains=(chain,),
            form="contradiction",
            constraints=tuple(dict.fromkeys(c for each in patterns for c in each.constraints)),
        )


def still_holds(step: Step, found_in: Position, position: Position) -> bool:
    """Whether the chain's cells and houses have the candidates that they had where it was found."""
    differences = list(map(int.__xor__, found_in.masks, position.masks))
    (chain,) = step.chains
    for link in chain.links:
        (cell,), digit, holds = link.conclusion
        if link.pattern:
            cells, digits = link.pattern.cells, -1
        elif holds:
            cells, digits = (link.house.cells, bit(digit)) if link.house else ((cell,), -1)
        else:
            cells, digits = (), 0
        if differences[cell] & bit(digit) or any(differences[each] & digits for each in cells):
            return False
    return True


def rule_propagators(position: Position) -> list[Propagator]:
    found = parts_in(position, options_of(position))
    return [Propagator(part, fillings, _evidence(part)) for part, fillings in found]


@lru_cache(maxsize=2048)
def _evidence(part: Part) -> Step:
    return step_on(part, "variant-rule", 0)


class _ByTrial(ChainThroughRules):
    most_rounds: int
    most_moves: int

    def _settings(self, position: Position) -> Iterator[Setting]:
        raise NotImplementedError

    def _tenths(self, moves: int) -> int:
        raise NotImplementedError

    def _shortlists(
        self, rounds: dict[Candidate, int], distances: dict[Candidate, int]
    ) -> Iterator[list[Candidate]]:
        """The failing digits whose proofs are worth comparing, the likeliest lists first."""
        raise NotImplementedError

    def search(self, position: Position) -> Iterator[Step]:
        supposed = [Candidate(c, d) for c, m in enumerate(position.masks) for d in digits_of(m)]
        for setting in self._settings(position):
            rounds = setting.failures(supposed, self.most_rounds)
            distances = _distances(position, rounds)
            for shortlist in self._shortlists(rounds, distances):
                found = []
                for candidate in shortlist:
                    position.check_time()
                    chain = proof(setting.failed(candidate))
                    if (moves := len(moves_of(chain, position))) <= self.most_moves:
                        step = self.refutation(chain, self._tenths(moves), position)
                        found.append((moves + distances[candidate] - len(step.eliminations), step))
                yield from (step for _, step in sorted(found, key=itemgetter(0)))


def _distances(position: Position, failing: Collection[Candidate]) -> dict[Candidate, int]:
    """How far each failing digit's removal is from placing a digit, in its cell or in a house.

    A rival that fails too takes one more step. One that does not may take many.
    """
    places, areas_at = places_of(position), geometry_of(position.rules).areas_at
    lasting_masks, lasting_places = position.masks[:], places[:]
    for cell, digit in failing:
        lasting_masks[cell] ^= bit(digit)
        lasting_places[digit] ^= 1 << cell

    def distance(rivals: int, lasting: int) -> int:
        return rivals.bit_count() + _COST_OF_A_LASTING_RIVAL * lasting.bit_count()

    return {
        Candidate(cell, digit): min(
            distance(position.masks[cell], lasting_masks[cell]),
            *(
                distance(places[digit] & a.cells, lasting_places[digit] & a.cells)
                for a in areas_at[cell]
            ),
        )
        for cell, digit in failing
    }


class ShortContradiction(_ByTrial):
    """A digit that fails within a few moves, which a solver follows in the head."""

    name = "short-contradiction"
    title = "Short Contradiction"
    ratings = (5.0, 6.2)
    most_rounds = 3
    most_moves = 5

    def _settings(self, position: Position) -> Iterator[Setting]:
        yield Setting(position, rule_propagators(position), ())

    def _shortlists(
        self, rounds: dict[Candidate, int], distances: dict[Candidate, int]
    ) -> Iterator[list[Candidate]]:
        for number in range(self.most_rounds):
            failing = (each for each in rounds if rounds[each] == number)
            yield sorted(failing, key=distances.__getitem__)[:_MOST_SHORT_PROOFS]

    def _tenths(self, moves: int) -> int:
        return 3 * max(0, moves - 1)


class RuleForcingChain(_ByTrial):
    """A digit that fails after any number of moves, with subsets, pointing and the rule of 45."""

    name = "rule-forcing-chain"
    title = "Forcing Chain through Rules"
    ratings = (7.5, 9.5)
    most_rounds = 100
    most_moves = 1000

    def _settings(self, position: Position) -> Iterator[Setting]:
        """Only if nothing else will do, a move may rest on two rules at once or on a long sum."""
        options = options_of(position)
        further = first = rule_propagators(position)
        for parts in _further_parts(position), _largest_parts(position):
            further = further[:]
            for part, evidence in parts:
                position.check_time()
                if fillings := part.fillings(options):
                    further.append(Propagator(part, fillings, evidence))
            yield Setting(position, first, further)

    def _shortlists(
        self, rounds: dict[Candidate, int], distances: dict[Candidate, int]
    ) -> Iterator[list[Candidate]]:
        """A long chain should be worth its reading, so one that leads to a digit is preferred."""
        yield sorted(rounds, key=lambda each: rounds[each] + distances[each])[:_MOST_LONG_PROOFS]

    def _tenths(self, moves: int) -> int:
        return moves // 2


def _further_parts(position: Position) -> Iterator[tuple[Part, Step]]:
    rules, empty = position.rules, open_cells(position)
    for house in rules.houses:
        if 2 < len(cells := tuple(c for c in house.cells if position.masks[c])) <= _MOST_MISSING:
            evidence = Step("house", 0, houses=(house,), cells=house.cells)
            yield part_of(rules, (), (AllDifferent(cells),)), evidence
    for split in split_rules(rules):
        if is_long_line(split, empty) and split.whole.members & empty:
            yield split.whole, _evidence(split.whole)
    yield from _sums(position, range(MOST_UNKNOWNS + 1))


def _largest_parts(position: Position) -> Iterator[tuple[Part, Step]]:
    yield from ((part, _evidence(part)) for part in close_pairs(position))
    yield from _sums(position, range(MOST_UNKNOWNS + 1, _LONGEST_SUM + 1))


def _sums(position: Position, lengths: range) -> Iterator[tuple[Part, Step]]:
    rules, empty, seen = position.rules, open_cells(position), set()
    for several in (False, True) if terms_of(rules) else ():
        for equation in region_equations(rules, empty, several):
            cells_in = cell_set(cell for cell, _ in equation.weights)
            if len(equation.weights) in lengths and cells_in not in seen:
                seen.add(cells_in)
                total = equation.sum(position.digits, rules.size)
                evidence = sum_evidence(Step("rule-of-45", 0), *equation[:2], total)
                placed_too = equation.sum([0] * rules.cell_count, rules.size).cells
                yield equation_part(total, rules), replace(evidence, cells=placed_too)
