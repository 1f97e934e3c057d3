"""Ratings on the Sukaku Explainer scale."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from sudoku.logic.easiest_first import EasiestFirst, Progress
from sudoku.logic.techniques.base import RatedTechnique, raised
from sudoku.logic.techniques.nested import NestedChains, NestedTechnique
from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.digits import SYMBOLS, grid_of
from sudoku.model.errors import InputError, NoSolutionError, unknown_name
from sudoku.model.messages import Option
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import TOP_OF_SCALE, Rating, RatingReport
from sudoku.model.rules import Rules, classic
from sudoku.model.step import Step
from sudoku.ports import Rater, Technique

if TYPE_CHECKING:
    from sudoku.model.request import Request

_BELOW_NESTED = raised(NestedChains.ratings[0], -1)
_ONLY_NESTED = 10.5
"""In practice no puzzle is rated this high without nested chains."""


class ScaleRater(Rater):
    """Solves with the easiest step each time, and reports the hardest.

    Generators rate under a ceiling, and the puzzles that a seed gives depend on what they are told.
    So under a ceiling the nested chains are left out, unless it `always_nests`.
    """

    def __init__(self, techniques: Sequence[Technique], always_nests: bool = False) -> None:
        self._scale, self._always_nests = _Scale.of(techniques), always_nests
        self.techniques = self._scale.techniques

    def __reduce__(self) -> tuple[type["ScaleRater"], tuple[Sequence[Technique], bool]]:
        return type(self), (self._scale.given, self._always_nests)

    def rate(
        self, puzzle: Puzzle, ceiling: float | None = None, budget: Budget = UNLIMITED
    ) -> Rating:
        """A puzzle whose time runs out among the nested chains is rated above a bound."""
        if ceiling is None and puzzle.rules == classic() and puzzle.candidates is None:
            # Nearly always the core finishes it, and then a batch of one costs least.
            (rating,) = self._classic.rate_batch(bytes(puzzle.givens), 1, budget.seconds)
            if rating is not None:
                return rating
        progress = self._solved(puzzle, ceiling, budget)
        if progress.timeout and not _has_bound(progress, _BELOW_NESTED):
            raise progress.timeout
        return _rating_of(progress)

    def report(self, puzzle: Puzzle, budget: Budget = UNLIMITED) -> RatingReport:
        progress = self._solved(puzzle, None, budget)
        if progress.timeout and not _has_bound(progress, 1.0):
            raise progress.timeout
        timed_out = progress.timeout is not None
        return RatingReport(_rating_of(progress), progress.pearl, progress.diamond, timed_out)

    def rate_batch(self, rules: Rules, lines: bytes, budget: Budget) -> Sequence[Rating | None]:
        # A batch does not cut a search short, and only on the classic grid are they all brief.
        if rules != classic():
            return super().rate_batch(rules, lines, budget)
        grids = bytes(grid_of(lines.replace(b"\n", b"")))
        return self._classic.rate_batch(grids, lines.count(b"\n"), budget.seconds)

    @property
    def _classic(self) -> EasiestFirst:
        return _solver_for(self._scale, classic(), None, True, True)

    def for_request(self, request: "Request") -> "ScaleRater":
        """One that always nests if only nested chains can meet the request, and else this one."""
        lowest = request.rating[0] if request.rating else 0.0
        nested = [each.name for each in self.techniques if isinstance(each, NestedTechnique)]
        if lowest >= _ONLY_NESTED or request.technique in nested:
            return ScaleRater(self._scale.given, always_nests=True)
        return self

    def _solved(self, puzzle: Puzzle, ceiling: float | None, budget: Budget) -> Progress:
        nests = ceiling is None or self._always_nests
        solver = _solver_for(self._scale, puzzle.rules, ceiling, True, nests)
        progress = solver.solve(puzzle, unique=True, meter=budget.start(), keep_solved=False)
        if progress.broken:
            raise NoSolutionError("the puzzle has no solution, so it has no rating")
        return progress

    def deduce(self, puzzle: Puzzle, ceiling: float) -> Position | None:
        solver = _solver_for(self._scale, puzzle.rules, ceiling, False, False)
        progress = solver.solve(puzzle, unique=False, meter=UNLIMITED.start(), keep_solved=True)
        position = progress.position
        # The compiled core knows which cells differ, but not sums and the like.
        if position and not puzzle.rules.houses_only and position.broken:
            return None
        return position

    def rating_range(self, technique: str, rules: Rules | None = None) -> tuple[float, float]:
        known = {each.name: each for each in self.techniques}
        if technique not in known:
            raise InputError(unknown_name("rated technique", technique, known))
        if rules and isinstance(known[technique], NestedTechnique) and rules != classic():
            raise InputError(f"{technique} is only for classic 9x9; choose another technique")
        if rules and not known[technique].suits(rules):
            raise InputError(
                f"{technique} never applies under these rules; "
                "choose another technique, or rules that it works on, such as ",
                Option("variants", "killer"),
            )
        return known[technique].ratings


def _rating_of(progress: Progress) -> Rating:
    # After a timeout the hardest step may be behind us, so the rating exceeds only a tenth less.
    highest = raised(progress.highest, -1) if progress.timeout else progress.highest
    is_solved = progress.next_above is None and progress.timeout is None
    value = max(highest, progress.next_above or 0.0)
    return Rating(value, progress.hardest, progress.used, is_solved)


def _has_bound(progress: Progress, lowest: float) -> bool:
    """Whether a solve that timed out still gives a lower bound. Only classic 9x9 ones do."""
    return progress.puzzle.rules == classic() and _rating_of(progress).value >= lowest


class _PlainTechnique(RatedTechnique):
    """Any other implementation of the port. Only its steps tell how hard it is."""

    ratings = (0.0, TOP_OF_SCALE)

    def __init__(self, technique: Technique) -> None:
        self.name, self.title, self._technique = technique.name, technique.title, technique

    def find(self, position: Position) -> Iterator[Step]:
        return self._technique.find(position)

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        return self._technique.explain(step, position, symbols)


class _Scale:
    """The techniques that count for ratings. Raters with the same techniques share one."""

    def __init__(self, given: Sequence[Technique]) -> None:
        self.given = tuple(given)
        rated = (t if isinstance(t, RatedTechnique) else _PlainTechnique(t) for t in given)
        self.techniques = tuple(each for each in rated if each.for_ratings)

    @classmethod
    def of(cls, given: Sequence[Technique]) -> "_Scale":
        # A technique need not be hashable. Its id is safe as a key while `given` keeps it alive.
        key = tuple(map(id, given))
        if (scale := _SCALES.get(key)) is None:
            if len(_SCALES) >= _MOST_SCALES:
                _SCALES.clear()
            scale = _SCALES[key] = cls(given)
        return scale


_SCALES: dict[tuple[int, ...], _Scale] = {}
_MOST_SCALES = 16


@lru_cache(maxsize=64)
def _solver_for(
    scale: _Scale, rules: Rules, ceiling: float | None, for_rating: bool, nests: bool
) -> EasiestFirst:
    """A solver without the techniques that cannot matter under these rules and this ceiling.

    A technique above the ceiling stays if a lower one follows it, as the scale would use it first.
    A plain technique has no known rating, so it always stays. `for_rating` it counts as a lower
    one; otherwise it does not keep the slow searches before it.
    """
    ceiling = TOP_OF_SCALE if ceiling is None else min(ceiling, TOP_OF_SCALE)
    suited = [each for each in scale.techniques if each.suits(rules)]
    suited = [each for each in suited if nests or not isinstance(each, NestedTechnique)]
    kept, plain = suited[:], list[RatedTechnique]()
    while kept:
        if isinstance(kept[-1], _PlainTechnique) and not for_rating:
            plain.insert(0, kept[-1])
        elif kept[-1].ratings[0] <= ceiling:
            break
        kept.pop()
    kept += plain
    return EasiestFirst(kept, rules, ceiling, has_more=len(kept) < len(suited))
