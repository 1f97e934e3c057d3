"""The arguments of one item of ISS text: numbers, cells, and groups of cells."""

import re
from collections.abc import Iterator
from itertools import combinations
from urllib.parse import unquote

from sudoku.model.errors import InputError
from sudoku.model.variants.fields import Cells, whole_number

PLACES = "123456789abcdefg"
"""The character for each row or column."""


class Item:
    """An item's arguments. `shift` moves its cells down and to the right, for `Replicate`."""

    def __init__(self, arguments: list[str], size: int, shift: tuple[int, int] = (0, 0)) -> None:
        self.arguments = arguments
        self.size = size
        self.shift = shift

    def word(self, at: int) -> str:
        if at >= len(self.arguments):
            raise InputError("it is cut off")
        return self.arguments[at]

    def number(self, at: int = 0) -> int:
        return whole_number(self.word(at))

    def cell(self, word: str) -> int:
        if not (match := re.fullmatch(r"r([1-9a-g])c([1-9a-g])", word.lower())):
            raise InputError(f"{word[:20]!r} is not a cell, such as R3C4")
        row, column = (PLACES.index(match[at + 1]) + self.shift[at] for at in (0, 1))
        if not (0 <= row < self.size and 0 <= column < self.size):
            raise InputError(f"{word} is off the {self.size}x{self.size} grid")
        return row * self.size + column

    def cells(self, start: int = 0, end: int | None = None) -> Cells:
        self.word(start)
        return tuple(map(self.cell, self.arguments[start:end]))

    def line(self, at: int) -> dict[str, int]:
        """The row or the column in a word such as `R3`."""
        if not (match := re.fullmatch(r"([rc])([1-9a-g])", self.word(at).lower())):
            raise InputError(f"{self.word(at)[:20]!r} is not a row or a column, such as R3")
        return {"row" if match[1] == "r" else "column": PLACES.index(match[2]) + 1}

    def groups(self) -> Iterator[tuple[str | None, list[str]]]:
        """After the first argument: a word that is empty, or a `_name`, begins a list of cells."""
        name, words = None, list[str]()
        for word in [*self.arguments[1:], ""]:
            if word and not word.startswith("_"):
                words.append(word)
                continue
            if words:
                yield name, words
            words = []
            if word:
                name = " ".join(unquote(word[1:]).split())[:200] or None

    def adjacent(self) -> list[tuple[int, int]]:
        spots = [divmod(cell, self.size) for cell in self.cells()]
        pairs = [
            (row * self.size + column, other_row * self.size + other_column)
            for (row, column), (other_row, other_column) in combinations(dict.fromkeys(spots), 2)
            if abs(row - other_row) + abs(column - other_column) == 1
        ]
        if not pairs:
            raise InputError("none of its cells are side by side")
        return pairs
