"""What all chain techniques share: try every starting cell, and offer the shortest chain first."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.implications import length_tenths, subject
from sudoku.logic.techniques.twins import Outline
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Candidate, Chain, Step

Tables = TypeVar("Tables")


class Finding(NamedTuple):
    """A conclusion. Most are never used, so the evidence is built on demand."""

    cost: tuple[int, int]
    """The number of statements that it rests on, then the rank of its form among equals."""
    outcome: tuple[int, ...]
    form: str
    chains: Callable[[], tuple[Chain, ...]]
    houses: tuple[House, ...] = ()


class ChainTechnique(RatedTechnique, Generic[Tables]):
    """In its steps `cells` are the cells that the chains name, and `digits` the digits."""

    def _prepare(self, position: Position) -> Tables:
        raise NotImplementedError

    def _findings(self, tables: Tables, origin: int) -> Iterator[Finding]:
        """What chains that start in one cell prove."""
        raise NotImplementedError

    def search(self, position: Position) -> Iterator[Step]:
        return self._search_from(position, range(position.rules.cell_count))

    def _guided_search(self, position: Position, first: Outline) -> Iterator[Step]:
        # Most callers stop at the first step, and one origin is enough for that.
        yield from islice(self._search_from(position, [first.origin]), 1)
        yield from islice(self.search(position), 1, None)

    def _search_from(self, position: Position, origins: Iterable[int]) -> Iterator[Step]:
        tables = self._prepare(position)
        best: dict[tuple[int, ...], Finding] = {}
        for origin in origins:
            position.check_time()
            if position.masks[origin].bit_count() < 2:
                continue
            for finding in self._findings(tables, origin):
                rival = best.get(finding.outcome)
                if rival is None or finding.cost < rival.cost:
                    best.pop(finding.outcome, None)  # Among equals, the first one found wins.
                    best[finding.outcome] = finding
        yield from map(self._step, sorted(best.values(), key=attrgetter("cost")))

    def _step(self, finding: Finding) -> Step:
        chains = finding.chains()
        claims = [claim for chain in chains for claim in chain.claims]
        return Step(
            self.name,
            self.rating(length_tenths(finding.cost[0])),
            placements=tuple(Candidate(*subject(s)) for s in finding.outcome if s & 1),
            eliminations=tuple(Candidate(*subject(s)) for s in finding.outcome if not s & 1),
            houses=finding.houses,
            cells=tuple(dict.fromkeys(claim.cells[0] for claim in claims)),
            digits=tuple(sorted({claim.digit for claim in claims})),
            chains=chains,
            form=finding.form,
        )
