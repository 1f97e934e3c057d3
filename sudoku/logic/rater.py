"""Ratings on the Sukaku Explainer scale."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.twinned import twins_for
from sudoku.model.budget import UNLIMITED, Budget, Meter
from sudoku.model.errors import InputError, NoSolutionError, unknown_name
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Rating
from sudoku.model.rules import Rules
from sudoku.model.step import Step
from sudoku.ports import Rater, Technique

NO_CEILING = 20.0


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


class _Result(NamedTuple):
    rating: Rating
    position: Position | None
    """Where the climb ended. It may be left out if solved, and is if `broken`."""
    broken: bool = False


class _Ladder:
    """The techniques that matter under some rules and a ceiling.

    The lower rungs, up to the first without a compiled twin, are climbed in the compiled core.
    """

    def __init__(self, techniques: Sequence[RatedTechnique], rules: Rules, ceiling: float) -> None:
        rungs = [each for each in techniques if each.suits(rules)]
        # One above the ceiling stays if a lower one follows it, since the scale would use it first.
        self._cut_short = bool(rungs) and rungs[-1].ratings[0] > ceiling
        while rungs and rungs[-1].ratings[0] > ceiling:
            rungs.pop()
        twins = twins_for(rules)
        split = 0
        while twins and split < len(rungs) and twins.cover(rungs[split]):
            split += 1
        while 0 < split < len(rungs) and _are_rivals(rungs[split - 1], rungs[split]):
            split -= 1
        self._ceiling, self._ceiling_tenths = ceiling, int(min(ceiling, NO_CEILING) * 10 + 1e-6)
        self._lower, self._upper = rungs[:split], rungs[split:]
        self._compiled = twins.ladder(self._lower) if twins else None
        self._names = lru_cache(maxsize=256)(self._names_of)

    def climb(self, puzzle: Puzzle, unique: bool, meter: Meter, keep_solved: bool) -> _Result:
        value, hardest, used = 0.0, None, frozenset[str]()
        check_time = partial(meter.spend, 0)
        position = None if self._compiled else Position(puzzle, unique)
        digits: Sequence[int] = puzzle.givens
        masks: Sequence[int] = puzzle.candidates or ()
        while True:
            check_time()
            if self._compiled:
                tenths, rung, rungs, over, broken, state = self._compiled.climb(
                    digits, masks, unique, self._ceiling_tenths, keep_solved, check_time
                )
                if tenths / 10 > value:
                    value, hardest = tenths / 10, self._lower[rung].name
                used |= self._names(rungs)
                position = state and Position.restored(puzzle, *state, unique)
            else:
                over, broken = False, position is None or position.broken
            if broken or position is None or position.solved:
                rating = Rating(value, hardest, used, not broken)
                return _Result(rating, None if broken else position, broken)
            position.meter = meter
            step = None if over else easiest_step(self._upper, position)
            position.meter = None
            if step is None or step.rating > self._ceiling:
                exceeded = self._ceiling if over or step else self._exhausted(position)
                return _Result(Rating(max(value, exceeded), hardest, used, False), position)
            if step.rating > value:
                value, hardest = step.rating, step.technique
            used |= {step.technique}
            position.apply(step)
            digits, masks = position.digits, position.masks

    def _names_of(self, rungs: int) -> frozenset[str]:
        return frozenset(each.name for at, each in enumerate(self._lower) if rungs >> at & 1)

    def _exhausted(self, position: Position) -> float:
        """A rating that the next step must exceed, when no rung has one."""
        rungs = self._lower + self._upper
        if self._cut_short and all(each.reaches(position) for each in rungs[-1:]):
            return self._ceiling
        return max((each.ratings[0] for each in rungs if each.reaches(position)), default=0.0)


def _are_rivals(first: RatedTechnique, second: RatedTechnique) -> bool:
    return first.contest is not None and first.contest == second.contest


@lru_cache(maxsize=64)
def _ladder_for(rater: "ScaleRater", rules: Rules, ceiling: float) -> _Ladder:
    return _Ladder(rater.techniques, rules, ceiling)


class ScaleRater(Rater):
    """Solves with the easiest step each time, and reports the hardest."""

    def __init__(self, techniques: Sequence[RatedTechnique]) -> None:
        self.techniques = tuple(each for each in techniques if each.for_ratings)

    def rate(
        self, puzzle: Puzzle, ceiling: float | None = None, budget: Budget = UNLIMITED
    ) -> Rating:
        ladder = _ladder_for(self, puzzle.rules, NO_CEILING if ceiling is None else ceiling)
        result = ladder.climb(puzzle, unique=True, meter=budget.start(), keep_solved=False)
        if result.broken:
            raise NoSolutionError("the puzzle has no solution, so it has no rating")
        return result.rating

    def deduce(self, puzzle: Puzzle, ceiling: float) -> Position | None:
        ladder = _ladder_for(self, puzzle.rules, ceiling)
        return ladder.climb(
            puzzle, unique=False, meter=UNLIMITED.start(), keep_solved=True
        ).position

    def rating_range(self, technique: str) -> tuple[float, float]:
        ranges = {each.name: each.ratings for each in self.techniques}
        if technique not in ranges:
            raise InputError(unknown_name("rated technique", technique, ranges))
        return ranges[technique]
