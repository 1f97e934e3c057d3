"""Ratings on the Sukaku Explainer scale."""

from collections.abc import Sequence

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.errors import InputError, NoSolutionError, unknown_name
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Rating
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


class ScaleRater(Rater):
    """Solves with the easiest step each time, and reports the hardest."""

    def __init__(self, techniques: Sequence[RatedTechnique]) -> None:
        self.techniques = tuple(each for each in techniques if each.for_ratings)

    def rate(
        self, puzzle: Puzzle, ceiling: float | None = None, budget: Budget = UNLIMITED
    ) -> Rating:
        position = Position(puzzle, unique=True)
        position.meter = budget.start()
        rating = self._climb(position, NO_CEILING if ceiling is None else ceiling)
        if position.broken:
            raise NoSolutionError("the puzzle has no solution, so it has no rating")
        return rating

    def deduce(self, puzzle: Puzzle, ceiling: float) -> Position | None:
        position = Position(puzzle)
        self._climb(position, ceiling)
        return None if position.broken or puzzle.clashes() else position

    def rating_range(self, technique: str) -> tuple[float, float]:
        ranges = {each.name: each.ratings for each in self.techniques}
        if technique not in ranges:
            raise InputError(unknown_name("rated technique", technique, ranges))
        return ranges[technique]

    def _climb(self, position: Position, ceiling: float) -> Rating:
        ladder = [each for each in self.techniques if each.suits(position.rules)]
        while ladder and ladder[-1].ratings[0] > ceiling:
            ladder.pop()
        value, hardest, used = 0.0, None, set[str]()
        while not position.solved and not position.broken:
            position.check_time()
            step = easiest_step(ladder, position)
            if step is None or step.rating > ceiling:
                floor = min(ceiling, 9.0) if step is None else ceiling
                return Rating(max(value, floor), hardest, frozenset(used), False)
            if step.rating > value:
                value, hardest = step.rating, step.technique
            used.add(step.technique)
            position.apply(step)
        return Rating(value, hardest, frozenset(used), position.solved)
