"""The types of a rule's fields. Each knows its limits, and how a puzzle document spells it.

A rule gives each field its type with `Annotated`, as in `sum: Annotated[int, Number(1, 45)]`.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError

Cells = tuple[int, ...]
Limit = int | Callable[[int], int]
"""A number, or a function that gives it for the grid's size."""

MOST_LISTED = 1000
"""The most numbers in one list, and the most cells in one rule's groups."""

_CELL = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})", re.IGNORECASE)


def grid_size(size: int) -> int:
    """The commonest `Limit`."""
    return size


class CellList(NamedTuple):
    """Cells, written as `r1c1 r1c2`. The limits count different cells."""

    least: Limit = 1
    most: Limit | None = None
    ordered: bool = False
    repeats: bool = False
    """Whether a cell may come twice, as on a line that crosses itself."""

    def read(self, given: object, size: int) -> Cells:
        return tuple(cell_named(word, size) for word in _words(given))

    def write(self, cells: Cells, size: int) -> str:
        return " ".join(cell_names(cells, size))

    def fault(self, name: str, cells: Cells, size: int) -> str | None:
        count, where = len(set(cells)), "" if name == "cells" else f" in its {name}"
        least, most = _at(self.least, size), self.most and _at(self.most, size)
        if count < len(cells) and not self.repeats:
            return f"lists a cell twice{where}"
        if least <= count <= (most or count):
            return None
        if least == most:
            return f"has {count} cells{where}; it needs {least}"
        if count < least:
            return f"has {count} cells{where}; it needs at least {least}"
        limit = "there are digits" if self.most is grid_size else most
        return f"has {count} cells{where}, more than {limit}"

    def example(self, size: int) -> Cells:
        return tuple(range(_at(self.least, size)))

    def describe(self, size: int) -> dict[str, Any]:
        limits = {"min": _at(self.least, size), "max": self.most and _at(self.most, size)}
        return {"type": "cells", **limits, "ordered": self.ordered, "repeats": self.repeats}


class Number(NamedTuple):
    """A whole number from `least` to `most`."""

    least: Limit
    most: Limit
    lenient: bool = False
    """Whether a number out of range is taken too, so that a setter's slip shows as no solution."""
    usual: Limit | None = None
    """What leaving the number out stands for, where that depends on the grid's size."""

    def read(self, given: object, size: int) -> int:
        return signed_number(given) if _at(self.least, size) < 0 else whole_number(given)

    def write(self, number: int, size: int) -> int:
        return number

    def fault(self, name: str, number: int, size: int) -> str | None:
        if self.lenient:
            return None
        least, most = _at(self.least, size), _at(self.most, size)
        fits = least <= number <= most
        return None if fits else f"has the {name} {number}; it must be from {least} to {most}"

    def example(self, size: int) -> int:
        return _at(self.least, size)

    def describe(self, size: int) -> dict[str, Any]:
        usual = {} if self.usual is None else {"default": _at(self.usual, size)}
        return {"type": "number", "min": _at(self.least, size), "max": _at(self.most, size)} | usual


class Choice(NamedTuple):
    """One of a few numbers, each with the label that stands for it on the grid."""

    labels: Mapping[int, str]

    def read(self, given: object, size: int) -> int:
        return whole_number(given)

    def write(self, number: int, size: int) -> int:
        return number

    def fault(self, name: str, number: int, size: int) -> str | None:
        choices = " or ".join(f"{value} ({label})" for value, label in self.labels.items())
        return None if number in self.labels else f"has the {name} {number}; it must be {choices}"

    def example(self, size: int) -> int:
        return next(iter(self.labels))

    def describe(self, size: int) -> dict[str, Any]:
        choices = [{"value": value, "label": label} for value, label in self.labels.items()]
        return {"type": "choice", "choices": choices}


class Digits(NamedTuple):
    """Up to `most` of the grid's digits, written as `1 2 2`."""

    most: Limit

    def read(self, given: object, size: int) -> tuple[int, ...]:
        return tuple(map(whole_number, _words(given)))

    def write(self, digits: tuple[int, ...], size: int) -> str:
        return " ".join(map(str, digits))

    def fault(self, name: str, digits: tuple[int, ...], size: int) -> str | None:
        most = _at(self.most, size)
        fits = len(digits) <= most and all(1 <= digit <= size for digit in digits)
        return None if fits else f"must list at most {most} digits from 1 to {size}"

    def example(self, size: int) -> tuple[int, ...]:
        return (1,)

    def describe(self, size: int) -> dict[str, Any]:
        return {"type": "digits", "min": 0, "max": _at(self.most, size)}


class Word(NamedTuple):
    """One of a few words, or `FLAG`'s two values."""

    choices: tuple[str | bool, ...]

    def read(self, given: object, size: int) -> str | bool:
        spelt = {str(choice).lower(): choice for choice in self.choices}
        if (word := str(given).lower()) not in spelt:
            raise InputError(f"{word[:20]!r} is not one of {', '.join(spelt)}")
        return spelt[word]

    def write(self, word: str | bool, size: int) -> str | bool:
        return word

    def fault(self, name: str, word: str | bool, size: int) -> str | None:
        return None if word in self.choices else f"cannot have the {name} {word!r}"

    def example(self, size: int) -> str | bool:
        return self.choices[0]

    def describe(self, size: int) -> dict[str, Any]:
        choices = [{"value": each, "label": str(each).lower()} for each in self.choices]
        return {"type": "choice", "choices": choices}


FLAG = Word((False, True))


class Text(NamedTuple):
    """Text on one line, which the rule itself makes sense of. A list is joined with `; `."""

    sample: str
    most: int = 200

    def read(self, given: object, size: int) -> str:
        items = given if isinstance(given, list) else [given]
        if not all(isinstance(item, str | int) for item in items):
            raise InputError(f"{str(given)[:20]!r} is not text such as {self.sample!r}; quote it")
        return " ".join("; ".join(map(str, items)).split())

    def write(self, text: str, size: int) -> str:
        return text

    def fault(self, name: str, text: str, size: int) -> str | None:
        if len(text) > self.most:
            return f"has more than {self.most:,} characters in its {name}"
        return None if text.isprintable() else f"has a control character in its {name}"

    def example(self, size: int) -> str:
        return self.sample

    def describe(self, size: int) -> dict[str, Any]:
        return {"type": "text", "example": self.sample, "max": self.most}


class Numbers(NamedTuple):
    """Whole numbers from `least` to `most`, written as `10 1 -1`. An editor takes them as text."""

    least: int
    most: Limit
    sample: tuple[int, ...]

    def read(self, given: object, size: int) -> tuple[int, ...]:
        return tuple(map(signed_number, _words(given)))

    def write(self, numbers: tuple[int, ...], size: int) -> str:
        return " ".join(map(str, numbers))

    def fault(self, name: str, numbers: tuple[int, ...], size: int) -> str | None:
        most = _at(self.most, size)
        fits = 0 < len(numbers) <= MOST_LISTED and all(self.least <= n <= most for n in numbers)
        return None if fits else f"needs 1 to {MOST_LISTED} {name}, from {self.least} to {most}"

    def example(self, size: int) -> tuple[int, ...]:
        return self.sample

    def describe(self, size: int) -> dict[str, Any]:
        return {"type": "text", "example": self.write(self.sample, size), "max": None}


class CellGroups(NamedTuple):
    """Two or more lists of cells, written as a list, or as `r1c1 r1c2; r5c5 r5c6`."""

    def read(self, given: object, size: int) -> tuple[Cells, ...]:
        groups = given if isinstance(given, list) else str(given).split(";")
        return tuple(CellList().read(group, size) for group in groups)

    def write(self, groups: tuple[Cells, ...], size: int) -> list[str]:
        return [CellList().write(group, size) for group in groups]

    def fault(self, name: str, groups: tuple[Cells, ...], size: int) -> str | None:
        fits = len(groups) >= 2 and all(groups) and sum(map(len, groups)) <= MOST_LISTED
        return (
            None if fits else f"needs two or more {name}, with at most {MOST_LISTED} cells in all"
        )

    def example(self, size: int) -> tuple[Cells, ...]:
        return (0,), (size + 2,)

    def describe(self, size: int) -> dict[str, Any]:
        return {"type": "groups", "min": 2}


class RuleGroups(NamedTuple):
    """Lists of other rules. The reader of documents reads and writes these itself."""

    def fault(self, name: str, groups: tuple[tuple[Any, ...], ...], size: int) -> str | None:
        return None if groups and all(groups) else f"has an empty list of {name}"

    def example(self, size: int) -> tuple[tuple[Any, ...], ...]:
        return ()

    def describe(self, size: int) -> dict[str, Any]:
        return {"type": "rules", "example": [{"odd": "r1c1"}, {"thermometer": "r1c1 r1c2"}]}


FieldType = CellList | Number | Choice | Digits | Word | Text | Numbers | CellGroups | RuleGroups


def cell_names(cells: Iterable[int], size: int) -> list[str]:
    return [f"r{cell // size + 1}c{cell % size + 1}" for cell in cells]


def position_named(name: object) -> tuple[int, int]:
    """The row and column, from 1, in a name such as r3c4."""
    if not (match := _CELL.fullmatch(str(name))):
        raise InputError(f"{str(name)[:20]!r} is not a cell, such as r3c4")
    return int(match[1]), int(match[2])


def cell_named(name: object, size: int) -> int:
    row, column = position_named(name)
    if not (1 <= row <= size and 1 <= column <= size):
        raise InputError(f"r{row}c{column} is off the {size}x{size} grid")
    return (row - 1) * size + column - 1


def whole_number(value: object) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", text := str(value).strip()):
        raise InputError(f"{text[:20]!r} is not a whole number")
    return int(text)


def signed_number(value: object) -> int:
    text = str(value).strip()
    return -whole_number(text[1:]) if text.startswith("-") else whole_number(text)


def digit_groups(text: str, size: int) -> list[list[int]]:
    """The digits of each word in text such as `123 456 789`, where letters go on from 10."""
    words = re.split(r"[\s,;]+", text.upper())
    if stray := [each for word in words for each in word if each not in SYMBOLS[:size]]:
        raise InputError(f"{stray[0]!r} is not a digit from 1 to {SYMBOLS[size - 1]}")
    return [[SYMBOLS.index(each) + 1 for each in word] for word in words if word]


def _words(given: object) -> list[Any]:
    return given if isinstance(given, list) else str(given).replace(",", " ").split()


def _at(limit: Limit, size: int) -> int:
    return limit if isinstance(limit, int) else limit(size)
