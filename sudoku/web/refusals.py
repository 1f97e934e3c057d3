"""Errors as replies, with their remedies worded for programs and for the page."""

from http import HTTPStatus
from typing import Any

from sudoku.model.errors import (
    MultipleSolutionsError,
    NoSolutionError,
    OutOfBudgetError,
    SudokuError,
    UnsupportedError,
)
from sudoku.model.messages import Message, Operation, Remedy

_KINDS: dict[type[SudokuError], str] = {
    NoSolutionError: "no_solution",
    MultipleSolutionsError: "several_solutions",
    OutOfBudgetError: "gave_up",
    UnsupportedError: "unsupported",
}
_KEYS = {"solver.algorithm": "algorithm", "generator.algorithm": "algorithm"}
_ON_THE_PAGE = {
    "timeout": "the time limit in config.yaml",
    "progress": "your progress",
    "size": "the size",
    "box": "the shape of the boxes",
    "variants": "the variant",
    "symbols": "the symbols",
    "sections": "a section",
    "page": "the paper",
    "per_page": "the number to a page",
    "exclude": "“Avoid earlier puzzles”",
    "blurb": "the back of the cover",
    "allow_disguises": "“Allow turned or relabelled copies”",
}


class RefusalError(Exception):
    """A request that is not answered. `more` holds further keys for the reply."""

    def __init__(self, status: int, kind: str, message: object, **more: Any) -> None:
        self.status = status
        self.fields = {
            "error": Message(message).worded(_for_programs),
            "kind": kind,
            "plain": for_the_page(message),
            **more,
        }


def refusal_for(error: SudokuError, **more: Any) -> RefusalError:
    if kind := _KINDS.get(type(error)):
        return RefusalError(HTTPStatus.UNPROCESSABLE_ENTITY, kind, error, **more)
    return RefusalError(HTTPStatus.BAD_REQUEST, "bad_request", error, **more)


def for_the_page(message: object) -> str:
    """The message for someone who sees buttons and no keywords."""
    return Message(message).worded(_for_people)


def _for_programs(remedy: Remedy) -> str:
    if isinstance(remedy, Operation):
        return f"/api/v1/{remedy.name}"
    name, value = _KEYS.get(remedy.name, remedy.name), remedy.value
    if value is None:
        return f'"{name}"'
    written = f'"{value}"' if isinstance(value, str) else str(value).lower()
    return f'"{name}": {written}'


def _for_people(remedy: Remedy) -> str:
    if isinstance(remedy, Operation):
        return "the Set screen" if remedy.name == "check" else remedy.name.capitalize()
    if remedy.name in _KEYS:
        chosen = f"{remedy.value} " if remedy.value else ""
        return f"the {chosen}{remedy.name.partition('.')[0]} in Settings"
    name = _ON_THE_PAGE.get(remedy.name, f"“{remedy.name.replace('_', ' ').capitalize()}”")
    if remedy.value is False:
        return f"{name} switched off"
    return name if remedy.value in (None, True) else f"{name} {remedy.value}"
