"""The routes whose reply is more than the `to_dict()` of one result of the Python API."""

from itertools import islice
from typing import Any, Unpack, cast

from sudoku.api.results import Explanation
from sudoku.api.sources import Reading, read_options, record_of, warned
from sudoku.api.toolkit import Toolkit
from sudoku.model.errors import InputError, OutOfBudgetError
from sudoku.services.inputs import records_in
from sudoku.services.lessons import LessonService
from sudoku.storage.inputs import Input
from sudoku.views.boards import board_fields, document_fields, exercise_fields, slide_fields
from sudoku.views.choices import choice_fields
from sudoku.views.explanations import StepsView
from sudoku.views.view import Fields
from sudoku.web.limits import MOST_PUZZLES
from sudoku.web.refusals import for_the_page, refusal_for


def hint(toolkit: Toolkit, *, slides: bool = False, **keywords: Any) -> Fields:
    """The easiest next step. `slides` adds a picture of each step, as the page shows them."""
    return _with_slides(toolkit.hint(**keywords), slides)


def explain(toolkit: Toolkit, *, slides: bool = False, **keywords: Any) -> Fields:
    """Every step to the solution. `slides` adds a picture of each, as the page shows them."""
    return _with_slides(toolkit.explain(**keywords), slides)


def generate(toolkit: Toolkit, *, count: int | None = None, **keywords: Any) -> object:
    """A puzzle with exactly one solution. With `count`, so many of them, under `results`."""
    if count is not None and not 1 <= count <= MOST_PUZZLES:
        raise InputError(f"'count' must be from 1 to {MOST_PUZZLES:,}, not {count}")
    made: list[Fields] = []
    try:
        made.extend(each.to_dict() for each in toolkit.generate_many(count or 1, **keywords))
    except OutOfBudgetError as error:
        raise refusal_for(error, results=made) from None
    return made[0] if count is None else made


def read(toolkit: Toolkit, *, source: bytes, **reading: Unpack[Reading]) -> Fields:
    """The puzzles in any text, file or photo, as documents under `results`.

    `more` says whether the source holds more than one reply may.
    """
    items = toolkit.container.inputs().read([Input(source, "the input")], read_options(reading))
    records = list(islice(records_in(items), MOST_PUZZLES + 1))
    if not records:
        raise InputError("there is no puzzle in the input")
    documents = [document_fields(warned(each).as_game()) for each in records[:MOST_PUZZLES]]
    return {"results": documents, "more": len(records) > MOST_PUZZLES}


def board(toolkit: Toolkit, *, puzzle: bytes, **reading: Unpack[Reading]) -> Fields:
    """What a program needs to let someone play a puzzle: its rules drawn, worded and as data."""
    return board_fields(record_of(toolkit.container, puzzle, read_options(reading)))


def choices(toolkit: Toolkit) -> Fields:
    """The grades, sizes, variants, formats and so on that other routes take."""
    return choice_fields(toolkit.container.layouts())


def lessons(toolkit: Toolkit) -> list[Fields]:
    """The techniques that `lesson` teaches, by family, under `results`."""
    return [each._asdict() for each in toolkit.container.lessons().lessons()]


def lesson(toolkit: Toolkit, *, technique: str, seed: str | int | None = None) -> Fields:
    """A technique's worked example or, with a `seed`, a position in which it is the next move."""
    service: LessonService = toolkit.container.lessons()
    found = [service.example(technique)] if seed is None else service.practice(technique, str(seed))
    return service.lesson(technique)._asdict() | exercise_fields(next(iter(found)))


def _with_slides(found: Explanation, slides: bool) -> Fields:
    if not slides:
        return found.to_dict()
    return found.to_dict() | slide_fields(cast(StepsView, found._view), for_the_page)
