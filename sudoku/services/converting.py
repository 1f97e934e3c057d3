"""Writing puzzles in another format: all of them, only the new ones, or copies in disguise."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from sudoku.formats.document import to_document
from sudoku.formats.writing import FORMATS, WITH_SOLUTION, format_for, keeps_progress, write
from sudoku.model.budget import Budget
from sudoku.model.chance import Chance
from sudoku.model.errors import InputError
from sudoku.model.messages import Option
from sudoku.model.records import Batch, Invalid, Item, ReadOptions, Record, puzzle_count
from sudoku.ports import Solver
from sudoku.services.distinct import Seen, fingerprints
from sudoku.services.exclusions import Exclusions, lines_of
from sudoku.services.tables import check_holds_columns, tabulating

CONVERSION_FORMATS = (*FORMATS, "parquet")
MOST_DISGUISES = 100_000


def format_of(path: Path, offered: Collection[str]) -> str:
    """The format, among those offered, that a file's extension stands for."""
    suffix = path.suffix.lower()
    format = "line" if suffix in ("", ".txt") else format_for(path) or suffix[1:]
    if format not in offered:
        raise InputError(
            f"{path}: this cannot be written as a {suffix} file; change the extension, or give ",
            Option("format"),
            f": {', '.join(offered)}",
        )
    return format


class Selection(NamedTuple):
    """Which puzzles a conversion writes."""

    distinct: bool = False
    excluded: Exclusions | None = None
    disguises: int | None = None
    """So many copies of each, in place of the puzzle itself."""
    seed: str = ""


@dataclass
class Tally:
    """What a conversion has read, and what did not go into its output."""

    read: int = 0
    damaged: int = 0
    duplicates: int = 0
    excluded: int = 0
    games_reset: int = 0
    """Saved games that were written without their entries and pencil marks."""
    short_of_disguises: int = 0
    """Puzzles that have fewer disguises than were asked for."""

    def check_worth_keeping(self, output: Path) -> None:
        """Refuse to replace a file by a part of its puzzles."""
        if self.damaged and not self.read:
            raise InputError(f"{output} was not written, because no puzzle could be read")
        if self.damaged and output.is_file():
            raise InputError(
                f"{output} was left as it was, because {self.damaged:,} of the puzzles "
                "could not be read; correct them, or write to a new file"
            )


class ConvertingService:
    def __init__(self, solver: Callable[[], Solver], timeout: float) -> None:
        self._solver = solver
        self._budget = Budget(timeout or None)

    def convert(
        self,
        items: Iterable[Item],
        stated: ReadOptions,
        selection: Selection,
        format: str,
        stream: BinaryIO,
        advance: Callable[[int], None] = lambda count: None,
    ) -> Tally:
        """`stated` has the options that the items were read by."""
        if stated.keep_columns:
            check_holds_columns(format)
        tally = Tally()
        puzzles = _selected(items, selection, tally, advance)
        if selection.disguises is not None:
            puzzles = self._disguised(puzzles, selection.disguises, selection.seed, tally)
        if format in WITH_SOLUTION:
            puzzles = self._with_solutions(puzzles)
        has_columns = stated.keep_columns or selection.disguises is not None
        if format == "parquet" or (format == "csv" and has_columns):
            with tabulating(format, stream) as lines:
                lines.writelines(map(_json_lines, puzzles))
            return tally
        if format == "jsonl":
            pieces: Iterable[bytes] = map(_json_lines, puzzles)
        else:
            pieces = write(_counting_games(puzzles, format, tally), format, stated)
        for piece in pieces:
            stream.write(piece)
            stream.flush()  # Whoever feeds a pipe may be waiting for this puzzle.
        return tally

    def _with_solutions(self, puzzles: Iterable[Record | Batch]) -> Iterator[Record]:
        from sudoku.formats.setters.published import with_solution
        from sudoku.services.inputs import records_in

        solver = self._solver()
        for record in records_in(puzzles):
            outcome = solver.solve(record.puzzle, 2, self._budget)
            is_unique = outcome.status() == "unique"
            yield with_solution(record, outcome.solutions[0]) if is_unique else record

    def _disguised(
        self, puzzles: Iterable[Record | Batch], count: int, seed: str, tally: Tally
    ) -> Iterator[Record]:
        from sudoku.services.disguising import copies
        from sudoku.services.inputs import records_in

        if not 1 <= count <= MOST_DISGUISES:
            raise InputError(Option("disguise"), f" takes a number from 1 to {MOST_DISGUISES:,}")
        solver = self._solver()
        for index, record in enumerate(records_in(puzzles)):
            found = copies(record, count, Chance.for_puzzle(seed, index), solver, self._budget)
            tally.short_of_disguises += len(found) < count
            yield from found


def _selected(
    items: Iterable[Item], selection: Selection, tally: Tally, advance: Callable[[int], None]
) -> Iterator[Record | Batch]:
    seen = Seen()
    for item in items:
        if isinstance(item, Invalid):
            tally.damaged += 1
            continue
        count = puzzle_count(item)
        tally.read += count
        kept: Record | Batch | None = item
        if kept and selection.excluded:
            allowed = selection.excluded.allows(*lines_of(kept))
            tally.excluded += allowed.count(False)
            kept = _only(kept, allowed)
        if kept and selection.distinct:
            are_new = list(map(seen.add, fingerprints(*lines_of(kept))))
            tally.duplicates += are_new.count(False)
            kept = _only(kept, are_new)
        if kept:
            yield kept
        advance(count)


def _only(item: Record | Batch, wanted: list[bool]) -> Record | Batch | None:
    if isinstance(item, Record) or not any(wanted):
        return item if wanted[0] else None
    return item._replace(
        data=b"".join(compress(item.data.splitlines(keepends=True), wanted)),
        line_numbers=list(compress(item.line_numbers, wanted)),
    )


def _counting_games(
    puzzles: Iterable[Record | Batch], format: str, tally: Tally
) -> Iterator[Record | Batch]:
    for item in puzzles:
        if isinstance(item, Record) and (item.entries or item.marks):
            tally.games_reset += not keeps_progress(format)
        yield item


def _json_lines(item: Record | Batch) -> bytes:
    if isinstance(item, Batch) or not item.columns:
        return b"".join(write([item], "jsonl"))
    from sudoku.formats.result_tables import with_columns

    return f"{json.dumps(with_columns(to_document(item), item.columns))}\n".encode()
