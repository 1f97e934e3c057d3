"""Puzzles with known ratings, and the positions that their solves pass through."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from sudoku.bootstrap import container_for, default_settings
from sudoku.logic.easiest_step import easiest_step
from sudoku.model.digits import grid_of
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import classic

RATER = container_for(default_settings()).rater()
SCALE = {each.name: each for each in RATER.techniques if each.suits(classic())}

HARD_16X16 = Puzzle(
    classic(16),
    grid_of(
        "7..BA.G...2..C.9...E...6............7..1.8.3F5..DAF...C...918..."
        ".4.7..D..G.8...C..D..6.....E...4......5......6.E9....E.853..7.AF"
        ".......B...F21..A9.....C2.3..7....C.F5..E1G4...D23..9D.........."
        "8F..DB...4...2....E..4...26..9D.C.9.5..2..FBG4..1..4..97CDE.A.F."
    ),
)


class Sample(NamedTuple):
    puzzle: Puzzle
    rating: float
    hardest: str


def puzzle_of(line):
    return Puzzle(classic(), grid_of(line))


_ROWS = map(str.split, Path(__file__).with_name("rated.txt").read_text().splitlines()[1:])
SAMPLES = [Sample(puzzle_of(line), float(rating), hardest) for line, rating, hardest in _ROWS]


def rated(rating):
    return next(sample.puzzle for sample in SAMPLES if sample.rating == rating)


def steps_of(puzzle):
    """Each step of the scale's solve, with the position before it."""
    position = Position(puzzle, unique=True)
    while step := easiest_step(list(SCALE.values()), position):
        yield step, position.copy()
        position.apply(step)


@cache
def first_uses():
    """A step and its position for each technique, form and rating below the forcing chains."""
    found = {}
    for sample in SAMPLES:
        if sample.rating <= 7.5:
            for step, position in steps_of(sample.puzzle):
                found.setdefault((step.technique, step.form, step.rating), (step, position))
    return found
