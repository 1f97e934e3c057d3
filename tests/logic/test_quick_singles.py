"""The quick way to singles gives the steps and the words of the long way."""

import pytest

import sudoku
from sudoku.logic.easiest_step import easiest_step
from sudoku.model.digits import SYMBOLS


@pytest.mark.parametrize(
    "wishes", [{}, {"size": 6}, {"variants": ["diagonal"]}, {"size": 6, "variants": ["jigsaw"]}]
)
def test_every_step_is_the_easiest(container, wishes):
    reasoner, taken = container.reasoner(), 0
    for made in sudoku.generate_many(8, seed=1, rating="-2.3", **wishes):
        position = sudoku.Position(made.puzzle, unique=True)
        for step in reasoner.steps(position):
            taken += 1
            assert step == easiest_step(list(reasoner.techniques.values()), position)
            quick, long = (
                explain(step, position, SYMBOLS)._replace(position=None)
                for explain in (reasoner.explain, reasoner._explained)
            )
            assert quick == long
    assert taken > 100
