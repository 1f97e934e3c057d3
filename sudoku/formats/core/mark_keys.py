"""The pencil marks that an object's keys, or a row's columns, hold beside a puzzle."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from sudoku.formats.core.records import with_marks, with_note
from sudoku.model.digits import mask_of
from sudoku.model.records import Invalid, Record

_KEYS = re.compile(r"(?i)(pencil|cent(er|re)|corner|user|ear)?[ _-]?(marks|notes|candidates)")


@lru_cache(maxsize=256)
def is_marks_key(key: str) -> bool:
    return _KEYS.fullmatch(key) is not None


def with_marks_from(
    items: list[Record | Invalid], fields: Mapping[str, Any]
) -> list[Record | Invalid]:
    """The puzzle with those marks, or with a note if they are in a form that is not known."""
    record = items[0]
    for key in filter(is_marks_key, fields):
        value = fields[key]
        if not isinstance(record, Record) or not isinstance(value, str | list | dict):
            continue
        marks = _masks(value, record) if len(items) == 1 else None
        if marks is not None:
            record = with_marks(record, marks)
        elif _looks_like_marks(value):
            record = with_note(record, f"the pencil marks under '{key}' could not be read")
    return [record, *items[1:]]


def with_cell_marks(record: Record, cells: list[Any]) -> Record:
    """The puzzle with the marks of cells that are objects, as in `{"value": 0, "notes": [1]}`."""
    objects = [cell if isinstance(cell, dict) else {} for cell in cells]
    keys = sorted({str(key) for cell in objects for key in cell if is_marks_key(str(key))})
    (marked,) = with_marks_from(
        [record], {key: [cell.get(key) for cell in objects] for key in keys}
    )
    return marked if isinstance(marked, Record) else record


def holds_marks(key: str, value: Any, item: Record | Invalid) -> bool:
    """Whether `with_marks_from` reads this value as the item's pencil marks."""
    return is_marks_key(key) and isinstance(item, Record) and _masks(value, item) is not None


def _looks_like_marks(value: Any) -> bool:
    """Whether a value is mostly digits, and not a remark."""
    text = str(value)
    digits = len(re.findall("[1-9]", text))
    return digits > len(re.findall("[A-Za-z]", text)) + 8 if value == text else digits > 0


def _masks(value: Any, record: Record) -> list[int] | None:
    """From a group of digits for each cell: in a text, in a list, or in a list of rows."""
    size = record.puzzle.rules.size
    cells = value.split() if isinstance(value, str) else value
    if isinstance(cells, list) and len(cells) == size and all(type(row) is list for row in cells):
        cells = [cell for row in cells for cell in row]
    if not isinstance(cells, list) or len(cells) != size * size:
        return None
    digits = {symbol: digit for digit, symbol in enumerate(record.symbols[:size], 1)}
    numbers = {str(digit): digit for digit in range(1, size + 1)}
    masks = []
    for cell in cells:
        if isinstance(cell, list):
            marks = [numbers.get(str(mark), 0) for mark in cell]
        elif isinstance(cell, str) or not cell:
            marks = [digits.get(mark, 0) for mark in (cell or "").strip(".")]
        else:  # A number could be digits or a mask.
            return None
        if 0 in marks:
            return None
        masks.append(mask_of(marks))
    return masks
