"""What the recognisers of a text know of the lines before the one that they are offered."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from sudoku.formats.core.cells import Context
from sudoku.formats.core.source import Source
from sudoku.formats.text.pending import PendingGrids, Puzzles
from sudoku.model.digits import SYMBOLS
from sudoku.model.records import Invalid, Record

if TYPE_CHECKING:
    from sudoku.formats.data.delimited import DelimitedTable
    from sudoku.formats.lines.runs import JsonRun, Run

Taken = Iterable[Record | Invalid] | None
"""What a recogniser finds in a line; None if the line is not in its format."""


class Example(NamedTuple):
    """A puzzle read from one line, from which the fast path learns what to expect."""

    record: Record
    is_json: bool = False


@dataclass
class State:
    source: Source
    context: Context
    pending: PendingGrids
    table: "DelimitedTable | None" = None
    """The data set whose header came last."""
    example: Example | None = None
    run: "Run | JsonRun | None" = None
    label: str | None = None
    """The label before the last puzzle on a line, such as `solution`."""
    list_end: int | None = 0
    """The number of the last line, while the text is only a list of puzzles; then None."""
    html_end: int = 0
    """The last line of an HTML table that was too long to be read as one."""
    link_faults: list[Invalid] = field(default_factory=list)
    """The fault of a link in prose, which matters only if the text has no puzzle."""

    @property
    def is_in_list(self) -> bool:
        return bool(self.list_end) and self.list_end == self.source.number - 1

    def leave_table(self) -> None:
        """Called after a line in another format."""
        if self.table and not self.table.goes_on_after_other_lines:
            self.table = None

    def puzzles_of_line(self, items: list[Record | Invalid], may_start_run: bool = True) -> Puzzles:
        """The puzzles of one line, after any grids that were still being collected."""
        pending = self.pending
        if pending:
            yield from pending.end_grids()
            if items and isinstance(items[0], Record) and pending.games.takes_as_givens(items[0]):
                items = items[1:]
            yield from pending.finish()
        if self.list_end is not None:
            self.list_end = self.source.number
        for item in items:
            if may_start_run and isinstance(item, Record) and item.symbols == SYMBOLS:
                self.example = Example(item)
            yield pending.with_remarks(item)


class Recogniser(NamedTuple):
    """A format that is known by its looks, and is offered each line in turn."""

    read: Callable[[str, str, State], Taken]
    """Takes a line twice: as it came, and cleaned of markup and odd characters."""
    input_formats: str
    """The values of the option `input_format` under which it is tried."""
