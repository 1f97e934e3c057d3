"""Lines that begin structured data: JSON and code literals, YAML, and the rows of a data set."""

import json
import re
from collections.abc import Iterator
from typing import Any

from sudoku.formats.core import limits
from sudoku.formats.core.cells import Context, StringReader
from sudoku.formats.core.related_grids import resembles_a_puzzle
from sudoku.formats.core.repeated_keys import without_repeats
from sudoku.formats.core.rule_keys import with_rules_from
from sudoku.formats.core.signatures import Object
from sudoku.formats.core.source import Source
from sudoku.formats.data.literals import Literal, Numeral
from sudoku.formats.data.streaming import Element, ElementStream
from sudoku.formats.data.values import ValueReader
from sudoku.model.errors import InputError
from sudoku.model.messages import Message
from sudoku.model.records import Invalid, Record

_YAML_RULES = r"(?m)^(version:|regions:|rules:\s*[-\[])"


def read_literal(
    text: str, source: Source, context: Context, read_text: StringReader, stands_alone: bool
) -> Iterator[Record | Invalid]:
    """The puzzles in the literal that `text` begins.

    A literal that `stands_alone` must hold puzzles. One inside a program may hold anything.
    """
    literal, start = Literal(text, source), source.number
    elements = ElementStream(literal, context.each(Object))
    data = None if source.cut else _json_line(text)
    try:
        for element in [Element(start, data, {})] if data else elements:
            yield from _puzzles_in(element, context, read_text, stands_alone)
            start = source.number
    except InputError as error:
        where = "" if start == source.number else f" (at line {source.number})"
        yield context.invalid(start, Message(error, where), text)
        literal.abandon()
    late = (key for key, value in elements.late.items() if _states_rules({key: value}, context))
    if key := next(late, None):
        cause = f"'{key}' comes after its puzzles, which were read without it; put it first"
        yield context.invalid(source.number, cause)


def _puzzles_in(
    element: Element, context: Context, read_text: StringReader, stands_alone: bool
) -> list[Record | Invalid]:
    line, value = element.line, element.value
    is_argument = isinstance(value, str) and re.match(r"\w+=", value)  # As in dtype=int.
    required = stands_alone and not (is_argument or element.has_key)
    found = ValueReader(context, line, read_text).puzzles(value, required, element.rule_fields)
    if element.is_beside_collection:
        found = list(filter(resembles_a_puzzle, found))
    return (
        [context.invalid(line, element.fault)] if element.fault and (found or required) else found
    )


def _states_rules(fields: dict[str, Any], context: Context) -> bool:
    try:
        return with_rules_from(context, fields).options != context.options
    except InputError:
        return True


def _json_line(text: str) -> dict[str, Any] | None:
    """A shortcut for JSON Lines, whose objects need no streaming."""
    if not text.startswith('{"') or text.count("[") + text.count("{") > limits.NESTING:
        return None
    try:
        data: dict[str, Any] = json.loads(
            text, parse_int=_number, object_pairs_hook=without_repeats
        )
    except (ValueError, InputError):
        return None
    return data


def _number(digits: str) -> int | str:
    """A very long number stays text: it is a puzzle, which may have lost its leading zeros."""
    return int(digits) if len(digits) < 13 else Numeral(digits)


def read_yaml(
    first: str, source: Source, context: Context, read_text: StringReader, is_certain: bool
) -> list[Record | Invalid] | None:
    """The puzzles of the document that starts with the line `first`; None if it is only prose."""
    from sudoku.formats.yaml_text import load_yaml

    if first.strip() in ("---", "..."):
        return []
    start = source.number
    lines = _yaml_record(first, source, is_certain)
    text = "\n".join(lines).replace("\xa0", " ")
    if len(text) > limits.RECORD_BYTES:
        while (line := source.next_line()) is not None and not line.startswith("---"):
            pass
        return [context.invalid(start, limits.too_long())]
    is_certain = is_certain or bool(re.search(_YAML_RULES, text))
    values, found = ValueReader(context, start, read_text), []
    try:
        found = [item for each in load_yaml(text) for item in values.puzzles(each, is_certain)]
    except InputError as error:
        found = [context.invalid(start, _counted_from(start, error))] if is_certain else []
    is_heading = text.strip() == first.strip() and first.strip().endswith(":")
    if is_certain or (found and not is_heading):
        return found
    source.give_back(*lines[1:])
    return None


def _counted_from(start: int, error: InputError) -> Message:
    """The error's message, with its line numbers counted in the file and not in the document."""

    def shifted(text: str) -> str:
        return re.sub(r"line (\d+)", lambda n: f"line {int(n[1]) + start - 1}", text)

    return Message(*(shifted(p) if isinstance(p, str) else p for p in error.message.parts))


def _yaml_record(first: str, source: Source, is_certain: bool) -> list[str]:
    """The lines up to the next document, element of a top-level list, or second puzzle."""
    lines, length = [first], len(first)
    boundary = r"---(\s|$)|```" + "|- " * first.startswith("- ")
    keys = {first.partition(":")[0]}
    while length <= limits.RECORD_BYTES and (line := source.next_line()) is not None:
        key = line.partition(":")[0]
        is_other_text = not re.match(r"$|[\s#]|- |[\w-]+( rules)?:", line) or key in keys
        has_rules = not keys.isdisjoint(("version", "regions")) or (
            key == "rules" and bool(re.search(_YAML_RULES, "\n".join(lines)))
        )
        is_second = key == "puzzle" and key in keys
        if (
            re.match(boundary, line)
            or is_second
            or (is_other_text and not (is_certain or has_rules))
        ):
            source.give_back(line)
            break
        if key.isalpha():
            keys.add(key)
        lines.append(line)
        length += len(line) + 1
    return lines
