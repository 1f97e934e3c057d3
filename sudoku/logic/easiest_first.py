"""The solve behind a rating: the easiest step each time, in C++ as far as possible."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import inf

from sudoku.logic.easiest_step import easiest_step
from sudoku.logic.techniques.base import RatedTechnique, raised
from sudoku.logic.techniques.twins import Twins, twins_for
from sudoku.model.budget import Meter
from sudoku.model.errors import OutOfBudgetError
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Rating
from sudoku.model.rules import Rules


class Progress:
    """One solve: a summary of the steps taken so far, and the position that they led to."""

    highest = 0.0
    hardest: str | None = None
    used: frozenset[str] = frozenset()
    position: Position | None = None
    """None at the start and if the puzzle is broken. Without `keep_solved`, maybe once solved."""
    broken = False
    next_above: float | None = None
    """If the solve ended early, a rating that the next step would exceed."""
    pearl: float | None = None
    """The highest rating up to the first digit placed."""
    diamond: float | None = None
    """The rating of the first step."""
    timeout: OutOfBudgetError | None = None
    """Set if the solve ended because the time ran out."""

    def __init__(self, puzzle: Puzzle, unique: bool, meter: Meter, keep_solved: bool) -> None:
        self.puzzle, self.unique, self.meter, self.keep_solved = puzzle, unique, meter, keep_solved

    @property
    def ended(self) -> bool:
        stopped = self.next_above is not None or self.timeout is not None
        return stopped or self.position is None or self.position.solved

    def is_out_of_time(self) -> bool:
        try:
            self.meter.spend(0)
        except OutOfBudgetError as error:
            self.timeout = error
        return self.timeout is not None

    def note_opening(self, first: float, until_placed: float) -> None:
        """Sets the diamond and the pearl from some new steps. Call it before `note`.

        `until_placed` is their highest rating up to the first digit placed, or 0 if none is.
        """
        self.diamond = self.diamond or first or None
        if until_placed and self.pearl is None:
            self.pearl = max(self.highest, until_placed)

    def note(self, rating: float, technique: str, used: frozenset[str]) -> None:
        if rating > self.highest:
            self.highest, self.hardest = rating, technique
        self.used = self.used | used if self.used else used


class EasiestFirst:
    """Solves with some techniques, up to a ceiling on the rating.

    The order is cut into *stages*: runs of techniques that all have a compiled twin, and the runs
    between them. A stage is tried only when all the earlier ones are stuck.
    """

    def __init__(
        self, techniques: Sequence[RatedTechnique], rules: Rules, ceiling: float, has_more: bool
    ) -> None:
        """`has_more` says that techniques were left out for being above the ceiling."""
        self._techniques, self._ceiling, self._has_more = techniques, ceiling, has_more
        self._stages: list[_CompiledStage | _PythonStage] = []
        twins = twins_for(rules)
        names = twins.names if twins else frozenset()
        for compiled, groups in groupby(
            _comparison_groups(techniques), lambda group: all(_has_twin(t, names) for t in group)
        ):
            run, is_first = [each for group in groups for each in group], not self._stages
            if twins and compiled:
                self._stages.append(_CompiledStage(run, twins, ceiling, is_first))
            else:
                self._stages.append(_PythonStage(run, ceiling, is_first))
        self._stages = self._stages or [_PythonStage([], ceiling, is_first=True)]

    def solve(self, puzzle: Puzzle, unique: bool, meter: Meter, keep_solved: bool) -> Progress:
        progress = Progress(puzzle, unique, meter, keep_solved)
        while not progress.is_out_of_time():
            for stage in self._stages:
                start_again = stage.advance(progress)
                if progress.timeout:
                    progress.next_above = raised(self._lowest_from(stage), -1)
                if progress.ended:
                    return progress
                if start_again:
                    break
            else:
                assert progress.position is not None
                progress.next_above = self._highest_tried(progress.position)
                return progress
        return progress

    def rate_batch(self, grids: bytes, count: int, seconds: float | None) -> list[Rating | None]:
        """The rating of each unique puzzle that the first stage finishes, if that is compiled.

        `grids` has a byte for each cell of each of the `count` puzzles.
        """
        first = self._stages[0]
        if isinstance(first, _CompiledStage):
            return first.finish_each(grids, seconds)
        return [None] * count

    def _lowest_from(self, stage: "_CompiledStage | _PythonStage") -> float:
        """The lowest rating that a step can have when the stages before this one are stuck."""
        later = self._stages[self._stages.index(stage) :]
        return min((each.ratings[0] for s in later for each in s.techniques), default=0.0)

    def _highest_tried(self, position: Position) -> float:
        if self._has_more and all(each.reaches(position) for each in self._techniques[-1:]):
            return self._ceiling
        tried = (each.ratings[0] for each in self._techniques if each.reaches(position))
        return max(tried, default=0.0)


def _has_twin(technique: RatedTechnique, names: frozenset[str]) -> bool:
    """A subclass that overrides `find` may find other steps than the twin of its name."""
    return technique.name in names and type(technique).find is RatedTechnique.find


def _comparison_groups(techniques: Sequence[RatedTechnique]) -> list[list[RatedTechnique]]:
    """The techniques in order, with neighbours that compete in one list."""
    groups: list[list[RatedTechnique]] = []
    for technique in techniques:
        if groups and technique.competes_with(groups[-1][-1]):
            groups[-1].append(technique)
        else:
            groups.append([technique])
    return groups


class _PythonStage:
    def __init__(self, techniques: list[RatedTechnique], ceiling: float, is_first: bool) -> None:
        self.techniques, self._ceiling, self._is_first = techniques, ceiling, is_first

    def advance(self, progress: Progress) -> bool:
        """Take one step if there is one, and say whether there was."""
        position = progress.position or Position(progress.puzzle, progress.unique)
        progress.broken = self._is_first and position.broken
        progress.position = None if progress.broken else position
        if progress.ended:
            return False
        position.meter = progress.meter
        try:
            step = easiest_step(self.techniques, position)
        except OutOfBudgetError as error:
            step, progress.timeout = None, error
        position.meter = None
        if step is None:
            return False
        if step.rating > self._ceiling:
            progress.next_above = self._ceiling
            return False
        progress.note_opening(step.rating, step.rating if step.placements else 0.0)
        progress.note(step.rating, step.technique, frozenset([step.technique]))
        position.apply(step)
        if position.solved and position.broken:
            progress.broken, progress.position = True, None
        return True


class _CompiledStage:
    def __init__(
        self, techniques: list[RatedTechnique], twins: Twins, ceiling: float, is_first: bool
    ) -> None:
        self.techniques = techniques
        self._names = [each.name for each in techniques]
        self._names_in = lru_cache(maxsize=256)(self._names_of)
        self._rating_for = lru_cache(maxsize=256)(self._rating_of)
        self._ceiling, self._is_first = ceiling, is_first
        rows = [
            (each.name, round(each.rating() * 10), each.competes_with(before), each.most_candidates)
            for before, each in pairwise([techniques[0], *techniques])
        ]
        # No easier technique comes before the first stage, so it may go on until it is stuck.
        self._compiled = twins.stage(rows, int(ceiling * 10 + 1e-6), just_one=not is_first)

    def advance(self, progress: Progress) -> bool:
        """Take steps, and say whether an earlier stage may now have one."""
        puzzle, position = progress.puzzle, progress.position
        ratings, hardest, used, over_ceiling, progress.broken, state = self._compiled.advance(
            position.digits if position else puzzle.givens,
            position.masks if position else puzzle.candidates or (),
            progress.unique,
            progress.keep_solved,
            progress.is_out_of_time,
        )
        tenths, until_placed, first = ratings
        progress.note_opening(first / 10, until_placed / 10)
        progress.note(tenths / 10, self._names[hardest], self._names_in(used))
        progress.position = state and Position.restored(puzzle, *state, progress.unique)
        if over_ceiling:
            progress.next_above = self._ceiling
        return bool(used) and not self._is_first

    def finish_each(self, grids: bytes, seconds: float | None) -> list[Rating | None]:
        summaries = self._compiled.finish_each(grids, inf if seconds is None else seconds)
        return [summary and self._rating_for(*summary) for summary in summaries]

    def _rating_of(self, tenths: int, hardest: int, used: int) -> Rating:
        return Rating(
            tenths / 10, self._names[hardest] if used else None, self._names_in(used), True
        )

    def _names_of(self, used: int) -> frozenset[str]:
        return frozenset(name for index, name in enumerate(self._names) if used >> index & 1)
