from itertools import islice

import pytest

import sudoku
from sudoku import native
from tests.logic.checker import confirm


def test_every_technique_has_a_lesson_and_an_example(container):
    lessons = container.lessons()
    assert {each.technique for each in lessons.lessons()} == set(container.reasoner().techniques)
    for lesson in lessons.lessons():
        assert lesson.family and lesson.summary.endswith(".") and "](" not in lesson.summary
    assert lessons.example("x-wing").answer.step.technique == "x-wing"


@pytest.mark.parametrize("technique", ["full-house", "naked-pair", "xy-wing", "w-wing"])
def test_the_technique_is_the_next_move_in_each_practice_position(container, technique):
    first, second = islice(container.lessons().practice(technique, "monday"), 2)
    assert first.record.puzzle != second.record.puzzle
    assert next(container.lessons().practice(technique, "monday")).record == first.record
    for record, answer, is_next_move in (first, second):
        assert is_next_move
        confirm(answer.step, answer.position, answer.text)
        (hinted,) = container.explaining().hint(record).explanation.steps
        assert (hinted.step, hinted.step.technique) == (answer.step, technique)


@pytest.mark.skipif(not native.available("logic"), reason="slow in pure Python")
def test_a_rare_technique_is_practised_on_its_example_in_disguise(container):
    first, second = islice(container.lessons().practice("hidden-quad", "1"), 2)
    assert first.record.puzzle != second.record.puzzle
    for _, answer, is_next_move in (first, second):
        confirm(answer.step, answer.position, answer.text)
        assert (answer.step.technique, is_next_move) == ("hidden-quad", False)


def test_a_lesson_that_needs_the_compiled_core_says_so(container, monkeypatch):
    monkeypatch.setenv("SUDOKU_DI_PURE_PYTHON", "1")
    with pytest.raises(sudoku.UnsupportedError, match="needs the compiled core"):
        container.lessons().example("nested-chains")


def test_an_unknown_technique_is_refused(container):
    with pytest.raises(sudoku.InputError, match="did you mean 'x-wing'"):
        container.lessons().example("x-wnig")
