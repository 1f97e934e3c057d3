"""Finishing a setter's draft: a few givens that leave it one solution, at a grade if asked.

It uses only a solver's verdicts and our own random numbers, so a seed gives the same givens
everywhere.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sudoku.logic.effort import effort
from sudoku.model.budget import Budget, Meter
from sudoku.model.chance import Chance, fresh_seed
from sudoku.model.digits import Grid, digits_of
from sudoku.model.errors import InputError, NoSolutionError, OutOfBudgetError, UnsupportedError
from sudoku.model.grades import Grade, grade_of, ladder
from sudoku.model.messages import Message, Operation, Option
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Record
from sudoku.model.results import Outcome, Rating
from sudoku.ports import Rater, Solver
from sudoku.services.candidates import true_candidates
from sudoku.services.progress import settle
from sudoku.services.requests import member_of

_STARTS = 4
_SWAPS = 12
"""How often a start has one given exchanged for another, in the hope that a third is spare."""
_MOST_STARTS_FOR_A_GRADE = 40
_MOST_STARTS_ON_A_SMALL_GRID = 600
"""Few puzzles under 8x8 are hard, but each is quick to try."""
_GRADES = list(Grade)


class Finished(NamedTuple):
    record: Record
    """The draft with its new givens."""
    solution: Grid
    added: tuple[int, ...]
    seed: str
    number: int
    """Its place among the ways that the seed gives, from 0."""
    rating: Rating | None
    grade: Grade | None
    note: str = ""


class DraftService:
    def __init__(self, solver: Solver, rater: Rater, patience: float) -> None:
        self._solver = solver
        self._rater = rater
        self._patience = patience

    def finish(
        self,
        draft: Record,
        count: int = 1,
        seed: str | int | None = None,
        grade: str | None = None,
        timeout: float | None = None,
        **others: object,
    ) -> Iterator[Finished]:
        """Ways to finish the draft. `timeout` is for each. It takes none of the `others`."""
        if unwanted := [name for name, value in others.items() if value]:
            cause = "a draft has its own rules and givens, and takes a grade but not "
            raise InputError(cause, Option(unwanted[0]))
        text = fresh_seed() if seed is None else str(seed)
        budget = Budget((self._patience if timeout is None else timeout) or None)
        wanted = None if grade is None else member_of(Grade, grade.lower())
        return (self._finished(draft, text, index, wanted, budget) for index in range(count))

    def _finished(
        self, draft: Record, seed: str, index: int, grade: Grade | None, budget: Budget
    ) -> Finished:
        chance, best, note = Chance.for_puzzle(seed, index), None, ""
        search = _Search(draft.puzzle, self._solver, self._rater, chance, budget.start())
        try:
            if not search.solve(draft.puzzle).found:
                cause = f"{draft.place}: the draft has no solution; "
                raise NoSolutionError(cause, Operation("check"), " says why")
            for found in search.at_grade(grade) if grade else search.sparse():
                best = found if best is None or found.clue_count < best.clue_count else best
        except OutOfBudgetError:
            if best is None:
                cause = "the time ran out before the draft was finished; "
                raise OutOfBudgetError(cause, Option("timeout"), " gives more") from None
            note = Message("The time ran out; a longer ", Option("timeout"), " may find fewer.")
        assert best is not None
        added = tuple(c for c, digit in enumerate(best.givens) if digit != draft.puzzle.givens[c])
        record = replace(draft, puzzle=best, entries=None, marks=None)
        solution, rating = self._solver.solve(best, 1).solutions[0], search.ratings.get(best)
        return Finished(record, solution, added, seed, index, rating, grade, note)


class _Search:
    """Puzzles with one solution, which have the draft's givens and some more."""

    def __init__(
        self, draft: Puzzle, solver: Solver, rater: Rater, chance: Chance, meter: Meter
    ) -> None:
        self.ratings: dict[Puzzle, Rating] = {}
        self._draft, self._solver, self._rater = draft, solver, rater
        self._chance, self._meter = chance, meter
        self._blanks = [cell for cell, digit in enumerate(draft.givens) if not digit]

    def solve(self, puzzle: Puzzle, limit: int = 2) -> Outcome:
        self._meter.spend(0)
        return settle(puzzle, self._solver, self._meter, limit)

    def sparse(self) -> Iterator[Puzzle]:
        """Many puzzles without a spare given. It stops early where no fewer are possible."""
        for start in range(_STARTS):
            yield (puzzle := self._carved(self._filled()))
            for _ in range(_SWAPS):
                if len(added := self._added(puzzle)) <= 1:
                    return
                cell = self._chance.choice(added)
                yield (puzzle := self._carved(self._decided(puzzle.with_digit(cell, 0)) or puzzle))
            if not start and len(self._added(puzzle)) <= 3 and (one := self._decided(self._draft)):
                yield one
                return

    def at_grade(self, grade: Grade) -> Iterator[Puzzle]:
        hits, was_too_easy = 0, True
        is_small = self._draft.rules.size < 8
        for _ in range(_MOST_STARTS_ON_A_SMALL_GRID if is_small else _MOST_STARTS_FOR_A_GRADE):
            puzzle = self._carved(self._filled())
            was_too_easy &= self._excess(puzzle, grade) < 0
            if eased := self._eased(puzzle, grade):
                yield eased
                hits += 1
            if hits == _STARTS or (not self._added(puzzle) and was_too_easy):
                break
        if not hits:
            why = (
                "even with few givens it came out easier" if was_too_easy else "every try missed it"
            )
            raise UnsupportedError(f"the draft could not be made {grade}: {why}; try another grade")

    def _added(self, puzzle: Puzzle) -> list[int]:
        return [cell for cell in self._blanks if puzzle.givens[cell]]

    def _filled(self) -> Puzzle:
        """The draft with random givens that keep it solvable, until it has one solution."""
        puzzle = self._draft
        for cell in self._chance.shuffled(self._blanks):
            if self.solve(puzzle).found == 1:
                break
            digits = self._chance.shuffled(digits_of(puzzle.masks()[cell]))
            tries = (puzzle.with_digit(cell, digit) for digit in digits)
            puzzle = next(each for each in tries if self.solve(each, 1).found)
        return puzzle

    def _carved(self, puzzle: Puzzle, grade: Grade | None = None) -> Puzzle:
        for cell in self._chance.shuffled(self._added(puzzle)):
            fewer = puzzle.with_digit(cell, 0)
            if self.solve(fewer).found == 1 and not (grade and self._excess(fewer, grade)):
                puzzle = fewer
        return puzzle

    def _decided(self, puzzle: Puzzle) -> Puzzle | None:
        """The puzzle with any one given that leaves it one solution."""
        masks = true_candidates(self._solver, puzzle, self._meter.remaining()).decisive
        givens = [(cell, digit) for cell, mask in enumerate(masks) for digit in digits_of(mask)]
        return puzzle.with_digit(*self._chance.choice(givens)) if givens else None

    def _eased(self, puzzle: Puzzle, grade: Grade) -> Puzzle | None:
        """The puzzle with more of its solution, as far as the grade needs."""
        solution, excess = self.solve(puzzle).solutions[0], self._excess(puzzle, grade)
        for cell in self._chance.shuffled(c for c in self._blanks if not puzzle.givens[c]):
            if excess <= 0:
                break
            fuller = puzzle.with_digit(cell, solution[cell])
            if (eased := self._excess(fuller, grade)) >= 0:
                puzzle, excess = fuller, eased
        return None if excess else self._carved(puzzle, grade)

    def _excess(self, puzzle: Puzzle, grade: Grade) -> int:
        """Above 0 if the puzzle is too hard for the grade, and below 0 if it is too easy."""
        ceiling = ladder(puzzle.rules)[grade].ratings[1]
        rating = self._rater.rate(puzzle, ceiling, self._meter.remaining())
        if not rating.solved:
            return 1
        self.ratings[puzzle] = rating
        found = grade_of(puzzle.rules, rating, effort(puzzle, rating.value))
        return _GRADES.index(found) - _GRADES.index(grade)
