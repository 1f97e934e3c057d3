"""The columns or keys beside a puzzle that are no part of it, such as an id."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sudoku.formats.core.cells import Context
from sudoku.formats.core.mark_keys import holds_marks
from sudoku.formats.core.rule_keys import is_applied, stored_rules_key
from sudoku.formats.core.rule_names import is_rule_key
from sudoku.model.records import Invalid, Record


def with_columns(
    items: list[Record | Invalid], columns: Iterable[tuple[str, Any]], context: Context
) -> list[Record | Invalid]:
    """The items with the columns that a record has no other place for, if they are asked for.

    Otherwise the listener is told of those that were not read.
    """
    options = context.options
    if not (options.keep_columns or options.on_other_columns):
        return items
    others = tuple((name, value) for name, value in columns if not _is_in_record(name, value))
    if options.keep_columns:
        return [replace(i, columns=others) if isinstance(i, Record) else i for i in items]
    left_out = tuple(
        name
        for name, value in others
        if name and not is_applied(name, value) and not holds_marks(name, value, items[0])
    )
    if left_out and options.on_other_columns:
        options.on_other_columns(context.source, left_out)
    return items


def _is_in_record(name: str, value: Any) -> bool:
    name = name.strip().lower()
    return name == "title" or is_rule_key(name) or stored_rules_key({name: value}) is not None
