"""How ISS packs pair tables, patterns and automata into words of Base64."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Iterable
from itertools import product
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple
from urllib.parse import unquote

from sudoku.model.digits import digits_of, line_of
from sudoku.model.errors import InputError
from sudoku.model.variants.machines import BREAK, MOST_STATES, Machine

_ALPHABET = f"{ascii_uppercase}{ascii_lowercase}{digits}-_"
_PLAIN, _PACKED = 0, 1


def base64_values(word: str) -> list[int]:
    if stray := [symbol for symbol in word if symbol not in _ALPHABET]:
        raise InputError(f"its code is damaged: it holds {stray[0]!r}")
    return [_ALPHABET.index(symbol) for symbol in word]


def cell_bits(word: str, size: int) -> int:
    """A bit for each cell, or for each pair of digits, with the lowest bit first."""
    return sum(value << 6 * at for at, value in enumerate(base64_values(word[: size * size])))


def read_pairs(key: str, size: int) -> str:
    """The allowed pairs, as in `12 21`."""
    bits = cell_bits(key, size)
    pairs = product(range(1, size + 1), repeat=2)
    return " ".join(line_of(pair) for at, pair in enumerate(pairs) if bits >> at & 1)


def pair_key(holds: Callable[[int, int], object], size: int) -> str:
    pairs = product(range(1, size + 1), repeat=2)
    bits = sum(1 << at for at, pair in enumerate(pairs) if holds(*pair))
    return "".join(_ALPHABET[bits >> at & 63] for at in range(0, bits.bit_length() or 1, 6))


def read_pattern(word: str) -> str:
    if "%" in word:
        return unquote(word)
    base64_values(word := word.rstrip("="))
    try:
        return urlsafe_b64decode(word + "==").decode("ascii")
    except ValueError:
        raise InputError("its pattern is damaged") from None


def pattern_word(pattern: str) -> str:
    return urlsafe_b64encode(pattern.replace(" ", "").encode()).decode().rstrip("=")


class AutomatonFields(NamedTuple):
    """The text fields of an `automaton` rule."""

    moves: str
    accept: str
    start: str


class _Bits:
    """Reads numbers from a word, highest bit first."""

    def __init__(self, word: str) -> None:
        bits = "".join(f"{six:06b}" for six in base64_values(word.rstrip("=")))
        self._bits, self._at = bits[: len(bits) // 8 * 8], 0

    def has(self, width: int) -> bool:
        return self._at + width <= len(self._bits)

    def take(self, width: int) -> int:
        if not self.has(width):
            raise InputError("its automaton is cut off")
        self._at += width
        return int(self._bits[self._at - width : self._at] or "0", 2)


def read_machine(word: str, size: int) -> AutomatonFields:
    if not word:
        return AutomatonFields("", "", "")
    bits = _Bits(word)
    form, width, symbols = bits.take(2), bits.take(4) + 1, bits.take(4) + 1
    if form not in (_PLAIN, _PACKED):
        raise InputError("its automaton is in a form that sudoku-di does not know")
    starts, others = bits.take(width), bits.take(width)
    accepting = [place - 1 for place in digits_of(bits.take(starts))]
    accepting += range(starts, starts + others)
    first_field = bits.take(4) if form == _PLAIN else symbols
    moves: dict[tuple[int, int, bool], list[int]] = {}
    state = 0
    while first_field and bits.has(first_field):
        first = bits.take(first_field)
        if form == _PLAIN:
            symbol_width = (symbols - 1).bit_length()
            exits = [(bits.take(symbol_width) + 1, bits.take(width)) for _ in range(first)]
        else:
            exits = [(digit, bits.take(width)) for digit in digits_of(first)]
        for digit, after in exits:
            if digit <= size + 1:
                moves.setdefault((state, after, digit > size), []).append(digit)
        if exits and state >= MOST_STATES:
            raise InputError(f"its automaton has more than {MOST_STATES:,} states")
        state += 1
    named = {state for move in moves for state in move[:2]}
    if not (start := [state for state in range(starts) if state in named]):
        return AutomatonFields("", "", "")
    return AutomatonFields(
        "; ".join(
            f"q{before} {BREAK if is_break else line_of(read)} q{after}"
            for (before, after, is_break), read in moves.items()
        ),
        _names(state for state in accepting if state in named),
        _names(start),
    )


def _names(states: Iterable[int]) -> str:
    return " ".join(f"q{state}" for state in states)


def machine_word(machine: Machine, size: int) -> str:
    """In the plain form. Start states come first, then the other accepting ones."""
    starts = [place - 1 for place in digits_of(machine.start)]
    others = [place - 1 for place in digits_of(machine.accepting & ~machine.start)]
    order = list(dict.fromkeys([*starts, *others, *range(len(machine.moves))]))
    number = {state: at for at, state in enumerate(order)}
    records = [
        [
            ((digit or size + 1) - 1, number[place - 1])
            for digit, after in machine.moves[state].items()
            for place in digits_of(after)
        ]
        for state in order
    ]
    symbols = 1 + max((symbol for record in records for symbol, _ in record), default=0)
    width = len(order).bit_length() or 1
    count_width = max(map(len, records), default=0).bit_length()
    accepting = sum(1 << at for at, state in enumerate(starts) if machine.accepting >> state & 1)
    fields = [(_PLAIN, 2), (width - 1, 4), (symbols - 1, 4), (len(starts), width)]
    fields += [(len(others), width), (accepting, len(starts)), (count_width, 4)]
    for record in records:
        fields.append((len(record), count_width))
        for symbol, after in record:
            fields += [(symbol, (symbols - 1).bit_length()), (after, width)]
    if max(width - 1, symbols - 1, count_width) > 15:
        raise OverflowError
    bits = "".join(f"{value:0{width}b}" for value, width in fields if width)
    bits += "0" * (-len(bits) % 8)
    return urlsafe_b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode().rstrip("=")
