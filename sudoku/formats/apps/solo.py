"""The game IDs and saved games of Solo, in Simon Tatham's puzzle collection."""

import re
from urllib.parse import unquote

from sudoku.formats.apps.building import (
    cages_with_sums,
    cell_at,
    game,
    mask_for,
    reporting_damage,
    rules_with,
)
from sudoku.formats.core.groups import Group, inner_edges, joined_by
from sudoku.model.errors import InputError
from sudoku.model.records import Place, Record
from sudoku.model.rules import Rules, classic

_LONGEST_FIELD = 2000


@reporting_damage("Solo game ID")
def read_link(link: str, place: Place) -> Record:
    game_id = unquote(link.split()[0].rpartition("solo.html#")[2])
    parameters, mark, description = re.findall(r"^(\w*)([:#]?)([\w,]*)", game_id)[0]
    if mark != ":":
        raise InputError("it is only a seed; in Solo, copy the ID under Game, Specific")
    rules, givens = _puzzle(parameters, description)
    return game(rules, place, givens)


@reporting_damage("Solo saved game")
def read_save(text: str, place: Place) -> Record:
    lines = re.findall(r"(?m)^ *+([A-Z]++) *+:\d++:(\S*)", text)
    fields = dict(lines)
    if fields["GAME"] != "Solo":
        raise InputError(f"it is a game of {fields['GAME'][:30]!r}")
    rules, givens = _puzzle(fields.get("CPARAMS") or fields["PARAMS"], fields["DESC"])
    game(rules, place, givens)  # Checks the givens before any move is played on them.
    moves = [(key, move) for key, move in lines if key in ("MOVE", "SOLVE", "RESTART")]
    if len(moves) < (played := int(fields["STATEPOS"]) - 1):
        raise ValueError(played)
    entries, marks = list(givens), [0] * len(givens)
    for key, move in moves[:played]:
        if key == "RESTART":
            entries, marks = list(givens), [0] * len(givens)
        else:
            _play(move, entries, marks, rules)
    return game(rules, place, givens, entries, marks)


def _play(move: str, entries: list[int], marks: list[int], rules: Rules) -> None:
    if move == "M":  # Every mark in every open cell.
        marks[:] = [rules.all_digits] * rules.cell_count
        return
    numbers = list(map(int, move[1:].split(",")))
    if move[0] == "S":
        entries[:] = numbers
        return
    column, row, digit = numbers
    cell = cell_at(row, column, rules.size)
    if move[0] == "P" and digit:
        marks[cell] ^= mask_for([digit], rules.size)
    elif move[0] in "PR":
        entries[cell], marks[cell] = digit, 0
    else:
        raise ValueError(move)


def _puzzle(parameters: str, description: str) -> tuple[Rules, list[int]]:
    """Parameters are a box such as `2x3`, and then j for jigsaw, k for killer, x for diagonals."""
    rows, columns, flags = re.findall(r"^(\d\d?)(?:x(\d\d?))?(.*)", parameters)[0]
    is_jigsaw = "j" in flags
    box = int(rows), int(columns or (1 if is_jigsaw else rows))
    size = classic(box[0] * box[1]).size
    givens, *rest = fields = description.rstrip(",").split(",")
    if len(rest) < is_jigsaw + 2 * ("k" in flags) or max(map(len, fields)) > _LONGEST_FIELD:
        raise ValueError(description)
    regions = _enclosed(rest.pop(0), size) if is_jigsaw else None
    cages = []
    if "k" in flags:
        cages = cages_with_sums(_enclosed(rest.pop(0), size), _numbers(rest.pop(0)), size)
    if rest and len(rest[0]) > size:
        raise InputError("it has walls or sums, but its parameters have no j or k for them")
    base = classic(size, None if is_jigsaw else box)
    return rules_with(base, regions, cages, ["diagonal"] if "x" in flags else []), _numbers(givens)


def _numbers(field: str) -> list[int]:
    """Decimal numbers, and letters that stand for 1 to 26 blanks."""
    numbers: list[int] = []
    for word in re.findall(r"\d+|[^_]", field):
        is_run = "a" <= word <= "z"
        numbers += [0] * (ord(word) - ord("a") + 1) if is_run else [int(word)]
    return numbers


def _enclosed(walls: str, size: int) -> list[Group]:
    """Each character counts the open edges before the next wall; z is 25 with no wall after."""
    are_open: list[bool] = []
    for character in walls:
        count = "_abcdefghijklmnopqrstuvwxyz".index(character)
        are_open += [True] * 25 if character == "z" else [*[True] * count, False]
    edges = zip(inner_edges(size), are_open[:-1], strict=True)  # A last wall closes the list.
    return joined_by((edge for edge, is_open in edges if is_open), size)
