"""Whole solves of variants: tidied, rated, and the same without the compiled core."""

from hashlib import sha256
from itertools import islice

import pytest

import sudoku
from sudoku.logic import fillings
from sudoku.logic.effort import looking
from sudoku.logic.first_scale import first_scale_rater
from sudoku.logic.rater import ScaleRater
from sudoku.logic.techniques.variants import parts
from sudoku.logic.techniques.variants.contradictions import RuleForcingChain, ShortContradiction
from sudoku.logic.tidying import tidy_steps
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import classic
from sudoku.model.variants.lines import Renban, Thermometer
from sudoku.native import available
from tests.logic.games import game
from tests.logic.test_rule_mixes import mix
from tests.logic.test_soundness import check


def test_a_tidied_solve_is_shorter_and_still_true(container):
    reasoner, (puzzle, solution) = container.reasoner(), game("lines", seed=2)
    position = Position(puzzle, unique=True)
    steps = list(reasoner.steps(position.copy()))
    tidied = list(tidy_steps(reasoner, position, iter(steps)))
    for step in tidied:
        check(reasoner, step, position, solution)
        position.apply(step)
    assert position.solved and len(tidied) < len(steps)


def test_one_step_does_all_that_a_thermometer_allows():
    puzzle = Puzzle(classic().adding(Thermometer(tuple(range(0, 80, 10)))), [0] * 81)
    (step,) = sudoku.explain(puzzle, techniques=["variant-rule"]).steps
    assert len(step.eliminations) == 8 * 7


def test_a_line_is_not_said_to_take_turns_unless_its_rule_does():
    givens = [3, 0, 5, *[0] * 78]
    masks = [511, 0b000101011, 511, 0b000101011, *[511] * 77]
    puzzle = Puzzle(classic().adding(Renban((0, 1, 2, 3))), givens, masks)
    texts = [step.text for step in sudoku.explain(puzzle, techniques=["variant-rule"]).steps]
    assert texts and not any("take turns" in text for text in texts)


def test_a_variant_that_the_logic_cannot_finish_is_unrated():
    toolkit = sudoku.Toolkit()
    toolkit.container.techniques.override(toolkit.container.techniques()[:2])
    rated = toolkit.rate(game("killer", seed=1)[0])
    assert (rated.rating, rated.difficulty, rated.grade, rated.solved) == (None, None, None, False)
    assert rated.to_dict()["unrated"] == "our logic cannot finish this variant"


def test_effort_follows_the_cages_where_singles_find_nothing():
    puzzle, solution = game("killer", seed=1)
    half_done = Puzzle(puzzle.rules, solution[:18] + puzzle.givens[18:])
    assert 0 < looking(half_done) < looking(puzzle) != looking(Puzzle(classic(6), puzzle.givens))


@pytest.mark.skipif(not available("diagrams"), reason="needs the compiled core")
def test_the_compiled_trials_find_the_chains_of_python(monkeypatch):
    def chains():
        for cache in fillings._fillings, parts.split_rules, parts.part_of, parts.joined:
            cache.cache_clear()  # The two kinds of diagram must not meet.
        techniques = ShortContradiction(), RuleForcingChain()
        return [
            list(islice(each.find(mix(seed, 4)[0]), 50)) for seed in (1, 2) for each in techniques
        ]

    compiled = chains()
    with monkeypatch.context() as patch:
        patch.setenv("SUDOKU_DI_PURE_PYTHON", "1")
        assert chains() == compiled and any(compiled)
    chains()


RELEASE_1 = [
    ({"variants": ["killer"], "difficulty": "hard"}, "ce4d2ad750f6"),
    ({"variants": ["killer"], "difficulty": "easy"}, "03c70d44728a"),
    ({"variants": ["killer"], "technique": "rule-of-45"}, "90d1d988695e"),
    ({"variants": ["killer"], "rating": "2.0-2.4"}, "24c44c772c16"),
    ({"variants": ["jigsaw"], "difficulty": "hard"}, "3b25597eecb4"),
    ({"variants": ["diagonal"], "difficulty": "hard"}, "e3ece5ee934d"),
    ({"variants": ["anti-knight"], "difficulty": "medium"}, "ac546b5315fa"),
    ({"variants": ["non-consecutive"], "technique": "rule-pointing"}, "fd2eb5ef62d7"),
]


@pytest.mark.parametrize(("wishes", "digest"), RELEASE_1)
def test_a_seed_gives_the_variant_that_release_1_gave(wishes, digest):
    made = sudoku.generate(seed="2027-01-01", size=6, **wishes)
    told = repr((made.puzzle.givens, made.puzzle.rules.regions, made.solution, made.rating))
    assert sha256(told.encode()).hexdigest()[:12] == digest


def test_a_rater_of_the_users_own_steers_as_it_is(container):
    class Own(ScaleRater):
        pass

    own = Own(container.techniques())
    assert first_scale_rater(own) is own
