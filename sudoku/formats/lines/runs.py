"""The fast path: once one plain line has been read, the lines like it are taken in bulk.

`scan_lines` here does the same as the compiled one. Both stop at any line that is not clearly one
puzzle, and leave it to the full reader, so they need not know the details of any format.
"""

import re
from array import array
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from sudoku import native
from sudoku.formats.core.cells import Context
from sudoku.formats.core.source import Source
from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError
from sudoku.model.records import Batch, Record
from sudoku.model.rules import Rules

if TYPE_CHECKING:
    from sudoku.formats.data.delimited import DelimitedTable

ANY_COLUMN = -1

Scan = tuple[bytes, int, int, bytes]
"""The clean lines; the offset reached; the lines passed; and, unless each of those held a puzzle,
the puzzles' line numbers as 64-bit words."""

_TO_DOTS = bytes.maketrans(b"0-_*", b"....")
_SEPARATORS = b" \t,;:|\"'"
_DIGITS_OF_A_FLOAT = 17
_JSON_LINE = re.compile(
    rb'\{"puzzle": ?"([1-9.]{81})"'
    rb'(?:, ?"(?:solution|status|algorithm|seed|index|rating|difficulty|hardest|effort|clues)": ?'
    rb'(?:"[\w .-]*+"|\d++(?:\.\d++)?|null))*+\}\r?\n'
)


class Run(NamedTuple):
    """What the lines to come are expected to look like."""

    rules: Rules
    delimiter: str = ","
    column: int = ANY_COLUMN
    """In a table, the number of delimiters before the puzzle."""

    def take(self, source: Source, name: str) -> Batch | None:
        """The lines that the source has ready, up to one that needs the full reader."""
        first = source.number + 1
        data, source.offset, passed, listed = _scanner()(
            source.buffer, source.offset, first, self.rules.size, ord(self.delimiter), self.column
        )
        source.number += passed
        numbers: Sequence[int] = array("Q", listed) if listed else range(first, first + passed)
        return Batch(self.rules, data, name, numbers) if data else None


class JsonRun(NamedTuple):
    """JSON Lines as we write them for classic 9x9 puzzles: the line, and then only results."""

    rules: Rules

    def take(self, source: Source, name: str) -> Batch | None:
        puzzles = []
        while line := _JSON_LINE.match(source.buffer, source.offset):
            puzzles.append(line[1])
            source.offset = line.end()
        numbers = range(source.number + 1, source.number + 1 + len(puzzles))
        source.number += len(puzzles)
        return Batch(self.rules, b"\n".join([*puzzles, b""]), name, numbers) if puzzles else None


def run_after(
    record: Record, context: Context, table: "DelimitedTable | None", in_json: bool
) -> Run | JsonRun | None:
    """What to expect of the lines after this puzzle's; None if they need the full reader."""
    options, size = context.options, record.puzzle.rules.size
    if options.symbols or options.input_format in ("grid", "sukaku", "yaml"):
        return None
    if record.puzzle.candidates or options.size not in (None, size):
        return None
    if (table and table.needs_full_reader) or (options.keep_columns and (table or in_json)):
        return None
    try:
        rules = context.rules(size)
    except InputError:  # The record brought boxes of its own.
        return None
    if in_json:
        return JsonRun(rules) if size == 9 else None
    return Run(rules, table.delimiter, table.column) if table and table.is_certain else Run(rules)


@cache
def _scanner() -> Callable[[bytes, int, int, int, int, int], Scan]:
    if native.available("lines"):
        from sudoku.native import _lines

        return _lines.scan_lines
    return scan_lines


def scan_lines(data: bytes, start: int, first: int, size: int, delimiter: int, column: int) -> Scan:
    """Clean the whole lines of `data` from `start`, whose line number is `first`."""
    puzzles: list[bytes] = []
    numbers = array("Q")
    passed = 0
    line_at = _line_pattern(size).match
    while line := line_at(data, start):
        before, cells, after = line.groups()
        if cells:
            if not (
                _is_plain(cells, size) and _stands_alone(before, after, size, delimiter, column)
            ):
                break
            puzzles.append(cells)
            numbers.append(first + passed)
        start, passed = line.end(), passed + 1
    clean = b"\n".join([*puzzles, b""]).translate(_TO_DOTS)
    return clean, start, passed, b"" if len(numbers) == passed else numbers.tobytes()


@cache
def _line_pattern(size: int) -> re.Pattern[bytes]:
    separator = b"[%b]" % _SEPARATORS
    short_word = rb"[\w.)-]{0,%d}+" % _longest_label(size)
    cells = b"[%b.0_*-]{%d}" % (SYMBOLS[:size].encode(), size * size)
    puzzle = rb"(?![A-Za-z \t]*+:)((?:%b%b)*+)(%b)((?:%b[^\r\n]*+)?)" % (
        short_word,
        separator,
        cells,
        separator,
    )
    # A title, a puzzle's number and a remark on the rules are left to the full reader.
    comment = rb"(?:#(?![D\d]|[# \t]*+(?i:variant|rule|type|constraint))[^\r\n]*+)?"
    return re.compile(rb"(?:%b|%b)(?:\r\n?|\n)" % (comment, puzzle))


def _longest_label(size: int) -> int:
    return min(size * size - 1, 25)


def _is_plain(cells: bytes, size: int) -> bool:
    """One kind of blank, and no doubt about the alphabet or about rounding."""
    blanks = cells.translate(None, SYMBOLS.encode())
    if blanks.strip(blanks[:1]):
        return False
    tail = cells[_DIGITS_OF_A_FLOAT:] if size > 5 else cells
    if not tail.strip(b".0_*-"):
        return False
    return size <= 9 or (
        SYMBOLS[size - 1].encode() in cells and re.search(b"[1-9]", cells) is not None
    )


def _stands_alone(before: bytes, after: bytes, size: int, delimiter: int, column: int) -> bool:
    if len(after) > 25 and b"{" in after and b'"version"' in after:  # The puzzle's rules.
        return False
    if column != ANY_COLUMN:
        return before.count(delimiter) == column and (before + after).count(b'"') % 2 == 0
    return len(after) <= 25 or _has_no_puzzle(after, size)


def _has_no_puzzle(text: bytes, size: int) -> bool:
    """Whether each long word is a full grid, and so the solution."""
    words = re.findall(b"[^%b]{26,}" % _SEPARATORS, text)
    symbols = SYMBOLS[:size].encode()
    return all(len(word) == size * size and not word.strip(symbols) for word in words)
