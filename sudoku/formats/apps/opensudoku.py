"""OpenSudoku's XML: collections of puzzles, and saved games."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from xml.sax.saxutils import quoteattr

from sudoku.formats.apps.building import game
from sudoku.formats.core.cells import Context
from sudoku.formats.core.source import Source, plain
from sudoku.formats.data.xml_events import events_in
from sudoku.formats.writers.for_people import one_line
from sudoku.model.digits import line_of, mask_of
from sudoku.model.errors import InputError
from sudoku.model.messages import Message
from sudoku.model.records import Invalid, Record


def read_opensudoku(first: str, source: Source, context: Context) -> Iterator[Record | Invalid]:
    """The games of a document whose first line has been taken from the source."""
    lines_before = source.number - 1

    def pieces() -> Iterator[str]:
        line: str | None = first.lstrip()
        while line is not None:
            yield line if source.cut else f"{line}\n"
            line = source.next_line()

    try:
        for name, attributes, _, line in events_in(pieces()):
            if attributes is not None and (name == "game" or "data" in attributes):
                number, data = lines_before + line, attributes.get("data", "")
                yield context.attempt(number, data, partial(_record, attributes, number, context))
    except InputError as error:
        yield context.invalid(source.number, Message(error, "; nothing after it was read"))


def _record(attributes: dict[str, str], number: int, context: Context) -> Record:
    data = plain(attributes.get("data", "")).strip()
    saved = re.match(r"version: ?(\d)\s*", data)
    if saved:
        record = _saved_game(data[saved.end() :], saved[1] == "1", number, context)
    else:
        record = context.record("".join(data.split()), number)
    return replace(record, title=attributes.get("note") or None)


def _saved_game(data: str, lists_marks: bool, number: int, context: Context) -> Record:
    """Each cell is `value|marks|editable|`; the marks are a list in version 1, later a mask."""
    fields = [field for field in data.strip().split("|") if field]
    if len(fields) != 3 * 81:
        raise InputError(
            f"a saved game has 3 fields for each of 81 cells, not {len(fields)} in all"
        )
    rules = context.rules(9)
    givens, entries, marks = ([0] * 81 for _ in range(3))
    for cell in range(81):
        value, note, editable = fields[3 * cell : 3 * cell + 3]
        marks_form = "-|[1-9](,[1-9])*,?" if lists_marks else r"-|[1-4]?\d?\d|50\d|51[01]"
        if not (
            re.fullmatch(r"[0-9]\|[01]", f"{value}|{editable}") and re.fullmatch(marks_form, note)
        ):
            raise InputError(f"the saved state of {rules.cell_name(cell)} is damaged")
        (entries if editable == "1" else givens)[cell] = int(value)
        if note != "-":
            marks[cell] = mask_of(map(int, note.replace(",", ""))) if lists_marks else int(note)
    return game(rules, context.place(number), givens, entries, marks)


def write_opensudoku(records: Iterable[Record]) -> Iterator[str]:
    opening = '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>sudoku-di</name>\n'
    for record in records:
        title = one_line(record.title or "")
        note = f" note={quoteattr(title)}" if title else ""
        yield f"{opening}  <game data={quoteattr(_data(record))}{note}/>\n"
        opening = ""
    yield f"{opening}</opensudoku>\n"


def _data(record: Record) -> str:
    givens = record.puzzle.givens
    if not (record.entries or record.marks):
        return line_of(givens).replace(".", "0")
    nothing = (0,) * len(givens)
    cells = zip(givens, record.entries or nothing, record.marks or nothing, strict=True)
    return "version: 3\n" + "".join(
        f"{g or entry}|{mask}|{int(not g)}|" for g, entry, mask in cells
    )
