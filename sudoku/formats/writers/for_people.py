"""The formats that people read: lines and grids."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import wraps
from math import isqrt
from typing import TypeVar

from sudoku.drawing.scene import Scene
from sudoku.formats.core.records import placed_digits
from sudoku.formats.lines.single import is_rounded
from sudoku.model.digits import BLANK, SYMBOLS, bit, digits_of, line_of
from sudoku.model.errors import UnsupportedError
from sudoku.model.records import Batch, Record

Cells = TypeVar("Cells", str, list[str])


def _blocks(block_of: Callable[[Record], list[str]]) -> Callable[[Iterable[Record]], Iterator[str]]:
    """A writer that puts an empty line between puzzles."""

    @wraps(block_of)
    def write(records: Iterable[Record]) -> Iterator[str]:
        for index, record in enumerate(records):
            yield "\n" * bool(index) + "\n".join(block_of(record)) + "\n"

    return write


def line_for(record: Record) -> str:
    """The cells in a line; for a Sukaku, each cell as each digit or a blank."""
    puzzle, size = record.puzzle, record.puzzle.rules.size
    if puzzle.candidates is None:
        return line_of(puzzle.givens, record.symbols)
    if size == 4:
        raise UnsupportedError(
            f"{record.place}: as a line, a 4x4 Sukaku would be taken for an 8x8 puzzle; "
            "use the pencil-marks or the json format"
        )
    symbols = list(enumerate(record.symbols[:size], 1))
    return "".join(
        symbol if mask & bit(digit) else BLANK
        for mask in puzzle.masks()
        for digit, symbol in symbols
    )


def sdm_line(record: Record) -> str:
    """With 0 for the blank, unless that could be read as a digit or as a rounded number."""
    line = line_for(record)
    zeroed = line.replace(BLANK, "0")
    is_safe = record.symbols == SYMBOLS and len(line) <= 81 and not is_rounded(zeroed)
    return zeroed if is_safe else line


def sdm_batch(batch: Batch) -> bytes | None:
    has_sparse_line = b"." * 40 + b"\n" in batch.data
    return None if has_sparse_line or batch.rules.size > 9 else batch.data.replace(b".", b"0")


@_blocks
def sdk(record: Record) -> list[str]:
    givens, size = record.puzzle.givens, record.puzzle.rules.size
    block = [f"#D {one_line(record.title)}"] if record.title else []
    if record.entries or record.marks or size in (16, 25):  # Such rows could be small puzzles.
        block.append("[Puzzle]")
    block += _rows(line_of(givens, record.symbols))
    if record.entries:
        block += ["[State]", *_rows(line_of(placed_digits(record), record.symbols))]
    if record.marks:
        runs = [line_of(digits_of(mask), record.symbols) for mask in record.marks]
        block += ["[PencilMarks]", *(",".join(row) for row in _rows(runs))]
    return block


@_blocks
def simple_sudoku(record: Record) -> list[str]:
    rules = record.puzzle.rules
    height, width = rules.box or (1, rules.size)
    block = []
    for index, row in enumerate(_rows(line_of(record.puzzle.givens, record.symbols))):
        text = "|".join(row[start : start + width] for start in range(0, rules.size, width))
        if index and not index % height and height > 1:
            block.append("-" * len(text))
        block.append(text)
    return block


@_blocks
def grids(record: Record) -> list[str]:
    return _game(record, record.marks)


@_blocks
def pencil_marks(record: Record) -> list[str]:
    from sudoku.formats.core.pencilmarks import candidates_left

    if record.puzzle.candidates is not None:
        return _game(record, record.marks)
    marks = record.marks or candidates_left(record.puzzle.rules, placed_digits(record))
    if record.entries or record.marks:
        return _game(record, marks)
    return [*_title(record), _drawn(record, None, marks)]


def _game(record: Record, marks: Sequence[int] | None) -> list[str]:
    """A grid cannot tell givens from entries, so a game is its puzzle and then its state."""
    heading = ["Sukaku:"] if record.puzzle.candidates is not None else []
    block = [*_title(record), *heading, _drawn(record, None, None)]
    if record.entries or marks:
        unlimited = replace(record, puzzle=replace(record.puzzle, candidates=None))
        block += ["Progress:", _drawn(unlimited, record.entries, marks)]
    return block


def _drawn(record: Record, entries: Sequence[int] | None, marks: Sequence[int] | None) -> str:
    from sudoku.drawing.terminal import render

    return render(Scene(record.puzzle, entries, marks, symbols=record.symbols))


def _title(record: Record) -> list[str]:
    return [f"# {one_line(record.title)}"] if record.title else []


def one_line(title: str) -> str:
    return "".join(character if character.isprintable() else " " for character in title)


def _rows(cells: Cells) -> list[Cells]:
    size = isqrt(len(cells))
    return [cells[start : start + size] for start in range(0, len(cells), size)]
