"""The primitives of some rules, sorted by kind and made ready for a search."""

from functools import lru_cache
from typing import NamedTuple

from sudoku.model.primitives import AllDifferent, Allowed, Automaton, LinearSum, PairTable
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
    sums: list[LinearSum] = []
    automata: list[Automaton] = []
    for primitive in rules.primitives:
        match primitive:
            case AllDifferent(cells) if len(set(cells)) < len(cells) or len(cells) > rules.size:
                masks[cells[0]] = 0
            case AllDifferent(cells):
                groups[tuple(sorted(cells))] = None
            case Allowed(cell, mask):
                masks[cell] &= mask
            case PairTable(first, second, table) if first == second:
                masks[first] &= sum(mask & 1 << index for index, mask in enumerate(table))
            case PairTable():
                pairs.append(primitive)
            case LinearSum((), _, total):
                masks[0] = 0 if total else masks[0]
            case LinearSum():
                sums.append(primitive)
            case Automaton(cells, layers) if cells and not (layers and all(layers)):
                masks[cells[0]] = 0
            case Automaton(cells) if cells:
                automata.append(primitive)
    prepared = prepare_sums(rules, list(groups), sums) if sums else ()
    return Network(rules.size, tuple(masks), tuple(groups), tuple(pairs), prepared, tuple(automata))
