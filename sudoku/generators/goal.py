"""How far a puzzle is from a request, and in which direction."""

from typing import NamedTuple

from sudoku.logic.effort import effort
from sudoku.model.budget import Meter
from sudoku.model.digits import Grid
from sudoku.model.errors import InputError
from sudoku.model.feasibility import check_possible, check_rating, clue_range, rating_range
from sudoku.model.grades import Grade, Level
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import Generated, Request, level_of
from sudoku.model.results import TOP_OF_SCALE, Rating
from sudoku.ports import Rater, rater_method

_EXTREME = 9.0
"""Only a request for at least this much takes a puzzle that our techniques cannot finish."""
_HARDEST_FOR_PEOPLE = 8.0
"""Past this lie forcing chains. An extreme puzzle needs them only if a rating asks for that."""
_CLUE_WEIGHT = 10.0
"""A clue too many counts for more than any gap in rating, so such puzzles need not be rated."""


class Trial(NamedTuple):
    """A puzzle with exactly one solution, measured against the goal."""

    puzzle: Puzzle
    solution: Grid
    rating: Rating | None
    excess_clues: int
    """How many clues it has too many, or too few if negative."""
    too_hard: bool
    shortfall: float
    """How far its rating or its effort is below the request."""
    effort: float | None = None

    @property
    def distance(self) -> float:
        return _CLUE_WEIGHT * abs(self.excess_clues) + self.too_hard + self.shortfall

    @property
    def hit(self) -> bool:
        return self.distance == 0

    def result(self) -> Generated:
        return Generated(self.puzzle, self.solution, self.rating)


def _held_to(level: Level, trial: Trial, effort: float) -> Trial:
    """The trial, judged also by what a grade asks beyond a rating."""
    least, most = level.efforts
    return trial._replace(
        too_hard=effort > most or level.lacks_a_clue(trial.puzzle),
        shortfall=trial.shortfall + (1 - effort / least if effort < least else 0.0),
        effort=effort,
    )


class Goal:
    """Judges puzzles by a request, and remembers the nearest miss."""

    def __init__(self, request: Request, rater: Rater, meter: Meter) -> None:
        check_possible(request)
        self._request, self._meter = request, meter
        self._rater: Rater = rater_method(rater, "for_request")(request)
        self.needs_nesting = self._rater is not rater
        """Whether only nested chains can meet the request, so that it has a rater of its own."""
        self.graded = request.graded
        self.fewest, self.most = clue_range(request)
        self.low, self.high = rating_range(request)
        self._level = level_of(request)
        if request.technique is not None:
            self._narrow_to(request.technique)
        elif request.grade is Grade.EXTREME and request.rating is None:
            self.high = _HARDEST_FOR_PEOPLE
        self._nearest: Trial | None = None

    def judge(self, puzzle: Puzzle, solution: Grid) -> Trial:
        self._meter.spend()
        clues = puzzle.clue_count
        spare = max(clues - self.most, 0) + min(clues - self.fewest, 0)
        rating, too_hard, shortfall = None, False, 0.0
        if self.graded and spare <= 0:
            rating = self._rater.rate(puzzle, self.high, self._meter.remaining())
            too_hard = not rating.solved and (self.high < TOP_OF_SCALE or self.low < _EXTREME)
            shortfall = 0.0 if too_hard else self._shortfall(rating)
        trial = Trial(puzzle, solution, rating, spare, too_hard, shortfall)
        if self._level and rating and not too_hard:
            trial = _held_to(self._level, trial, effort(puzzle, rating.value))
        if self._nearest is None or trial.distance < self._nearest.distance:
            self._nearest = trial
        return trial

    def nearest_miss(self) -> str:
        if self._nearest is None:
            return "no puzzle with exactly one solution had been reached"
        clues, rating = self._nearest.puzzle.clue_count, self._nearest.rating
        if rating is None:
            return f"the nearest puzzle had {clues} clues"
        grade = (
            f"{rating.value:.1f} ({rating.hardest})" if rating.solved else f"above {rating.value}"
        )
        if self._nearest.effort is not None:
            grade += f", with an effort of {self._nearest.effort}"
        return f"the nearest puzzle had {clues} clues and was rated {grade}"

    def _shortfall(self, rating: Rating) -> float:
        technique = self._request.technique
        wrong_technique = technique is not None and not (
            rating.solved and rating.hardest == technique
        )
        return max(self.low - rating.value, 0.05 * wrong_technique)

    def _narrow_to(self, technique: str) -> None:
        low, high = self._rater.rating_range(technique, self._request.rules)
        if high < self.low or low > self.high:
            span = f"{low:.1f}" if low == high else f"from {low:.1f} to {high:.1f}"
            raise InputError(
                f"{technique} is rated {span}, outside the {self.low:g}-{self.high:g} "
                "that was asked for; ask for only one of the two"
            )
        self.low, self.high = max(low, self.low), min(high, self.high)
        check_rating(self._request, self.low, self.high)
