"""What the Python API returns. The fields are named as the keys of `--format jsonl` are."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Difficulty, Status

Lines = TypeVar("Lines")


@dataclass(frozen=True)
class Solved:
    puzzle: Puzzle
    status: Status
    solution: str | None
    algorithm: str
    guesses: int


@dataclass(frozen=True)
class SolvedBatch(Generic[Lines]):
    """`solutions` has the form that the puzzles came in, with a blank grid for one not solved."""

    statuses: list[Status]
    solutions: Lines


@dataclass(frozen=True)
class Counted:
    puzzle: Puzzle
    count: int
    complete: bool


@dataclass(frozen=True)
class NewPuzzle:
    puzzle: Puzzle
    solution: str
    algorithm: str
    seed: str
    index: int
    rating: float | None
    difficulty: Difficulty | None


@dataclass(frozen=True)
class Rated:
    """If not `solved`, the puzzle is beyond the techniques, and its true rating is higher."""

    puzzle: Puzzle
    rating: float
    difficulty: Difficulty
    hardest: str | None
    effort: float
    solved: bool


@dataclass(frozen=True)
class Deduction:
    """One step. Placements and eliminations are (row, column, digit), counted from 1."""

    technique: str
    rating: float
    text: str
    placements: tuple[tuple[int, int, int], ...]
    eliminations: tuple[tuple[int, int, int], ...]


@dataclass(frozen=True)
class Explanation:
    """`steps` start from the player's position with its `mistakes`, (row, column), rubbed out."""

    puzzle: Puzzle
    status: Status
    solved: bool
    steps: tuple[Deduction, ...]
    mistakes: tuple[tuple[int, int], ...]
