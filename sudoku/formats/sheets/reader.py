"""Grids in a spreadsheet, wherever they lie among titles, labels and instructions."""

from collections.abc import Iterator

from sudoku.formats.core.cells import Context
from sudoku.formats.core.lookalikes import SAMURAI, SAMURAI_SIZE, is_samurai
from sudoku.formats.core.records import with_note
from sudoku.formats.grids.labels import with_label_note
from sudoku.formats.sheets.rows import (
    Row,
    is_digit_run,
    least_size,
    marked_cells,
    with_equal_lengths,
    without_labels,
)
from sudoku.formats.sheets.windows import Sheet, Window
from sudoku.model.errors import InputError
from sudoku.model.messages import Message, Option
from sudoku.model.records import Invalid, Record
from sudoku.model.rules import SIZES

_ROWS_HELD = 500
_NEARLY_NINE = (7, 8)
"""The sizes that a 9x9 grid can be mistaken for, if it has no 9 and an empty edge."""
_MARKS_HINT = "; pencil marks on a sheet are read only in a lone 9x9 with no blank cell"
_PLACED_NOTE = "an edge of this grid may be empty; it was placed so that it has one solution"


class SheetReader:
    """Collects the rows of a table, and then finds its grids."""

    def __init__(self, context: Context, is_text: bool = True) -> None:
        self._context = context
        self._is_text = is_text
        """Text spells out its empty fields, so its edges are known. A workbook leaves them out."""
        self._rows: list[Row] = []
        self._run = self._longest_run = 0
        """How many consecutive rows have held values: lately, and at most."""

    def add(self, row: Row) -> Iterator[Record | Invalid]:
        """A long sheet is read in parts, which end between grids where that is possible."""
        has_values = row.value_count > 0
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
        return bool(rows[0].value_count) and _are_clash_free(self._whole(rows))

    def drop_if_sparse(self) -> bool:
        if is_sparse := sum(row.value_count for row in self._rows) < SIZES[0]:
            self._rows, self._run, self._longest_run = [], 0, 0
        return is_sparse

    def finish(self) -> list[Record | Invalid]:
        rows, self._rows, self._run, self._longest_run = self._rows, [], 0, 0
        if not any(row.value_count for row in rows):
            return []
        if len(rows) >= SAMURAI_SIZE - 1 and is_samurai([row.fields for row in rows]):
            return [self._context.invalid(next(r.number for r in rows if r.value_count), SAMURAI)]
        if cells := marked_cells(rows):
            line = next(row.number for row in rows if any(map(is_digit_run, row.fields)))
            return [self._context.attempt(line, "", lambda: self._context.record(cells, line))]
        rows = with_equal_lengths(rows) if self._is_text else rows
        unlabelled = without_labels(rows)
        found = self._grids(unlabelled)
        if unlabelled != rows and not _are_clash_free(found):
            # A run 1, 2, 3, 4 that was taken for labels may be the grid's own digits.
            return as_they_are if _are_clash_free(as_they_are := self._grids(rows)) else found
        return found

    def _grids(self, rows: list[Row]) -> list[Record | Invalid]:
        """The first way of reading that leaves no doubt, or else the first to find anything."""
        readings = []
        for attempt in (self._whole, self._among_other_cells, self._without_gaps, self._stacked):
            found = attempt(rows)
            if found and all(isinstance(item, Record) and not item.notes for item in found):
                return found
            readings.append(found)
        return next((found for found in readings if found), [])

    def _whole(self, rows: list[Row]) -> list[Record | Invalid]:
        """A table that is nothing but its grid."""
        width = len(rows[0].fields)
        if width not in SIZES or len(rows) != width or not self._is_text:
            return []
        if any(len(row.fields) != width for row in rows) or rows[0].is_caption:
            return []
        largest = max(map(least_size, (field for row in rows for field in row.fields)))
        if width > 9 >= largest or (width > 9 and not any(rows[0].fields)):
            return []
        return [self._item(rows)]

    def _stacked(self, rows: list[Row]) -> list[Record | Invalid]:
        """Grids with nothing between them."""
        size = max(1, len(rows[0].fields))
        grids = [self._whole(rows[start : start + size]) for start in range(0, len(rows), size)]
        found = [item for grid in grids for item in grid]
        clues = [item.puzzle.clue_count for item in found if isinstance(item, Record)]
        is_spaced_out = sum(bool(row.value_count) for row in rows) <= 0.7 * len(rows)
        are_grids = all(grids) and all(clues) and _are_clash_free(found)
        return found if are_grids and not is_spaced_out else []

    def _among_other_cells(self, rows: list[Row]) -> list[Record | Invalid]:
        options = self._context.options
        values = [
            [least_size(field, options.symbols) if field else None for field in row.fields]
            for row in rows
        ]
        sheet = Sheet(values, options.size, self._is_text)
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
                found.append(self._not_square(rows[corner[0] : last + 1]))
        if strays and found:
            row, column = rows[strays[0][0]], strays[0][1]
            note = f"the {row.fields[column]} in line {row.number} lies outside the grid"
            found[0] = with_note(found[0], note)
        return found

    def _without_gaps(self, rows: list[Row]) -> list[Record | Invalid]:
        """One grid, with empty rows or columns between its bands."""
        kept = [row for row in rows if row.value_count and not row.is_caption]
        if len(kept) not in SIZES or (len(kept) in _NEARLY_NINE and not self._context.options.size):
            return []
        used = sorted({at for row in kept for at, field in enumerate(row.fields) if field})
        if len(used) == len(kept):
            kept = [row._replace(fields=[row.field(at) for at in used]) for row in kept]
        if max(least_size(field) for row in kept for field in row.fields) != len(kept):
            return []
        found = self._whole(kept) or self._among_other_cells(kept)
        sizes = [item.puzzle.rules.size for item in found if isinstance(item, Record)]
        return found if sizes == [len(kept)] and _are_clash_free(found) else []

    def _choose(self, windows: list[Window], rows: list[Row]) -> tuple[Window, Record | Invalid]:
        """Where a grid's edge is empty it may lie in several places, of which most clash."""
        items = {window: self._item(_cut(rows, window)) for window in windows}
        clash_free = {at: item for at, item in items.items() if _are_clash_free([item])} or items
        size = next(iter(clash_free)).size
        sizes = (size, 9) if size in _NEARLY_NINE else (size,)
        rivals = [(window, item) for window, item in clash_free.items() if window.size in sizes]
        is_size_sure = size not in _NEARLY_NINE or self._context.options.size
        if len(rivals) == 1 and (is_size_sure or isinstance(rivals[0][1], Invalid)):
            window, item = rivals[0]
            return window, self._with_edge_checked(item, _cut(rows, window))
        unique = [(window, item) for window, item in rivals if self._has_one_solution(item)]
        if len(unique) == 1:
            return unique[0][0], with_note(unique[0][1], _PLACED_NOTE)
        cause = Message(
            "an edge of this grid is empty, so it is not clear where the grid starts; "
            "put a 0 in its blank corners, or give ",
            Option("size"),
        )
        return windows[0], self._context.invalid(rows[windows[0].top].number, cause)

    def _with_edge_checked(self, item: Record | Invalid, rows: list[Row]) -> Record | Invalid:
        """A grid that has lost a row or a column looks like one with an empty edge."""
        columns = ([row.fields[at] for row in rows] for at in (0, -1))
        if isinstance(item, Invalid) or all(map(any, (rows[0].fields, rows[-1].fields, *columns))):
            return item
        if self._has_one_solution(item):
            return item if self._is_text else with_note(item, _PLACED_NOTE)
        doubt = (
            "an edge of this grid is empty, and it does not have exactly one solution; "
            "check for a missing row or column, or put a 0 in its blank corners"
        )
        # Text spells the empty fields out. In a workbook they are only assumed.
        return with_note(item, doubt) if self._is_text else Invalid(item.place, doubt)

    def _has_one_solution(self, item: Record | Invalid) -> bool:
        return isinstance(item, Record) and self._context.count_solutions(item.puzzle) == 1

    def _item(self, rows: list[Row]) -> Record | Invalid:
        cells = [field for row in rows for field in row.fields]
        number, size = rows[0].number, len(rows)

        def read() -> Record:
            for index, cell in enumerate(cells):
                if len(cell) > 1 and not 0 <= least_size(cell) <= size:
                    where = f"r{index // size + 1}c{index % size + 1}"
                    cause = f"{cell[:30]!r} in {where} is not a digit from 1 to {size}"
                    raise InputError(cause + _MARKS_HINT if is_digit_run(cell) else cause)
            return with_label_note(self._context.record(cells, number))

        return self._uneven(rows) or self._context.attempt(number, ",".join(cells), read)

    def _uneven(self, rows: list[Row]) -> Invalid | None:
        row = next((row for row in rows if row.fault), None)
        return row and self._context.invalid(row.number, row.fault, ",".join(row.fields))

    def _not_square(self, rows: list[Row]) -> Invalid:
        used = [
            at for row in rows for at, field in enumerate(row.fields) if least_size(field) >= 0
        ] or [0]
        cause = (
            f"these cells take {len(rows)} rows and {max(used) - min(used) + 1} columns, "
            "and no square grid holds them; check for a missing or extra row, or a wrong value"
        )
        text = ",".join(rows[0].fields)
        return self._uneven(rows) or self._context.invalid(rows[0].number, cause, text)


def _are_clash_free(items: list[Record | Invalid]) -> bool:
    return bool(items) and all(isinstance(i, Record) and not i.puzzle.clashes() for i in items)


def _cut(rows: list[Row], window: Window) -> list[Row]:
    top, left, size = window
    inside = rows[top : top + size]
    inside += [Row(0, [])] * (size - len(inside))
    columns = range(left, left + size)
    return [row._replace(fields=[row.field(column) for column in columns]) for row in inside]
