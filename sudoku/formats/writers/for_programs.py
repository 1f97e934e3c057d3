"""The formats that programs read."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from sudoku.formats.document import to_document
from sudoku.formats.writers.for_people import line_for
from sudoku.model.records import Batch, Record

_ROWS_BEFORE_HEADER = 1000


def json_line(record: Record) -> str:
    return json.dumps(to_document(record))


def jsonl_batch(batch: Batch) -> bytes:
    before, after = json.dumps(to_document(batch.record(0)) | {"puzzle": "@"}).encode().split(b"@")
    return before + batch.data[:-1].replace(b"\n", after + b"\n" + before) + after + b"\n"


def json_list(records: Iterable[Record]) -> Iterator[str]:
    separator = "["
    for record in records:
        yield f"{separator}\n  {json_line(record)}"
        separator = ","
    yield "[]\n" if separator == "[" else "\n]\n"


def yaml_documents(records: Iterable[Record]) -> Iterator[str]:
    from sudoku.formats.yaml_text import dump_yaml

    for index, record in enumerate(records):
        yield "---\n" * bool(index) + dump_yaml(to_document(record))


def csv_table(records: Iterable[Record]) -> Iterator[str]:
    """The column `puzzle`, and `title` too if one of the first puzzles has a title."""
    from sudoku.formats.core.csv_fields import as_text

    def field(text: str) -> str:
        text = as_text(text, will_be_quoted=True)
        # The csv module would leave semicolons and outer spaces bare, which readers mistake.
        needs_quotes = text != text.strip() or not text.isprintable() or set(text) & set(',;"')
        return '"{}"'.format(text.replace('"', '""')) if needs_quotes else text

    records = iter(records)
    first = list(islice(records, _ROWS_BEFORE_HEADER))
    has_titles = any(record.title for record in first)
    yield "puzzle,title\n" if has_titles else "puzzle\n"
    for record in chain(first, records):
        title = f",{field(record.title or '')}" if has_titles else ""
        yield f"{field(line_for(record))}{title}\n"
