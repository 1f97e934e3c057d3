"""Which characters of a puzzle are its digits, and which is its blank."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError
from sudoku.model.messages import Message, Option

BLANKS = ".0-*_xX?·•∙⋅・□"
EMPTY = " "
"""Stands for a cell that holds no character at all."""

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
_FROM_ZERO = "0123456789ABCDEFGHIJKLMNO"


class Alphabet(NamedTuple):
    symbols: str
    digits: dict[str, int]
    """The digit for each character of the puzzle; 0 for a blank."""
    notes: tuple[str, ...] = ()


def check_symbols(symbols: str, size: int) -> None:
    if len(symbols) != size or len(set(symbols)) != size:
        raise InputError(
            f"a {size}x{size} puzzle takes {size} different symbols, but ",
            Option("symbols"),
            f" gives {len(set(symbols))} in {len(symbols)} characters",
        )
    if set(symbols) & set(". ") or not symbols.isprintable():
        raise InputError(
            Option("symbols"), " may not hold a dot or a space, which stand for blanks"
        )


def alphabet_of(
    characters: str, size: int, given_symbols: str | None, cell_at: Callable[[int], str]
) -> Alphabet:
    """The alphabet of a puzzle's characters. `cell_at` names the cell of one, by its index."""
    if given_symbols:
        check_symbols(given_symbols, size)
    symbols = given_symbols or _likeliest(characters, size)
    digits = _digits_for(symbols[:size])
    others = set(characters).difference(digits)
    if unknown := others - _blanks_among(others, characters):
        index = min(map(characters.index, unknown))
        if characters[index] == EMPTY:
            raise InputError(f"{cell_at(index)} is empty, but the other blanks are written out")
        raise InputError(
            f"{characters[index]!r} in {cell_at(index)} is neither the blank nor one of "
            f"{symbols[:size]}; correct it, or give the puzzle's alphabet with ",
            Option("symbols"),
        )
    notes = () if given_symbols else _alphabet_notes(characters, size, symbols)
    return Alphabet(symbols, digits | dict.fromkeys(others, 0), notes)


@lru_cache(maxsize=16)
def _digits_for(symbols: str) -> dict[str, int]:
    """The digit for each symbol, in either case."""
    digits = {symbol: digit for digit, symbol in enumerate(symbols, 1)}
    return {symbol.swapcase(): digit for symbol, digit in digits.items()} | digits


def _blanks_among(others: set[str], characters: str) -> set[str]:
    """A puzzle has one kind of blank: a lone x among dots is more likely a slip."""
    blanks = sorted(others.intersection(BLANKS), key=BLANKS.index)
    commonest = max(blanks, key=characters.count, default=EMPTY)
    equivalent = next((pair for pair in (".0", "xX") if commonest in pair), commonest)
    # Where blanks are written out, one or two empty cells are taken for damage.
    is_lost = characters.count(EMPTY) <= 2 < characters.count(commonest) and bool(blanks)
    return set(equivalent) if is_lost else {EMPTY, *equivalent}


def _likeliest(characters: str, size: int) -> str:
    used = set(characters.upper())
    letters = used.intersection(_LETTERS[:size])
    numerals = used.intersection("123456789")
    if letters and not numerals and not letters.issubset(SYMBOLS[:size]):
        return _LETTERS[:size].lower() if characters.islower() else _LETTERS[:size]
    return _FROM_ZERO[:size] if _zero_is_a_digit(characters, used, size) else SYMBOLS


def _zero_is_a_digit(characters: str, used: set[str], size: int) -> bool:
    zeros = characters.count("0")
    if not zeros or SYMBOLS[size - 1] in used:
        return False
    has_other_blank = not used.isdisjoint(BLANKS.replace("0", EMPTY))
    if size > 9 and (has_other_blank or zeros == size):
        return True
    if zeros <= size and (size > 9 or has_other_blank):
        raise InputError(
            f"0 may be a blank or a digit here, as there is no {SYMBOLS[size - 1]}; ",
            "say which with ",
            Option("symbols", SYMBOLS[:size]),
            " or ",
            Option("symbols", _FROM_ZERO[:size]),
        )
    return False


def _alphabet_notes(characters: str, size: int, symbols: str) -> tuple[str, ...]:
    if size != 16 or symbols != SYMBOLS or "0" in characters:
        return ()
    if set(SYMBOLS[:size]).difference(characters.upper()) != {"G"}:
        return ()
    doubt = f"no clue is 0 or G, so the alphabet was taken to be {SYMBOLS[:size]}"
    return (Message(doubt, "; if it starts at 0, give ", Option("symbols", _FROM_ZERO[:size])),)
