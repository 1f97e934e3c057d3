"""LibreSudoku's backups: its boards, and the saved games that belong to some of them."""

import json
from math import isqrt

from sudoku.formats.apps.building import cage, cell_at, game, mask_for, reporting_damage, rules_with
from sudoku.formats.core.signatures import Fields
from sudoku.model.errors import InputError
from sudoku.model.records import Invalid, Place, Record
from sudoku.model.rules import classic

_BASE = 13


@reporting_damage("LibreSudoku backup")
def read_backup(fields: Fields, place: Place) -> list[Record | Invalid]:
    saved = {each["uid"]: each for each in fields.get("savedGames") or ()}
    found: list[Record | Invalid] = []
    for number, board in enumerate(fields["boards"], 1):
        try:
            with reporting_damage(f"LibreSudoku backup's board {number}"):
                found.append(_game(board, saved.get(board["uid"], {}), place))
        except InputError as error:
            found.append(Invalid(place, error.message))
    return found


def _game(board: Fields, saved: Fields, place: Place) -> Record:
    givens = _digits(board["initialBoard"])
    size = classic(isqrt(len(givens))).size
    cages = [
        cage((cell_at(cell["row"], cell["col"], size) for cell in each["cells"]), int(each["sum"]))
        for each in json.loads(board.get("killerCages") or "[]")
    ]
    if "killer" in str(board.get("type")).lower() and not cages:
        raise InputError("it is a killer, but has no cages")
    marks = [0] * size**2
    for note in filter(None, (saved.get("notes") or "").split(";")):
        row, column, digit = (int(number, _BASE) for number in note.split(","))
        marks[cell_at(row, column, size)] |= mask_for([digit], size)
    rules = rules_with(classic(size), None, cages)
    return game(rules, place, givens, _digits(saved.get("currentBoard", "")), marks)


def _digits(text: str) -> list[int]:
    return [0 if character in ".-_" else int(character, _BASE) for character in text]
