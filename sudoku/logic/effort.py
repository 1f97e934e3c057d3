"""How hard a person finds a puzzle, which the rating of its hardest step tells only in part.

Most of a solve is spent looking. A digit takes long to find when many cells are open and few
hidden singles are in view; naked singles count for nothing, as players seldom spot them.
In a variant, the steps on cages, lines and other rules count too.
"""

from math import sqrt

from sudoku.logic.techniques.twins import twins_for
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle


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
    if has_rules:  # The techniques for variants are slow to load.
        from sudoku.logic.rule_effort import take_rule_steps
    position = Position(puzzle)
    looked = 0.0
    while open_cells := position.digits.count(0):
        hidden = _hidden_singles(position)
        singles = _naked_singles(position) | dict(hidden)
        if not singles and has_rules and (rule_steps := take_rule_steps(position)):
            looked += rule_steps
        elif not singles:
            # As if each digit that is left had a single way to be found.
            return looked + open_cells * open_cells / 4
        looked += len(singles) * open_cells / (1 + len(hidden))
        for cell, digit in singles.items():
            position.place(cell, digit)
    return looked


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
