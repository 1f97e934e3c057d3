"""What is recognised but not read. Each is refused by its name, with what to do."""

from typing import NoReturn

from sudoku.formats.apps.building import USE_ANOTHER_FORMAT
from sudoku.model.errors import InputError
from sudoku.model.records import Place


def short_link(link: str, place: Place) -> NoReturn:
    raise InputError(
        "this short link does not hold the puzzle, and fetching it needs the network; "
        "open it in a browser, and copy the full link or the puzzle's text from there"
    )


def penpa(link: str, place: Place) -> NoReturn:
    raise InputError(
        "this Penpa+ link holds a drawing, whose rules cannot be read from it; "
        f"{USE_ANOTHER_FORMAT}, or as a picture if it is a classic"
    )


def killer_map(text: str, place: Place) -> NoReturn:
    raise InputError(
        f"this is a killer's map of cages in a form that is not read; {USE_ANOTHER_FORMAT}"
    )
