"""How hard a person finds a puzzle, which the rating of its hardest step tells only in part.

Most of a solve is spent looking. A digit takes long to find when many cells are open and few
hidden singles are in view; naked singles count for nothing, as players seldom spot them.
In a variant, the steps on cages, lines and other rules count too.
"""

from itertools import groupby
from math import sqrt

from sudoku.logic.techniques.twins import twins_for
from sudoku.logic.techniques.variants.holding import RuleClaiming, RulePointing
from sudoku.logic.techniques.variants.one_rule import CageCombinations, VariantRule
from sudoku.logic.techniques.variants.parts import open_cells, split_rules
from sudoku.logic.techniques.variants.sums import RuleOf45
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle

_RULE_TECHNIQUES_BY_EASE = (
    (VariantRule(), CageCombinations()),
    (RulePointing(), RuleClaiming()),
    (RuleOf45(),),
)


def effort(puzzle: Puzzle, rating: float) -> float:
    """A figure that rises with players' times: the geometric mean of `looking` and the rating."""
    return round(sqrt(looking(puzzle) * rating), 1)


def looking(puzzle: Puzzle) -> float:
    """The cells to look at, summed over the digits placed.

    All the singles in view are placed at once, so a puzzle and its disguises get one figure.
    """
    has_rules = not puzzle.rules.houses_only
    if not has_rules and (twins := twins_for(puzzle.rules)):
        return twins.looking(puzzle)
    position = Position(puzzle)
    looked = 0.0
    while open_cells := position.digits.count(0):
        hidden = _hidden_singles(position)
        singles = _naked_singles(position) | dict(hidden)
        if not singles and has_rules and (rule_steps := _take_rule_steps(position)):
            looked += rule_steps
        elif not singles:
            # As if each digit that is left had a single way to be found.
            return looked + open_cells * open_cells / 4
        looked += len(singles) * open_cells / (1 + len(hidden))
        for cell, digit in singles.items():
            position.place(cell, digit)
    return looked


def _take_rule_steps(position: Position) -> float:
    """Take all the easiest rule steps at once, and return the looking that they cost: 0 if none.

    A step takes long to find when many rules are open and few of them have one. Each is then
    worked out, which costs as much as a look at its cells.
    """
    empty = open_cells(position)
    unfinished = sum(bool(split.whole.members & empty) for split in split_rules(position.rules))
    for techniques in _RULE_TECHNIQUES_BY_EASE:
        easiest = (groupby(each.find(position), lambda step: step.rating) for each in techniques)
        if steps := [step for groups in easiest for step in next(groups, (0, ()))[1]]:
            working = sum(min(position.rules.size, len(step.cells)) for step in steps)
            for step in steps:
                position.apply(step)
            return working + len(steps) * unfinished / (1 + len(steps))
    return 0.0


def _hidden_singles(position: Position) -> list[tuple[int, int]]:
    """Each cell with its digit, once for every house that shows it."""
    masks = position.masks
    singles = []
    for house in position.rules.houses:
        once = twice = 0
        for cell in house.cells:
            twice |= once & masks[cell]
            once |= masks[cell]
        if lone := once & ~twice:
            singles += [(c, (masks[c] & lone).bit_length()) for c in house.cells if masks[c] & lone]
    return singles


def _naked_singles(position: Position) -> dict[int, int]:
    masks = enumerate(position.masks)
    return {cell: mask.bit_length() for cell, mask in masks if mask.bit_count() == 1}
