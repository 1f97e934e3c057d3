"""Forcing chains: cases that all lead to one conclusion, or an assumption that fails.

Evidence, for every technique here, by `form`:

- 'contradiction': the last link of `chains[0]` concludes the opposite of an earlier claim in it,
  so the step places or removes the opposite of the assumption.
- 'cell': a chain for each candidate of one cell, assuming that it holds.
- 'house': a chain for each place of one digit in `houses[0]`, assuming that it holds.
- 'double': two chains, assuming that one candidate holds and that it does not.

In the last three each chain ends in what the step places or removes; a chain without links
assumes it. A link with a `pattern` concludes that pattern's one elimination, and the pattern is
true in the position with the link's premises crossed out.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from sudoku.logic.techniques.chaining import ChainTechnique, Finding
from sudoku.logic.techniques.consequences import Consequences
from sudoku.logic.techniques.fish import Fish
from sudoku.logic.techniques.implications import Implications, holds
from sudoku.logic.techniques.intersections import Claiming, Pointing
from sudoku.logic.techniques.narration import cases_text, chain_lines, claim_text, clash_text
from sudoku.logic.techniques.subsets import HiddenSubset, NakedSubset
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS, digits_of
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Chain, Step
from sudoku.ports import Technique

_RANKS = {"double": 0, "cell": 1, "house": 2, "contradiction": 3}


class _Trials(NamedTuple):
    links: Implications
    suppose: Callable[[int], Consequences]


def _chains(cases: Sequence[Consequences], *ends: int) -> tuple[Chain, ...]:
    return tuple(case.chain(*ends) for case in cases)


def _contradiction(case: Consequences, assumption: int) -> Iterator[Finding]:
    if case.clash is not None:
        cost = case.count(case.clash) + case.count(case.clash ^ 1), _RANKS["contradiction"]
        evidence = partial(_chains, [case], case.clash, case.clash ^ 1)
        yield Finding(cost, (assumption ^ 1,), "contradiction", evidence)


def _agreements(cases: Sequence[Consequences], form: str, *houses: House) -> Iterator[Finding]:
    """What follows in every one of the cases."""
    for statement in cases[0].derivation:
        if all(statement in case.derivation and statement != case.clash for case in cases):
            cost = sum(case.count(statement) for case in cases), _RANKS[form]
            yield Finding(cost, (statement,), form, partial(_chains, cases, statement), houses)


class _Forcing(ChainTechnique[_Trials]):
    dynamic = True
    in_cells = True
    inner: Sequence[Technique] = ()

    def _prepare(self, position: Position) -> _Trials:
        links = Implications(position, self.in_cells, in_houses=True)
        suppose = partial(Consequences, links, dynamic=self.dynamic, inner=self.inner)
        return _Trials(links, cache(suppose))

    def _findings(self, tables: _Trials, origin: int) -> Iterator[Finding]:
        links, suppose = tables
        digits = digits_of(links.masks[origin])
        if len(digits) == 2 and not self.dynamic:
            return  # The scale starts no multiple chain in such a cell, not even for a house.
        for digit in digits:
            links.position.check_time()
            assumption = holds(origin, digit)
            if self.dynamic:
                cases = suppose(assumption), suppose(assumption ^ 1)
                yield from _contradiction(cases[0], assumption)
                yield from _contradiction(cases[1], assumption ^ 1)
                if self.in_cells and len(digits) > 2:
                    yield from _agreements(cases, "double")
            for house, cells in links.geometry.areas_at[origin] if self.in_cells else ():
                spots = cells_of(links.places[digit] & cells)
                if len(spots) > 1 and spots[0] == origin:
                    yield from _agreements(
                        [suppose(holds(s, digit)) for s in spots], "house", house
                    )
        if self.in_cells:
            yield from _agreements([suppose(holds(origin, digit)) for digit in digits], "cell")

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, first = Words(position, symbols), step.chains[0]
        lines = [line for chain in step.chains for line in chain_lines(chain, say)]
        if step.form == "contradiction":
            clash = clash_text(first, say)
            return "\n".join([*lines, f"{clash}, so the assumption is false: {say.outcome(step)}."])
        ending = f"In every case {claim_text(first.end, say)}: {say.outcome(step)}."
        return "\n".join([cases_text(step, say), *lines, ending])


class Nishio(_Forcing):
    """An assumption that leaves no way to place one digit everywhere. Evidence: see the module."""

    name = "nishio"
    title = "Nishio"
    ratings = (7.5, 8.5)
    in_cells = False
    most_candidates = 3000


class MultipleChains(_Forcing):
    """Simple chains from each case of a cell or a house. Evidence: see the module."""

    name = "multiple-chains"
    title = "Multiple Forcing Chains"
    ratings = (8.0, 9.0)
    dynamic = False
    most_candidates = 3000


class DynamicChains(_Forcing):
    """Chains that use what they have crossed out so far. Evidence: see the module."""

    name = "dynamic-chains"
    title = "Dynamic Forcing Chains"
    ratings = (8.5, 9.9)
    most_candidates = 1500


class DynamicChainsPlus(_Forcing):
    """Dynamic chains with pointing, claiming, pairs and X-Wings. Evidence: see the module."""

    name = "dynamic-chains-plus"
    title = "Dynamic Forcing Chains with Patterns"
    ratings = (9.0, 10.6)
    inner = (Pointing(), Claiming(), HiddenSubset(2), NakedSubset(2), Fish(2))
    most_candidates = 1000
