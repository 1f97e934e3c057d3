"""Data sets as text: which line is a header, and which lines are its rows."""

import re

from sudoku.formats.core.cells import Context
from sudoku.formats.core.csv_fields import from_text, row_lines, split_row
from sudoku.formats.core.source import Source, plain
from sudoku.formats.data.table import Table, is_detail
from sudoku.formats.lines.single import is_complete, puzzles_on
from sudoku.model.records import Invalid, Record

_LONGEST_NAME = 60


class DelimitedTable(Table):
    """A line that could be a header. It could also be a title, until a row confirms it."""

    def __init__(self, header: list[str], delimiter: str, line: int, context: Context) -> None:
        super().__init__(header, context)
        self.delimiter = delimiter
        self.line = line
        self.is_confirmed = False
        self.is_certain = bool(self.cell_columns) or self.has_rules
        """Whether a row that does not fit is damaged. Otherwise it is left to other readers."""
        self.stands_alone = False
        """Whether it names the puzzle's column, and no other format had a use for its line."""

    @property
    def is_named(self) -> bool:
        return bool(self.cell_columns or self.named_columns)

    @property
    def awaits_rows(self) -> bool:
        return not self.is_confirmed and (self.is_named or self.has_details)

    @property
    def goes_on_after_other_lines(self) -> bool:
        """Rows with rules or marks need their header, even after a line that is no row."""
        if not self.is_confirmed:
            return self.has_rules
        return not self.is_certain or any(is_detail(name) for name in self.names if name != "title")

    def is_replaced_by(self, other: "DelimitedTable") -> bool:
        """Whether a later line is a new header, and not a caption within this table."""
        if self.has_rules and not other.has_rules:
            is_whole = all(other.names[1:]) and len(other.names) > 1
            return other.is_named and is_whole
        if self.is_confirmed and self.is_certain:
            return other.is_named
        return other.is_named or other.has_rules or not self.is_named

    def read_row(self, text: str, source: Source) -> list[Record | Invalid] | None:
        """The row's puzzle; None if the line is no row of this table."""
        number = source.number
        if self.delimiter not in text or number == self.line:
            return None
        lines = row_lines(text, self.delimiter, source)
        fields = [from_text(field) for field in _fields("\n".join(lines), self.delimiter)]
        is_empty = not "".join(fields).strip()
        if is_empty and (self.is_confirmed or (self.has_rules and self.is_named)):
            return []
        if self._is_row(text, fields, number):
            self.is_confirmed = True
            return self.read(fields, number)
        source.give_back(*lines[1:])
        return None

    def _is_row(self, text: str, fields: list[str], number: int) -> bool:
        """The first row that is accepted also settles which column holds the puzzles."""
        fits = len(fields) == len(self.names)
        if self.cell_columns:
            return fits or (self.is_confirmed and len(fields) > 40) or number == self.line + 1
        if self.is_confirmed and self.is_certain:
            return fits or not re.match(r"\s*[\[{<]|[\w-]+: ", text)  # JSON or YAML may follow.
        columns = self.columns_with_puzzles(fields, number)
        if self.is_confirmed:
            return fits and columns == [self.column]
        if columns and self.stands_alone and columns[0] in self.named_columns:
            self.column, self.is_certain = columns[0], True
            return True
        if columns and self.has_rules:
            self.column = columns[0]
            return not text.lstrip().startswith("[") and (fits or not text.startswith("{"))
        if len(columns) == 1 and fits and (len(fields[columns[0]]) > 25 or number == self.line + 1):
            self.column = columns[0]
            return " " not in fields[self.column].strip()
        is_damaged = self.stands_alone and not columns and self._is_damaged_row(fields, number)
        self.is_certain |= is_damaged
        return is_damaged

    def _is_damaged_row(self, fields: list[str], number: int) -> bool:
        """Whether a line with no puzzle to solve is the first row, and not the top of a grid."""
        if len(fields) > self.column and len(fields[self.column]) >= 9:
            return True
        if found := [field for field in fields if puzzles_on(plain(field), number, self._context)]:
            return all(map(is_complete, found))
        fits = all(self.names) and len(fields) == len(self.names) < 4
        return fits and number == self.line + 1 and any(fields)


def table_headed(text: str, line: int, context: Context) -> DelimitedTable | None:
    """The table that this line could be the header of."""
    delimiter = max(",;\t|", key=text.count)
    header = [name.strip() for name in _fields(re.sub(r"^#+ ?(?=\w)", "", text), delimiter)]
    if sum(len(name) > 1 for name in header) < 2 or max(map(len, header)) > _LONGEST_NAME:
        return None
    table = DelimitedTable(header, delimiter, line, context)
    has_numbers = any(name.isdecimal() for name in header)
    return None if has_numbers and not table.is_certain else table


def _fields(text: str, delimiter: str) -> list[str]:
    fields = split_row(text, delimiter)
    if re.fullmatch(r"[|: ]*(---|===)[-=|:,;\s]*", text):  # A line under the header.
        return [""] * len(fields)
    is_markdown = delimiter == "|"
    return [field.strip(" `") for field in fields] if is_markdown else fields
