"""Learning one technique: its worked example, and positions in which it is the next move."""

from collections.abc import Iterable, Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from sudoku.equivalence.disguises import random_disguise
from sudoku.logic.guide import Entry, entries_of
from sudoku.logic.reasoner import Explained, Reasoner
from sudoku.model.budget import Budget, Meter
from sudoku.model.chance import Chance, fresh_seed
from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError, UnsupportedError, unknown_name
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, Record
from sudoku.model.request import Order, Request
from sudoku.model.step import Step
from sudoku.ports import Rater, Technique
from sudoku.services.generating import GeneratingService
from sudoku.services.inputs import InputService
from sudoku.services.progress import Mistakes, position_of
from sudoku.storage.inputs import Input

_BASIC = 2.3
"""Up to this rating a technique is met all through a solve, not only where easier ones run out."""
_PUZZLES_AT_A_TIME = 64
_MOST_PUZZLES, _MOST_SOLVES = 1500, 25
"""The most puzzles to look at for one position, and to solve step by step. Counts and not
seconds end the search, so that a seed gives the same positions everywhere."""


class Exercise(NamedTuple):
    """A position, as a game with entries and pencil marks, and the step to be found in it."""

    record: Record
    answer: Explained
    is_next_move: bool = True
    """False where an easier step may be there too."""


class Lesson(NamedTuple):
    technique: str
    title: str
    family: str
    summary: str
    background: str
    """What its family has in common."""


class LessonService:
    def __init__(
        self,
        guide: Path,
        inputs: InputService,
        generating: GeneratingService,
        reasoner: Reasoner,
        rater: Rater,
        timeout: float,
    ) -> None:
        """`reasoner` has every technique, so that the next move means the same for all users."""
        entries = entries_of(guide).items()
        self._entries = {name: entry for name, entry in entries if name in reasoner.techniques}
        self._inputs = inputs
        self._generating = generating
        self._reasoner = reasoner
        self._rater = rater
        self._budget = Budget(timeout or None)

    def lessons(self) -> list[Lesson]:
        """One for each technique, by family."""
        return list(map(self.lesson, self._entries))

    def lesson(self, technique: str) -> Lesson:
        family, summary, _, background = self._entry(technique)
        return Lesson(
            technique, self._reasoner.techniques[technique].title, family, summary, background
        )

    def example(self, technique: str) -> Exercise:
        record = self._inputs.read_one(Input(self._entry(technique).puzzle.encode()))
        return self._first_step(technique, record)

    def practice(self, technique: str, seed: str | None = None) -> Iterator[Exercise]:
        """Endless positions from new puzzles, in which no easier step comes before this one.

        For a technique that is too rare for that, they are its worked example in disguise.
        """
        example, seed = self.example(technique), fresh_seed() if seed is None else seed
        puzzles = self._puzzles(example.answer, seed)
        while found := self._next_move(islice(puzzles, _MOST_PUZZLES), example.answer.step):
            yield found
        chance = Chance.for_puzzle(seed)
        while True:
            disguise = random_disguise(example.record.puzzle.rules, chance)
            yield self._first_step(technique, disguise.record(example.record))

    def _entry(self, technique: str) -> Entry:
        if technique not in self._entries:
            raise InputError(unknown_name("technique", technique, self._entries))
        return self._entries[technique]

    def _puzzles(self, example: Explained, seed: str) -> Iterator[Puzzle]:
        request, many = Request(), _PUZZLES_AT_A_TIME
        if example.position.rules.constraints:
            request, many = self._generating.request(size=6, variants=["killer"]), 1
        for number in count():
            order = Order(request, f"{seed}/{example.step.technique}/{number}", many)
            for batch in self._generating.batches(order):
                yield from (made.puzzle for made in batch.generated())

    def _first_step(self, technique: str, record: Record) -> Exercise:
        position = position_of(record, Mistakes(), unique=True)
        if (step := next(self._reasoner.techniques[technique].find(position), None)) is None:
            raise UnsupportedError(f"{technique} needs the compiled core, which is not installed")
        return self._exercise(step, position)._replace(is_next_move=False)

    def _next_move(self, puzzles: Iterable[Puzzle], like: Step) -> Exercise | None:
        meter = self._budget.start()
        technique = self._reasoner.techniques[like.technique]
        lowest, highest = getattr(technique, "ratings", (like.rating, like.rating))
        starts = (self._start(puzzle, technique, lowest, meter) for puzzle in puzzles)
        for position in islice(filter(None, starts), _MOST_SOLVES):
            for step in self._reasoner.steps(position):
                if step.technique == like.technique:
                    return self._exercise(step, position)
                if step.rating > max(highest, _BASIC):
                    break
        return None

    def _start(
        self, puzzle: Puzzle, technique: Technique, rating: float, meter: Meter
    ) -> Position | None:
        """Where to solve step by step from; None if that is unlikely to meet the technique."""
        meter.spend(0)
        is_basic = rating <= _BASIC or not puzzle.rules.is_classic
        position = Position(puzzle) if is_basic else self._rater.deduce(puzzle, rating - 0.05)
        if position is None or position.solved:
            return None
        position.unique, position.meter = True, meter
        return position if is_basic or any(technique.find(position)) else None

    def _exercise(self, step: Step, position: Position) -> Exercise:
        answer = self._reasoner.explain(step, position, SYMBOLS)
        answer.position.meter, puzzle = None, position.puzzle
        pairs = zip(puzzle.givens, position.digits, strict=True)
        entries = tuple(0 if given else digit for given, digit in pairs)
        record = Record(puzzle, Place(answer.title), entries=entries, marks=tuple(position.masks))
        return Exercise(record, answer)
