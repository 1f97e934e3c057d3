"""The primitives of some rules, sorted by kind and made ready for a search."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.primitives import (
    AllDifferent,
    Allowed,
    Automaton,
    LinearSum,
    PairTable,
    Primitive,
)
from sudoku.model.rules import Constraint, Rules
from sudoku.solvers.partitions import Partitioner
from sudoku.solvers.sums import Sum, prepare_sums

if TYPE_CHECKING:
    from sudoku.model.variants.shortcuts import DigitSets, Shortcut

MOST_SHORTCUTS = 350
"""The compiled search keeps the options of each in an extra cell, and has only so many."""


class Tally(NamedTuple):
    """`DigitCounts`, with some ways to split its cells into groups that cannot repeat a digit."""

    cells: tuple[int, ...]
    options: tuple[tuple[tuple[int, int], ...], ...]
    partitions: list[list[tuple[int, ...]]]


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
    digit_sets: tuple["DigitSets", ...] = ()
    tallies: tuple[Tally, ...] = ()
    """These two are only in the compiled search's network."""

    @property
    def houses(self) -> list[tuple[int, ...]]:
        return [cells for cells in self.groups if len(cells) == self.size]


@lru_cache(maxsize=32)
def network_of(rules: Rules) -> Network:
    return _network(rules, rules.primitives)


@lru_cache(maxsize=32)
def shortcuts_of(rules: Rules) -> "dict[Constraint, Sequence[Shortcut]]":
    found = (
        (rule, rule.shortcuts(rules)) for rule in rules.constraints if hasattr(rule, "shortcuts")
    )
    return dict(islice(((rule, forms) for rule, forms in found if forms), MOST_SHORTCUTS))


@lru_cache(maxsize=32)
def fast_network_of(rules: Rules) -> Network:
    """For the compiled search: with each rule's shortcuts in place of its primitives."""
    if not (shortcuts := shortcuts_of(rules)):
        return network_of(rules)
    from sudoku.model.variants.shortcuts import DigitCounts, DigitSets

    forms = [AllDifferent(house.cells) for house in rules.houses] + [
        form for rule in rules.constraints for form in shortcuts.get(rule) or rule.primitives(rules)
    ]
    network = _network(rules, [f for f in forms if not isinstance(f, DigitSets | DigitCounts)])
    partitioner = Partitioner(rules, network.groups)

    def tally(counts: DigitCounts) -> Tally:
        ways = partitioner.several(cell_set(counts.cells))
        return Tally(*counts, [list(map(cells_of, way)) for way in ways])

    return network._replace(
        digit_sets=tuple(form for form in forms if isinstance(form, DigitSets)),
        tallies=tuple(tally(form) for form in forms if isinstance(form, DigitCounts)),
    )


def _network(rules: Rules, primitives: Iterable[Primitive]) -> Network:
    masks = [rules.all_digits] * rules.cell_count
    groups: dict[tuple[int, ...], None] = {}
    pairs: list[PairTable] = []
    linear: list[LinearSum] = []
    automata: list[Automaton] = []
    for primitive in primitives:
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
