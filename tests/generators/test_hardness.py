"""The quick signs of hardness."""

import pytest

from sudoku import native
from sudoku.generators.hardness import resistance
from sudoku.model.chance import Chance
from sudoku.model.digits import grid_of
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import Request
from sudoku.model.rules import classic
from sudoku.model.variants import rules_for

RATED_4_2 = ".....3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65..."
RATED_11_9 = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."


def position_of(line):
    return Position(Puzzle(classic(), grid_of(line)))


def test_the_hardest_puzzles_resist_and_ordinary_ones_do_not():
    assert resistance(position_of(RATED_11_9)) > 1.5
    assert resistance(position_of(RATED_4_2)) < 0.1


def test_a_position_with_more_candidates_than_trials_is_not_tried():
    assert resistance(position_of("." * 81)) == 0


@pytest.mark.skipif(not native.available("hardness"), reason="needs the compiled core")
def test_the_twins_agree(container, monkeypatch):
    grids = [classic(), classic(), classic(6), classic(8), rules_for(9, None, ["diagonal"])]
    made = (container.removal().generate(Request(r), Chance(n)) for n, r in enumerate(grids * 2))
    positions = [position_of(RATED_11_9), *(Position(each.puzzle) for each in made)]
    compiled = list(map(resistance, positions))
    assert len(set(compiled)) > 4
    monkeypatch.setenv("SUDOKU_DI_PURE_PYTHON", "1")
    assert list(map(resistance, positions)) == compiled
