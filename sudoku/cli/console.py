"""Standard error: notes, and a progress bar that keeps out of their way."""

import os
import sys
from collections.abc import Callable
from time import monotonic
from types import TracebackType
from typing import TextIO

import click

from sudoku.drawing.scene import Scene

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_BAR_WIDTH = 24

_bar_length = 0


def note(message: object) -> None:
    clear_bar()
    click.echo(str(message), err=True)


def clear_bar() -> None:
    global _bar_length
    if _bar_length:
        click.echo(f"\r{' ' * _bar_length}\r", err=True, nl=False)
        _bar_length = 0


def grid_for(stream: TextIO | None, scene: Scene) -> str:
    """The scene as text, as rich as the stream can show. None stands for a file."""
    from sudoku.drawing.terminal import render

    if stream is None or not stream.isatty() or os.environ.get("TERM") == "dumb":
        return render(scene)
    unicode = (stream.encoding or "").lower().startswith("utf") and not _ascii_locale()
    return render(scene, colour=not os.environ.get("NO_COLOR"), unicode=unicode)


def _ascii_locale() -> bool:
    """Python writes UTF-8 even in the C locale, where a terminal may not understand it."""
    return (os.environ.get("LC_ALL") or os.environ.get("LANG")) in ("C", "POSIX")


class Progress:
    """A bar on a terminal, shown once the work has taken a while. `total` may be an estimate."""

    def __init__(self, label: str, total: int | Callable[[], int | None] | None) -> None:
        self._label = label
        self._total = total
        self._done = 0
        self._started = monotonic()
        self._due = self._started + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")

    def __enter__(self) -> "Progress":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        clear_bar()

    def advance(self, count: int = 1) -> None:
        global _bar_length
        self._done += count
        if (now := monotonic()) >= self._due:
            self._due = now + _REDRAW_SECONDS
            bar = self._bar(now - self._started)
            click.echo(f"\r{bar:<{_bar_length}}", err=True, nl=False)
            _bar_length = max(_bar_length, len(bar))

    def _bar(self, seconds: float) -> str:
        total = self._total() if callable(self._total) else self._total
        if not total or not self._done:
            return f"{self._label} {self._done:,}"
        share = min(1.0, self._done / total)
        minutes, rest = divmod(round(seconds / share - seconds), 60)
        bar = "#" * round(share * _BAR_WIDTH)
        return f"{self._label} [{bar:-<{_BAR_WIDTH}}] {self._done:,}  {minutes}:{rest:02} left"
