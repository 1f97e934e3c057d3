"""Death Blossom: almost locked sets around one cell."""

from collections.abc import Iterator
from string import ascii_uppercase

from sudoku.logic.techniques.almost_locked_sets import AlmostLockedSet
from sudoku.logic.techniques.bit_sets import union
from sudoku.logic.techniques.set_graph import (
    SetGraph,
    SetTechnique,
    claim_in,
    conclusion_text,
    cost_of,
    set_graph_of,
)
from sudoku.logic.techniques.shortest_first import Found, cheapest_per_outcome
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS, digits_of
from sudoku.model.position import Position
from sudoku.model.step import Chain, Claim, Link, Step


class DeathBlossom(SetTechnique):
    """Each candidate of one cell, the stem, would lock a set, its petal, with a digit in common.

    Evidence: the last of `groups` is the stem, and `digits` its candidates. For each there is a
    petal, and a chain that supposes the digit in the stem and so takes it from the petal.
    """

    name = "death-blossom"
    title = "Death Blossom"
    ratings = (7.7, 8.3)
    fewest_cells = 5

    def search(self, position: Position) -> Iterator[Step]:
        graph = set_graph_of(position)
        found: list[Found[tuple[list[int], int, list[AlmostLockedSet]]]] = []
        for stem, mask in enumerate(position.masks):
            position.check_time()
            for petals, targets in _blossoms(graph, stem) if mask.bit_count() > 1 else ():
                groups = [*(each.cells for each in petals), 1 << stem]
                found.append((cost_of(groups, targets), targets, (groups, stem, petals)))
        for _, targets, (groups, stem, petals) in cheapest_per_outcome(found, set()):
            digits, chains = digits_of(position.masks[stem]), []
            for digit, petal in zip(digits, petals, strict=True):
                case, lost = Claim((stem,), digit, True), claim_in(petal, digit, False)
                house = graph.candidates.geometry.shared_house(cell_set((stem, *lost.cells)))
                chains.append(Chain(case, (Link((case,), lost, house),)))
            yield self._step(graph, groups, digits, chains, targets)

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, (*petals, (stem,)) = Words(position, symbols), step.groups
        targets = say.digits(sorted({digit for _, digit in step.eliminations}))
        lines = [
            f"  If the stem is {say.digit(digit)}, set {letter}, {say.with_candidates(petal)}, "
            f"lacks it, and so holds {targets}."
            for letter, digit, petal in zip(ascii_uppercase, step.digits, petals, strict=False)
        ]
        opening = (
            f"Each set holds all of its candidates but one, and the stem {say.cell(stem)} takes "
            f"{say.options(stem)} from one of them. So {conclusion_text(step, tuple(petals), say)}"
        )
        return "\n".join([opening, *lines])


def _blossoms(graph: SetGraph, stem: int) -> Iterator[tuple[list[AlmostLockedSet], int]]:
    """For each candidate that petals of this stem can remove, the smallest, and all they remove."""
    peers = graph.candidates.geometry.peers[stem]
    tied = [cells_of(graph.within(d, peers)) for d in digits_of(graph.candidates.masks[stem])]
    removable = -1
    for nodes in tied:
        removable &= union(graph.removable[node] for node in nodes)
    for target in cells_of(removable):
        petals, targets = [], removable
        for nodes in tied:
            locks = [
                (each, removed & targets)
                for node in nodes
                for each, removed in graph.locks[node]
                if removed >> target & 1 and not each.cells >> stem & 1
            ]
            if not locks:
                break
            petal, targets = min(locks, key=lambda lock: cost_of([lock[0].cells], lock[1]))
            petals.append(petal)
        else:
            if len({each.cells for each in petals}) > 1:
                yield petals, targets
