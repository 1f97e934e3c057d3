"""A small example of each variant rule in a book, which gives away none of its answers."""

from collections.abc import Iterable

from sudoku.drawing.book.contents import Entry, Example
from sudoku.drawing.book.examples import window_of
from sudoku.drawing.book.rules_page import JIGSAW
from sudoku.model.budget import Budget
from sudoku.model.chance import Chance
from sudoku.model.primitives import Allowed, PairTable, Primitive
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import Constraint, Rules
from sudoku.model.variants.catalogue import WHOLE_GRID
from sudoku.ports import Solver

_MOST_TRIED = 40
"""How many rules of one kind are compared, to find a compact example."""


def examples_of(entries: Iterable[Entry], solver: Solver, budget: Budget) -> dict[str, Example]:
    """An example for each rule, keyed by the rule's English sentence."""
    candidates: dict[str, list[Example]] = {}
    for rules in dict.fromkeys(entry.puzzle.rules for entry in entries):
        if rules.regions and JIGSAW not in candidates:
            region = rules.regions[0]
            candidates[JIGSAW] = [
                Example(_blank(Rules(rules.size, None, rules.regions)), region, region)
            ]
        for rule in rules.constraints:
            if len(alike := candidates.setdefault(rule.wording(rules), [])) < _MOST_TRIED:
                alike.append(
                    _blank_example(rule, Rules(rules.size, rules.box, rules.regions, [rule]))
                )
    best = {key: min(alike, key=_awkwardness) for key, alike in candidates.items()}
    return {key: _filled(each, solver, budget) for key, each in best.items() if each.cells}


def _blank_example(rule: Constraint, rules: Rules) -> Example:
    """The cells that a rule binds. A rule for the whole grid is shown around the middle cell."""
    groups = [house.cells for house in rule.houses(rules)][:1]
    groups = groups or list(map(_cells_of, rule.primitives(rules)))
    if rule.name not in WHOLE_GRID:
        groups += [getattr(mark, "cells", ()) for mark in rule.marks(rules)]
    elif groups[1:]:
        middle = rules.size // 2 * (rules.size + 1)
        groups = [cells for cells in groups if middle in cells]
    cells = tuple(sorted({cell for group in groups for cell in group}))
    is_unmarked = not any(rule.marks(rules))
    if rule.name in WHOLE_GRID and not is_unmarked:  # Its marks cross the whole grid.
        return Example(_blank(rules), (0, *cells, rules.cell_count - 1), (), cells)
    return Example(_blank(rules), cells, cells if is_unmarked else ())


def _cells_of(primitive: Primitive) -> tuple[int, ...]:
    if isinstance(primitive, Allowed):
        return (primitive.cell,)
    return primitive[:2] if isinstance(primitive, PairTable) else primitive.cells


def _awkwardness(example: Example) -> tuple[int, ...]:
    """Lowest for an example of about three cells, in few rows and columns."""
    if not example.cells:
        return (example.puzzle.rules.size,)
    rows, columns = window_of(example)
    return max(len(rows), 2), abs(len(example.cells) - 3), len(columns)


def _filled(example: Example, solver: Solver, budget: Budget) -> Example:
    """With digits that obey the rule. Only verdicts are used, so any solver gives the same."""
    puzzle, chance = example.puzzle, Chance.for_puzzle("example")
    for cell in example.written or example.cells:
        digits = chance.shuffled(range(1, puzzle.rules.size + 1))
        options = (puzzle.with_digit(cell, digit) for digit in digits)
        puzzle = next((each for each in options if solver.solve(each, 1, budget).found), puzzle)
    return example._replace(puzzle=puzzle)


def _blank(rules: Rules) -> Puzzle:
    return Puzzle(rules, (0,) * rules.cell_count)
