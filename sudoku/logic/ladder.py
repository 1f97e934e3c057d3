"""Climbing a list of techniques: the easiest step each time, until none is left."""

from collections.abc import Sequence
from functools import lru_cache, partial

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.twinned import twins_for
from sudoku.model.budget import Meter
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import Rules
from sudoku.model.step import Step
from sudoku.ports import Technique


def easiest_step(techniques: Sequence[Technique], position: Position) -> Step | None:
    """The step that the scale takes: from the first technique that has one, or from a rival."""
    best: Step | None = None
    contest = None
    for technique in techniques:
        rated = technique if isinstance(technique, RatedTechnique) else None
        if best is not None:
            if contest is None or rated is None or rated.contest != contest:
                break
            if rated.ratings[0] > best.rating:
                continue
        step = next(technique.find(position), None)
        if step is not None and (best is None or _cost(step) < _cost(best)):
            best, contest = step, rated.contest if rated else None
    return best


def _cost(step: Step) -> tuple[float, int]:
    claims = {link.conclusion for chain in step.chains for link in chain.links}
    return step.rating, len(claims | {chain.assumption for chain in step.chains})


class Climb:
    """The steps taken so far, in sum, and where they led."""

    highest = 0.0
    hardest: str | None = None
    used: frozenset[str] = frozenset()
    position: Position | None = None
    """None if the puzzle is broken. A solved one may be left out too, unless it was asked for."""
    broken = False
    next_above: float | None = None
    """If the climb ended early, a rating that the next step would exceed."""

    def note(self, rating: float, technique: str, used: frozenset[str]) -> None:
        if rating > self.highest:
            self.highest, self.hardest = rating, technique
        self.used |= used


class Ladder:
    """The techniques that matter under some rules and a ceiling.

    The lower rungs, up to the first that has no twin, are climbed in the compiled core.
    """

    def __init__(self, techniques: Sequence[RatedTechnique], rules: Rules, ceiling: float) -> None:
        rungs = [each for each in techniques if each.suits(rules)]
        # A rung above the ceiling stays if a lower one follows, as the scale would use it first.
        self._cut_short = bool(rungs) and rungs[-1].ratings[0] > ceiling
        while rungs and rungs[-1].ratings[0] > ceiling:
            rungs.pop()
        twins = twins_for(rules)
        split = 0
        while twins and split < len(rungs) and twins.cover(rungs[split]):
            split += 1
        while 0 < split < len(rungs) and rungs[split].rivals(rungs[split - 1]):
            split -= 1
        self._lower, self._upper = rungs[:split], rungs[split:]
        self._compiled = twins.ladder(self._lower) if twins and split else None
        self._ceiling, self._ceiling_tenths = ceiling, int(ceiling * 10 + 1e-6)
        self._names = lru_cache(maxsize=256)(self._names_of)

    def climb(self, puzzle: Puzzle, unique: bool, meter: Meter, keep_solved: bool) -> Climb:
        climb = Climb()
        while True:
            meter.spend(0)
            self._climb_lower(climb, puzzle, unique, meter, keep_solved)
            position = climb.position
            if position is None or position.solved or climb.next_above is not None:
                return climb
            position.meter = meter
            step = easiest_step(self._upper, position)
            position.meter = None
            if step is None or step.rating > self._ceiling:
                climb.next_above = self._ceiling if step else self._highest_tried(position)
                return climb
            climb.note(step.rating, step.technique, frozenset([step.technique]))
            position.apply(step)

    def _climb_lower(
        self, climb: Climb, puzzle: Puzzle, unique: bool, meter: Meter, keep_solved: bool
    ) -> None:
        position = climb.position
        if self._compiled is None:
            position = position or Position(puzzle, unique)
            climb.broken = position.broken
            climb.position = None if climb.broken else position
            return
        tenths, rung, rungs, over_ceiling, climb.broken, state = self._compiled.climb(
            position.digits if position else puzzle.givens,
            position.masks if position else puzzle.candidates or (),
            unique,
            self._ceiling_tenths,
            keep_solved,
            partial(meter.spend, 0),
        )
        climb.note(tenths / 10, self._lower[rung].name, self._names(rungs))
        climb.position = state and Position.restored(puzzle, *state, unique)
        if over_ceiling:
            climb.next_above = self._ceiling

    def _names_of(self, rungs: int) -> frozenset[str]:
        return frozenset(each.name for at, each in enumerate(self._lower) if rungs >> at & 1)

    def _highest_tried(self, position: Position) -> float:
        rungs = self._lower + self._upper
        if self._cut_short and all(each.reaches(position) for each in rungs[-1:]):
            return self._ceiling
        return max((each.ratings[0] for each in rungs if each.reaches(position)), default=0.0)
