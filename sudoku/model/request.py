"""What a generator is asked for, and what it returns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Protocol

from sudoku.model.digits import Grid, grid_of
from sudoku.model.grades import Grade, Level, is_unrated, ladder
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import ReadOptions
from sudoku.model.results import Rating
from sudoku.model.rules import Rules, classic


class Symmetry(StrEnum):
    """How the clues are laid out."""

    NONE = "none"
    ROTATIONAL = "rotational"
    QUARTER_TURN = "quarter-turn"
    MIRROR = "mirror"
    DIAGONAL = "diagonal"

    def groups(self, size: int) -> list[tuple[int, ...]]:
        """The sets of cells that are clues together or blank together, by their lowest cell."""
        groups = set()
        for start in range(size * size):
            group = [start]
            while (image := self._image(group[-1], size)) != start:
                group.append(image)
            groups.add(tuple(sorted(group)))
        return sorted(groups)

    def _image(self, cell: int, size: int) -> int:
        row, column, last = cell // size, cell % size, size - 1
        row, column = {
            Symmetry.NONE: (row, column),
            Symmetry.ROTATIONAL: (last - row, last - column),
            Symmetry.QUARTER_TURN: (column, last - row),
            Symmetry.MIRROR: (row, last - column),
            Symmetry.DIAGONAL: (column, row),
        }[self]
        return row * size + column


class Unstated(str):
    """A default that can be told from the same text given on purpose."""


USUAL_SYMMETRY = Unstated("none")
"""Rotational for a grade or for drawn clues, and otherwise none."""


@dataclass(frozen=True)
class Request:
    """Everything that the puzzle must satisfy. Ranges include both ends."""

    rules: Rules = field(default_factory=classic)
    symmetry: Symmetry = Symmetry.NONE
    clues: tuple[int, int] | None = None
    rating: tuple[float, float] | None = None
    """A difficulty band is asked for as its range of ratings."""
    technique: str | None = None
    """The solve needs this technique, and nothing harder."""
    pattern: frozenset[int] | None = None
    """Exactly these cells are clues."""
    layouts: tuple[str, ...] = ()
    """Rules that are drawn afresh for each puzzle: jigsaw, killer, thermometer and so on."""
    grade: Grade | None = None
    cage_size: tuple[int, int] | None = None
    """The fewest and the most cells of a killer's cages."""

    @property
    def graded(self) -> bool:
        """Whether it says how hard the puzzle must be, in any way."""
        return self.rating is not None or self.technique is not None or self.grade is not None


def draws_clues(request: Request) -> bool:
    """Whether the puzzle is set from lines, signs, or cages that are cut to order."""
    layouts = set(request.layouts) - {"jigsaw"}
    is_plain_killer = layouts == {"killer"} and not (request.grade or request.cage_size)
    return bool(layouts) and not is_plain_killer


def level_of(request: Request) -> Level | None:
    """What the request's grade means under its rules."""
    return None if request.grade is None else ladder(request.rules)[request.grade]


class Generated(NamedTuple):
    """A puzzle with exactly one solution; `rating` is set when the request was graded."""

    puzzle: Puzzle
    solution: Grid
    rating: Rating | None = None


class Excluded(Protocol):
    """Puzzles that a run must not give."""

    checksum: int

    def allows(self, rules: Rules, lines: bytes, solutions: bytes | None = None) -> list[bool]: ...


@dataclass(frozen=True)
class Order:
    """A whole run of the generator. With the algorithm, it decides every puzzle."""

    request: Request
    seed: str
    count: int = 1
    distinct: bool = False
    rated: bool = False
    """Whether to rate the puzzles even if the request is not graded."""
    quotas: tuple[tuple[Grade, int], ...] = ()
    """So many of each grade in turn, which add up to `count`."""
    excluded: Excluded | None = None

    @property
    def read_options(self) -> ReadOptions:
        """For reading lines of puzzles like these."""
        rules = self.request.rules
        box = None if rules.box == classic(rules.size).box else rules.box
        return ReadOptions(box=box, variants=tuple(rule.name for rule in rules.constraints))

    @property
    def parts(self) -> list["Order"]:
        """An order for each quota, or else one for the whole. They are small enough to send."""
        return [
            Order(replace(self.request, grade=grade), self.seed, count, self.distinct, self.rated)
            for grade, count in self.quotas or [(self.request.grade, self.count)]
        ]


class GeneratedBatch(NamedTuple):
    """Generated puzzles that share their rules, as lines. A rated batch holds one puzzle."""

    rules: Rules
    indexes: Sequence[int]
    """Each puzzle's place in the seed's sequence, from 0."""
    puzzles: bytes
    solutions: bytes
    rating: Rating | None = None
    fingerprints: Sequence[int] = ()
    """In a distinct run, a number for each puzzle that all its disguises share."""
    grade: Grade | None = None
    """The grade that was asked for, which each puzzle has."""

    @property
    def is_unrated(self) -> bool:
        """Whether a rating was tried, on a variant that the logic cannot finish."""
        return self.rating is not None and is_unrated(self.rules, self.rating)

    def keeping(self, places: Sequence[int]) -> "GeneratedBatch":
        """The batch with only the puzzles at these rising places."""
        if len(places) == len(self.indexes):
            return self
        puzzles, solutions = self.puzzles.splitlines(True), self.solutions.splitlines(True)
        return self._replace(
            indexes=[self.indexes[place] for place in places],
            puzzles=b"".join([puzzles[place] for place in places]),
            solutions=b"".join([solutions[place] for place in places]),
            fingerprints=[self.fingerprints[place] for place in places if self.fingerprints],
        )

    def one_by_one(self) -> Iterator["GeneratedBatch"]:
        lines = self.puzzles.splitlines(True), self.solutions.splitlines(True)
        for index, puzzle, solution in zip(self.indexes, *lines, strict=True):
            yield GeneratedBatch(self.rules, [index], puzzle, solution, self.rating, (), self.grade)

    def generated(self) -> Iterator[Generated]:
        for puzzle, solution in zip(self.puzzles.split(), self.solutions.split(), strict=True):
            yield Generated(Puzzle(self.rules, grid_of(puzzle)), grid_of(solution), self.rating)
