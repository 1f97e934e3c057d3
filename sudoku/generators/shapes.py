"""Connected shapes on the grid, for regions and cages."""

from collections.abc import Callable, Iterable

from sudoku.model.rules import classic
from sudoku.model.variants.building import side_by_side


def neighbours(size: int) -> list[list[int]]:
    """For each cell, those that share a side with it."""
    beside: list[list[int]] = [[] for _ in range(size * size)]
    for first, second in side_by_side(classic(size)):
        beside[first].append(second)
        beside[second].append(first)
    return beside


def reachable(start: int, onward: Callable[[int], Iterable[int]]) -> set[int]:
    reached, frontier = {start}, [start]
    while frontier:
        new = set(onward(frontier.pop())) - reached
        reached |= new
        frontier.extend(new)
    return reached
