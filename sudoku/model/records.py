"""What reading an input yields: single puzzles, runs of plain lines, and damaged parts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from sudoku.model.digits import SYMBOLS, Grid, grid_of
from sudoku.model.messages import Message
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import Rules

ColumnListener = Callable[[str, tuple[str, ...]], object]
"""Takes the name of an input, and the names of some of its columns."""


class ReadOptions(NamedTuple):
    """What the user says about an input that does not say it itself."""

    size: int | None = None
    box: tuple[int, int] | None = None
    variants: tuple[str, ...] = ()
    symbols: str | None = None
    input_format: str | None = None
    fixes: tuple[tuple[int, int, int], ...] = ()
    """Corrections to a picture's reading: row and column from 1, and the digit or 0 for blank."""
    keep_columns: bool = False
    """Whether each row of a table comes as a record, with its other columns."""
    on_other_columns: ColumnListener | None = None
    """Otherwise this is told which columns are passed over, once for each input that has any."""
    rules_known: bool = False
    """Whether only the digits are wanted, so that a picture may show rules that are not read."""


class Place(NamedTuple):
    """Where something was read."""

    source: str
    line: int | None = None

    def __str__(self) -> str:
        return self.source if self.line is None else f"{self.source}, line {self.line}"


class Play(NamedTuple):
    """What a picture shows of a player's work."""

    entries: Grid | None = None
    """Those of the large digits that are the player's. None if nothing tells them apart."""
    told_apart_by: str | None = None
    """handwriting, colour, weight, size or shading."""
    marks: tuple[int, ...] | None = None
    has_wrong_entry: bool = False


@dataclass(frozen=True)
class Record:
    """A puzzle with everything that came with it."""

    puzzle: Puzzle
    place: Place
    symbols: str = SYMBOLS
    """The alphabet that it came in, and is answered in."""
    entries: Grid | None = None
    """The player's own digits, 0 elsewhere and under the givens."""
    marks: tuple[int, ...] | None = None
    """The player's pencil marks, a mask per cell; 0 where there are none."""
    title: str | None = None
    notes: tuple[str, ...] = ()
    """Warnings that every command passes on to the user."""
    doubtful: tuple[int, ...] | None = None
    """For a picture, the cells that may be misread, repaired ones among them; else None."""
    play: Play | None = None
    """For a picture. Its `puzzle` holds every large digit, until `as_game` takes them apart."""
    columns: tuple[tuple[str, object], ...] = ()
    """The names and values in a table's row beside its puzzle, rules and title, if asked for."""

    def as_game(self) -> "Record":
        """The record with the entries and pencil marks that a picture shows as the player's own."""
        if self.play is None:
            return self
        puzzle, entries = self.puzzle, self.play.entries
        if entries:
            givens = (0 if e else digit for digit, e in zip(puzzle.givens, entries, strict=True))
            puzzle = replace(puzzle, givens=tuple(givens))
        return replace(self, puzzle=puzzle, entries=entries, marks=self.play.marks, play=None)

    def placed_notes(self) -> list[str]:
        return [Message(self.place, ": ", note).quoted() for note in self.notes]


class Batch(NamedTuple):
    """A run of puzzles as clean lines: standard symbols, `.` for blank, a line feed after each."""

    rules: Rules
    data: bytes
    source: str
    line_numbers: Sequence[int]

    def record(self, index: int) -> Record:
        width = self.rules.cell_count + 1
        givens = grid_of(self.data[index * width : (index + 1) * width - 1])
        return Record(Puzzle(self.rules, givens), Place(self.source, self.line_numbers[index]))

    def part(self, start: int, stop: int) -> "Batch":
        width = self.rules.cell_count + 1
        data = self.data[start * width : stop * width]
        return Batch(self.rules, data, self.source, self.line_numbers[start:stop])

    def records(self) -> Iterator[Record]:
        return map(self.record, range(len(self.line_numbers)))


class Invalid(NamedTuple):
    """Something that looks like a puzzle but cannot be read as one."""

    place: Place
    cause: str
    text: str = ""

    def __str__(self) -> str:
        return self.message

    @property
    def message(self) -> Message:
        return Message(self.place, ": ", self.cause).quoted()


Item = Record | Batch | Invalid
Single = TypeVar("Single", bound=Record | Invalid)


def one_by_one(item: Batch | Single) -> Iterable[Record | Single]:
    """A batch's records, or else the item alone."""
    return item.records() if isinstance(item, Batch) else (item,)


def puzzle_count(item: Item) -> int:
    return len(item.line_numbers) if isinstance(item, Batch) else 1
