"""The puzzles in parsed JSON, YAML or code, wherever they lie among its objects and lists."""

import re
from collections.abc import Iterator, Sequence
from math import isqrt
from typing import Any

from sudoku.formats.core import limits
from sudoku.formats.core.cells import Context
from sudoku.formats.core.mark_keys import is_marks_key, with_marks_from
from sudoku.formats.core.records import with_note, with_rules, with_title
from sudoku.formats.core.related_grids import is_answer_key, puzzle_among, resembles_a_puzzle
from sudoku.formats.core.rule_keys import (
    states_rules,
    stored_rules_key,
    with_flags,
    with_rule_notes,
    with_rules_from,
)
from sudoku.formats.core.rule_names import flag_named, may_state_rules
from sudoku.formats.core.signatures import Object
from sudoku.formats.data.literals import as_parsed
from sudoku.formats.data.nested_lists import puzzles_in_list
from sudoku.formats.data.other_columns import with_columns
from sudoku.formats.data.table import PUZZLE_NAMES, with_stored_rules
from sudoku.formats.lines.single import is_complete
from sudoku.model.errors import InputError
from sudoku.model.messages import Message, Option
from sudoku.model.records import Invalid, Record
from sudoku.model.variants import with_variants

_PUZZLE_KEYS = (*PUZZLE_NAMES, "rows", "numbers", "cells", "value", "clues")
_DOCUMENT_KEYS = ("version", "rules", "regions")
"""Our own form has one of these. Without them its reader need not be loaded."""
_RULES_BESIDE_A_LINK = Message(
    "the link holds a classic puzzle, and the rules beside it are not applied; name them with ",
    Option("variants"),
)


class ValueReader:
    """Walks data that was read at one line."""

    def __init__(self, context: Context, line: int) -> None:
        self._context = context
        self._line = line

    def puzzles(
        self, value: Any, required: bool, rule_fields: dict[str, Any] | None = None
    ) -> list[Record | Invalid]:
        """What the value holds. Where one is `required`, an object with no puzzle is damaged."""
        try:
            if rule_fields:
                found = self._under(rule_fields, [value], 0)
            else:
                found = list(self._within(value, 0))
        except InputError as error:
            return [self._context.invalid(self._line, error)]
        if found or not required or not isinstance(value, dict | str):
            return found
        no_key = "this object has no puzzle under a key such as 'puzzle'"
        cause = no_key if isinstance(value, dict) else _why_no_puzzle(value)
        return [self._context.invalid(self._line, cause)]

    def _reader_for(self, fields: dict[str, Any]) -> "ValueReader":
        return ValueReader(with_rules_from(self._context, fields), self._line)

    def _within(self, value: Any, depth: int) -> Iterator[Record | Invalid]:
        if depth > limits.NESTING:
            raise limits.too_deep()
        if isinstance(value, dict):
            yield from self._object(value, depth)
        elif isinstance(value, str) and len(value) >= 15:
            yield from self._context.read_string(value, self._line)
        elif isinstance(value, list):
            if (found := puzzles_in_list(value, self._line, self._context)) is not None:
                yield from found
            else:
                for each in value:
                    yield from self._within(each, depth + 1)

    def _object(self, data: dict[str, Any], depth: int) -> Iterator[Record | Invalid]:
        for kind in self._context.formats_of(Object):
            if kind.test(data):
                yield from self._context.read_with(kind.reader(), data, self._line)
                return
        if items := self._document(data):
            yield from items
            return
        fields = {str(key).strip().lower(): value for key, value in data.items()}
        names = (name for name in _PUZZLE_KEYS if _could_be_a_puzzle(fields.get(name)))
        name = next(names, "puzzle" if fields.get("puzzle") is not None else _only_line(fields))
        others = {key: fields[key] for key in fields if key != name and not is_answer_key(key)}
        if name is None:
            yield from self._under(fields, list(others.values()), depth)
            return
        # A link brings its own rules, and the keys beside it only describe them.
        puzzle, rule_fields = fields[name], {} if name == "link" else dict(fields)
        if isinstance(puzzle, str) and (key := stored_rules_key(rule_fields)) is not None:
            puzzle = with_stored_rules(puzzle, rule_fields.pop(key))
        inner = self._reader_for(rule_fields)
        found = {name: list(inner._within(puzzle, depth + 1))}
        if not found[name]:
            yield self._context.invalid(self._line, _why_no_puzzle(puzzle))
            return
        for key, value in others.items():
            if not is_marks_key(key) and (items := inner._beside(value, depth + 1)):
                found[key] = items
        game = with_marks_from(puzzle_among(found, inner._context), fields)
        game = [
            with_title(item, fields.get("title")) for item in with_rule_notes(game, rule_fields)
        ]
        if name == "link" and all(map(_is_classic, game)) and states_rules(self._context, fields):
            game = [with_note(item, _RULES_BESIDE_A_LINK) for item in game]
        yield from self._with_columns(game, data, [name])

    def _with_columns(
        self, items: list[Record | Invalid], data: dict[str, Any], taken: Sequence[str]
    ) -> list[Record | Invalid]:
        others = (
            (str(key), as_parsed(value))
            for key, value in data.items()
            if str(key).strip().lower() not in taken
        )
        return with_columns(items, others, self._context)

    def _beside(self, value: Any, depth: int) -> list[Record | Invalid]:
        """Any further puzzles under another key, where other data is no fault."""
        try:
            return list(filter(resembles_a_puzzle, self._within(value, depth)))
        except InputError:
            return []

    def _under(
        self, fields: dict[str, Any], values: list[Any], depth: int
    ) -> list[Record | Invalid]:
        """The puzzles in the values, with the rules that the fields state."""
        try:
            inner, fault = self._reader_for(fields), None
        except InputError as error:
            inner, fault = self, error
        found = [item for value in values for item in inner._within(value, depth + 1)]
        if any(isinstance(item, Record) for item in found) and len(values) > 1:
            # Beside a puzzle, a list of numbers is no damaged puzzle.
            found = [i for i in found if isinstance(i, Record) or not _is_other_list(i)]
        if fault and found:
            raise fault
        return with_rule_notes(found, fields)

    def _document(self, data: dict[str, Any]) -> list[Record | Invalid]:
        """The puzzle, if the object is in our own form. Its other keys may add rules."""
        if data.keys().isdisjoint(_DOCUMENT_KEYS):
            return []
        from sudoku.formats.document import KEYS, is_document, read_document

        if not is_document(data):
            return []
        context = self._context
        rest = {key: value for key, value in data.items() if not flag_named(key)}
        others = {str(key).lower(): data[key] for key in data if key not in KEYS}
        record = read_document(rest, context.place(self._line), with_flags(context, data).options)
        variants = with_rules_from(context, others).options.variants
        record = with_rules(record, with_variants(record.puzzle.rules, variants))
        taken = [key for key in KEYS if key != "author"]
        items = with_marks_from(with_rule_notes([record], others), others)
        return self._with_columns(items, data, taken)


def _is_classic(item: Record | Invalid) -> bool:
    return isinstance(item, Record) and item.puzzle.rules.is_classic


def _is_other_list(item: Invalid) -> bool:
    return bool(item.text) and not resembles_a_puzzle(item) and len(item.text) < 60


def _why_no_puzzle(value: Any) -> str:
    if isinstance(value, int | float) and abs(value) > 1e12:
        return "this puzzle is written as a number, which loses its digits; put it in quotes"
    if isinstance(value, dict) and all(re.fullmatch(r"\D?\d+\D+\d+\D?", str(key)) for key in value):
        return "these clues are listed by their cells; write the grid as a list of rows instead"
    return f"{str(value)[:30]!r} is not a puzzle"


def _could_be_a_puzzle(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list | str) and len(value) > 3)


def _only_line(fields: dict[str, Any]) -> str | None:
    """The key, whatever it is called, of the one puzzle in an object as flat as a table's row."""
    if any(isinstance(v, list | dict) and not may_state_rules(k) for k, v in fields.items()):
        return None
    texts = {
        key: value
        for key, value in fields.items()
        if isinstance(value, str) and len(re.findall("[0-9.]", value)) >= 16
        if not (is_answer_key(key) or is_complete(value) or stored_rules_key({key: value}))
    }
    key, line = texts.popitem() if len(texts) == 1 else (None, "")
    return key if re.fullmatch("[0-9.]+", line) and isqrt(len(line)) ** 2 == len(line) else None
