"""Recognisers of the rows of grids, and of the comments, headings and prose around them."""

import re
from collections.abc import Iterable

from sudoku.formats.grids.rows import BAR, Kind, Line, as_row, kind_of
from sudoku.formats.text import detection
from sudoku.formats.text.data_sets import takes_as_header
from sudoku.formats.text.pending import Puzzles
from sudoku.formats.text.state import State, Taken
from sudoku.model.messages import Message, Option
from sudoku.model.records import Invalid, Record


def comment(raw: str, text: str, state: State) -> Taken:
    if not detection.is_comment(text):
        return None
    _note_rules(text, state)
    title = detection.title_in(raw)
    return state.pending.gap() if title is None else state.pending.title(title)


def section(raw: str, text: str, state: State) -> Taken:
    name = detection.section_named(text)
    return _read_section(name, text, state) if name else None


def _read_section(name: str, text: str, state: State) -> Puzzles:
    from sudoku.formats.grids.sections import read_section

    yield from prose(text, text, state)
    read_section(name, state.source, state.pending.games, state.context)


def sheet_row(raw: str, text: str, state: State) -> Taken:
    open_delimiter = state.pending.delimiter
    delimiter = open_delimiter or max(",;\t", key=text.count)
    goes_on = open_delimiter and (delimiter in text or (text.strip().isdecimal() and len(text) < 3))
    if not (goes_on or text.count(delimiter) >= 3) or (BAR.search(text) and kind_of(text)):
        return None
    from sudoku.formats.core.csv_fields import row_lines, split_row
    from sudoku.formats.sheets.rows import cleaned, is_sheet_row

    number = state.source.number
    if not goes_on and takes_as_header(state):
        return state.pending.finish()
    if not goes_on and not is_sheet_row(cleaned(text.replace('"', "").split(delimiter))):
        return None
    fields = cleaned(split_row("\n".join(row_lines(text, delimiter, state.source)), delimiter))
    return state.pending.add_fields(number, fields, delimiter)


def grid_row(raw: str, text: str, state: State) -> Taken:
    row = as_row(text)
    # Rows with spaces for blanks, or that have lost a cell, may have too few to tell by.
    is_short_row = re.fullmatch("[1-9 ]{9}", row) or (
        state.pending.has_rows and re.fullmatch(r"(\s*[0-4._]){3}\s*", row)
    )
    if not (kind := Kind.ROW if is_short_row else kind_of(row, state.context.options.symbols)):
        return None
    # A ruled line or a number may stand between a header and its rows.
    if kind is not Kind.GAP and not (state.table and state.table.awaits_rows):
        state.leave_table()
    is_listed = state.is_in_list and not row.isspace()
    return state.pending.add_line(Line(state.source.number, row, kind, is_listed))


def prose(raw: str, text: str, state: State) -> Iterable[Record | Invalid]:
    if takes_as_header(state):
        return state.pending.finish()
    if state.is_in_list and not detection.is_heading(text):
        cause = f"{text[:30]!r} is not a puzzle; if it is a comment, start it with #"
        return state.puzzles_of_line([state.context.invalid(state.source.number, cause, text)])
    if state.source.number > 1 or text.strip().lower() != "puzzle":  # A one-column table.
        state.list_end = None
    _note_rules(text, state)
    return state.pending.heading(text)


def _note_rules(text: str, state: State) -> None:
    """A remark such as `Variant: diagonal` does not say which puzzles it is for."""
    if remark := re.fullmatch(r"(?i)\W*+(?:variants?|rules?|type|constraints?) *[:=](.+)", text):
        from sudoku.formats.core.rule_names import rules_named_by

        if names := rules_named_by(remark[1]):
            doubt = f"line {state.source.number} says {', '.join(names)}, which is not applied"
            state.pending.note = Message(doubt, "; name any rules with ", Option("variants"))
