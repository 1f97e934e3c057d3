"""The search that chains of candidates and chains of almost locked sets share."""

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from typing import TypeVar

from sudoku.model.position import Position

Start = TypeVar("Start")
Evidence = TypeVar("Evidence")

Found = tuple[tuple[int, ...], int, Evidence]
"""A pattern's cost, the set of candidates that it removes, and what its step is built from."""


def shortest_first(
    starts: Iterable[tuple[Start, Iterator[int]]],
    lengths: range,
    ending_in: Callable[[Start, list[int]], Iterable[Found[Evidence]]],
    position: Position,
) -> Iterator[Found[Evidence]]:
    """The chains from each start through its layers of nodes, by length and then by cost.

    All starts advance together, so a short chain is found quickly. `ending_in` gets the layers
    reached so far, if their number is among `lengths`, and gives the chains to the last of them.
    """
    walks = [(start, layers, list[int]()) for start, layers in starts]
    outcomes: set[int] = set()
    for length in range(1, lengths.stop):
        found: list[Found[Evidence]] = []
        for start, layers, reached in walks:
            position.check_time()
            reached.append(next(layers, 0))
            if length in lengths:
                found += ending_in(start, reached)
        yield from cheapest_per_outcome(found, outcomes)
        if not (walks := [walk for walk in walks if walk[-1][-1]]):
            return


def cheapest_per_outcome(
    found: list[Found[Evidence]], outcomes: set[int]
) -> Iterator[Found[Evidence]]:
    """The cheapest first, without those that repeat one of the `outcomes`, which it adds to."""
    for cost, targets, evidence in sorted(found, key=itemgetter(0)):
        if targets not in outcomes:
            outcomes.add(targets)
            yield cost, targets, evidence
