"""Digits, sets of digits, and the symbols that stand for them.

A *cell* is an index, counted from 0 along the rows. A *digit* runs from 1 to the grid's size.
A *mask* is a set of digits, with digit d at bit d - 1. A *grid* has a digit per cell, 0 for blank.
"""

from collections.abc import Iterable
from functools import cache

Grid = tuple[int, ...]

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
BLANK = "."


def bit(digit: int) -> int:
    return 1 << (digit - 1)


def mask_of(digits: Iterable[int]) -> int:
    mask = 0
    for digit in digits:
        mask |= 1 << (digit - 1)
    return mask


def digits_of(mask: int) -> list[int]:
    digits = []
    while mask:
        lowest = mask & -mask
        digits.append(lowest.bit_length())
        mask ^= lowest
    return digits


def house_sum(size: int) -> int:
    return size * (size + 1) // 2


def line_of(grid: Iterable[int], symbols: str = SYMBOLS) -> str:
    """The cells row by row, with `.` for a blank."""
    return bytes(tuple(grid)).decode().translate(BLANK + symbols)


def grid_of(line: str | bytes) -> Grid:
    """The inverse of `line_of`, for a line that is known to be clean."""
    text = line.encode("ascii") if isinstance(line, str) else line
    return tuple(text.translate(_digit_table()))


@cache
def _digit_table() -> bytes:
    return bytes.maketrans(f"{BLANK}0{SYMBOLS}".encode(), bytes([0, *range(len(SYMBOLS) + 1)]))
