"""The five forms that every rule compiles to. Solvers know these, and no variant."""

from collections.abc import Sequence
from typing import NamedTuple


class AllDifferent(NamedTuple):
    """No digit repeats in `cells`. With as many cells as digits, each digit appears once."""

    cells: tuple[int, ...]


class Allowed(NamedTuple):
    """`cell` takes a digit of `mask`."""

    cell: int
    mask: int


class PairTable(NamedTuple):
    """When `first` holds digit d, `second` takes a digit of the mask `table[d - 1]`."""

    first: int
    second: int
    table: tuple[int, ...]


class LinearSum(NamedTuple):
    """The digits of `cells`, each times its non-zero weight, make `total`. No cell repeats."""

    cells: tuple[int, ...]
    weights: tuple[int, ...]
    total: int


class Automaton(NamedTuple):
    """The digits of `cells`, in order, follow a path through the layers from state 0.

    `layers[i]` holds the moves `(state, mask, next state)` for `cells[i]`. States are numbered
    from 0 within each layer, a state has at most one move per digit, and every move lies on a
    complete path. Empty layers therefore mean that nothing satisfies the rule. No cell repeats.
    """

    cells: tuple[int, ...]
    layers: tuple[tuple[tuple[int, int, int], ...], ...]


Primitive = AllDifferent | Allowed | PairTable | LinearSum | Automaton


def reversed_table(table: Sequence[int]) -> tuple[int, ...]:
    """A `PairTable`'s table as its second cell sees it."""
    indexes = range(len(table))
    return tuple(sum(1 << a for a in indexes if table[a] >> b & 1) for b in indexes)


def primitive_cells(primitive: Primitive) -> tuple[int, ...]:
    if isinstance(primitive, Allowed):
        return (primitive.cell,)
    if isinstance(primitive, PairTable):
        return primitive.first, primitive.second
    return primitive.cells
