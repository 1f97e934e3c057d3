"""Simple chains and cycles, in which each statement follows from the one before it alone.

X-links join places of one digit; Y-links join the candidates of one cell.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from sudoku.logic.techniques.alternation import NamedByShape, alternation_text
from sudoku.logic.techniques.chaining import ChainTechnique, Finding
from sudoku.logic.techniques.implications import (
    Implications,
    claim_of,
    fails,
    holds,
    path_to,
    subject,
)
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS, digits_of
from sudoku.model.position import Position
from sudoku.model.step import Chain, Step


def _walk(links: Implications, start: int, before: dict[int, int]) -> Iterator[int]:
    """What follows from `start`, nearest first. It notes in `before` what each follows from."""
    before[start] = start
    reached = [start]
    for statement in reached:
        yield statement
        for following in links.of(statement):
            if following not in before:
                before[following] = statement
                reached.append(following)


def _evidence(links: Implications, path: list[int]) -> tuple[Chain, ...]:
    steps = (links.link((premise,), conclusion) for premise, conclusion in pairwise(path))
    return (Chain(claim_of(path[0]), tuple(steps)),)


class _SimpleChain(NamedByShape, ChainTechnique[Implications]):
    comparison_group = "simple chains"
    in_cells: bool
    in_houses: bool

    def _prepare(self, position: Position) -> Implications:
        return Implications(position, self.in_cells, self.in_houses)

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        return alternation_text(step, Words(position, symbols))


class _Cycle(_SimpleChain):
    """A chain that comes back to its assumption, so its statements are all true or all false.

    Evidence: `chains[0]` assumes that a candidate holds, and its last link concludes the same. Each
    removed candidate sees one of its digit that the chain makes true and one that it makes false.
    """

    def _findings(self, tables: Implications, origin: int) -> Iterator[Finding]:
        for digit in digits_of(tables.masks[origin]):
            start = holds(origin, digit)
            closers = [partner ^ 1 for partner in tables.of(start ^ 1)]
            before: dict[int, int] = {}
            for statement in _walk(tables, start, before) if closers else ():
                if statement == start or not statement & 1:
                    continue
                for closer in closers:
                    if closer in tables.of(statement):
                        yield from self._closed(tables, [*path_to(statement, before), closer])

    def _closed(self, links: Implications, cycle: list[int]) -> Iterator[Finding]:
        if cycle[-1] in cycle[:-1]:
            return
        seeing: dict[int, list[int]] = {}
        for statement in cycle:
            cell, digit = subject(statement)
            seeing.setdefault(digit, [0, 0])[statement & 1] |= links.geometry.peers[cell]
        outside = ~cell_set(subject(statement)[0] for statement in cycle)
        removed = sorted(
            fails(cell, digit)
            for digit, (if_false, if_true) in seeing.items()
            for cell in cells_of(if_false & if_true & links.places[digit] & outside)
        )
        if removed:
            evidence = partial(_evidence, links, [*cycle, cycle[0]])
            yield Finding((len(cycle), 0), tuple(removed), "", evidence)


class _SelfContradiction(_SimpleChain):
    """A chain from an assumption to its opposite, which is therefore true.

    Evidence: the last link of `chains[0]` concludes the opposite of its assumption, and the step
    places or removes that candidate.
    """

    def _findings(self, tables: Implications, origin: int) -> Iterator[Finding]:
        for digit in digits_of(tables.masks[origin]):
            for start in holds(origin, digit), fails(origin, digit):
                before: dict[int, int] = {}
                if start ^ 1 in _walk(tables, start, before):
                    path = path_to(start ^ 1, before)
                    evidence = partial(_evidence, tables, path)
                    yield Finding((len(path), 0), (start ^ 1,), "", evidence)


class XCycle(_Cycle):
    """A cycle on one digit. Evidence: see `_Cycle`."""

    name = "x-cycle"
    title = "X-Cycle"
    ratings = (6.5, 7.1)
    in_cells, in_houses = False, True


class YCycle(_Cycle):
    """A cycle through cells of two candidates. Evidence: see `_Cycle`."""

    name = "y-cycle"
    title = "XY-Cycle"
    ratings = (6.5, 7.3)
    in_cells, in_houses = True, False


class XChain(_SelfContradiction):
    """A chain on one digit. Evidence: see `_SelfContradiction`."""

    name = "x-chain"
    title = "X-Chain"
    ratings = (6.6, 7.2)
    in_cells, in_houses = False, True


class MixedCycle(_Cycle):
    """A cycle with links of either kind. Evidence: see `_Cycle`."""

    name = "mixed-cycle"
    title = "Continuous Nice Loop"
    ratings = (7.0, 7.8)
    in_cells, in_houses = True, True


class MixedChain(_SelfContradiction):
    """A chain with links of either kind. Evidence: see `_SelfContradiction`."""

    name = "mixed-chain"
    title = "Discontinuous Nice Loop"
    ratings = (7.0, 7.8)
    in_cells, in_houses = True, True
