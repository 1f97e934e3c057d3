"""Alternating inference chains, as players find them: all that clashes with both ends goes at once.

The scale's own chains remove one candidate each, and have no groups.

Evidence, for every technique here: `chains[0]` supposes that its first node is false, and ends in a
node that is then true. If `form` is 'ring', a last weak link leads back to the assumption, and a
candidate goes if it clashes with both sides of any weak link. A strong link with a `pattern` lies
in the almost locked set of that pattern's `cells`, and `groups` are those sets.
"""

import sys
from collections.abc import Iterator
from itertools import pairwise

from sudoku.logic.techniques.almost_locked_sets import AlmostLockedSet, almost_locked_sets
from sudoku.logic.techniques.alternation import NamedByShape, alternation_text
from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.bit_sets import layers, union
from sudoku.logic.techniques.implications import length_tenths
from sudoku.logic.techniques.link_graph import LinkGraph
from sudoku.logic.techniques.shortest_first import Found, shortest_first
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.step import Chain, Claim, Link, Step

_Found = Found[tuple[LinkGraph, list[int]]]
"""A chain, with its graph and its nodes."""


class _InferenceChain(RatedTechnique):
    for_ratings = False
    most_candidates = 3000
    fewest_links = 2
    """Of its strong links."""
    closes = True
    """Whether the ends may meet, in a loop or in one node."""

    def _graphs(self, position: Position) -> Iterator[LinkGraph]:
        raise NotImplementedError

    def _accepts(self, graph: LinkGraph, path: list[int]) -> bool:
        return True

    def search(self, position: Position) -> Iterator[Step]:
        starts = (
            ((graph, start), layers(graph.strong[start], graph.onward))
            for graph in self._graphs(position)
            for start in range(len(graph.nodes))
            if graph.partners[start] >> start
        )
        lengths = range(self.fewest_links, sys.maxsize)
        for _, targets, (graph, path) in shortest_first(starts, lengths, self._ending_in, position):
            yield self._step(graph, path, targets)

    def _ending_in(self, origin: tuple[LinkGraph, int], reached: list[int]) -> Iterator[_Found]:
        """The chains to the last of the layers that remove something."""
        graph, start = origin
        clashes = graph.clashes
        # Each chain is met from both of its ends.
        for end in cells_of((reached[-1] & graph.partners[start]) >> start << start):
            targets = clashes[start] & clashes[end]
            is_loop = self.closes and graph.weak[end] >> start & 1
            if not (targets or is_loop) or (start == end and not self.closes):
                continue
            path = graph.path(start, reached, end)
            if is_loop:
                joints = zip(path[1::2], path[2::2], strict=False)
                targets |= union(clashes[one] & clashes[other] for one, other in joints)
                targets |= _locked_out(graph, path)
            nodes = path[start == end :]
            if targets and len(set(nodes)) == len(nodes) and self._accepts(graph, path):
                size = sum(graph.members[node].bit_count() for node in nodes)
                size += sum(each.cells.bit_count() for each, _ in _sets_along(graph, path))
                yield (not is_loop, size, -targets.bit_count()), targets, (graph, path)

    def _step(self, graph: LinkGraph, path: list[int], targets: int) -> Step:
        is_loop = self.closes and graph.weak[path[-1]] >> path[0] & 1
        nodes = [*path, path[0]] if is_loop else path
        claims = [graph.claim(node, index % 2 == 1) for index, node in enumerate(nodes)]
        links = tuple(_link(graph, *pair) for pair in pairwise(zip(nodes, claims, strict=True)))
        sets = tuple(link.pattern.cells for link in links if link.pattern)
        cells = [cell for part in (*(claim.cells for claim in claims), *sets) for cell in part]
        is_placed = path[0] == path[-1] and not claims[0].cells[1:]
        return Step(
            self.name,
            self.capped_rating(length_tenths(len(path) + 2 * (not is_loop))),
            placements=graph.candidates.listed(graph.members[path[0]] if is_placed else 0),
            eliminations=graph.candidates.listed(0 if is_placed else targets),
            cells=tuple(dict.fromkeys(cells)),
            digits=tuple(sorted({claim.digit for claim in claims})),
            groups=sets,
            chains=(Chain(claims[0], links),),
            form="ring" if is_loop else "",
        )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        return alternation_text(step, Words(position, symbols))


def _link(graph: LinkGraph, start: tuple[int, Claim], end: tuple[int, Claim]) -> Link:
    (one, premise), (other, claim) = start, end
    if claim.holds:
        grounds = graph.grounds(one, other)
        if isinstance(grounds, AlmostLockedSet):
            return Link((premise,), claim, pattern=grounds.as_pattern())
        return Link((premise,), claim, grounds)
    if claim.digit != premise.digit:
        return Link((premise,), claim)
    cells = graph.nodes[one][1] | graph.nodes[other][1]
    return Link((premise,), claim, graph.candidates.geometry.shared_house(cells))


def _sets_along(graph: LinkGraph, path: list[int]) -> Iterator[tuple[AlmostLockedSet, set[int]]]:
    """The almost locked sets that make strong links of the path, each with the link's digits."""
    for link in zip(path[::2], path[1::2], strict=True):
        if isinstance(grounds := graph.grounds(*link), AlmostLockedSet):
            yield grounds, {graph.nodes[node][0] for node in link}


def _locked_out(graph: LinkGraph, loop: list[int]) -> int:
    """In a loop each set lacks one digit of its link, and so holds all its other digits."""
    return union(
        graph.candidates.of(digit, rivals)
        for each, linked in _sets_along(graph, loop)
        for digit, rivals in each.rivals.items()
        if digit not in linked
    )


class RemotePair(_InferenceChain):
    """A chain of an even number of cells with the same two candidates, whose ends then differ.

    Evidence: `chains[0]` is the chain for one digit; the same cells make it for the other.
    """

    name = "remote-pair"
    title = "Remote Pair"
    ratings = (4.0, 4.0)
    fewest_links = 4
    closes = False

    def _graphs(self, position: Position) -> Iterator[LinkGraph]:
        pairs = [mask for mask in position.masks if mask.bit_count() == 2]
        for mask in sorted(set(pairs)):
            if pairs.count(mask) >= self.fewest_links:
                graph = LinkGraph(position)
                graph.link_within_cells(mask)
                yield graph

    def _ending_in(self, origin: tuple[LinkGraph, int], reached: list[int]) -> Iterator[_Found]:
        graph, start = origin
        for end in cells_of(reached[-1] >> start << start) if len(reached) % 2 == 0 else ():
            ends = graph.nodes[start][1] | graph.nodes[end][1]
            digits = {digit for digit, _ in graph.nodes}
            targets = union(graph.candidates.seeing(digit, ends) for digit in digits)
            if targets and ends.bit_count() == 2:
                yield (-targets.bit_count(),), targets, (graph, graph.path(start, reached, end))

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, (first, *_, last) = Words(position, symbols), step.cells
        return (
            f"{say.cells(step.cells)} can each hold only {say.options(first)}, and each sees the "
            f"next, so they take the two digits in turn. So {say.cells((first, last))} differ, and "
            f"no cell that sees both can hold either digit: {say.outcome(step)}."
        )


class XYChain(_InferenceChain):
    """A chain through cells of two candidates, with one digit at both ends. See the module."""

    name = "xy-chain"
    title = "XY-Chain"
    ratings = (6.6, 7.3)
    comparison_group = "simple chains"
    fewest_links = 3
    closes = False

    def _graphs(self, position: Position) -> Iterator[LinkGraph]:
        graph = LinkGraph(position)
        graph.link_within_cells()
        yield graph

    def _accepts(self, graph: LinkGraph, path: list[int]) -> bool:
        return graph.nodes[path[0]][0] == graph.nodes[path[-1]][0]


class Aic(NamedByShape, _InferenceChain):
    """A chain or loop with strong links in cells and in houses. Evidence: see the module."""

    name = "aic"
    title = "AIC"
    ratings = (7.0, 7.8)
    comparison_group: str | None = "simple chains"
    grouped = False

    def _graphs(self, position: Position) -> Iterator[LinkGraph]:
        graph = LinkGraph(position)
        graph.link_within_cells()
        graph.link_within_houses(self.grouped)
        yield graph


class GroupedAic(Aic):
    """An AIC with a group of cells among its nodes. Evidence: see the module."""

    name = "grouped-aic"
    title = "Grouped AIC"
    ratings = (7.2, 8.0)
    grouped = True

    def _accepts(self, graph: LinkGraph, path: list[int]) -> bool:
        members = [graph.members[node] for node in set(path)]
        return len(members) < sum(map(int.bit_count, members)) == union(members).bit_count()


class AlsAic(Aic):
    """An AIC with a strong link between two digits of an almost locked set. See the module."""

    name = "als-aic"
    title = "AIC with ALS"
    ratings = (7.8, 8.4)
    comparison_group = None
    most_candidates = 1500
    grouped = True

    def _graphs(self, position: Position) -> Iterator[LinkGraph]:
        for graph in super()._graphs(position):
            graph.link_within_sets(almost_locked_sets(position))
            yield graph

    def _accepts(self, graph: LinkGraph, path: list[int]) -> bool:
        return any(_sets_along(graph, path))
