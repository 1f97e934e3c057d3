"""Small changes to a record, which many readers make."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from sudoku.model.records import Invalid, Record
from sudoku.model.rules import Rules

_Item = TypeVar("_Item", bound=Record | Invalid)


def with_note(item: _Item, note: str) -> _Item:
    return replace(item, notes=(*item.notes, note)) if isinstance(item, Record) else item


def with_title(item: _Item, title: object) -> _Item:
    has_title = title and isinstance(title, str)
    return replace(item, title=str(title)) if has_title and isinstance(item, Record) else item


def with_rules(record: Record, rules: Rules) -> Record:
    return replace(record, puzzle=replace(record.puzzle, rules=rules))


def with_marks(record: Record, marks: Sequence[int]) -> Record:
    """The record with more pencil marks. Those in filled cells are dropped."""
    cells = zip(placed_digits(record), record.marks or [0] * len(marks), marks, strict=True)
    return replace(record, marks=unless_empty(0 if digit else a | b for digit, a, b in cells))


def placed_digits(record: Record) -> tuple[int, ...]:
    """The givens and the player's entries together."""
    givens = record.puzzle.givens
    return tuple(a or b for a, b in zip(givens, record.entries or givens, strict=True))


def unless_empty(cells: Iterable[int]) -> tuple[int, ...] | None:
    """A record has None, and not all zeros, for no entries or no marks."""
    values = tuple(cells)
    return values if any(values) else None
