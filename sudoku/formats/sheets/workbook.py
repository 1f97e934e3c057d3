"""The puzzles of a workbook: grids laid out on its sheets, or a puzzle in each row."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace

from sudoku.formats.core import limits
from sudoku.formats.core.cells import Context
from sudoku.formats.core.games import GameJoiner
from sudoku.formats.core.source import Source
from sudoku.formats.grids.rows import Kind, is_grid_text, kind_of
from sudoku.formats.sheets.cells import Cells, sheets_in
from sudoku.formats.sheets.reader import SheetReader
from sudoku.formats.sheets.rows import Row, cleaned
from sudoku.formats.text.reader import read_text
from sudoku.model.errors import InputError
from sudoku.model.records import Invalid, Item, Record

_WIDEST_GAP = 26


def read_workbook(data: bytes, context: Context) -> Iterator[Item]:
    """A sheet that lists puzzles is read as CSV text, and any other is searched for grids."""
    sheets = sheets_in(data)
    for number, cells in enumerate(sheets, 1):
        name = context.source if len(sheets) == 1 else f"{context.source}, sheet {number}"
        on_sheet = replace(context, source=name)
        rows = list(_rows(cells))
        if any(map(_lists_puzzles, rows)) or sum(map(_is_row_of_text, rows)) >= 4:
            yield from read_text(Source(io.BytesIO(_as_text(rows))), on_sheet)
        else:
            yield from _grids(rows, on_sheet)


def _lists_puzzles(row: Row) -> bool:
    if any(map(is_grid_text, row.fields)):
        return True
    words = (
        r"\.{16,}|SCv\d_\w+|\dx\d\w*:\S+|(?=.*\d)[\w.*'-]{9,}|[\d.]+[eE]\+?\d+|https?://\S+[?#]\S+"
    )
    listed = [field for field in row.fields if re.fullmatch(words, field.strip()[:5000])]
    return any(len(field) > 25 or "E+" in field.upper() or len(field) == 16 for field in listed)


def _is_row_of_text(row: Row) -> bool:
    filled = [field for field in row.fields if field]
    return len(filled) == 1 and len(filled[0]) >= 9 and kind_of(filled[0]) is Kind.ROW


def _as_text(rows: list[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    written, width = 0, max(len(row.fields) for row in rows)
    for row in rows:
        fields = [("\n" if is_grid_text(f) else " ").join(f.splitlines()) for f in row.fields]
        if sum(map(bool, fields)) > 1:  # A header's last names may be empty.
            fields += [""] * (width - len(fields))
        text.write("\n" * max(0, row.number - written - 1))
        writer.writerow(fields if any(fields) else [])
        written = row.number
    return text.getvalue().encode()


def _grids(rows: list[Row], context: Context) -> Iterator[Item]:
    sheets, games = SheetReader(context, is_text=False), GameJoiner(context)

    def grids() -> Iterator[Record | Invalid]:
        for row in rows:
            yield from sheets.add(row._replace(fields=cleaned(row.fields)))
        yield from sheets.finish()

    for grid in grids():
        yield from games.add(grid)
    yield from games.finish()


def _rows(cells: Cells) -> Iterator[Row]:
    """The sheet from A1, with wide stretches of empty rows or columns narrowed."""
    used = sorted({column for row in cells.values() for column in row})
    places = {column: place for place, column in enumerate(_narrowed(used))}
    for number in _narrowed(sorted(cells)):
        row = cells.get(number, {})
        fields = [""] * (min(places[max(row)] + 1, limits.SHEET_COLUMNS) if row else 0)
        for column, text in row.items():
            if places[column] >= len(fields):
                raise InputError(f"a sheet may use up to {limits.SHEET_COLUMNS} columns")
            fields[places[column]] = text
        yield Row(number, fields)


def _narrowed(used: list[int]) -> Iterator[int]:
    before = 0
    for index in used:
        yield from range(max(before + 1, index - _WIDEST_GAP), index + 1)
        before = index
