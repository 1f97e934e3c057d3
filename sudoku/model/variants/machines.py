"""Machines that read digits, from a regular expression or from a list of moves.

A set of states is a bit mask. Python's own `re` is of no use here, since the solvers need the
states, and since it can take for ever.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from sudoku.model.digits import SYMBOLS, bit, digits_of, mask_of
from sudoku.model.errors import InputError
from sudoku.model.variants.fields import digit_groups

MOST_STATES = 4096
MOST_NESTING = 32
BREAK = "-"
"""Stands among a move's digits for the gap between two parts of a line."""

_REPEAT = re.compile(r"[*+?]|\{([0-9]{1,4})(,([0-9]{1,4})?)?\}")


class Machine:
    """A nondeterministic automaton. `moves[state][digit]` is a set of states; 0 is `BREAK`."""

    def __init__(self, start: int, accepting: int, moves: list[dict[int, int]]) -> None:
        self.start = start
        self.accepting = accepting
        self.moves = moves

    def advance(self, states: int, digit: int) -> int | None:
        after = 0
        while states:
            state = states.bit_length() - 1
            after |= self.moves[state].get(digit, 0)
            states ^= 1 << state
        return after or None

    def accepts(self, states: int) -> bool:
        return bool(states & self.accepting)


@lru_cache(maxsize=32)
def listed_machine(moves: str, start: str, accept: str, size: int) -> Machine:
    """From moves such as `even 13579 odd; odd 2468 odd`, and the names of some states."""
    numbers: dict[str, int] = {}
    table: list[dict[int, int]] = []
    for move in filter(None, map(str.split, moves.split(";"))):
        if len(move) != 3:
            raise InputError(f"{' '.join(move)[:30]!r} is not a state, digits and the next state")
        before, symbols, after = move
        for name in (before, after):
            if numbers.setdefault(name, len(numbers)) == len(table):
                table.append({})
        if len(table) > MOST_STATES:
            raise InputError(f"it has more than {MOST_STATES:,} states")
        exits = table[numbers[before]]
        for digit in _symbols(symbols, size):
            exits[digit] = exits.get(digit, 0) | 1 << numbers[after]

    def states(names: str) -> int:
        words = set(names.replace(";", " ").split())
        if unknown := sorted(words - set(numbers)):
            raise InputError(f"no move has the state {unknown[0][:30]!r}")
        return sum(1 << numbers[word] for word in words)

    return Machine(states(start) if start else int(bool(table)), states(accept), table)


def _symbols(word: str, size: int) -> Iterable[int]:
    if word == ".":
        return range(1, size + 1)
    return (0,) if word == BREAK else [d for group in digit_groups(word, size) for d in group]


class _Piece(NamedTuple):
    """Part of a pattern: the places that can come first and last, and whether it may be empty."""

    first: int = 0
    last: int = 0
    optional: bool = True


@lru_cache(maxsize=32)
def pattern_machine(pattern: str, size: int) -> Machine:
    return _PatternReader(pattern.replace(" ", "").upper(), size).machine()


class _PatternReader:
    """Glushkov's construction: a state for each place in the pattern that reads a digit."""

    def __init__(self, pattern: str, size: int) -> None:
        self._pattern, self._size = pattern, size
        self._at = self._atoms = 0
        self._digits = [0]
        self._follows = [0]

    def machine(self) -> Machine:
        whole = self._then(_Piece(1, 1, False), self._choice(0))
        if self._at < len(self._pattern):
            raise self._error("closes no bracket")
        reading = {
            digit: sum(1 << place for place, mask in enumerate(self._digits) if mask & bit(digit))
            for digit in range(1, self._size + 1)
        }
        moves = [{d: after & able for d, able in reading.items()} for after in self._follows]
        return Machine(1, whole.last, moves)

    def _choice(self, depth: int) -> _Piece:
        first = last = 0
        optional = False
        while True:
            piece = _Piece()
            while self._next() not in ("", "|", ")"):
                piece = self._then(piece, self._repeated(depth))
            first, last = first | piece.first, last | piece.last
            optional |= piece.optional
            if self._next() != "|":
                return _Piece(first, last, optional)
            self._at += 1

    def _repeated(self, depth: int) -> _Piece:
        start = self._at
        copies = [self._atom(depth)]
        if not (repeat := _REPEAT.match(self._pattern, self._at)):
            return copies[0]
        least, most = _bounds(repeat)
        if most is not None and most < least:
            raise self._error("repeats at least more often than at most")
        while len(copies) < (least if most is None else most):
            self._at = start
            copies.append(self._atom(depth))
        self._at = repeat.end()
        if most is None:
            self._then(copies[-1], copies[-1])
        piece = _Piece()
        for number, copy in reversed(list(enumerate(copies[:most]))):
            piece = self._then(copy, piece)
            piece = piece._replace(optional=piece.optional or number >= least)
        return piece

    def _atom(self, depth: int) -> _Piece:
        self._atoms += 1
        if self._atoms > MOST_STATES or depth > MOST_NESTING:
            raise InputError(
                f"written out, the pattern has more than {MOST_STATES:,} parts "
                f"or {MOST_NESTING} levels of brackets"
            )
        if self._take("("):
            piece = self._choice(depth + 1)
            if not self._take(")"):
                raise InputError("the pattern lacks a ')'")
            return piece
        everything = (1 << self._size) - 1
        if self._take("."):
            mask = everything
        elif self._take("["):
            mask = everything & ~self._class() if self._take("^") else self._class()
        else:
            mask = bit(self._digit())
        self._digits.append(mask)
        self._follows.append(0)
        place = 1 << len(self._digits) - 1
        return _Piece(place, place, False)

    def _class(self) -> int:
        mask = 0
        while not self._take("]"):
            low = self._digit()
            high = self._digit() if self._take("-") else low
            if high < low:
                raise InputError(f"the pattern's range {low}-{high} runs backwards")
            mask |= mask_of(range(low, high + 1))
        return mask

    def _digit(self) -> int:
        if not self._next():
            raise InputError("the pattern lacks a ']'")
        if self._next() not in SYMBOLS[: self._size]:
            raise self._error(f"is not a digit from 1 to {SYMBOLS[self._size - 1]}")
        self._at += 1
        return SYMBOLS.index(self._pattern[self._at - 1]) + 1

    def _then(self, one: _Piece, other: _Piece) -> _Piece:
        for place in digits_of(one.last) if other.first else ():
            self._follows[place - 1] |= other.first
        return _Piece(
            one.first | (other.first if one.optional else 0),
            other.last | (one.last if other.optional else 0),
            one.optional and other.optional,
        )

    def _next(self) -> str:
        return self._pattern[self._at : self._at + 1]

    def _take(self, symbol: str) -> bool:
        found = self._next() == symbol
        self._at += found
        return found

    def _error(self, cause: str) -> InputError:
        return InputError(f"the pattern's {self._next()!r} at place {self._at + 1} {cause}")


def _bounds(repeat: re.Match[str]) -> tuple[int, int | None]:
    if repeat[1] is None:
        return {"*": (0, None), "+": (1, None), "?": (0, 1)}[repeat[0]]
    most = repeat[3] if repeat[2] else repeat[1]
    return int(repeat[1]), None if most is None else int(most)
