"""Grids in a spreadsheet, wherever they lie among titles, labels and instructions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sudoku.formats.alphabets import BLANKS, EMPTY
from sudoku.formats.cells import Context, bare
from sudoku.formats.rows import is_label_run, kind_of
from sudoku.formats.source import plain
from sudoku.formats.windows import Sheet, Window
from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError
from sudoku.model.records import Invalid, Record
from sudoku.model.rules import SIZES

_ROWS_HELD = 500
_WIDEST = 256


class Row(NamedTuple):
    number: int
    fields: list[str]


def value_of(field: str, symbols: str | None = None) -> int | None:
    """The number that a field would be as a cell: 0 for a written blank, None for text."""
    if len(field) == 1 and symbols and field in symbols:
        return symbols.index(field) + 1
    if field.isdecimal() and len(field) <= 2:
        return int(field) if int(field) <= SIZES[-1] else None
    if len(field) == 1 and field in BLANKS:
        return 0
    return 1 if len(field) == 1 and field.isascii() and field.isalpha() else None


def cleaned(fields: Sequence[str]) -> list[str]:
    stripped = (plain(field).strip() for field in fields[:_WIDEST])
    return [field if len(field) < 2 else _as_cell(field) for field in stripped]


def _as_cell(field: str) -> str:
    word = bare(field.removeprefix("="))
    return "0" if word == EMPTY else word if len(word) <= 2 else field


def is_sheet_row(fields: Sequence[str]) -> bool:
    filled = [field for field in fields if field]
    if filled and all(len(field) > 2 and kind_of(f"|{field}") for field in filled):
        return False  # A row of a text grid, or its boxes, among tabs.
    cell_like = sum(not field or value_of(field) is not None for field in fields)
    return cell_like >= 4 or (len(fields) >= 4 and cell_like >= len(fields) - 1)


class Sheets:
    """Gathers the rows of a table, and then finds its grids."""

    def __init__(self, context: Context, has_edges: bool = True) -> None:
        self.delimiter = ","
        self._context = context
        self._has_edges = has_edges
        """A text file ends where its table does; a workbook leaves out empty cells."""
        self._rows: list[Row] = []
        self._run = self._longest_run = 0

    def __bool__(self) -> bool:
        return bool(self._rows)

    def add(self, row: Row) -> Iterator[Record | Invalid]:
        has_values = any(field and value_of(field) is not None for field in row.fields)
        after_a_grid = not has_values and self._run == self._longest_run
        gapless = self._run == len(self._rows) and not self._run % len(row.fields or [""])
        held = len(self._rows)
        if held > 4 * _ROWS_HELD or (held > _ROWS_HELD and (after_a_grid or gapless)):
            yield from self.finish()
        self._run = self._run + 1 if has_values else 0
        self._longest_run = max(self._longest_run, self._run)
        self._rows.append(row)

    def is_one_grid(self) -> bool:
        rows = self._rows
        return bool(_values_in(rows[0])) and _are_sound(self._whole(rows))

    def finish(self) -> list[Record | Invalid]:
        rows, self._rows, self._run, self._longest_run = self._rows, [], 0, 0
        if not any(field and value_of(field) is not None for row in rows for field in row.fields):
            return self._empty_grid(rows)
        rows = _padded_if_trimmed(rows) if self._has_edges else rows
        if self._has_edges and (fault := self._ragged(rows)):
            return [fault]
        rows = _without_labels(rows)
        readings = []
        for attempt in (self._whole, self._windowed, self._squeezed, self._stacked):
            found = attempt(rows)
            if found and all(isinstance(item, Record) and not item.notes for item in found):
                return found
            readings.append(found)
        return next((found for found in readings if found), [])

    def _empty_grid(self, rows: list[Row]) -> list[Record | Invalid]:
        square = len(rows) in SIZES and all(row.fields == [""] * len(rows) for row in rows)
        return [self._item(rows)] if square and self._context.options.size == len(rows) else []

    def _ragged(self, rows: list[Row]) -> Invalid | None:
        """A lost or added delimiter moves cells, so rows that touch must be of one length."""
        valued = [row for row in rows if _values_in(row) and not _is_caption(row)]
        lengths = [_length_without_remarks(row) for row in valued]
        usual = max(set(lengths), key=lengths.count, default=0)
        for row, length in zip(valued, lengths, strict=True):
            if usual not in (length, len(row.fields)) and not _is_other_grid(length, lengths):
                cause = f"this row has {length} fields, and the other rows have {usual}"
                return self._context.invalid(row.number, cause, ",".join(row.fields))
        return None

    def _whole(self, rows: list[Row]) -> list[Record | Invalid]:
        """A table that is nothing but its grid."""
        width = len(rows[0].fields)
        if width not in SIZES or len(rows) != width or not self._has_edges:
            return []
        if any(len(row.fields) != width for row in rows) or _is_caption(rows[0]):
            return []
        largest = max(map(_rank, (field for row in rows for field in row.fields)))
        if width > 9 >= largest or (width > 9 and not any(rows[0].fields)):
            return []
        return [self._item(rows)]

    def _stacked(self, rows: list[Row]) -> list[Record | Invalid]:
        """Grids with nothing between them."""
        size = max(1, len(rows[0].fields))
        grids = [self._whole(rows[start : start + size]) for start in range(0, len(rows), size)]
        found = [item for grid in grids for item in grid]
        clues = [item.puzzle.clue_count for item in found if isinstance(item, Record)]
        is_spaced_out = sum(bool(_values_in(row)) for row in rows) <= 0.7 * len(rows)
        return (
            found if all(grids) and all(clues) and _are_sound(found) and not is_spaced_out else []
        )

    def _windowed(self, rows: list[Row]) -> list[Record | Invalid]:
        options = self._context.options
        values = [
            [_rank(field, options.symbols) if field else None for field in row.fields]
            for row in rows
        ]
        sheet = Sheet(values, options.size, self._has_edges)
        found: list[Record | Invalid] = []
        strays = []
        while corner := sheet.first_value():
            if windows := sheet.windows_around(*corner):
                window, item = self._choose(windows, rows)
                sheet.clear(window)
                found.append(item)
            elif sheet.is_stray(*corner):
                sheet.clear(Window(*corner, 1))
                strays.append(corner)
            else:
                last = sheet.clear_cluster(corner[0])
                found.append(self._misshapen(rows[corner[0] : last + 1]))
        if strays and found and isinstance(found[0], Record):
            row, column = rows[strays[0][0]], strays[0][1]
            note = f"the {row.fields[column]} in line {row.number} lies outside the grid"
            found[0] = replace(found[0], notes=(*found[0].notes, note))
        return found

    def _squeezed(self, rows: list[Row]) -> list[Record | Invalid]:
        """One grid, with empty rows or columns between its bands."""
        kept = [row for row in rows if _values_in(row) and not _is_caption(row)]
        if len(kept) not in SIZES:
            return []
        used = sorted({at for row in kept for at, field in enumerate(row.fields) if field})
        if len(used) == len(kept):
            kept = [row._replace(fields=[_field(row, at) for at in used]) for row in kept]
        if max(_rank(field) for row in kept for field in row.fields) != len(kept):
            return []
        found = self._whole(kept) or self._windowed(kept)
        return found if len(found) == 1 and _are_sound(found) else []

    def _choose(self, windows: list[Window], rows: list[Row]) -> tuple[Window, Record | Invalid]:
        """Where a grid's edge is empty it may lie in several places, of which most clash."""
        items = [(window, self._item(_cut(rows, window))) for window in windows]
        sound = [(window, item) for window, item in items if _are_sound([item])]
        likeliest = [each for each in sound if each[0].size == sound[0][0].size]
        rivals = sum(window.size == windows[0].size for window in windows)
        if len(likeliest) == 1 or (not likeliest and rivals == 1):
            return (likeliest or items)[0]
        cause = (
            "an edge of this grid is empty, so it is not clear where the grid starts; "
            "put a 0 in its blank corners, or give --size"
        )
        return windows[0], self._context.invalid(rows[windows[0].top].number, cause)

    def _item(self, rows: list[Row]) -> Record | Invalid:
        cells = [field for row in rows for field in row.fields]
        number, size = rows[0].number, len(rows)

        def read() -> Record:
            for index, cell in enumerate(cells):
                if len(cell) > 1 and not (
                    cell.isdecimal() and len(cell) == 2 and int(cell) <= size
                ):
                    where = f"r{index // size + 1}c{index % size + 1}"
                    raise InputError(f"{cell[:30]!r} in {where} is not a digit from 1 to {size}")
            return self._context.record(cells, number)

        return self._context.attempt(number, ",".join(cells), read)

    def _misshapen(self, rows: list[Row]) -> Invalid:
        used = [at for row in rows for at, field in enumerate(row.fields) if _rank(field) >= 0]
        cause = (
            f"these cells take {len(rows)} rows and {max(used) - min(used) + 1} columns, "
            "and no square grid holds them; check for a missing or extra row, or a wrong value"
        )
        return self._context.invalid(rows[0].number, cause, ",".join(rows[0].fields))


def _are_sound(items: list[Record | Invalid]) -> bool:
    return bool(items) and all(isinstance(i, Record) and not i.puzzle.clashes() for i in items)


def _rank(field: str, symbols: str | None = None) -> int:
    """The least size of a grid that holds the field; -1 if it is text or empty."""
    value = value_of(field, symbols) if field else None
    if value == 1 and field.isalpha() and not symbols:
        return min(SYMBOLS.find(field.upper()) + 1 or SIZES[-1], 16)
    return -1 if value is None else value


def _values_in(row: Row) -> int:
    return sum(_rank(field) >= 0 for field in row.fields)


def _is_caption(row: Row) -> bool:
    """A title, perhaps with its number: text, then at most one value straight after it."""
    filled = [field for field in row.fields if field]
    return bool(filled) and _rank(filled[0]) < 0 and _values_in(row) <= 1 and len(filled) <= 3


def _padded_if_trimmed(rows: list[Row]) -> list[Row]:
    """Some programs drop the empty fields that end each row. One short row is damage instead."""
    width = max(len(row.fields) for row in rows)
    valued = [row for row in rows if _values_in(row) and not _is_caption(row)]
    if any(not row.fields[-1] for row in valued) or sum(len(r.fields) < width for r in valued) < 2:
        return rows
    return [row._replace(fields=[_field(row, at) for at in range(width)]) for row in rows]


def _length_without_remarks(row: Row) -> int:
    fields = row.fields
    has_remark = re.search(r"[^\W\d]{2}", fields[-1])
    return len(fields) - bool(has_remark)


def _is_other_grid(length: int, lengths: list[int]) -> bool:
    return length >= 4 and lengths.count(length) >= length - 1


def _field(row: Row, column: int) -> str:
    return row.fields[column] if column < len(row.fields) else ""


def _cut(rows: list[Row], window: Window) -> list[Row]:
    top, left, size = window
    inside = rows[top : top + size]
    inside += [Row(0, [])] * (size - len(inside))
    columns = range(left, left + size)
    return [row._replace(fields=[_field(row, column) for column in columns]) for row in inside]


def _without_labels(rows: list[Row]) -> list[Row]:
    """The rows with the numbers or letters of rows and columns turned into plain text."""
    rows = [row._replace(fields=list(row.fields)) for row in rows]
    across = [[(index, at) for at in range(len(row.fields))] for index, row in enumerate(rows)]
    width = max(len(row.fields) for row in rows)
    down = [[(index, at) for index in range(len(rows))] for at in range(width)]
    labels = [
        *(place for line in across for place in _labels_along(line, rows, step=(1, 0))),
        *(place for line in down for place in _labels_along(line, rows, step=(0, 1))),
    ]
    for index, at in labels:
        rows[index].fields[at] = "label"
    return rows


def _labels_along(
    line: list[tuple[int, int]], rows: list[Row], step: tuple[int, int]
) -> Iterator[tuple[int, int]]:
    """The places in a row or column that count 1, 2, 3 beside a grid, not inside it."""

    def at(place: tuple[int, int], steps: int = 0) -> str:
        index, column = place[0] + steps * step[0], place[1] + steps * step[1]
        return _field(rows[index], column) if 0 <= index < len(rows) and column >= 0 else ""

    texts = [at(place) for place in line]
    for start, text in enumerate(texts):
        if text not in ("0", "1", "A", "a") or not is_label_run(texts[start : start + 4]):
            continue
        size = max(n for n in SIZES if is_label_run(texts[start : start + n]))
        run = line[start : start + size]
        if sum(_rank(at(place, -1)) >= 0 for place in run) > 1:
            continue
        repeated = any(at(place, n) == at(place) for place in run for n in range(1, len(run)))
        reaches_on = any(_rank(at(place, len(run))) >= 0 for place in run)
        if repeated or reaches_on or text.isalpha():
            yield from run
