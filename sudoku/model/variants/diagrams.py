"""Alternatives as automata, so that solvers need no sixth primitive.

Each primitive becomes a *decision diagram*: a node asks for one cell's digit and leads on to
another node, or to `MET` or `BROKEN`. Told the digit of any cell, a diagram gives a smaller one.
So the cells can be read in one order for all the options, and a state is what is left of each.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, combinations

from sudoku.model.digits import bit, digits_of
from sudoku.model.primitives import (
    AllDifferent,
    Allowed,
    Automaton,
    LinearSum,
    PairTable,
    Primitive,
)
from sudoku.model.rules import Rules
from sudoku.model.variants.building import automaton, too_intricate
from sudoku.model.variants.unrolling import MOST_MOVES, TooManyMovesError, unrolled

BROKEN, MET = 0, 1

_MOVES_BEFORE_SPLITTING = 40_000

_Option = frozenset[int]
"""The diagrams that must all be met. With none left, the option holds."""
_State = tuple[int, frozenset[_Option]]
"""How many cells have been read, and the options that are still open."""
_HOLDS: frozenset[_Option] = frozenset([frozenset()])


def any_of(rules: Rules, options: Sequence[Sequence[Primitive]]) -> Iterator[Primitive]:
    """Primitives that hold exactly when all those of at least one option do."""
    if len(options) == 1:
        yield from options[0]
        return
    diagrams = _Diagrams(rules)
    pending = [[[node for each in option for node in diagrams.of(each)] for option in options]]
    moves_left = MOST_MOVES
    while pending:
        nodes = pending.pop()
        longest = max(nodes, key=len)
        allowance = min(_MOVES_BEFORE_SPLITTING, moves_left) if len(longest) > 1 else moves_left
        try:
            yield from diagrams.joined(nodes, allowance)
        except RecursionError:
            raise too_intricate(rules, diagrams.cells_of(longest)[0]) from None
        except TooManyMovesError:
            if allowance == moves_left:
                raise too_intricate(rules, diagrams.cells_of(longest)[0]) from None
            # "A and B, or C" is "A or C" together with "B or C".
            moves_left -= allowance
            others = [option for option in nodes if option is not longest]
            middle = len(longest) // 2
            pending += [[longest[middle:], *others], [longest[:middle], *others]]


class _Diagrams:
    """Nodes by number. Equal nodes share one, so that equal states are seen to be equal."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._digits = range(1, rules.size + 1)
        self._nodes: list[tuple[int, tuple[int, ...]]] = [(-1, ()), (-1, ())]
        self._numbers: dict[tuple[int, tuple[int, ...]], int] = {}
        self._asks = [0, 0]  # For each node, a bit for each cell that it may still ask about.
        self._told: dict[tuple[int, int], list[int]] = {}
        self._orders: dict[int, tuple[int, ...]] = {}

    def of(self, primitive: Primitive) -> list[int]:
        match primitive:
            case Allowed(cell, mask):
                return [self._one_of(cell, mask)]
            case PairTable(first, second, table):
                return [self._node(first, [self._one_of(second, mask) for mask in table])]
            case AllDifferent(cells):
                table = tuple(self._rules.all_digits ^ bit(digit) for digit in self._digits)
                return [self.of(PairTable(*pair, table))[0] for pair in combinations(cells, 2)]
            case LinearSum():
                return self.of(self._summed(primitive))
        later = {0: MET}
        for cell, layer in zip(primitive.cells[::-1], primitive.layers[::-1], strict=True):
            exits: dict[int, list[int]] = {}
            for before, mask, after in layer:
                for digit in digits_of(mask):
                    exits.setdefault(before, [BROKEN] * len(self._digits))[digit - 1] = later[after]
            later = {state: self._node(cell, children) for state, children in exits.items()}
        self._orders[root := later.get(0, BROKEN)] = primitive.cells
        return [root]

    def _summed(self, rule: LinearSum) -> Automaton:
        reach = [sorted((weight, weight * self._rules.size)) for weight in reversed(rule.weights)]
        lows, highs = ([0, *accumulate(ends)][::-1] for ends in zip(*reach, strict=True))

        def advance(state: tuple[int, int], digit: int) -> tuple[int, int] | None:
            at, wanted = state[0] + 1, state[1] - rule.weights[state[0]] * digit
            return (at, wanted) if lows[at] <= wanted <= highs[at] else None

        return automaton(self._rules, rule.cells, (0, rule.total), advance, bool)

    def cells_of(self, roots: Iterable[int]) -> tuple[int, ...]:
        """In the order in which the diagrams ask for them."""
        cells = (
            cell
            for root in roots
            for cell in self._orders.get(root) or [n - 1 for n in digits_of(self._asks[root])]
        )
        return tuple(dict.fromkeys(cells))

    def joined(self, options: list[list[int]], most_moves: int) -> Iterator[Primitive]:
        cells = self.cells_of(node for option in options for node in option)

        @cache  # Many states share an option.
        def after(option: _Option, at: int) -> list[_Option]:
            by_digit = zip(*[self._given(node, cells[at]) for node in option], strict=True)
            return [frozenset(nodes) - {MET} for nodes in by_digit]

        def advance(state: _State, digit: int) -> _State | None:
            at, left = state
            if left != _HOLDS:
                left = _open([after(option, at)[digit - 1] for option in left])
            return (at + 1, left) if left else None

        if not (start := _open([frozenset(option) - {MET} for option in options])):
            yield Allowed(cells[0] if cells else 0, 0)
        elif start != _HOLDS:
            size = self._rules.size
            yield Automaton(
                cells, unrolled(size, len(cells), (0, start), advance, bool, most_moves)
            )

    def _given(self, node: int, cell: int) -> Sequence[int]:
        """What is left of a diagram for each digit that a cell may hold."""
        if not self._asks[node] >> cell & 1:
            return (node,) * self._rules.size
        asked, children = self._nodes[node]
        if asked == cell:
            return children
        if (key := (node, cell)) not in self._told:
            if len(self._told) * self._rules.size > MOST_MOVES:
                raise too_intricate(self._rules, cell)
            by_digit = zip(*[self._given(child, cell) for child in children], strict=True)
            self._told[key] = [self._node(asked, each) for each in by_digit]
        return self._told[key]

    def _one_of(self, cell: int, mask: int) -> int:
        return self._node(cell, [MET if mask & bit(digit) else BROKEN for digit in self._digits])

    def _node(self, cell: int, children: Sequence[int]) -> int:
        if len(distinct := set(children)) == 1:
            return children[0]
        node = (cell, tuple(children))
        if node not in self._numbers:
            self._numbers[node] = len(self._nodes)
            self._nodes.append(node)
            asks = 1 << cell
            for child in distinct:
                asks |= self._asks[child]
            self._asks.append(asks)
        return self._numbers[node]


def _open(options: list[_Option]) -> frozenset[_Option]:
    left = frozenset([nodes for nodes in options if BROKEN not in nodes])
    return _HOLDS if frozenset() in left else left
