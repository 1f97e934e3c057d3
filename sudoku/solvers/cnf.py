"""A puzzle as clauses for a SAT solver.

A variable says that a cell holds a digit. Only the candidates that survive loading get one, which
leaves a small part of the textbook encoding on large grids.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count

from sudoku.model.digits import Grid, bit, digits_of
from sudoku.model.primitives import Automaton, PairTable
from sudoku.solvers.network import Network
from sudoku.solvers.sums import Sum

Clause = Sequence[int]
Move = tuple[int, int, int]
"""A state, a digit, and the next state."""


class Encoding:
    def __init__(self, network: Network, masks: Sequence[int]) -> None:
        self._network = network
        self._fresh = count(1)
        self._variables = [
            {digit: next(self._fresh) for digit in digits_of(mask)} for mask in masks
        ]

    def clauses(self) -> Iterator[Iterable[Clause]]:
        """The clauses, in runs that are short enough to check the clock between them."""
        network = self._network
        for variables in self._variables:
            yield [list(variables.values()), *_at_most_one(variables.values())]
        for cells in network.groups:
            yield self._different(cells)
        for pair in network.pairs:
            yield self._pair(pair)
        for rule in network.sums:
            yield from self._sum(rule)
        for automaton in network.automata:
            yield from self._automaton(automaton)

    def grid(self, model: Sequence[int]) -> Grid:
        return tuple(
            next(digit for digit, variable in variables.items() if model[variable - 1] > 0)
            for variables in self._variables
        )

    def excluding(self, grid: Grid) -> Clause:
        return [-variables[digit] for variables, digit in zip(self._variables, grid, strict=True)]

    def _different(self, cells: Sequence[int]) -> Iterator[Clause]:
        for digit in range(1, self._network.size + 1):
            places = [
                self._variables[cell][digit] for cell in cells if digit in self._variables[cell]
            ]
            yield from _at_most_one(places)
            if len(cells) == self._network.size:
                yield places

    def _pair(self, pair: PairTable) -> Iterator[Clause]:
        first, second = self._variables[pair.first], self._variables[pair.second]
        for digit, variable in first.items():
            yield [-variable, *(v for d, v in second.items() if pair.table[digit - 1] & bit(d))]
        for digit, variable in second.items():
            yield [-variable, *(v for d, v in first.items() if pair.table[d - 1] & bit(digit))]

    def _sum(self, rule: Sum) -> Iterator[Iterable[Clause]]:
        """A path whose state is the total so far."""
        terms = [(cell, weight) for weight, cells in rule.parts for cell in cells]
        terms.sort(key=lambda term: -abs(term[1]))
        ranges = [[weight * digit for digit in self._variables[cell]] for cell, weight in terms]
        layers: list[list[Move]] = []
        states = {0}
        for index, (cell, weight) in enumerate(terms):
            low = rule.total - sum(map(max, ranges[index + 1 :]))
            high = rule.total - sum(map(min, ranges[index + 1 :]))
            layers.append(
                [
                    (state, digit, state + weight * digit)
                    for state in states
                    for digit in self._variables[cell]
                    if low <= state + weight * digit <= high
                ]
            )
            states = {after for _, _, after in layers[-1]}
        return self._path([cell for cell, _ in terms], layers)

    def _automaton(self, automaton: Automaton) -> Iterator[Iterable[Clause]]:
        layers = [
            [
                (before, digit, after)
                for before, mask, after in layer
                for digit in self._variables[cell]
                if mask & bit(digit)
            ]
            for cell, layer in zip(automaton.cells, automaton.layers, strict=True)
        ]
        return self._path(automaton.cells, layers)

    def _path(self, cells: Sequence[int], layers: list[list[Move]]) -> Iterator[Iterable[Clause]]:
        """A variable for each state and each move: a state in use has a move in and a move out."""
        states = {0: next(self._fresh)}
        yield [[states[0]]]
        for cell, layer in zip(cells, layers, strict=True):
            digits = self._variables[cell]
            moves = [move for move in layer if move[0] in states]
            ahead = {after: next(self._fresh) for after in sorted({move[2] for move in moves})}
            support = {
                each: [-each] for each in (*states.values(), *digits.values(), *ahead.values())
            }
            clauses: list[Clause] = []
            for before, digit, after in moves:
                move = next(self._fresh)
                for needed in (states[before], digits[digit], ahead[after]):
                    clauses.append((-move, needed))
                    support[needed].append(move)
                clauses.append((-states[before], -digits[digit], move))
            yield [*clauses, *support.values()]
            states = ahead


def _at_most_one(variables: Iterable[int]) -> Iterable[Clause]:
    return combinations([-variable for variable in variables], 2)
