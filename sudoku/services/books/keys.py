"""The keys of a book's order, and how each is read from what a user types."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from sudoku.drawing.book.contents import PER_PAGE, Level
from sudoku.drawing.book.paper import length_named
from sudoku.drawing.book.printers import PRINTERS
from sudoku.drawing.language import language_codes
from sudoku.model.errors import InputError, unknown_name
from sudoku.model.grades import Grade
from sudoku.model.request import Symmetry
from sudoku.model.results import Difficulty
from sudoku.services.spellings import as_text, box_shape, clue_range, rating_range
from sudoku.storage.inputs import Input

PER_PAGE_CHOICES = PER_PAGE
"""For the command line, which may not import `drawing`."""
_LEVELS: dict[str, Level | None] = {
    **{level.value: level for level in list[Level]([*Grade, *Difficulty])},
    "any": None,
}


def parse_section(text: str) -> dict[str, Any]:
    """The keys for `gentle:25`, `3.0-4.2:25` or `x-wing:25`."""
    level, colon, count = (part.strip() for part in text.partition(":"))
    if not colon:
        raise InputError(f"'{text}' is not a level and a number of puzzles, such as gentle:25")
    return parse_level(level) | {"count": _count(count)}


def parse_level(word: str) -> dict[str, Any]:
    """The keys for a grade, a difficulty, a range of ratings or a technique."""
    if word.lower() in _LEVELS:
        return {"level": _level(word)}
    if re.fullmatch(r"[\d.]+-?[\d.]*", word):
        return {"rating": rating_range(word)}
    if word.lower() not in technique_titles():
        raise InputError(unknown_name("level", word, _LEVELS) + "; or name a technique")
    return {"technique": word.lower()}


def is_level(word: str) -> bool:
    return word in _LEVELS or word in technique_titles()


def technique_titles() -> dict[str, str]:
    from sudoku.logic.techniques.catalogue import all_techniques

    return {technique.name: technique.title for technique in all_techniques()}


def keys_from(texts: Mapping[str, object]) -> dict[str, Any]:
    """The keys of a description in their proper types, from values as a user spells them."""
    values: dict[str, Any] = {}
    for name, given in texts.items():
        key = SYNONYMS.get(name, name)
        if key not in BOOK_KEYS or key == "version":
            raise InputError(unknown_name("option", name, BOOK_KEYS))
        items = given if isinstance(given, list | tuple) else [given]
        if given is None:
            continue
        if key == "sections":
            values[key] = [_section_from(each) for each in items]
        elif key in LISTS:
            values[key] = tuple(_value(key, each) for each in items)
        else:
            values[key] = _value(key, given)
    return values


def _value(key: str, given: Any) -> Any:
    if isinstance(given, bytes) and key in _TAKE_CONTENTS:
        return Input(given, "the input" if key == "exclude" else f"the {key}")
    return BOOK_KEYS[key](as_text(given, "x" if key == "box" else "-"))


def _section_from(given: object) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        return parse_section(str(given))
    if stray := [key for key in given if SYNONYMS.get(key, key) not in _SHARED_KEYS]:
        raise InputError(unknown_name("key of a section", str(stray[0]), _SHARED_KEYS))
    return keys_from(given)


def _choice(kind: str, text: str, choices: Mapping[str, Any]) -> Any:
    if text.lower() not in choices:
        raise InputError(unknown_name(kind, text, choices))
    return choices[text.lower()]


def _level(text: str) -> Level | None:
    level: Level | None = _choice("level", text.strip(), _LEVELS)
    return level


def _count(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text.strip()) or not int(text):
        raise InputError(f"'{text}' is not a whole number of 1 or more")
    return int(text)


def _truth(text: str) -> Any:
    return _choice("answer", text, {"true": True, "false": False, "yes": True, "no": False})


Converters = Mapping[str, Callable[[str], Any]]

_SHARED_KEYS: Converters = {
    "title": str,
    "count": _count,
    "level": _level,
    "rating": rating_range,
    "technique": str,
    "size": _count,
    "box": box_shape,
    "variants": str,
    "clues": clue_range,
    "symmetry": lambda text: _choice("symmetry", text, {each.value: each for each in Symmetry}),
    "symbols": str,
    "per_page": lambda text: _choice("number to a page", text, {str(n): n for n in PER_PAGE}),
}
SECTION_KEYS: Converters = {**_SHARED_KEYS, "puzzles": Path}
BOOK_KEYS: Converters = {
    **_SHARED_KEYS,
    **dict.fromkeys(("sections", "subtitle", "author", "imprint", "page", "seed", "lesson"), str),
    **dict.fromkeys(("large_print", "worksheet", "keep_order", "allow_disguises"), _truth),
    **dict.fromkeys(("font", "bold_font", "translation", "exclude"), Path),
    **dict.fromkeys(("preface", "afterword", "blurb"), Path),
    "by_grade": _truth,
    "first_number": _count,
    "language": lambda text: _choice("language", text, {code: code for code in language_codes()}),
    "printer": lambda text: _choice("printer", text, PRINTERS),
    "spine": length_named,
    "version": lambda text: _choice("format version", text, {"1": 1}),
}
_TAKE_CONTENTS = ("exclude", "preface", "afterword", "blurb")
"""These take a file's bytes as well as its name."""
LISTS = ("variants", "puzzles", "exclude")
SYNONYMS = {"difficulty": "level", "grade": "level", "variant": "variants"}
