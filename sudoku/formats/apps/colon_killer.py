"""The colon form of killers that forums use: `3x3::k:`, and then a number for each cell."""

import re

from sudoku.formats.apps.building import cage, game, reporting_damage, rules_with
from sudoku.formats.core.groups import groups_of
from sudoku.model.errors import InputError
from sudoku.model.records import Place, Record
from sudoku.model.rules import classic


@reporting_damage("killer code")
def read_link(code: str, place: Place) -> Record:
    """A cell's number is 256 times its cage's sum, plus a number for the cage."""
    rows, columns, diagonals, body = re.findall(r"(\d)x(\d):(d?):k:([\d:]*)", code)[0]
    base = classic(int(rows) * int(columns))
    numbers = list(map(int, body.rstrip(":").split(":")))
    if len(numbers) != base.cell_count:
        raise InputError(f"it has {len(numbers)} cells, and its grid has {base.cell_count}")
    sums = ((cells, numbers[cells[0]] // 256) for cells in groups_of(numbers))
    cages = [cage(cells, total) for cells, total in sums if total]
    rules = rules_with(base, None, cages, ["diagonal"] if diagonals else [])
    return game(rules, place, [0] * base.cell_count)
