"""The fields of a row in CSV and its relatives."""

import csv
import re

from sudoku.formats.core import limits
from sudoku.formats.core.source import Source
from sudoku.model.text import without_controls

_MOST_LINES_IN_A_ROW = 100


def row_lines(text: str, delimiter: str, source: Source) -> list[str]:
    """The lines of the row that starts with `text`, and goes on while a quote is open."""
    lines = [text]
    while _has_open_quote("\n".join(lines), re.escape(delimiter)):
        is_endless = (
            len(lines) >= _MOST_LINES_IN_A_ROW or sum(map(len, lines)) > limits.RECORD_BYTES
        )
        if is_endless or source.cut or (line := source.next_line()) is None:
            source.give_back(*lines[1:])
            return [text]
        lines.append(line)
    return lines


def split_row(text: str, delimiter: str) -> list[str]:
    if '"' not in text or _has_open_quote(text, re.escape(delimiter)):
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


def as_text(field: str, will_be_quoted: bool = False) -> str:
    """The field with an apostrophe first, if a spreadsheet would see a formula or a number."""
    if not field.isprintable():
        field = without_controls(field)
        # The csv module puts quotes around the usual line ends only.
        field = field if will_be_quoted else re.sub("[\x85\u2028\u2029]", "\n", field)
    return f"'{field}" if _NOT_TEXT.match(field) else field


_NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|['\t\r]|\s*(?=\.?\d)\d*+\.?\d*+([eE]\d++)?\s*$")


def from_text(field: str) -> str:
    """The inverse of `as_text`, which also takes the `="0123"` that other programs write."""
    if field.startswith('="') and field.endswith('"'):
        return field[2:-1]
    return field[1:] if field[:1] == "'" and as_text(field[1:]) == field else field
