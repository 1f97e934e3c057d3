"""Home-made killers: the name of its cage in each cell, and then sums such as `A=8, B=18`."""

import re

from sudoku.formats.apps.building import cage, game, rules_with
from sudoku.formats.core.groups import groups_of
from sudoku.model.errors import InputError
from sudoku.model.records import Place, Record
from sudoku.model.rules import SIZES, classic

_SUM = re.compile(r"\b([A-Za-z]{1,2}) ?[=:] ?(\d{1,3})\b")
_NAME = re.compile(r"\w+")


def read_map(text: str, place: Place) -> Record:
    listed = _SUM.findall(text)
    sums = {name: int(total) for name, total in listed}
    rows = list(filter(None, map(_NAME.findall, _SUM.sub("", text).splitlines())))
    names, size = [name for row in rows for name in row], len(rows)
    is_square = size in SIZES and all(len(row) == size for row in rows)
    if not is_square or set(names) != set(sums) or len(sums) != len(listed):
        raise InputError(
            "this looks like a map of a killer's cages or a jigsaw's regions; a killer needs a "
            "square of names, and then one sum for each, as in A=8. "
            "For anything else, use a JSON or YAML file"
        )
    cages = [cage(cells, sums[names[cells[0]]]) for cells in groups_of(names)]
    return game(rules_with(classic(size), None, cages), place, [0] * len(names))
