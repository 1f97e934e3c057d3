"""What the `vicinity` generator promises beyond the contract."""

from dataclasses import replace

import pytest

import sudoku
from sudoku import native
from sudoku.equivalence.forms import canonical_form
from sudoku.generators.goal import Goal
from sudoku.model.budget import Budget
from sudoku.model.chance import Chance
from sudoku.model.errors import ConfigError, OutOfBudgetError, UnsupportedError
from sudoku.model.request import Request
from sudoku.model.rules import classic

needs_core = pytest.mark.skipif(not native.available("lanes"), reason="slow in pure Python")


@pytest.fixture
def vicinity(container):
    return container.generator.providers["vicinity"]()


@pytest.fixture
def judged(monkeypatch):
    puzzles, judge = [], Goal.judge

    def noting(goal, puzzle, solution):
        puzzles.append(puzzle)
        return judge(goal, puzzle, solution)

    monkeypatch.setattr(Goal, "judge", noting)
    return puzzles


@needs_core
def test_a_walk_never_meets_a_puzzle_again_in_disguise(vicinity, judged):
    with pytest.raises(OutOfBudgetError):
        vicinity.generate(Request(clues=(17, 17)), Chance(1), Budget(nodes=1500))
    assert len(judged) > 300
    assert len(set(map(canonical_form, judged))) == len(judged)


@needs_core
def test_the_compiled_core_does_not_change_a_walk(container, judged, monkeypatch):
    def walk():
        judged.clear()
        generator = container.generator.providers["vicinity"]()
        for seed in range(3):
            generator.generate(Request(classic(6), clues=(8, 8)), Chance(seed))
        return judged[:]

    compiled = walk()
    assert len(compiled) > 10
    monkeypatch.setenv("SUDOKU_DI_PURE_PYTHON", "1")
    assert walk() == compiled


def test_a_walk_that_runs_dry_is_followed_by_another(vicinity):
    cramped = replace(vicinity, pool=1, restart=1)
    made = cramped.generate(Request(classic(6), clues=(8, 8)), Chance(1), Budget(60))
    assert made.puzzle.clue_count == 8


@pytest.mark.parametrize("setting", ["pool", "restart"])
def test_a_setting_below_one_is_refused(vicinity, setting):
    with pytest.raises(ConfigError, match=f"generator.vicinity.{setting} must be at least 1"):
        replace(vicinity, **{setting: 0})


def test_without_the_core_a_rating_that_needs_it_is_refused(vicinity, monkeypatch):
    monkeypatch.setenv("SUDOKU_DI_PURE_PYTHON", "1")
    with pytest.raises(UnsupportedError, match="only the compiled core can rate"):
        vicinity.generate(Request(rating=(10.5, 11.9)), Chance(1), Budget(1))


@pytest.mark.parametrize(
    ("wishes", "points"),
    [
        ({"clues": 17}, True),
        ({"rating": "10-11"}, True),
        ({"size": 6, "rating": "10-11"}, False),
        ({"clues": 20, "symmetry": "quarter-turn"}, False),
    ],
)
def test_another_generator_points_to_it_only_for_rare_classics(wishes, points):
    with pytest.raises(OutOfBudgetError) as miss:
        sudoku.generate(seed=1, timeout=0.1, **wishes)
    assert ("vicinity" in str(miss.value)) == points
