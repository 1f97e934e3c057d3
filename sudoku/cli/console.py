"""Standard error: notes, and a progress bar that keeps out of their way."""

import os
import sys
from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING, Any, TextIO

import click

from sudoku.cli.remedies import worded
from sudoku.views.view import Style

if TYPE_CHECKING:
    from tqdm import tqdm

_QUIET_SECONDS = 0.5

_bars: "list[tqdm[Any]]" = []


def note(*messages: object) -> None:
    for message in messages:
        clear_bar()
        click.echo(worded(message), err=True)


def clear_bar() -> None:
    for bar in _bars:
        bar.clear()


def style_of(stream: TextIO | None) -> Style:
    """As rich a style as the stream can show. None stands for a file."""
    is_rich = stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"
    colour = is_rich and not os.environ.get("NO_COLOR")
    return Style(colour, is_rich and _takes_unicode(stream), worded)


def _takes_unicode(stream: TextIO | None) -> bool:
    # Python writes UTF-8 even in the C locale, where a terminal may not understand it.
    if (os.environ.get("LC_ALL") or os.environ.get("LANG")) in ("C", "POSIX"):
        return False
    return str(getattr(stream, "encoding", "")).lower().startswith("utf")


class Progress:
    """A bar on a terminal, shown once the work has taken a while. `total` may be an estimate."""

    def __init__(
        self, label: str, total: int | Callable[[], int | None] | None, quiet: bool = False
    ) -> None:
        self._label = label
        self._total = total
        self.done = 0
        self._due = (
            monotonic() + _QUIET_SECONDS if sys.stderr.isatty() and not quiet else float("inf")
        )
        self._bar: tqdm[Any] | None = None

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar is not None:
            _bars.clear()
            self._bar.close()

    def advance(self, count: int = 1) -> None:
        self.done += count
        if self.done <= 1 or monotonic() < self._due:
            return
        total = self._total() if callable(self._total) else self._total
        total = total and max(total, self.done)
        if self._bar is None:
            self._bar = _new_bar(self._label, self.done, total)
        self._bar.total = total
        self._bar.update(self.done - self._bar.n)


def _new_bar(label: str, done: int, total: int | None) -> "tqdm[Any]":
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # Its thread would be running when workers are forked.
    # By itself tqdm draws nothing on a terminal that does not know its size.
    _bars.append(
        tqdm(None, label, total, leave=False, ncols=79, nrows=24, miniters=1, unit="", initial=done)
    )
    return _bars[-1]
