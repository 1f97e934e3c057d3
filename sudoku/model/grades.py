"""Grades: how hard a person finds a puzzle, in the words of a puzzle page.

A *ladder* gives each grade its *level*: the ratings, efforts and clues that go with it.
"""

from enum import StrEnum
from functools import cache
from math import inf, pow
from typing import NamedTuple

from sudoku.model.primitives import AllDifferent
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import TOP_OF_SCALE, Rating
from sudoku.model.rules import Rules


class Grade(StrEnum):
    """How hard a person finds a puzzle, the easiest first."""

    BEGINNER = "beginner"
    GENTLE = "gentle"
    MODERATE = "moderate"
    TOUGH = "tough"
    EXPERT = "expert"
    EXTREME = "extreme"


class Level(NamedTuple):
    """What a generated puzzle of one grade has. Ranges include both ends.

    Any other puzzle has the first grade whose highest rating and effort it does not pass.
    """

    ratings: tuple[float, float]
    efforts: tuple[float, float] = (0.0, inf)
    clues: tuple[int, int] | None = None
    clue_in_every_box: bool = False

    def lacks_a_clue(self, puzzle: Puzzle) -> bool:
        """Whether a box is empty that should not be."""
        boxes = puzzle.rules.boxes if self.clue_in_every_box else ()
        return not all(any(puzzle.givens[cell] for cell in box) for box in boxes)


_CLASSIC = {
    Grade.BEGINNER: Level((0.0, 1.2), (0.0, 7.9), (36, 42), clue_in_every_box=True),
    Grade.GENTLE: Level((1.5, 1.5), (8.0, 13.0), (30, 35), clue_in_every_box=True),
    Grade.MODERATE: Level((1.7, 2.5), (13.1, 30.0), (26, 32)),
    Grade.TOUGH: Level((2.6, 3.4), (30.1, inf), (22, 30)),
    Grade.EXPERT: Level((3.6, 5.4)),
    Grade.EXTREME: Level((5.5, TOP_OF_SCALE)),
}

# The plainest use of a cage or a line is rated 2.4 and takes some working out, so a variant's
# ladder starts higher. The simplest rule of 45 is rated 3.0.
_LINES_AND_SIGNS = {
    Grade.BEGINNER: Level((0.0, 2.5), (0.0, 24.0)),
    Grade.GENTLE: Level((0.0, 2.5), (24.1, 32.0)),
    Grade.MODERATE: Level((0.0, 3.0), (32.1, 45.0)),
    Grade.TOUGH: Level((0.0, 3.5), (45.1, inf)),
    Grade.EXPERT: Level((3.6, 5.4)),
    Grade.EXTREME: Level((5.5, TOP_OF_SCALE)),
}
_KILLER = {
    Grade.BEGINNER: Level((0.0, 2.5), (0.0, 40.0)),
    Grade.GENTLE: Level((0.0, 2.5), (40.1, 46.0)),
    Grade.MODERATE: Level((0.0, 3.0), (46.1, 55.0)),
    Grade.TOUGH: Level((2.6, 3.5), (55.1, inf)),
    Grade.EXPERT: Level((3.6, 5.4), (65.1, inf)),
    Grade.EXTREME: Level((5.5, TOP_OF_SCALE)),
}

_CHILDRENS_CLUES = {
    4: {Grade.BEGINNER: (8, 10), Grade.GENTLE: (6, 7), Grade.MODERATE: (4, 5)},
    6: {Grade.BEGINNER: (18, 22), Grade.GENTLE: (13, 16), Grade.MODERATE: (10, 14)},
}


def is_unrated(rules: Rules, rating: Rating) -> bool:
    """Whether it is a variant that the logic did not finish.

    That need not make it hard: its setter may intend an easy step that we do not know.
    """
    return not rating.solved and not rules.is_classic


def grade_of(rules: Rules, rating: Rating, effort: float) -> Grade:
    """The grade of what the puzzle needs or that of its effort, whichever is harder."""
    if not rating.solved:
        return Grade.EXTREME
    return next(
        grade
        for grade, level in ladder(rules).items()
        if rating.value <= level.ratings[1] and effort <= level.efforts[1]
    )


def ladder(rules: Rules) -> dict[Grade, Level]:
    """The level of each grade under these rules."""
    if rules.is_classic or all(isinstance(each, AllDifferent) for each in rules.primitives):
        return _ladder_of_houses(rules.size, rules.is_classic)
    cages = (getattr(rule, "cells", ()) for rule in rules.constraints if rule.name == "killer")
    if 2 * sum(map(len, cages)) > rules.cell_count:
        return _scaled(_KILLER, rules.size, growth=1.87)
    return _scaled(_LINES_AND_SIGNS, rules.size, growth=1.3)


@cache
def _ladder_of_houses(size: int, is_classic: bool) -> dict[Grade, Level]:
    if size == 9 and is_classic:
        return _CLASSIC
    clues = _CHILDRENS_CLUES.get(size, {}) if is_classic else {}
    # A small grid seldom needs more than singles, so effort alone sets the easier grades apart.
    return {
        grade: level._replace(ratings=(0.0, level.ratings[1]), clues=clues.get(grade))
        if level.efforts[1] < inf
        else Level(level.ratings)
        for grade, level in _scaled(_CLASSIC, size, growth=1.6).items()
    }


def _scaled(levels: dict[Grade, Level], size: int, growth: float) -> dict[Grade, Level]:
    """A 9x9 ladder for another size. Effort was found to grow as this power of the size."""

    def scaled(effort: float) -> float:
        return round(effort * pow(size / 9, growth), 1)

    return {
        grade: level._replace(efforts=(least and round(scaled(least - 0.1) + 0.1, 1), scaled(most)))
        for grade, level in levels.items()
        for least, most in [level.efforts]
    }
