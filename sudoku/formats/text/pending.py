"""The grids of a text that are not finished yet, and what their headings said about them."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from sudoku.formats.core.cells import Context
from sudoku.formats.core.games import GameJoiner, Role, role_of
from sudoku.formats.core.records import with_note, with_title
from sudoku.formats.grids.rows import Kind, Line
from sudoku.model.records import Invalid, Record

if TYPE_CHECKING:
    from sudoku.formats.grids.reader import FoundGrid, GridReader
    from sudoku.formats.sheets.reader import SheetReader

Puzzles = Iterator[Record | Invalid]


class PendingGrids:
    """Collects rows, and yields their puzzles in order.

    A row of a text grid ends any sheet that is being collected, and the other way round.
    """

    def __init__(self, context: Context) -> None:
        self.games = GameJoiner(context)
        self.delimiter: str | None = None
        """The delimiter of the sheet that is being collected; None if there is none."""
        self.has_rows = False
        """Whether rows of text are being collected."""
        self.last_small_puzzle: Record | None = None
        """A 4x4 or 5x5 puzzle in a line, which was held back in case it was a row."""
        self.note: str | None = None
        """A note for the next puzzle."""
        self._context = context
        self._role = Role.UNKNOWN
        self._title: str | None = None

    def __bool__(self) -> bool:
        return self.has_rows or self.delimiter is not None or bool(self.games)

    @cached_property
    def _grids(self) -> "GridReader":
        from sudoku.formats.grids.reader import GridReader

        return GridReader(self._context)

    @cached_property
    def _sheets(self) -> "SheetReader":
        from sudoku.formats.sheets.reader import SheetReader

        return SheetReader(self._context)

    def add_line(self, line: Line) -> Puzzles:
        yield from self._end_sheet()
        self._grids.is_certain = self._role is Role.PUZZLE
        yield from self._take(self._grids.add(line))
        self.has_rows = bool(self._grids)

    def gap(self) -> Puzzles:
        if self.has_rows:
            yield from self.add_line(Line(0, "", Kind.GAP))
        elif self.delimiter and self._sheets.is_one_grid():
            yield from self._end_sheet()

    def add_fields(self, number: int, fields: list[str], delimiter: str) -> Puzzles:
        from sudoku.formats.sheets.rows import Row

        yield from self._end_rows()
        self.delimiter = delimiter
        yield from self.add_grids(self._sheets.add(Row(number, fields)))

    def add_grids(self, items: Iterable[Record | Invalid], star_framed: bool = False) -> Puzzles:
        for item in items:
            role = Role.MAYBE_PROGRESS if star_framed and self._role is Role.UNKNOWN else self._role
            yield from self.games.add(self.with_remarks(item), role)
            self._role = Role.UNKNOWN

    def heading(self, text: str) -> Puzzles:
        """Prose ends a grid, and may say what the next one is."""
        yield from self.end_grids()
        if (role := role_of(text)) is not Role.UNKNOWN:
            self._role = role

    def title(self, text: str) -> Puzzles:
        yield from self.finish()
        self._title = text or None

    @property
    def has_remarks(self) -> bool:
        """Whether a title or a note is waiting for the next puzzle."""
        return bool(self._title or self.note)

    def with_remarks(self, item: Record | Invalid) -> Record | Invalid:
        if not self.has_remarks:
            return item
        title, note, self._title, self.note = self._title, self.note, None, None
        if note and isinstance(item, Record) and item.puzzle.rules.is_classic:
            item = with_note(item, note)
        return with_title(item, title)

    def followed_by(self, items: Iterable[Record | Invalid]) -> Puzzles:
        """What is pending, and then the puzzles that another reader found after it."""
        yield from self.finish()
        yield from map(self.with_remarks, items)

    def drop_captions(self) -> None:
        """Forget the rows above a table, which only looked like the top of a grid."""
        if self.delimiter is not None and self._sheets.drop_if_sparse():
            self.delimiter = None

    def end_grids(self) -> Puzzles:
        yield from self._end_rows()
        yield from self._end_sheet()

    def finish(self) -> Puzzles:
        yield from self.end_grids()
        yield from self.games.finish()

    def finish_if_whole(self) -> Puzzles:
        """For a pause in the input: hand over what is complete, and keep what is not."""
        if self.has_rows:
            yield from self._take(self._grids.finish(only_if_whole=True))
            self.has_rows = bool(self._grids)
        else:
            yield from self.gap()
        if not self.has_rows and self.delimiter is None and self._role is Role.UNKNOWN:
            yield from self.games.finish()

    def _end_rows(self) -> Puzzles:
        if self.has_rows:
            self.has_rows = False
            yield from self._take(self._grids.finish())

    def _end_sheet(self) -> Puzzles:
        if self.delimiter is not None:
            self.delimiter = None
            yield from self.add_grids(self._sheets.finish())

    def _take(self, grids: Iterable["FoundGrid"]) -> Puzzles:
        for item, star_framed, is_line in grids:
            if is_line:
                yield from self.games.finish()
                self.last_small_puzzle = item if isinstance(item, Record) else None
                yield self.with_remarks(item)
            else:
                yield from self.add_grids([item], star_framed)
