"""No step contradicts the solution, and the independent checker confirms each one and its text."""

from itertools import islice

import pytest

from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from tests.logic.checker import confirm
from tests.logic.games import KINDS, game, thinned


def check(reasoner, step, position, solution):
    assert all(solution[cell] == digit for cell, digit in step.placements), step
    assert all(solution[cell] != digit for cell, digit in step.eliminations), step
    confirm(step, position, reasoner.explain(step, position, SYMBOLS).text)


@pytest.mark.parametrize("kind", KINDS)
def test_every_step_of_a_solve_is_true(container, kind):
    reasoner = container.reasoner()
    puzzle, solution = game(kind, seed=2)
    position = Position(puzzle, unique=True)
    for step in islice(reasoner.steps(position), 60):
        check(reasoner, step, position, solution)
        if step.rating > 8:  # Long chains are slow to find without the compiled core.
            break
    assert position.masks != Position(puzzle).masks


@pytest.mark.parametrize("kind", KINDS)
def test_steps_that_easier_ones_would_hide_are_true(container, kind):
    reasoner = container.reasoner()
    position, solution = thinned(kind, seed=0)
    hardest = 10 if position.rules.size <= 6 else 7.5
    steps = [
        step
        for technique in reasoner.techniques.values()
        if technique.ratings[0] < hardest
        for step in islice(technique.find(position), 3)
    ]
    for step in steps:
        check(reasoner, step, position, solution)
    assert len({step.technique for step in steps}) > 2
