"""Where results go, and in which format."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, TypeGuard

import click

from sudoku.cli import console
from sudoku.cli.exits import finish
from sudoku.cli.reading import inputs_named
from sudoku.cli.remedies import worded
from sudoku.model.errors import InputError, OutOfBudgetError
from sudoku.model.results import Status
from sudoku.services.tables import TABLE_FORMATS, tabulating
from sudoku.storage.files import is_stream, replacing
from sudoku.storage.inputs import refuse_to_replace
from sudoku.views.view import DRAWN_FORMATS, View, json_line


class Output:
    """Standard output or a file, with the format chosen for it."""

    def __init__(self, stream: BinaryIO, format: str, is_terminal: bool) -> None:
        self.format = format
        self.is_terminal = is_terminal
        self.verdicts: set[Status] = set()
        """Those of the views shown so far, which decide the exit status."""
        self.progress: console.Progress | None = None
        self.stream = stream
        self._style = console.style_of(sys.stdout if is_terminal else None)
        self._is_first = True

    def show(self, view: View) -> None:
        if self.format in DRAWN_FORMATS and not self._is_first:
            raise InputError("a picture or a page shows one puzzle, and there are more")
        console.note(*view.warnings(self.format))
        self.write(view.data(self.format, self._style) or self._encoded(self._text(view)))
        console.note(*view.remarks(self.format))
        self.verdicts |= view.verdicts()
        self._is_first = False
        if self.progress:
            self.progress.advance(view.puzzles)

    def write(self, data: bytes) -> None:
        if self.is_terminal:
            console.clear_bar()
        self.stream.write(data)
        self.stream.flush()  # Whoever feeds a pipe may be waiting for this answer.

    def _text(self, view: View) -> str:
        if self.format == "jsonl":
            return json_line(view, self._style)
        text = view.grid(self._style) if self.format == "grid" else view.line(self._style)
        gap = self.format in view.spaced_in and not self._is_first
        return "\n" * gap + worded(text).rstrip("\n")

    def _encoded(self, text: str) -> bytes:
        return f"{text}\n".encode(sys.stdout.encoding if self.is_terminal else "utf-8", "replace")


def is_file(path: Path | None) -> TypeGuard[Path]:
    """Whether `--output` names something other than standard output."""
    return path is not None and str(path) != "-"


@contextmanager
def open_output(format: str | None, path: Path | None, in_place: bool = False) -> Iterator[Output]:
    """The output that the options ask for. Only `in_place` may it be an input."""
    if not is_file(path):
        is_terminal = sys.stdout.isatty()
        if format == "parquet" or (is_terminal and format in ("png", "pdf")):
            raise InputError(f"the {format} format needs an --output file")
        yield Output(sys.stdout.buffer, format or ("grid" if is_terminal else "line"), is_terminal)
        return
    format = format or format_of(path)
    if not in_place:
        refuse_to_replace(inputs_named(), path)
    with replacing(path) as stream:
        yield Output(stream, format, is_terminal=False)


@contextmanager
def answering(
    label: str, total: int | Callable[[], int | None] | None, format: str | None, path: Path | None
) -> Iterator[Output]:
    """The output for many answers, with a progress bar. The worst answer ends the command."""
    with ExitStack() as stack:
        out = stack.enter_context(open_output(format, path))
        if out.format in TABLE_FORMATS:
            out = Output(stack.enter_context(tabulating(out.format, out.stream)), "jsonl", False)
        out.progress = stack.enter_context(console.Progress(label, total))
        yield out
        unanswered = out.verdicts and out.verdicts <= {Status.INVALID, Status.UNKNOWN}
        if unanswered and path and path.is_file() and not is_stream(path):
            error = InputError if Status.INVALID in out.verdicts else OutOfBudgetError
            raise error(f"{path} was left as it was, because no puzzle was answered")
    finish(out.verdicts)


def format_of(path: Path) -> str:
    """The format, among those of the running command, that a file's extension stands for."""
    from sudoku.services import converting

    option = next(p for p in click.get_current_context().command.params if p.name == "format")
    assert isinstance(option.type, click.Choice)
    return converting.format_of(path, option.type.choices)
