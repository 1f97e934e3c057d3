"""The compiled techniques take the same steps as the Python ones."""

import signal
from itertools import combinations, islice

import pytest

from sudoku.logic.techniques.twins import twins_for
from sudoku.model.digits import bit
from sudoku.model.position import Position
from sudoku.model.rules import classic
from sudoku.native import available
from tests.logic.games import KINDS, game, thinned
from tests.logic.samples import HARD_16X16, RATER, SCALE, first_uses, rated, steps_of

pytestmark = pytest.mark.skipif(not available("logic"), reason="needs the compiled core")

COSTLY = {"dynamic-chains", "dynamic-chains-plus"}
IN_PYTHON = [name for name in SCALE if not name.startswith("nested")]


def compare(technique, position):
    """Asserts that the twins agree, and says whether they found a step."""
    step = next(technique.search(position), None)
    twins = twins_for(position.rules)
    if technique.name not in twins.names:
        return step is not None
    outline = twins.first(technique.name, position)
    assert (step is None) == (outline is None), technique.name
    if step is not None:
        assert technique.rating(outline.added_tenths) == step.rating, technique.name
        assert sorted(outline.targets) == sorted(step.placements + step.eliminations)
        assert next(technique.find(position)) == step
    return step is not None


def test_every_twin_is_of_a_technique():
    from sudoku.native import _logic, _logic_wide

    assert set(_logic.TECHNIQUES) == set(_logic_wide.TECHNIQUES) <= set(SCALE)


@pytest.mark.parametrize("kind", KINDS)
def test_twins_agree_under_every_kind_of_rules(kind):
    position, _ = thinned(kind, 0)
    position.unique = True
    names = [name for name in IN_PYTHON if position.rules.size <= 6 or name not in COSTLY]
    assert sum(compare(SCALE[name], position) for name in names) >= 5


def test_twins_agree_on_each_form_of_each_technique():
    for step, position in first_uses().values():
        assert compare(SCALE[step.technique], position)


def test_twins_add_the_same_for_each_length_of_a_unique_loop():
    puzzle, solution = game("9x9", 0)
    loop, lengths = SCALE["unique-loop"], set()
    for one, other in combinations(range(1, 9), 2):
        left = {one: bit(one) | bit(other), other: bit(one) | bit(other), 9: bit(9)}
        digits = [0 if digit in left else digit for digit in solution]
        for cell in (cell for cell, digit in enumerate(solution) if digit == one):
            masks = [left.get(digit, 0) for digit in solution]
            masks[cell] |= bit(9)
            position = Position.restored(puzzle, digits, masks, unique=True)
            if compare(loop, position):
                lengths.add(len(next(loop.find(position)).cells))
    assert lengths >= {6, 8, 10, 18}


def test_twins_agree_where_only_dynamic_chains_work():
    position = next(p for step, p in steps_of(rated(8.8)) if step.technique == "dynamic-chains")
    found = {name for name in IN_PYTHON if compare(SCALE[name], position)}
    assert found == COSTLY


def test_a_guided_search_goes_on_to_the_later_chains():
    _, position = first_uses()["mixed-chain", "", 7.1]
    chain = SCALE["mixed-chain"]
    guided = list(islice(chain.find(position), 4))
    assert guided == list(islice(chain.search(position), 4)) and len(guided) > 1


@pytest.mark.parametrize("kind", ["6x6", "jigsaw", "diagonal", "anti-knight", "killer", "12x12"])
def test_whole_solves_agree(pure_python, kind):
    def outcome():
        position = RATER.deduce(puzzle, 4.4)
        return RATER.rate(puzzle, ceiling=5.6), position.digits, position.masks

    puzzle, _ = game(kind, 1)
    compiled = outcome()
    with pure_python():
        assert twins_for(puzzle.rules) is None
        assert outcome() == compiled


def test_a_whole_solve_with_competing_chains_agrees(pure_python):
    compiled = RATER.rate(rated(7.1))
    with pure_python():
        assert RATER.rate(rated(7.1)) == compiled


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs interval timers")
def test_a_compiled_search_lets_signal_handlers_run():
    seen = []

    def handle(*_):
        seen.append(True)
        if len(seen) == 5:  # Signals that are not handled meanwhile count as one.
            raise KeyboardInterrupt

    previous = signal.signal(signal.SIGVTALRM, handle)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.02, 0.02)
            RATER.rate(HARD_16X16)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


@pytest.mark.parametrize(
    ("name", "digits", "complaint"),
    [
        ("x-wing", [0] * 80, "each cell needs"),
        ("x-wing", [10] * 81, "out of range"),
        ("guessing", [0] * 81, "no technique"),
    ],
)
def test_the_compiled_core_refuses_what_it_cannot_use(name, digits, complaint):
    position = Position.restored(rated(1.2), digits, [0] * len(digits))
    with pytest.raises(ValueError, match=complaint):
        twins_for(classic()).first(name, position)
