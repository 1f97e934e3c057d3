"""Ratings on the Sukaku Explainer scale."""

from collections.abc import Sequence
from functools import lru_cache

from sudoku.logic.ladder import Ladder
from sudoku.logic.techniques.base import RatedTechnique
from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.errors import InputError, NoSolutionError, unknown_name
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import TOP_OF_SCALE, Rating
from sudoku.model.rules import Rules
from sudoku.ports import Rater


class ScaleRater(Rater):
    """Solves with the easiest step each time, and reports the hardest."""

    def __init__(self, techniques: Sequence[RatedTechnique]) -> None:
        self.techniques = tuple(each for each in techniques if each.for_ratings)

    def rate(
        self, puzzle: Puzzle, ceiling: float | None = None, budget: Budget = UNLIMITED
    ) -> Rating:
        ladder = _ladder(self.techniques, puzzle.rules, ceiling)
        climb = ladder.climb(puzzle, unique=True, meter=budget.start(), keep_solved=False)
        if climb.broken:
            raise NoSolutionError("the puzzle has no solution, so it has no rating")
        value = max(climb.highest, climb.next_above or 0.0)
        return Rating(value, climb.hardest, climb.used, solved=climb.next_above is None)

    def deduce(self, puzzle: Puzzle, ceiling: float) -> Position | None:
        ladder = _ladder(self.techniques, puzzle.rules, ceiling)
        climb = ladder.climb(puzzle, unique=False, meter=UNLIMITED.start(), keep_solved=True)
        position = climb.position
        # The compiled core knows which cells differ, but not sums and the like.
        if position and not puzzle.rules.houses_only and position.broken:
            return None
        return position

    def rating_range(self, technique: str, rules: Rules | None = None) -> tuple[float, float]:
        known = {each.name: each for each in self.techniques}
        if technique not in known:
            raise InputError(unknown_name("rated technique", technique, known))
        if rules and not known[technique].suits(rules):
            raise InputError(
                f"{technique} never applies under these rules; "
                "choose another technique, or a --variant such as killer that it works on"
            )
        return known[technique].ratings


@lru_cache(maxsize=64)
def _ladder(techniques: tuple[RatedTechnique, ...], rules: Rules, ceiling: float | None) -> Ladder:
    return Ladder(
        techniques, rules, TOP_OF_SCALE if ceiling is None else min(ceiling, TOP_OF_SCALE)
    )
