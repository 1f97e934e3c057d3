"""A puzzle's neighbours: the puzzles that differ from it by a clue or two.

They are tried by the thousand, so they stay lines of bytes until they are known to be unique.
"""

from collections.abc import Iterable, Iterator
from itertools import product
from math import prod
from operator import itemgetter

from sudoku.generators.search import PuzzleSearch
from sudoku.generators.verdicts import Group
from sudoku.model.digits import BLANK, SYMBOLS
from sudoku.model.rules import classic

_BLANK = ord(BLANK)
_BYTES = [bytes([value]) for value in range(128)]
_DIGITS_PER_GROUP = 30
_SLOW_TRIES = 40
"""Neighbours tried at a time under rules that the solvers cannot batch as they do classic 9x9."""


class Neighbours:
    def __init__(self, search: PuzzleSearch) -> None:
        self._search, self._chance = search, search.chance
        self._symbols = SYMBOLS[: search.rules.size].encode()
        self._peers = [itemgetter(*cells) for cells in search.rules.peers]

    def moved(self, line: bytes, lifted: Iterable[Group]) -> dict[bytes, bytes]:
        """The unique lines with one of these groups out and any one in, and their solutions."""
        search = self._search
        tries = [each for group in lifted for each in self._additions(_cleared(line, group))]
        if search.rules != classic():
            tries = self._chance.shuffled(tries)[:_SLOW_TRIES]
        unique = dict(search.verdicts.unique_among(search.rules, tries))
        unique.pop(line, None)
        return unique

    def _additions(self, line: bytes) -> Iterator[bytes]:
        """The line with each blank group filled in each way, or in a sample of the ways."""
        for group in self._search.groups:
            if line[group[0]] != _BLANK:
                continue
            options = [self._symbols.translate(None, bytes(self._peers[c](line))) for c in group]
            if len(group) == 1:
                before, after = line[: group[0]], line[group[0] + 1 :]
                yield from [before + _BYTES[symbol] + after for symbol in options[0]]
            elif prod(map(len, options)) <= _DIGITS_PER_GROUP:
                yield from [_written(line, group, symbols) for symbols in product(*options)]
            else:
                for _ in range(_DIGITS_PER_GROUP):
                    yield _written(line, group, map(self._chance.choice, options))

    def minimised(self, lines: list[bytes]) -> list[bytes]:
        """Each unique line without the clues that it does not need, all tested in one batch."""
        search, lines = self._search, lines[:]
        unsettled = list(range(len(lines)))
        while unsettled:
            options = {index: self._removals(lines[index]) for index in unsettled}
            tries = [line for each in options.values() for line in each]
            unique = dict(search.verdicts.unique_among(search.rules, tries))
            unsettled = []
            for index, each in options.items():
                if sparser := [line for line in each if line in unique]:
                    lines[index] = self._chance.choice(sparser)
                    unsettled.append(index)
        return lines

    def _removals(self, line: bytes) -> list[bytes]:
        spare = len(line) - line.count(_BLANK) - self._search.goal.fewest
        return [
            _cleared(line, group)
            for group in self._search.groups
            if line[group[0]] != _BLANK and len(group) <= spare
        ]


def _cleared(line: bytes, group: Group) -> bytes:
    cells = bytearray(line)
    for cell in group:
        cells[cell] = _BLANK
    return bytes(cells)


def _written(line: bytes, group: Group, symbols: Iterable[int]) -> bytes:
    cells = bytearray(line)
    for cell, symbol in zip(group, symbols, strict=True):
        cells[cell] = symbol
    return bytes(cells)
