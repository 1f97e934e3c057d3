"""The primitives of some rules, sorted by kind and made ready for a search."""

from functools import lru_cache
from typing import NamedTuple

from sudoku.model.primitives import (
    AllDifferent,
    Allowed,
    Automaton,
    LinearSum,
    PairTable,
    Primitive,
)
from sudoku.model.rules import Rules
from sudoku.solvers.sums import Sum, prepare_sums


class Network(NamedTuple):
    size: int
    masks: tuple[int, ...]
    """What the rules alone let each cell hold."""
    groups: tuple[tuple[int, ...], ...]
    """Cells that all differ. A group of `size` cells is a house."""
    pairs: tuple[PairTable, ...]
    sums: tuple[Sum, ...]
    """The rules' own sums, then those that they imply."""
    automata: tuple[Automaton, ...]

    @property
    def houses(self) -> list[tuple[int, ...]]:
        return [cells for cells in self.groups if len(cells) == self.size]


@lru_cache(maxsize=32)
def network_of(rules: Rules) -> Network:
    masks = [rules.all_digits] * rules.cell_count
    groups: dict[tuple[int, ...], None] = {}
    pairs: list[PairTable] = []
    linear: list[LinearSum] = []
    automata: list[Automaton] = []
    for primitive in rules.primitives:
        match primitive:
            case _ if _is_impossible(primitive, rules.size):
                return _unsolvable(rules)
            case AllDifferent(cells) if cells:
                groups[tuple(sorted(cells))] = None
            case Allowed(cell, mask):
                masks[cell] &= mask
            case PairTable(first, second, table) if first == second:
                masks[first] &= sum(mask & 1 << index for index, mask in enumerate(table))
            case PairTable():
                pairs.append(primitive)
            case LinearSum(cells) if cells:
                linear.append(primitive)
            case Automaton(cells) if cells:
                automata.append(primitive)
    sums = prepare_sums(rules, list(groups), linear) if linear else []
    if any(not each.parts for each in sums):
        return _unsolvable(rules)
    return Network(
        rules.size, tuple(masks), tuple(groups), tuple(pairs), tuple(sums), tuple(automata)
    )


def _is_impossible(primitive: Primitive, size: int) -> bool:
    match primitive:
        case AllDifferent(cells):
            return len(cells) > min(size, len(set(cells)))
        case LinearSum(_, weights, total):
            return abs(total) > size * sum(map(abs, weights))
        case Automaton(cells, layers):
            return len(layers) < len(cells) or not all(layers)
    return False


def _unsolvable(rules: Rules) -> Network:
    return Network(rules.size, (0,) * rules.cell_count, (), (), (), ())
