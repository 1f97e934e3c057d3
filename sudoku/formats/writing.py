"""From puzzles to bytes."""

from collections.abc import Iterable, Iterator
from pathlib import PurePath

from sudoku.model.digits import line_of
from sudoku.model.records import Batch, Record

FORMATS = ("line",)


def format_for(path: str | PurePath) -> str | None:
    """The format that a file's extension stands for, or None if it stands for none."""
    return "line" if PurePath(path).suffix == ".txt" else None


def write(records: Iterable[Record | Batch], format: str) -> Iterator[bytes]:
    """The puzzles in one of `FORMATS`, piece by piece."""
    for item in records:
        if isinstance(item, Batch):
            yield item.data
        else:
            yield f"{line_of(item.puzzle.givens, item.symbols)}\n".encode()
