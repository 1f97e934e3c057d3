"""Explanations and hints: steps of reasoning from wherever the player stands."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from sudoku.logic.hint import next_steps
from sudoku.logic.reasoner import Explained, Reasoner
from sudoku.model.budget import Budget
from sudoku.model.errors import OutOfBudgetError
from sudoku.model.position import Position
from sudoku.model.records import Record
from sudoku.model.results import Status
from sudoku.model.step import Step
from sudoku.ports import Solver
from sudoku.services.progress import Mistakes, find_mistakes, position_of, settle


class Ending(StrEnum):
    """Why there is no further step."""

    SOLVED = "solved"
    ENOUGH = "enough"
    """A hint has told what it had to."""
    STUCK = "stuck"
    """The techniques ran out."""
    TIMEOUT = "timeout"
    IMPOSSIBLE = "impossible"


class Explanation(NamedTuple):
    """Steps from the player's position, once its mistakes are rubbed out."""

    record: Record
    status: Status
    mistakes: Mistakes
    steps: tuple[Explained, ...]
    ending: Ending
    position: Position
    """Where the steps lead."""


class ExplainingService:
    def __init__(self, reasoner: Reasoner, solver: Solver, timeout: float, hint_level: int) -> None:
        self.hint_level = hint_level
        self._reasoner = reasoner
        self._solver = solver
        self._budget = Budget(timeout or None)

    def explain(self, record: Record, watch: Callable[[Step], object] = id) -> Explanation:
        """Every step to the solution, or as far as logic goes. `watch` sees each one found."""

        def all_steps(position: Position) -> Iterator[Step]:
            for step in self._reasoner.steps(position):
                watch(step)
                yield step

        return self._follow(record, all_steps)

    def hint(self, record: Record, one_step: bool = False) -> Explanation:
        """The easiest next step; without pencil marks, the steps that the next digit needs."""
        marks = record.marks or record.puzzle.candidates or ()
        cells = range(record.puzzle.rules.cell_count)
        pencilled = {cell for cell in cells if one_step or (marks and marks[cell])}
        found = self._follow(record, lambda at: iter(next_steps(self._reasoner, at, pencilled)))
        return found._replace(ending=Ending.ENOUGH) if found.steps else found

    def _follow(self, record: Record, steps: Callable[[Position], Iterator[Step]]) -> Explanation:
        meter = self._budget.start()
        status, mistakes, position = Status.UNKNOWN, Mistakes(), Position(record.puzzle)
        told: list[Explained] = []
        try:
            outcome = settle(record.puzzle, self._solver, meter)
            status = outcome.status()
            if status is Status.NONE:
                return Explanation(record, status, mistakes, (), Ending.IMPOSSIBLE, position)
            mistakes = find_mistakes(record, outcome, self._solver, meter)
            position = position_of(record, mistakes, unique=status is Status.UNIQUE)
            position.meter = meter
            for step in steps(position.copy()):
                told.append(self._reasoner.explain(step, position, record.symbols))
                position.apply(step)
            ending = Ending.SOLVED if position.solved else Ending.STUCK
        except OutOfBudgetError:
            ending = Ending.TIMEOUT
        return Explanation(record, status, mistakes, tuple(told), ending, position)
