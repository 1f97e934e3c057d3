"""From a stream of bytes to puzzles, whatever the format."""

import re
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import BinaryIO

from sudoku.formats.core import limits
from sudoku.formats.core.alphabets import check_symbols
from sudoku.formats.core.cells import Context, SolutionCounter, count_by_clues
from sudoku.formats.core.source import Source
from sudoku.formats.text.reader import context_for, read_text
from sudoku.model.errors import InputError, unknown_name
from sudoku.model.records import ColumnListener, Item, ReadOptions, Record
from sudoku.model.text import without_controls
from sudoku.model.variants import rules_for

_READ_AS = {
    **dict.fromkeys(("line", "sdm"), "line"),
    **dict.fromkeys(("grid", "sdk", "sdx", "ss", "pencil-marks"), "grid"),
    "sukaku": "sukaku",
    "yaml": "yaml",
    **dict.fromkeys(("auto", "csv", "tsv", "xlsx", "json", "jsonl", "opensudoku", "parquet"), None),
    **dict.fromkeys(("xls", "ods", "html", "ipuz"), None),
}
"""The way of reading that each name forces; None for the formats that are always detected."""

INPUT_FORMATS = tuple(_READ_AS)
"""The names that the option `input_format` takes."""

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNREADABLE = {
    b"\x1f\x8b": "this file is compressed; unpack it first, as with: gunzip -k FILE",
    b"%PDF": "this is a PDF; copy the puzzle's text, or save the page as a picture",
}


def read_stream(
    stream: BinaryIO,
    source: str,
    options: ReadOptions,
    count_solutions: SolutionCounter = count_by_clues,
    taken: bytes = b"",
) -> Iterator[Item]:
    """Every puzzle in the stream and every damaged one, in order; an error if there is neither.

    `count_solutions` tells a Sukaku from a player's marks, and places a grid with an empty edge.
    `taken` is what has been read from the stream already.
    """
    context = context_for(source, _checked(options, source), count_solutions)
    found = False
    try:
        for item in _items(stream, taken, context):
            found = True
            if isinstance(item, Record) and item.title and not item.title.isprintable():
                item = replace(item, title=without_controls(item.title) or None)
            yield item
    except InputError as error:
        raise InputError(f"{source}: ", error.message.removeprefix(f"{source}: ")) from error
    if not found:
        raise InputError(
            f"{source}: no puzzle was found; write one as a line of 81 cells or as 9 rows of 9, "
            "with a dot for each blank"
        )


def _checked(options: ReadOptions, source: str) -> ReadOptions:
    """The options, checked here so that a wrong one is reported once and not for every puzzle."""
    name = options.input_format or ("yaml" if source.endswith((".yaml", ".yml")) else "auto")
    if name not in INPUT_FORMATS:
        raise InputError(unknown_name("input format", name, INPUT_FORMATS))
    size = options.size or (options.box[0] * options.box[1] if options.box else None)
    if options.symbols:
        check_symbols(options.symbols, size or len(options.symbols))
    rules_for(size or 9, options.box, options.variants)
    tell = options.on_other_columns and _called_once(options.on_other_columns, source)
    return options._replace(size=size, input_format=_READ_AS[name], on_other_columns=tell)


def _called_once(listener: ColumnListener, source: str) -> ColumnListener:
    """The listener, told only of the first row with other columns, under the input's own name."""
    is_called = False

    def tell(_: str, names: tuple[str, ...]) -> None:
        nonlocal is_called
        if not is_called:
            is_called = True
            listener(source, names)

    return tell


def _items(stream: BinaryIO, taken: bytes, context: Context) -> Iterator[Item]:
    source = Source(stream, taken)
    head = source.head
    if head.startswith(_WORKBOOKS):
        from sudoku.formats.sheets.workbook import read_workbook

        return read_workbook(head + stream.read(limits.WORKBOOK_BYTES), context)
    if head.startswith(b"PAR1"):
        from sudoku.formats.data.parquet_rows import read_parquet

        if stream.seekable():
            stream.seek(-len(head), 1)
        else:  # The index is at the end of the file.
            stream = BytesIO(head + stream.read())
        return read_parquet(stream, context)
    if cause := _UNREADABLE.get(head[:2]) or _UNREADABLE.get(head[:4]):
        raise InputError(cause)
    if source.buffer.count(0, 0, 1024) > 2 or (source.is_wide and not _is_text(source.buffer)):
        raise InputError("this is neither text nor any kind of file that holds puzzles")
    return read_text(source, context)


def _is_text(start: bytes) -> bool:
    """Any bytes can pass for UTF-16, but they seldom give letters or digits that we know."""
    return re.search("[ -~０-９]{2}|^.?$", start[:4096].decode("utf-8", "ignore")) is not None
