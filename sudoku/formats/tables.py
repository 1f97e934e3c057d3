"""Data sets: a table with a header, and a puzzle in one column of each row."""

import csv
import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from sudoku.formats.core import limits
from sudoku.formats.core.cells import Context
from sudoku.formats.core.source import Source, plain
from sudoku.formats.lines.single import is_complete, puzzles_on
from sudoku.model.errors import InputError
from sudoku.model.records import Invalid, Record

StringReader = Callable[[str, int, Context], Iterable[Record | Invalid]]
"""Reads the puzzles of a field or a string, given the line that it stands on."""

PUZZLE_NAMES = (
    *("puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "problem", "mission"),
    *("link", "sudoku", "board", "grid"),
)
"""What a puzzle's column or key may be called, the likeliest first."""

_RULE_NAMES = ("box", "variant", "variants", "rules")
_MOST_LINES_IN_A_ROW = 100


class Table:
    def __init__(self, names: list[str], delimiter: str, line: int, context: Context) -> None:
        self.delimiter = delimiter
        self.column = next(names.index(name) for name in PUZZLE_NAMES if name in names)
        self.says_more = not {"title", *_RULE_NAMES}.isdisjoint(names)
        """Whether the rows hold more about each puzzle than its cells."""
        self._names = names
        self._header_line = line
        self._context = context
        self._is_confirmed = False

    def read_row(
        self, text: str, source: Source, read_string: StringReader
    ) -> list[Record | Invalid] | None:
        """The row's puzzle; None if the line is no row of this table."""
        number, context = source.number, self._context
        if self.delimiter not in text or table_headed(text, number, context):
            return None
        if not (self._is_confirmed or self._is_first_row(text, number)):
            return None
        self._is_confirmed = True
        fields = [from_text(field) for field in whole_row(text, self.delimiter, source)]
        if not "".join(fields).strip():
            return []
        row = dict(zip(self._names, fields, strict=False))
        puzzle = plain(row.get(self._names[self.column], "")).strip()
        try:
            if re.fullmatch(r"\{.+\}", rules := row.get("rules", "")):  # As `generate` writes them.
                items = list(read_string(f'{{"puzzle": "{puzzle}", {rules[1:]}', number, context))
            else:
                items = list(read_string(puzzle, number, context.described(row)))
        except InputError as error:
            return [context.invalid(number, error, puzzle)]
        if not items:
            cause = f"the {self._names[self.column]} column holds {puzzle[:30]!r}, not a puzzle"
            return [context.invalid(number, cause, puzzle)]
        return titled(items, row.get("title"))

    def _is_first_row(self, text: str, number: int) -> bool:
        """A header may also be the title over a grid, or name some other column 'puzzle'."""
        fields = _split(text, self.delimiter)
        if len(fields) > self.column and len(fields[self.column]) >= 9:
            return True
        words = (field for field in fields if puzzles_on(plain(field), number, self._context))
        if found := list(words):
            return all(is_complete(from_text(word)) for word in found)
        fits = all(self._names) and len(fields) == len(self._names) < 4
        return fits and number == self._header_line + 1


def titled(items: Iterable[Record | Invalid], title: object) -> list[Record | Invalid]:
    if not (title and isinstance(title, str)):
        return list(items)
    return [replace(item, title=title) if isinstance(item, Record) else item for item in items]


def table_headed(text: str, line: int, context: Context) -> Table | None:
    """The table that this line is the header of, if it is one."""
    if re.search(r"[\d.]{9}", text):
        return None
    delimiter = max(",;\t", key=text.count)
    names = [name.strip().lower() for name in _split(plain(text), delimiter)]
    if sum(map(bool, names)) < 2 or any(name.isdecimal() for name in names):
        return None
    return None if set(names).isdisjoint(PUZZLE_NAMES) else Table(names, delimiter, line, context)


def whole_row(text: str, delimiter: str, source: Source) -> list[str]:
    """The fields of the row that starts with `text`, and goes on while a quote is open."""
    lines = [text]
    while _has_open_quote("\n".join(lines), delimiter):
        is_endless = (
            len(lines) >= _MOST_LINES_IN_A_ROW or sum(map(len, lines)) > limits.RECORD_BYTES
        )
        if is_endless or source.cut or (line := source.next_line()) is None:
            source.give_back(*lines[1:])
            return text.split(delimiter)
        lines.append(line)
    return _split("\n".join(lines), delimiter)


def _split(text: str, delimiter: str) -> list[str]:
    if '"' not in text:
        return text.split(delimiter)
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=delimiter != "\t"))
    except csv.Error:
        return text.split(delimiter)


def _has_open_quote(text: str, delimiter: str) -> bool:
    if '"' not in text:
        return False
    closed = re.sub(f'(?:^|(?<={delimiter}))"(?:[^"]|"")*+"', "", text)
    return re.search(f'(?:^|{delimiter})"', closed) is not None


def as_text(field: str) -> str:
    """The field with an apostrophe first, if a spreadsheet would see a formula or a number."""
    return f"'{field}" if _NOT_TEXT.match(field) else field


_NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|['\t\r]|\s*(?=\.?\d)\d*+\.?\d*+([eE]\d++)?\s*$")


def from_text(field: str) -> str:
    """The inverse of `as_text`, which also takes the `="0123"` that other programs write."""
    if field.startswith('="') and field.endswith('"'):
        return field[2:-1]
    return field[1:] if field[:1] == "'" and as_text(field[1:]) == field else field
