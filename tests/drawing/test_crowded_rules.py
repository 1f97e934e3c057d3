"""Rules whose marks would fall on each other."""

import pytest

import sudoku
from sudoku.drawing.figure import Text
from sudoku.drawing.pictures import figure_of
from sudoku.drawing.scene import Scene, marks_of


def puzzle_with(*rules):
    return sudoku.read(f"size: 4\nrules: [{', '.join(rules)}]".encode(), input_format="yaml")


def texts(scene):
    return {shape.text: shape for shape in figure_of(scene).shapes if isinstance(shape, Text)}


@pytest.mark.parametrize(
    "rules",
    [
        ("sandwich: {row: 1, sum: 5}", "little-killer: {cells: r2c1 r3c2 r4c3, sum: 8}"),
        ("killer: {cells: r1c1 r1c2, sum: 5}", "killer: {cells: r1c1 r1c2 r1c3, sum: 8}"),
    ],
)
def test_two_clues_for_one_spot_stand_apart(rules):
    five, eight = map(texts(Scene(puzzle_with(*rules))).get, "58")
    assert abs(five.x - eight.x) > five.size / 2


def test_clones_and_regions_have_different_shades():
    regions = "extra-region: r1c1 r2c3", "extra-region: r1c2 r2c4"
    rules = puzzle_with(*regions, "clone: {cells: r3c1, copy: r4c4}").rules
    assert len({mark.group for mark in marks_of(rules)}) == 3


def test_letters_get_their_values_only_where_a_rule_needs_them():
    key = "The values are A=1, B=2, C=3, D=4."
    caged, diagonal = puzzle_with("killer: {cells: r1c1 r1c2, sum: 5}"), puzzle_with("diagonal")
    assert key in " ".join(texts(Scene(caged, symbols="ABCD")))
    assert key not in " ".join(texts(Scene(diagonal, symbols="ABCD")))
