"""Recognisers of the header and the rows of a data set."""

import re

from sudoku.formats.grids.rows import is_grid_text, kind_of
from sudoku.formats.text import detection
from sudoku.formats.text.state import State, Taken


def header(raw: str, text: str, state: State) -> Taken:
    """Remember a line that could be a header. Other formats may still have a use for it."""
    if not detection.could_be_header(text):
        return None
    from sudoku.formats.data.delimited import table_headed

    old = state.table
    table = table_headed(text, state.source.number, state.context)
    if not table or (old and old.is_confirmed and detection.is_comment(text)):
        return None
    if old and not old.is_replaced_by(table):
        return None
    state.table, state.run, state.example = table, None, None
    return state.pending.finish() if table.cell_columns else None


def row(raw: str, text: str, state: State) -> Taken:
    items = state.table.read_row(raw, state.source) if state.table else None
    if items is None:
        return None
    state.pending.drop_captions()
    return state.puzzles_of_line(items)


def row_with_rules(raw: str, text: str, state: State) -> Taken:
    """A row as `generate` writes it, whose rules are known even if its header is gone."""
    start = "version" in raw and re.search(r'\{("+)version"+: ?1, ?"+size"', raw)
    if not start or (end := raw.rfind("}") + 1) <= start.start():
        return None
    stored, rest = raw[start.start() : end], f"{raw[: start.start()]} {raw[end:]}"
    if "{" in rest:
        return None
    from sudoku.formats.data.table import with_stored_rules

    lines = re.findall(r"(?<![\w.])(?=[\w.]*[.0])[0-9A-P.]{16,}", rest)
    if not lines or '"puzzle"' in stored:
        return None
    document = with_stored_rules(lines[0], stored.replace(start[1], '"'))
    items = state.context.read_string(document, state.source.number)
    return state.puzzles_of_line(items, may_start_run=False)


def grid_in_a_field(raw: str, text: str, state: State) -> Taken:
    """A row of a table with no header, in which one quoted field holds the lines of a grid."""
    if raw.count('"') % 2 == 0 or not (opening := re.search(r'(^|[,;\t])"[^"]*$', raw)):
        return None
    if not kind_of(opening[0].lstrip(',;\t"')):
        return None
    from sudoku.formats.core.csv_fields import row_lines, split_row

    number, delimiter = state.source.number, opening[1] or ","
    lines = row_lines(raw, delimiter, state.source)
    grids = list(filter(is_grid_text, split_row("\n".join(lines), delimiter)))
    if not grids:
        state.source.give_back(*lines[1:])
        return None
    items = state.context.read_string("\n\n".join(grids), number)
    return state.puzzles_of_line(items, may_start_run=False)


def takes_as_header(state: State) -> bool:
    """For a line that is no row of any grid: whether it names a table's column of puzzles."""
    table = state.table
    if not (table and table.line == state.source.number and table.is_named):
        return False
    table.stands_alone = table.delimiter != "|"
    return True
