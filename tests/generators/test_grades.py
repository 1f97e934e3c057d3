"""Graded classics and jigsaws, from every generator."""

import json
from itertools import pairwise
from math import inf

import pytest

import sudoku
from sudoku.model.grades import grade_of, ladder
from sudoku.model.variants import rules_for

# Clues, ratings and efforts, as the manual's table gives them.
TABLE = {
    "beginner": ((36, 42), (1.0, 1.2), (0, 7.9)),
    "gentle": ((30, 35), (1.5, 1.5), (8, 13)),
    "moderate": ((26, 32), (1.7, 2.5), (13, 30)),
    "tough": ((22, 30), (2.6, 3.4), (30.1, inf)),
    "expert": ((17, 81), (3.6, 5.4), (0, inf)),
    "extreme": ((17, 81), (5.5, 8.0), (0, inf)),
}


class OneGap(sudoku.Generator):
    """Clears one cell of a full grid, whatever it is asked for."""

    name = "one-gap"

    def generate(self, request, chance, budget=None):
        solution = tuple(map(int, sudoku.generate(seed=chance.word()).solution))
        return sudoku.Generated(sudoku.Puzzle(request.rules, (0, *solution[1:])), solution)


def assert_meets_the_table(made, grade):
    rated, blanks = sudoku.rate(made.puzzle), [not digit for digit in made.puzzle.givens]
    found = made.puzzle.clue_count, rated.rating, rated.effort
    assert all(low <= x <= high for x, (low, high) in zip(found, TABLE[grade], strict=True)), found
    assert made.grade == rated.grade == grade
    assert blanks == blanks[::-1]
    if grade in ("beginner", "gentle"):
        assert not any(all(blanks[cell] for cell in box) for box in made.puzzle.rules.boxes)


@pytest.mark.parametrize("grade", TABLE)
@pytest.mark.parametrize("algorithm", ["removal", "constructive", "genetic", "vicinity"])
def test_each_generator_meets_the_table(algorithm, grade):
    count = 10 if algorithm == "removal" else 1
    for made in sudoku.generate_many(count, grade=grade, algorithm=algorithm, seed=1):
        assert_meets_the_table(made, grade)


@pytest.mark.parametrize("grade", ["beginner", "moderate", "expert"])
def test_a_generator_that_ignores_the_request_is_brought_to_the_grade(grade):
    toolkit = sudoku.Toolkit()
    with toolkit.container.generator.override(OneGap()):
        made = toolkit.generate(grade=grade, seed=1)
    assert made.algorithm == "one-gap"
    assert_meets_the_table(made, grade)


@pytest.mark.parametrize(
    ("rating", "effort", "grade"),
    [
        (1.2, 7.9, "beginner"),
        (1.2, 8.0, "gentle"),
        (1.5, 5.0, "gentle"),
        (1.2, 13.1, "moderate"),
        (2.5, 30.0, "moderate"),
        (2.0, 30.1, "tough"),
        (2.6, 12.0, "tough"),
        (3.4, 99.0, "tough"),
        (3.6, 20.0, "expert"),
        (5.4, 99.0, "expert"),
        (5.5, 20.0, "extreme"),
    ],
)
def test_a_puzzle_is_graded_by_need_or_effort_whichever_is_harder(rating, effort, grade):
    assert grade_of(sudoku.Rules(), sudoku.Rating(rating, "", frozenset(), True), effort) == grade


@pytest.mark.parametrize("size", [4, 6, 9, 16])
@pytest.mark.parametrize("variants", [(), ("diagonal",), ("non-consecutive",)])
def test_each_ladder_rises(size, variants):
    for lower, higher in pairwise(ladder(rules_for(size, None, variants)).values()):
        assert lower.ratings[1] <= higher.ratings[1] and lower.efforts[1] <= higher.efforts[1]
        assert lower.ratings[1] < higher.ratings[0] or lower.efforts[1] < higher.efforts[0]


@pytest.mark.parametrize(("size", "grades"), [(4, 3), (6, 3), (8, 5)])
def test_other_sizes_have_a_like_ladder(size, grades):
    for grade in list(sudoku.Grade)[:grades]:
        assert sudoku.rate(sudoku.generate(size=size, grade=grade, seed=1).puzzle).grade == grade


def test_requests_that_differ_in_anything_share_no_solution():
    changes = [
        *({"grade": grade} for grade in TABLE),
        {"symmetry": "mirror"},
        {"clues": "26-28"},
        {"rating": 2.6},
        {"technique": "pointing"},
        {"algorithm": "genetic"},
    ]
    made = [sudoku.generate(seed="2027-01-01", **{"grade": "tough"} | each) for each in changes]
    assert len({each.solution for each in made}) == len(changes)


def test_a_pattern_can_have_a_grade():
    pattern = "x." * 40 + "x"
    made = sudoku.generate(grade="beginner", pattern=pattern, algorithm="constructive", seed=1)
    assert [bool(digit) for digit in made.puzzle.givens] == [mark == "x" for mark in pattern]
    assert sudoku.rate(made.puzzle).grade == "beginner"


@pytest.mark.parametrize(
    ("wishes", "reason"),
    [
        ({"grade": "gentel"}, "did you mean 'gentle'"),
        ({"grade": "tough", "size": 4}, "none is tough"),
        ({"grade": "gentle", "clues": 25}, "have 30 to 35 clues, not 25"),
        ({"grade": "gentle", "difficulty": "hard"}, "are rated 1.5, not 2.5 to 4.9"),
        ({"grade": "gentle", "technique": "x-wing"}, "x-wing is rated 3.2"),
        ({"grade": "gentle", "clues": "34-35", "symmetry": "quarter-turn"}, "cannot give"),
    ],
)
def test_what_a_grade_rules_out_is_refused(wishes, reason):
    with pytest.raises(sudoku.InputError, match=reason):
        sudoku.generate(**wishes)


def test_only_a_graded_data_set_has_the_grade(cli, tmp_path):
    for name, wish in ("new", "--grade gentle"), ("old", "--difficulty easy"):
        cli(f"generate {wish} --seed 1 --count 2 --output {name}.csv")
    new, old = ((tmp_path / f"{name}.csv").read_text().splitlines() for name in ("new", "old"))
    assert new[0] == f"{old[0]},grade" and new[2].endswith(",gentle")
    assert "grade" not in json.loads((tmp_path / "old.csv.meta.json").read_text())["request"]
    refused = cli("generate --grade tough --seed 1 --count 2 --output new.csv --resume")
    assert 'grade was "gentle" and is now "tough"' in refused.output


@pytest.mark.parametrize(
    ("size", "symmetry", "image"),
    [
        (4, "rotational", lambda row, column: (3 - row, 3 - column)),
        (7, "rotational", lambda row, column: (6 - row, 6 - column)),
        (9, "mirror", lambda row, column: (row, 8 - column)),
        (9, "quarter-turn", lambda row, column: (column, 8 - row)),
        (9, "diagonal", lambda row, column: (column, row)),
    ],
)
def test_graded_regions_are_symmetric_and_never_a_line(size, symmetry, image):
    wishes = {"size": size, "symmetry": symmetry, "grade": "gentle", "variants": ["jigsaw"]}
    for made in sudoku.generate_many(2, seed=1, **wishes):
        regions = {frozenset(divmod(c, size) for c in each) for each in made.puzzle.rules.regions}
        assert {frozenset(image(*spot) for spot in each) for each in regions} == regions
        assert all(len(set(line)) > 1 for each in regions for line in zip(*each, strict=True))
        assert sudoku.rate(made.puzzle).grade == "gentle"
