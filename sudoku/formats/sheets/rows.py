"""The rows of a spreadsheet: which fields could be cells, and which are titles or labels."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from sudoku.formats.core import limits
from sudoku.formats.core.alphabets import BLANKS, EMPTY
from sudoku.formats.core.cells import bare_word
from sudoku.formats.core.source import plain
from sudoku.formats.grids.rows import is_ascending, is_label_run, kind_of
from sudoku.model.digits import SYMBOLS
from sudoku.model.rules import SIZES


class Row(NamedTuple):
    number: int
    fields: list[str]
    fault: str = ""
    """What is wrong with the row, if anything. It spoils any grid that includes it."""

    def field(self, column: int) -> str:
        return self.fields[column] if column < len(self.fields) else ""

    @property
    def value_count(self) -> int:
        return sum(least_size(field) >= 0 for field in self.fields)

    @property
    def is_caption(self) -> bool:
        """Whether it is a title, perhaps with its number."""
        filled = [field for field in self.fields if field]
        return 0 < len(filled) <= 3 and least_size(filled[0]) < 0 and self.value_count <= 1


def least_size(field: str, symbols: str | None = None) -> int:
    """The least size of a grid that holds the field: 0 for a blank; -1 if it is text or empty."""
    return _least_size_of_short(field, symbols) if 0 < len(field) <= 2 else -1


@lru_cache(maxsize=256)
def _least_size_of_short(field: str, symbols: str | None) -> int:
    if len(field) == 1 and symbols and field in symbols:
        return symbols.index(field) + 1
    if field.isdecimal():
        return int(field) if int(field) <= SIZES[-1] else -1
    if len(field) > 1:
        return -1
    if field in BLANKS:
        return 0
    # Letters from G on belong to one alphabet or another of at least 16 symbols.
    is_letter = field.isascii() and field.isalpha()
    return min(SYMBOLS.find(field.upper()) + 1 or 16, 16) if is_letter else -1


def cleaned(fields: Sequence[str]) -> list[str]:
    stripped = (plain(field).strip() for field in fields[: limits.SHEET_COLUMNS])
    return [field if len(field) < 2 else _as_cell(field) for field in stripped]


def _as_cell(field: str) -> str:
    word = bare_word(field.removeprefix("="))
    return "0" if word == EMPTY else word if len(word) <= 2 else field


def is_sheet_row(fields: Sequence[str]) -> bool:
    filled = [field for field in fields if field]
    if len(filled) == 9 and all(map(is_digit_run, filled)):
        return True
    if filled and all(len(field) > 2 and kind_of(f"|{field}") for field in filled):
        return False  # A row of a text grid, or its boxes, among tabs.
    cell_like = sum(not field or least_size(field) >= 0 for field in fields)
    return cell_like >= 4 or (len(fields) >= 4 and cell_like >= len(fields) - 1)


def is_digit_run(field: str) -> bool:
    return field.isdecimal() and "0" not in field and is_ascending(field)


def marked_cells(rows: list[Row]) -> list[str]:
    """The cells of a sheet whose only grid is a 9x9 with pencil marks in every open cell."""
    runs = ([field for field in row.fields if is_digit_run(field)] for row in rows)
    grid = [row for row in runs if row]
    cells = [cell for row in grid for cell in row]
    is_whole = [len(row) for row in grid] == [9] * 9
    has_more = any(least_size(f) >= 0 and not is_digit_run(f) for row in rows for f in row.fields)
    # One long number in a full grid is more likely a slip.
    return cells if is_whole and not has_more and sum(len(c) > 1 for c in cells) > 3 else []


def with_equal_lengths(rows: list[Row]) -> list[Row]:
    """The rows at one length. A lost or added delimiter moves cells, so an odd row has a fault."""
    valued = {row.number: row for row in rows if row.value_count and not row.is_caption}
    width = max(len(row.fields) for row in rows)
    short = sum(len(row.fields) < width for row in valued.values())
    if not valued or (short > 1 and all(row.fields[-1] for row in valued.values())):
        # Some programs drop the empty fields that end each row.
        return [_padded(row, width) for row in rows]
    lengths = Counter(map(_length_without_remark, valued.values()))
    usual = lengths.most_common(1)[0][0]

    def checked(row: Row) -> Row:
        length = _length_without_remark(row)
        is_of_another_grid = 4 <= length <= lengths[length] + 1
        if row.number not in valued or usual in (length, len(row.fields)) or is_of_another_grid:
            return row
        fault = f"this row has {length} fields, and the other rows have {usual}"
        return _padded(row, usual)._replace(fault=fault)

    return list(map(checked, rows))


def _padded(row: Row, width: int) -> Row:
    return row._replace(fields=row.fields + [""] * (width - len(row.fields)))


def _length_without_remark(row: Row) -> int:
    return len(row.fields) - bool(re.search(r"[^\W\d]{2}", row.fields[-1]))


def without_labels(rows: list[Row]) -> list[Row]:
    """The rows with the numbers or letters of rows and columns turned into plain text."""
    rows = [row._replace(fields=list(row.fields)) for row in rows]
    across = [[(index, at) for at in range(len(row.fields))] for index, row in enumerate(rows)]
    width = max(len(row.fields) for row in rows)
    down = [[(index, at) for index in range(len(rows))] for at in range(width)]
    labels = [
        *(place for line in across for place in _labels_along(line, rows, step=(1, 0))),
        *(place for line in down for place in _labels_along(line, rows, step=(0, 1))),
    ]
    for index, at in (*labels, *_spelt_words([*across, *down], rows)):
        rows[index].fields[at] = "label"
    return rows


def _spelt_words(lines: list[list[tuple[int, int]]], rows: list[Row]) -> set[tuple[int, int]]:
    """The letters of a word that is written a letter to a cell, beside a grid of digits."""
    letters = {
        (index, at)
        for index, row in enumerate(rows)
        for at, field in enumerate(row.fields)
        if len(field) == 1 and field.isalpha() and field not in BLANKS
    }
    spelt: set[tuple[int, int]] = set()
    for line in lines if letters else ():
        word = [n for n, place in enumerate(line) if place in letters]
        span = line[word[0] : word[-1] + 1] if len(word) >= 3 else []
        if len(span) <= len(word) + 1 and not any(rows[i].field(at).isdecimal() for i, at in span):
            spelt.update(letters.intersection(span))
    has_digits = sum(row.value_count for row in rows) > 2 * len(letters)
    return spelt if spelt == letters and has_digits else set()


def _labels_along(
    line: list[tuple[int, int]], rows: list[Row], step: tuple[int, int]
) -> Iterator[tuple[int, int]]:
    """The places in a row or column that count 1, 2, 3 beside a grid, not inside it."""

    def at(place: tuple[int, int], steps: int = 0) -> str:
        index, column = place[0] + steps * step[0], place[1] + steps * step[1]
        return rows[index].field(column) if 0 <= index < len(rows) and column >= 0 else ""

    texts = [at(place) for place in line]
    for start, text in enumerate(texts):
        if text not in ("0", "1", "A", "a") or not is_label_run(texts[start : start + 4]):
            continue
        size = max(n for n in SIZES if is_label_run(texts[start : start + n]))
        run = line[start : start + size]
        if sum(least_size(at(place, -1)) >= 0 for place in run) > 1:
            continue
        repeated = any(at(place, n) == at(place) for place in run for n in range(1, len(run)))
        reaches_on = any(least_size(at(place, len(run))) >= 0 for place in run)
        if repeated or reaches_on or text.isalpha():
            yield from run
