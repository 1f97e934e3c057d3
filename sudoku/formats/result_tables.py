"""Results as a CSV or Parquet table, made from their lines of JSON."""

import csv
import json
from collections.abc import Iterable, Iterator
from io import BytesIO, TextIOWrapper
from typing import Any, BinaryIO

from sudoku.formats.core.csv_fields import as_text
from sudoku.formats.parquet import require_pyarrow
from sudoku.model.errors import InputError

Row = dict[str, Any]

_RULE_KEYS = ("size", "box", "regions", "rules", "symbols", "candidates", "entries", "marks")
_BYTES_PER_GROUP = 1 << 23


def with_columns(row: Row, columns: Iterable[tuple[str, object]]) -> Row:
    """The row with a source's other columns. One whose name is taken becomes source_NAME."""
    for name, value in columns:
        while name in row or name in _RULE_KEYS or name == "version":
            name = f"source_{name}"
        is_long = isinstance(value, int) and value.bit_length() > 63
        row[name] = str(value) if is_long else json.loads(json.dumps(value, default=str))
    return row


def write_table(lines: BinaryIO, format: str, stream: BinaryIO) -> None:
    """`lines` is read twice, first to learn the columns, so memory stays flat."""
    (_write_csv if format == "csv" else _write_parquet)(lines, stream)


def _groups(lines: BinaryIO) -> Iterator[list[bytes]]:
    lines.seek(0)
    while group := lines.readlines(_BYTES_PER_GROUP):
        yield [_with_rules_column(line) if b'"version": 1' in line else line for line in group]


def _with_rules_column(line: bytes) -> bytes:
    """As in a data set, one column `rules` holds the JSON of all that a line leaves out."""
    row = json.loads(line)
    if document := {key: row.pop(key) for key in ("version", *_RULE_KEYS) if key in row}:
        row["rules"] = json.dumps(document)
    return f"{json.dumps(row)}\n".encode()


def _write_csv(lines: BinaryIO, stream: BinaryIO) -> None:
    def rows() -> Iterator[Row]:
        return (row for group in _groups(lines) for row in json.loads(b"[%b]" % b",".join(group)))

    names = list(dict.fromkeys(key for row in rows() for key in row)) or ["puzzle"]
    text = TextIOWrapper(stream, "utf-8", "replace", newline="")
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(as_text, names))
    writer.writerows([_field(name, row.get(name)) for name in names] for row in rows())
    text.detach()


def _field(name: str, value: object) -> object:
    if isinstance(value, list | dict):
        return json.dumps(value)
    # A number in another column stays one. A solution is bare digits, as in a data set.
    if isinstance(value, str) and (name == "puzzle" or not _is_number(value)):
        return as_text(value)
    return value


def _is_number(text: str) -> bool:
    return text.removeprefix("-").replace(".", "", 1).isdecimal()


def _write_parquet(lines: BinaryIO, stream: BinaryIO) -> None:
    arrow = require_pyarrow()
    from pyarrow import json as arrow_json

    def tables(schema: Any) -> Iterator[Any]:
        for data in map(b"".join, _groups(lines)):
            whole = arrow_json.ReadOptions(use_threads=False, block_size=len(data) + 1)
            yield arrow_json.read_json(BytesIO(data), whole, arrow_json.ParseOptions(schema))

    schema = arrow.schema({"puzzle": arrow.string()})
    try:
        for table in tables(schema):
            # Text that looks like a date is taken for one, and must stay text.
            seen = [
                field.with_type(arrow.string()) if arrow.types.is_timestamp(field.type) else field
                for field in table.schema
            ]
            schema = arrow.unify_schemas([schema, arrow.schema(seen)], promote_options="permissive")
        with arrow.parquet.ParquetWriter(stream, schema, compression="zstd") as writer:
            for table in tables(schema):
                writer.write_table(table)
    except arrow.ArrowException as error:
        raise InputError(
            f"Parquet needs one type in each column ({error}); write CSV or jsonl instead"
        ) from None
