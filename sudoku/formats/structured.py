"""Lines that begin structured data: JSON and code literals, YAML, and the rows of a data set."""

import json
import re
from collections.abc import Iterator
from typing import Any

from sudoku.formats import limits
from sudoku.formats.cells import Context
from sudoku.formats.literals import Literal
from sudoku.formats.source import Source
from sudoku.formats.tables import StringReader
from sudoku.formats.values import Values
from sudoku.model.errors import InputError
from sudoku.model.records import Invalid, Record


def read_literal(
    text: str, source: Source, context: Context, read_text: StringReader
) -> Iterator[Record | Invalid]:
    """The puzzles in the literal that `text` begins."""
    if not source.cut and (data := _json_line(text)):
        yield from Values(context, source.number, read_text).puzzles(data)
        return
    literal, start = Literal(text, source), source.number
    try:
        for line, value in literal.values():
            if not (isinstance(value, str) and re.match(r"\w+=", value)):  # As in dtype=int.
                yield from Values(context, line, read_text).puzzles(value)
            start = source.number
    except InputError as error:
        where = "" if start == source.number else f" (at line {source.number})"
        yield context.invalid(start, f"{error}{where}", text)
        literal.abandon()


def _json_line(text: str) -> dict[str, Any] | None:
    """A shortcut for JSON Lines, whose objects need no streaming."""
    if not text.startswith('{"') or text.count("[") + text.count("{") > limits.NESTING:
        return None
    try:
        data: dict[str, Any] = json.loads(text, parse_int=_number)
    except ValueError:
        return None
    return data


def _number(digits: str) -> int | str:
    """A number as long as a puzzle is one, though it may have lost its leading zeros."""
    return int(digits) if len(digits) < 13 else digits


def read_yaml(
    first: str, source: Source, context: Context, read_text: StringReader
) -> Iterator[Record | Invalid]:
    """The puzzles of every document from the line `first` to the end of the source."""
    from sudoku.formats.yaml_text import load_yaml

    for start, text in _yaml_records(first, source):
        try:
            if text is None:
                raise limits.too_long()
            documents = load_yaml(text)
        except InputError as error:
            yield context.invalid(start, str(error).removeprefix(f"{context.source}: "))
            continue
        for document in documents:
            yield from Values(context, start, read_text).puzzles(document)


def _yaml_records(first: str, source: Source) -> Iterator[tuple[int, str | None]]:
    """Each document, or each element of a top-level list, as text; None if it is too long."""
    boundary = re.compile(r"---(\s|$)|- " if first.startswith("- ") else r"---(\s|$)")
    start, lines, length = source.number, [first], len(first)
    while True:
        line = source.next_line()
        if line is None or boundary.match(line):
            if any(re.match(r"\s*(?!---|\.\.\.\s*$)[^#\s]", each) for each in lines):
                yield start, "\n".join(lines) if length <= limits.RECORD_BYTES else None
            if line is None:
                return
            start, lines, length = source.number, [], 0
        length += len(line) + 1
        if length <= limits.RECORD_BYTES:
            lines.append(line)
