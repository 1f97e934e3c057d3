"""Cages and regions, from a label for each cell or from the edges that have no wall."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

Group = tuple[int, ...]
Label = TypeVar("Label", bound=Hashable)


def cells_by_label(labels: Iterable[Label]) -> dict[Label, Group]:
    """The cells that have each label, in the order of their first cells."""
    groups: dict[Label, list[int]] = {}
    for cell, label in enumerate(labels):
        groups.setdefault(label, []).append(cell)
    return {label: tuple(cells) for label, cells in groups.items()}


def groups_of(labels: Iterable[Hashable]) -> list[Group]:
    return list(cells_by_label(labels).values())


def inner_edges(size: int) -> list[tuple[int, int]]:
    """The pairs of cells side by side, by rows; then the stacked ones, by columns."""
    steps = [(line, step) for line in range(size) for step in range(size - 1)]
    across = [(row * size + column, row * size + column + 1) for row, column in steps]
    return across + [(row * size + column, (row + 1) * size + column) for column, row in steps]


def joined_by(edges: Iterable[tuple[int, int]], size: int) -> list[Group]:
    """The groups of cells that these edges connect."""
    labels = list(range(size * size))
    for first, second in edges:
        kept, lost = labels[first], labels[second]
        labels = [kept if label == lost else label for label in labels]
    return groups_of(labels)
