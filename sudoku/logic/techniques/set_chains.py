"""Almost locked sets in a row, each tied to the next."""

from collections.abc import Iterator
from functools import partial
from string import ascii_uppercase

from sudoku.logic.techniques.almost_locked_sets import AlmostLockedSet
from sudoku.logic.techniques.bit_sets import layers
from sudoku.logic.techniques.set_graph import (
    SetGraph,
    SetTechnique,
    claim_in,
    conclusion_text,
    cost_of,
    set_graph_of,
)
from sudoku.logic.techniques.shortest_first import Found, shortest_first
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.step import Chain, Link, Step

_Found = Found[tuple[list[AlmostLockedSet], list[int]]]
"""A chain, with its sets and its ties."""


class _SetChain(SetTechnique):
    """Either the first set lacks its tie and is locked, or one tie after another locks the last.

    Evidence: `chains[0]` supposes that the first set holds its tie, and ends with the last set
    lacking its own. A strong link's `pattern` is the set that it lies in.
    """

    tie_counts: range
    """One fewer than the sets."""

    def search(self, position: Position) -> Iterator[Step]:
        graph = set_graph_of(position)
        starts = (
            (start, layers(weak, graph.onward))
            for start, weak in enumerate(graph.weak)
            if graph.partners[start] >> start
        )
        found = shortest_first(starts, self.tie_counts, partial(self._ending_in, graph), position)
        for _, targets, (sets, ties) in found:
            chain = self._chain(graph, sets, ties)
            yield self._step(graph, [each.cells for each in sets], ties, [chain], targets)

    def _ending_in(self, graph: SetGraph, start: int, reached: list[int]) -> Iterator[_Found]:
        # Each chain is met from both of its ends.
        for end in cells_of((reached[-1] & graph.partners[start]) >> start << start):
            removable = graph.removable[start] & graph.removable[end]
            middle = graph.between(reached, end)
            ties = [*(tie for _, tie in middle), graph.nodes[end][0]]
            used = [each.cells for each, _ in middle]
            if len(set(used)) < len(used):
                continue
            for first, one in graph.smallest_locks(start, removable, used):
                for last, targets in graph.smallest_locks(end, one, [*used, first.cells]):
                    sets = [first, *(each for each, _ in middle), last]
                    yield cost_of([first.cells, *used, last.cells], targets), targets, (sets, ties)

    def _chain(self, graph: SetGraph, sets: list[AlmostLockedSet], ties: list[int]) -> Chain:
        links: list[Link] = []
        for before, after, tie in zip(sets, sets[1:], ties, strict=False):
            held = claim_in(before, tie, True)
            if links:
                links.append(Link((links[-1].conclusion,), held, pattern=before.as_pattern()))
            house = graph.candidates.geometry.shared_house(before.places[tie] | after.places[tie])
            links.append(Link((held,), claim_in(after, tie, False), house))
        return Chain(links[0].premises[0], tuple(links))

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, sets, ties = Words(position, symbols), step.groups, step.digits
        names = [
            f"set {letter}, {say.with_candidates(cells)},"
            for letter, cells in zip(ascii_uppercase, sets, strict=False)
        ]
        targets = sorted({digit for _, digit in step.eliminations})
        holds = [*map(say.digit, ties), say.digits(targets)]
        return "\n".join(
            [
                "Each set holds all of its candidates but one. So "
                + conclusion_text(step, (sets[0], sets[-1]), say),
                f"  If {names[0]} lacks {say.digits(targets, 'or')}, it holds {holds[0]}.",
                *(
                    f"  Then {name} lacks {lacked}, so it holds {held}."
                    for name, lacked, held in zip(names[1:], holds, holds[1:], strict=False)
                ),
            ]
        )


class AlsXyWing(_SetChain):
    """Three almost locked sets, like the three cells of an XY-Wing. Evidence: see `_SetChain`."""

    name = "als-xy-wing"
    title = "ALS-XY-Wing"
    ratings = (7.5, 8.0)
    tie_counts = range(2, 3)
    fewest_cells = 5


class AlsChain(_SetChain):
    """Four to ten almost locked sets. Evidence: see `_SetChain`."""

    name = "als-chain"
    title = "ALS Chain"
    ratings = (7.7, 8.3)
    tie_counts = range(3, 10)
    fewest_cells = 6
