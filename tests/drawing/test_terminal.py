import re

from sudoku.drawing.scene import Scene
from sudoku.drawing.terminal import render, shows_all_of
from sudoku.model.digits import grid_of
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import Rules
from sudoku.model.step import Candidate, Step
from sudoku.model.variants.catalogue import PLACED

SMALL = Puzzle(Rules(4), grid_of("1.....2..3.....4"))


def test_boxes_need_not_be_square():
    puzzle = Puzzle(Rules(6, (3, 2)), grid_of("123456" + "." * 30))
    lines = render(Scene(puzzle, symbols="UVWXYZ")).splitlines()
    assert lines[:2] == ["+-----+-----+-----+", "| U V | W X | Y Z |"]
    assert [number for number, line in enumerate(lines) if line[0] == "+"] == [0, 4, 8]


def test_walls_follow_jigsaw_regions():
    regions = [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15]]
    scene = Scene(Puzzle(Rules(4, regions=regions), grid_of("1..2....3......4")))
    assert render(scene, unicode=True).splitlines() == [
        "┌───────────┬───┐",
        "│ 1   .   . │ 2 │",
        "│   ┌───────┘   │",
        "│ . │ .   .   . │",
        "├───┴───┬───────┤",
        "│ 3   . │ .   . │",
        "│ .   . │ .   4 │",
        "└───────┴───────┘",
    ]


def test_highlights_and_doubts_show_without_colour():
    scene = Scene(SMALL, highlighted=[0, 1], doubtful=[6])
    assert render(scene).splitlines()[1:3] == ["|[1][.]| .  . |", "| .  . | 2? . |"]


def test_a_step_shows_among_the_pencil_marks():
    step = Step("any", 1, (Candidate(3, 3),), (Candidate(1, 4),), cells=(2,))
    top = render(Scene(SMALL, marks=Position(SMALL).masks, step=step)).splitlines()[1]
    assert top.split() == ["|", "1", "2-4", "|*34", "[3]", "|"]


def test_colour_changes_no_character():
    scene = Scene(SMALL, entries=grid_of(".2" + "." * 14), highlighted=[0], doubtful=[6])
    coloured = render(scene, colour=True)
    assert coloured != render(scene) == re.sub(r"\x1b\[[\d;]*m", "", coloured)


def test_a_title_cannot_steer_the_terminal():
    assert render(Scene(SMALL, title="a\x1b[2Jb")).splitlines()[0] == "a [2Jb"


def test_cages_are_walls_with_their_sums_and_boxes_still_show():
    cages = [PLACED["killer"](cells=(0, 4), sum=3), PLACED["killer"](cells=(1, 2, 6, 10), sum=10)]
    puzzle = Puzzle(Rules(4, constraints=cages), (1, *[0] * 15))
    assert render(Scene(puzzle), unicode=True).splitlines() == [
        "┌3──┬10─────┬───┐",
        "│ 1 │ . ┊ . │ . │",
        "│   ├───┐   │   │",
        "│ . │ . ┃ . │ . │",
        "├━━━┘┈┈┈┃┈┈┈│┈┈┈│",
        "│ .   . ┃ . │ . │",
        "│       └───┘   │",
        "│ .   . ┊ .   . │",
        "└───────────────┘",
    ]
    assert shows_all_of(puzzle.rules)


def test_cages_that_overlap_are_left_to_a_picture():
    cages = [PLACED["killer"](cells=cells, sum=5) for cells in [(0, 1), (1, 2)]]
    rules = Rules(4, constraints=cages)
    assert "5" not in render(Scene(Puzzle(rules, (0,) * 16)))
    assert not shows_all_of(rules)
