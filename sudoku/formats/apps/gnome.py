"""GNOME Sudoku's saved games, which list only the cells that hold something."""

from sudoku.formats.apps.building import cell_at, game, mask_for, reporting_damage
from sudoku.formats.core.signatures import Fields
from sudoku.model.records import Place, Record
from sudoku.model.rules import classic


@reporting_damage("GNOME Sudoku game")
def read_save(fields: Fields, place: Place) -> Record:
    givens, entries, marks = ([0] * 81 for _ in range(3))
    for saved in fields["cells"]:
        row, column = map(int, saved["position"])
        cell = cell_at(row, column, 9)
        is_given = saved["fixed"] in (True, "true", "True")
        (givens if is_given else entries)[cell] = int(saved["value"])
        marks[cell] = mask_for(saved.get("earmarks") or (), 9)
    return game(classic(9), place, givens, entries, marks)
