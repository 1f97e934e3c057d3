"""What the techniques with three or more almost locked sets share.

almost_locked_sets.py defines a *locked* set and a *tie*.

Evidence, for each of them: `form` is 'sets', `groups` are the sets, and `digits` the ties.
"""

from functools import cache, cached_property

from sudoku.logic.techniques.almost_locked_sets import AlmostLockedSet, almost_locked_sets
from sudoku.logic.techniques.base import RatedTechnique, once_per_position
from sudoku.logic.techniques.bit_sets import having, overlapping, union, union_at
from sudoku.logic.techniques.link_graph import Candidates
from sudoku.logic.techniques.words import Words, no_peer_can
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import bit
from sudoku.model.position import Position
from sudoku.model.step import Chain, Claim, Step

_CELLS_PER_TENTH = 2

Lock = tuple[AlmostLockedSet, int]
"""A set, and the candidates that go if it lacks a certain digit."""


class SetGraph:
    """A *node* is a digit's places in a set. Many sets share one, which keeps the search small."""

    def __init__(self, position: Position) -> None:
        self.candidates = Candidates(position)
        numbers: dict[tuple[int, int], int] = {}
        self.locks: list[list[Lock]] = []
        """For each node, its sets, the smallest first."""
        self.strong: list[int] = []
        for each in sorted(almost_locked_sets(position), key=lambda each: each.cells.bit_count()):
            # A digit that sees no other of its kind can neither tie the set nor remove anything.
            rivals_of = {
                d: self.candidates.of(d, rivals) for d, rivals in each.rivals.items() if rivals
            }
            own = [numbers.setdefault((d, each.places[d]), len(numbers)) for d in rivals_of]
            while len(self.locks) < len(numbers):
                self.locks.append([])
                self.strong.append(0)
            nodes, targets = sum(1 << node for node in own), sum(rivals_of.values())
            for node, rivals in zip(own, rivals_of.values(), strict=True):
                self.locks[node].append((each, targets ^ rivals))
                self.strong[node] |= nodes ^ 1 << node
        self.nodes = list(numbers)
        self._smallest_with = cache(self._find_smallest)
        self.removable = [union(targets for _, targets in locks) for locks in self.locks]
        """For each node, what any of its sets removes if the node is false."""
        self._holding = [
            having([spots if digit == each else 0 for each, spots in self.nodes])
            for digit in range(position.rules.size + 1)
        ]
        self.weak = [
            self.within(digit, locks[0][0].rivals[digit])
            for (digit, _), locks in zip(self.nodes, self.locks, strict=True)
        ]

    @cached_property
    def onward(self) -> list[int]:
        """For each node, those of the next sets that are false if it is."""
        return [union_at(self.weak, strong) for strong in self.strong]

    @cached_property
    def partners(self) -> list[int]:
        """For each node, those with which it may remove something."""
        return overlapping(self.removable)

    def within(self, digit: int, cells: int) -> int:
        """The digit's nodes that lie in the cells."""
        holding, places = self._holding[digit], self.candidates.places[digit]
        return union_at(holding, cells) & ~union_at(holding, places & ~cells)

    def smallest_locks(self, node: int, removable: int, used: list[int]) -> list[Lock]:
        """The node's unused sets that remove some of `removable`, unless a smaller one does."""
        kept: list[Lock] = []
        for each, targets in self.locks[node]:
            targets &= removable
            if targets and each.cells not in used and all(targets & ~other for _, other in kept):
                kept.append((each, targets))
        return kept

    def between(self, reached: list[int], end: int) -> list[tuple[AlmostLockedSet, int]]:
        """Small sets that lead through the layers to `end`, each with the tie that enters it."""
        path = []
        for layer in reversed(reached[:-1]):
            ways = (
                (self._smallest_with(false, true), false)
                for true in cells_of(self.weak[end])
                for false in cells_of(self.strong[true] & layer)
            )
            each, end = min(ways, key=lambda way: way[0].cells.bit_count())
            path.append((each, self.nodes[end][0]))
        return path[::-1]

    def _find_smallest(self, one: int, other: int) -> AlmostLockedSet:
        digit, spots = self.nodes[other]
        return next(each for each, _ in self.locks[one] if each.places.get(digit) == spots)


set_graph_of = once_per_position(SetGraph)


def claim_in(each: AlmostLockedSet, digit: int, holds: bool) -> Claim:
    return Claim(cells_of(each.places[digit]), digit, holds)


class SetTechnique(RatedTechnique):
    for_ratings = False
    most_candidates = 1500
    fewest_cells: int

    def _step(
        self,
        graph: SetGraph,
        groups: list[int],
        ties: list[int],
        chains: list[Chain],
        targets: int,
    ) -> Step:
        added = max(0, sum(map(int.bit_count, groups)) - self.fewest_cells) // _CELLS_PER_TENTH
        return Step(
            self.name,
            self.capped_rating(added),
            eliminations=graph.candidates.listed(targets),
            cells=cells_of(union(groups)),
            digits=tuple(ties),
            groups=tuple(map(cells_of, groups)),
            chains=tuple(chains),
            form="sets",
        )


def cost_of(groups: list[int], targets: int) -> tuple[int, int]:
    """Few cells are easy to see. A cell in two sets is not, so it counts three times."""
    count = sum(map(int.bit_count, groups))
    return 2 * count - union(groups).bit_count(), -targets.bit_count()


def conclusion_text(step: Step, sets: tuple[tuple[int, ...], ...], say: Words) -> str:
    """'7 is in r1c2 or r5c6, and no cell that sees both can be 7: remove ...'."""
    digits = sorted({digit for _, digit in step.eliminations})
    cells = sorted({cell for each in sets for cell in each})
    holders = [[c for c in cells if say.position.masks[c] & bit(digit)] for digit in digits]
    places = "; ".join(
        f"{say.cells(spots, 'or')} is {say.digit(digit)}"
        for digit, spots in zip(digits, holders, strict=True)
    )
    if digits[1:]:
        return f"{places}. No cell that sees all those places can be: {say.outcome(step)}."
    return f"{places}, and {no_peer_can(holders[0])}: {say.outcome(step)}."
