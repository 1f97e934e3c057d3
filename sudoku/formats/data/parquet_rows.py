"""Reading a Parquet data set. A place's line is the row's number."""

from collections.abc import Iterator
from itertools import chain, groupby
from typing import Any, BinaryIO

from sudoku.formats.core.cells import Context
from sudoku.formats.core.rule_keys import stored_rules_key
from sudoku.formats.core.rule_names import is_unknown_key, rules_named_by
from sudoku.formats.data.table import Table, is_detail
from sudoku.formats.parquet import require_pyarrow
from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError
from sudoku.model.records import Batch, Invalid, Item, Record

_ROWS_PER_READ = 4096

Row = tuple[Any, ...]


def read_parquet(stream: BinaryIO, context: Context) -> Iterator[Item]:
    pyarrow = require_pyarrow()
    try:
        file = pyarrow.parquet.ParquetFile(stream)
        table = Table(file.schema_arrow.names, context)
        if columns := next(_column_lists(file, table.header), None):
            sample = list(zip(*columns, strict=True))
            yield from _items(file, _narrowed(table, sample, context), context)
    except (pyarrow.ArrowException, OSError, UnicodeError, OverflowError) as error:
        raise InputError(f"this Parquet file is damaged: {error}") from None


def _column_lists(file: Any, names: Any) -> Iterator[list[list[Any]]]:
    for group in range(file.num_row_groups):  # One at a time keeps memory flat.
        for rows in file.iter_batches(_ROWS_PER_READ, [group], names, use_threads=False):
            if len(rows):
                yield [column.to_pylist() for column in rows.columns]


def _narrowed(table: Table, sample: list[Row], context: Context) -> Table:
    """The table with only the columns that need to be read, as its first rows show."""
    columns = table.cell_columns or table.columns_with_puzzles(sample[0], 1) or table.named_columns
    if not columns:
        raise InputError(f"there is no column named puzzle, only {', '.join(table.header)[:200]}")
    table.column = columns[0]
    had_details, table.has_details = table.has_details, False
    table.read(sample[0], 1)
    if context.options.keep_columns or table.cell_columns or table.has_details:
        table.has_details |= had_details
        return table
    details = [
        table.header[at]
        for at, name in enumerate(table.names)
        if at != table.column
        and (is_detail(name) or _shows_rules(name, [row[at] for row in sample]))
    ]
    narrow = Table([table.header[table.column], *details], context)
    narrow.column = 0
    return narrow


def _shows_rules(name: str, values: list[Any]) -> bool:
    return is_unknown_key(name) and any(
        stored_rules_key({name: value}) or rules_named_by(value)
        for value in values
        if isinstance(value, str | list | dict)
    )


def _items(file: Any, table: Table, context: Context) -> Iterator[Item]:
    """Each run of rows that differ only in their puzzles is a batch, if its lines are clean."""
    at, number = table.column, 1
    for others in _column_lists(file, table.header):
        puzzles, start = others.pop(at), 0
        for details, run in groupby(zip(*others, strict=True) if others else [()] * len(puzzles)):
            lines = puzzles[start : (start := start + len(list(run)))]
            numbers = range(number, number := number + len(lines))
            rows = ((*details[:at], line, *details[at:]) for line in lines)
            found = map(table.read, rows, numbers)
            first = next(found)
            may_batch = len(lines) > 1 and not context.options.keep_columns
            if may_batch and (batch := _batch(lines, first, numbers)):
                yield batch
            else:
                yield from first
                yield from chain.from_iterable(found)


def _batch(lines: list[Any], first: list[Record | Invalid], numbers: range) -> Batch | None:
    record = first[0]
    if isinstance(record, Invalid) or record != Record(record.puzzle, record.place):
        return None
    rules = record.puzzle.rules
    if record.puzzle.candidates is not None:
        return None
    if not all(isinstance(line, str) and len(line) == rules.cell_count for line in lines):
        return None
    data = "\n".join([*lines, ""]).replace("0", ".").encode()
    left = data.translate(None, f".{SYMBOLS[: rules.size]}".encode())
    return Batch(rules, data, record.place.source, numbers) if left == b"\n" * len(lines) else None
