"""Where results go, and in which format."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import click

from sudoku.cli import console
from sudoku.drawing.scene import Scene
from sudoku.model.errors import InputError, OutOfBudgetError
from sudoku.model.records import Record
from sudoku.model.results import Status

_LINE_SUFFIXES = ("", ".txt")


class Output:
    """Standard output or a file, with the format chosen for it."""

    def __init__(self, stream: BinaryIO, format: str, is_terminal: bool) -> None:
        self.format = format
        self.is_terminal = is_terminal
        self._stream = stream
        self._blocks = 0

    def write(self, data: bytes) -> None:
        if self.is_terminal:
            console.clear_bar()
        self._stream.write(data)
        self._stream.flush()  # Whoever feeds a pipe may be waiting for this answer.

    def line(self, text: str) -> None:
        encoding = sys.stdout.encoding if self.is_terminal else "utf-8"
        self.write(f"{text}\n".encode(encoding, "replace"))

    def block(self, text: str) -> None:
        """Several lines, set off from the block before by an empty one."""
        self.line("\n" * bool(self._blocks) + text.rstrip("\n"))
        self._blocks += 1

    def json(self, fields: Mapping[str, Any]) -> None:
        import json

        self.line(json.dumps(fields))

    def grid(self, scene: Scene, with_rules: bool = False) -> str:
        """The scene as text that suits this output."""
        return console.grid_for(sys.stdout if self.is_terminal else None, scene, with_rules)


@contextmanager
def open_output(format: str | None, path: Path | None) -> Iterator[Output]:
    """The output that the options of `output_options` ask for."""
    if path is None or str(path) == "-":
        is_terminal = sys.stdout.isatty()
        yield Output(sys.stdout.buffer, format or ("grid" if is_terminal else "line"), is_terminal)
        return
    from sudoku.services.files import replacing

    format = format or format_of(path)
    with replacing(path) as stream:
        yield Output(stream, format, is_terminal=False)


def keep_earlier_answers(path: Path | None, seen: set[Status]) -> None:
    """Inside `open_output`, fail if not one puzzle got an answer and a file would be replaced."""
    if path and path.is_file() and seen and seen <= {Status.INVALID, Status.UNKNOWN}:
        error = InputError if Status.INVALID in seen else OutOfBudgetError
        raise error(f"{path} was left as it was, because no puzzle was answered")


def format_of(path: Path) -> str:
    """The format, among those of the running command, that a file's extension stands for."""
    from sudoku.formats.writing import format_for

    suffix = path.suffix.lower()
    format = "line" if suffix in _LINE_SUFFIXES else format_for(path) or suffix[1:]
    option = next(p for p in click.get_current_context().command.params if p.name == "format")
    assert isinstance(option.type, click.Choice)
    if format not in option.type.choices:
        raise InputError(
            f"{path}: this command does not write {suffix} files; "
            f"change the extension, or give --format: {', '.join(option.type.choices)}"
        )
    return format


def puzzle_fields(record: Record) -> dict[str, Any]:
    """What a `jsonl` object says of its puzzle: the line, with any rules that a line leaves out."""
    from sudoku.formats.document import to_document

    fields = to_document(Record(record.puzzle, record.place, record.symbols))
    if record.doubtful is not None:
        fields["doubtful"] = [record.puzzle.rules.coordinates(cell) for cell in record.doubtful]
    return fields
