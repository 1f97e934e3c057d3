"""The puzzles in JSON, or in a list or an array of a program's code."""

import json
import re
from collections.abc import Iterator
from typing import Any

from sudoku.formats.core import limits
from sudoku.formats.core.cells import Context
from sudoku.formats.core.related_grids import resembles_a_puzzle
from sudoku.formats.core.repeated_keys import without_repeats
from sudoku.formats.core.rule_keys import states_rules
from sudoku.formats.core.signatures import Object
from sudoku.formats.core.source import Source
from sudoku.formats.data.literals import Literal, Numeral
from sudoku.formats.data.streaming import Element, ElementStream
from sudoku.formats.data.values import ValueReader
from sudoku.model.errors import InputError
from sudoku.model.messages import Message
from sudoku.model.records import Invalid, Record


def read_literal(
    text: str, source: Source, context: Context, stands_alone: bool
) -> Iterator[Record | Invalid]:
    """The puzzles in the literal that `text` begins.

    A literal that `stands_alone` must hold puzzles. One inside a program may hold anything.
    """
    literal, start = Literal(text, source), source.number
    elements = ElementStream(literal, context.formats_of(Object))
    data = None if source.cut else _json_line(text)
    try:
        for element in [Element(start, data, {})] if data else elements:
            yield from _puzzles_in(element, context, stands_alone)
            start = source.number
    except InputError as error:
        where = "" if start == source.number else f" (at line {source.number})"
        yield context.invalid(start, Message(error, where), text)
        literal.abandon()
    late = (
        key for key, value in elements.late_rules.items() if states_rules(context, {key: value})
    )
    if key := next(late, None):
        cause = f"'{key}' comes after its puzzles, which were read without it; put it first"
        yield context.invalid(source.number, cause)


def _puzzles_in(element: Element, context: Context, stands_alone: bool) -> list[Record | Invalid]:
    line, value = element.line, element.value
    is_argument = isinstance(value, str) and re.match(r"\w+=", value)  # As in dtype=int.
    required = stands_alone and not (is_argument or element.has_key)
    found = ValueReader(context, line).puzzles(value, required, element.rule_fields)
    if element.is_beside_collection:
        found = list(filter(resembles_a_puzzle, found))
    if element.fault and (found or required):
        return [context.invalid(line, element.fault)]
    return found


def _json_line(text: str) -> dict[str, Any] | None:
    """A shortcut for JSON Lines, whose objects need no streaming."""
    if not text.startswith('{"') or text.count("[") + text.count("{") > limits.NESTING:
        return None
    try:
        data: dict[str, Any] = _DECODER.decode(text)
    except (ValueError, InputError):
        return None
    return data


def _number(digits: str) -> int | str:
    """A very long number stays text: it is a puzzle, which may have lost its leading zeros."""
    return int(digits) if len(digits) < 13 else Numeral(digits)


_DECODER = json.JSONDecoder(parse_int=_number, object_pairs_hook=without_repeats)
