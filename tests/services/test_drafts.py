import json

import pytest
from click.testing import CliRunner

import sudoku
from sudoku.cli.main import program
from sudoku.storage.inputs import Input

TWO_SOLUTIONS = "..242413..424231"


def draft(*rules, **more):
    return json.dumps({"version": 1, "size": 4, "rules": rules, **more})


@pytest.mark.filterwarnings("ignore:.*do not touch")
def test_spare_rules_are_named_once_each_in_a_puzzle_without_givens():
    cage = {"killer": {"cells": "r1c1 r1c2", "sum": 3}}
    lines = ["r1c1 r1c2 r1c3 r1c4", "r2c3 r2c4 r2c1 r2c2", "r3c2 r3c1 r3c4 r3c3"]
    rules = [*({"thermometer": line} for line in lines), {"difference": "r3c1 r3c2"}, cage, cage]
    checked = sudoku.check(draft(*rules))
    assert checked.spare_rules == (
        "the thermometer from r1c1 to r1c4",
        "the white dot between r3c1 and r3c2",
        "the 3 cage at r1c1",
    )
    assert "minimal" not in checked.text
    assert "without any one of the thermometer from r1c1 to r1c4, the white" in checked.text


def test_a_dot_is_not_spare_where_a_negative_rule_would_forbid_its_digits():
    grid = sudoku.read("1234341221434321").givens
    pairs = [(c, c + 1) for c in range(16) if c % 4 < 3] + [(c, c + 4) for c in range(12)]
    dots = [
        {"difference": " ".join(f"r{c // 4 + 1}c{c % 4 + 1}" for c in pair)}
        for pair in pairs
        if abs(grid[pair[0]] - grid[pair[1]]) == 1
    ]
    puzzle = draft(*dots, "non-consecutive", puzzle="123434122143432.")
    assert sudoku.check(puzzle).spare_rules == ("the non-consecutive rule",)


def test_the_picture_rings_each_decisive_candidate():
    solved = sudoku.solve(TWO_SOLUTIONS, candidates=True)
    assert solved.picture().count(b"<circle") == sum(map(len, solved.decisive)) == 8
    assert b"<circle" not in sudoku.solve(TWO_SOLUTIONS).picture()


def test_the_text_lists_them():
    run = CliRunner().invoke(program, ["solve", "--candidates", "--format=grid", TWO_SOLUTIONS])
    assert "leaves one solution: r1c1=1, r1c1=3, r1c2=1," in run.stdout


@pytest.mark.parametrize("second", [TWO_SOLUTIONS, "..242413..42423"])
def test_a_picture_is_of_one_sound_puzzle(second, tmp_path):
    words = ["solve", "--candidates", "--output", str(tmp_path / "draft.svg")]
    run = CliRunner().invoke(program, words, input=f"{TWO_SOLUTIONS}\n{second}\n")
    assert run.exit_code == 2 and not list(tmp_path.iterdir())


def test_a_draft_that_one_given_decides_gets_one_and_a_proper_one_gets_none():
    made = sudoku.generate(TWO_SOLUTIONS, seed=1)
    assert len(made.to_dict()["added"]) == 1
    assert sudoku.generate(made.puzzle).puzzle == made.puzzle


def test_a_seed_finishes_a_draft_alike_with_any_solver(container):
    record = container.inputs().read_one(Input(draft({"renban": "r1c1 r1c2 r2c2"}).encode()))
    services = (container.drafts(solver=each()) for each in (container.auto, container.propagation))
    first, second = (next(each.finish(record, seed="a")) for each in services)
    assert first == second and first.added


@pytest.mark.parametrize(
    ("wishes", "error", "cause"),
    [
        ({"clues": 9}, sudoku.InputError, "takes a grade but not"),
        ({"grade": "gentel"}, sudoku.InputError, "gentle"),
        ({"grade": "extreme"}, sudoku.UnsupportedError, "even with few givens it came out easier"),
        ({"timeout": 1e-9}, sudoku.OutOfBudgetError, "the time ran out"),
    ],
)
def test_what_a_draft_cannot_be_given_is_refused(wishes, error, cause):
    with pytest.raises(error, match=cause):
        sudoku.generate(TWO_SOLUTIONS, **wishes)


@pytest.mark.parametrize("seed", range(3))
def test_a_small_draft_reaches_a_rare_grade(seed):
    made = sudoku.generate({"version": 1, "size": 6}, grade="expert", seed=seed)
    assert sudoku.rate(made.puzzle).grade == "expert"
