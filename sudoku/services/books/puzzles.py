"""Gathering a book's puzzles: each proved unique, graded, and no repeat of another."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from itertools import islice
from math import inf
from typing import NamedTuple, Protocol

from sudoku.drawing.book.contents import Entry, Level
from sudoku.equivalence.forms import canonical_form
from sudoku.logic.effort import effort
from sudoku.model.budget import Budget
from sudoku.model.digits import Grid, line_of
from sudoku.model.errors import InputError, OutOfBudgetError, UnsupportedError
from sudoku.model.grades import grade_of, is_unrated
from sudoku.model.messages import Option
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Record
from sudoku.model.results import Rating
from sudoku.ports import Rater, Solver
from sudoku.services.books.order import SectionOrder
from sudoku.services.drawing import alphabet, only_solution
from sudoku.services.exclusions import Exclusions, lines_of

_SMALLEST_SIZE = 4
"""It has so few solutions that its puzzles must share them."""


class Progress(Protocol):
    def advance(self, count: int = 1) -> None: ...


Tracker = Callable[[str, int], AbstractContextManager[Progress]]
"""Starts a stage of the work, given its name and its number of parts."""


class BookPuzzle(NamedTuple):
    record: Record
    solution: Grid
    rating: Rating
    level: Level | None
    """None for a variant that the logic cannot finish."""
    form: Puzzle
    """The same for a puzzle and for its disguises."""

    def suits(self, section: SectionOrder) -> bool:
        if self.level is None:
            return not section.asked_level
        low, high = section.rating or (0, inf)
        return (
            section.level in (None, self.level, self.rating.difficulty)
            and low <= self.rating.value <= high
            and section.technique in (None, self.rating.hardest)
        )

    def entry(self, section: SectionOrder) -> Entry:
        puzzle, record = self.record.puzzle, self.record
        symbols = section.symbols
        shown = alphabet(symbols, puzzle.rules.size) if symbols else record.symbols
        level = self.level and (section.level or self.level)
        return Entry(puzzle, self.solution, level, shown, record.title)


class BookRater(NamedTuple):
    """Proves and rates puzzles. A runner may send it to another process."""

    solver: Solver
    rater: Rater
    budget: Budget
    allow_disguises: bool
    by_grade: bool

    def prove_and_rate(self, records: Sequence[Record]) -> list[BookPuzzle]:
        return [self.rate(each, only_solution(each, self.solver, self.budget)) for each in records]

    def rate(self, record: Record, solution: Grid, rating: Rating | None = None) -> BookPuzzle:
        puzzle = record.puzzle
        try:
            rating = rating or self.rater.rate(puzzle, budget=self.budget)
        except OutOfBudgetError as error:
            raise OutOfBudgetError(
                f"{record.place}: the puzzle could not be graded, as {error}; allow more with ",
                Option("timeout"),
                ", or leave it out",
            ) from None
        level: Level | None = rating.difficulty
        if is_unrated(puzzle.rules, rating):
            level = None
        elif self.by_grade:
            level = grade_of(puzzle.rules, rating, effort(puzzle, rating.value))
        return BookPuzzle(record, solution, rating, level, self._form(puzzle))

    def _form(self, puzzle: Puzzle) -> Puzzle:
        try:
            return puzzle if self.allow_disguises else canonical_form(puzzle)
        except (UnsupportedError, OutOfBudgetError):
            return puzzle


class ChosenPuzzles:
    """The puzzles that a book holds so far."""

    def __init__(self, excluded: Exclusions | None = None) -> None:
        self.notes: list[str] = []
        self._excluded = excluded
        self._by_form: dict[Puzzle, BookPuzzle] = {}
        self._by_solution: dict[Grid, Record] = {}

    def admit(self, puzzle: BookPuzzle) -> bool:
        """Take the puzzle, unless it is excluded or one like it is here already."""
        if self._is_excluded(puzzle):
            return False
        return self._by_form.setdefault(puzzle.form, puzzle) is puzzle

    def without_repeats(self, puzzles: Iterable[BookPuzzle]) -> Iterator[BookPuzzle]:
        """The puzzles that are admitted, with a note for each of the others."""
        for puzzle in puzzles:
            own = puzzle.record
            if self.admit(puzzle):
                earlier = self._by_solution.setdefault(puzzle.solution, own)
                if earlier is not own and own.puzzle.rules.size > _SMALLEST_SIZE:
                    self.notes.append(f"{own.place} has the same solution as {earlier.place}")
                yield puzzle
            elif self._is_excluded(puzzle):
                self.notes.append(f"{own.place}: left out, as it or its solution is excluded")
            else:
                earlier = self._by_form[puzzle.form].record
                likeness = "repeats" if own.puzzle == earlier.puzzle else "is a disguise of"
                self.notes.append(f"{own.place}: left out, as it {likeness} {earlier.place}")

    def _is_excluded(self, puzzle: BookPuzzle) -> bool:
        if self._excluded is None:
            return False
        solution = line_of(puzzle.solution).encode()
        return not all(self._excluded.allows(*lines_of(puzzle.record), solution))


def efforts(puzzles: Iterable[BookPuzzle]) -> list[float]:
    """Unrated puzzles come last."""
    return [effort(p.record.puzzle, p.rating.value) if p.level else inf for p in puzzles]


def take_for_section(pool: list[BookPuzzle], section: SectionOrder) -> list[BookPuzzle]:
    """Take the first puzzles that suit a section out of the pool; all of them without a count."""
    count = section.count
    suitable = (index for index, each in enumerate(pool) if each.suits(section))
    chosen = set(islice(suitable, count))
    if len(chosen) < (count or 1):
        kind = f"{section.asked_level} puzzles" if section.asked_level else "puzzles"
        raise InputError(
            f"a section asks for {count or 'some'} {kind}, but the input has only {len(chosen)} "
            "to give it; ask for fewer, or leave out the input to have puzzles generated"
        )
    taken = [each for index, each in enumerate(pool) if index in chosen]
    pool[:] = [each for index, each in enumerate(pool) if index not in chosen]
    return taken


def by_size_and_level(puzzles: Iterable[BookPuzzle]) -> list[list[BookPuzzle]]:
    groups = defaultdict(list)
    for each in puzzles:
        rank = list(type(each.level)).index(each.level) if each.level else inf
        groups[each.record.puzzle.rules.size, rank].append(each)
    return [groups[key] for key in sorted(groups)]
