""".sdku files: XML with an element for each cell. The solver's own digits are saved too."""

from math import isqrt

from sudoku.formats.apps.building import cell_at, game, reporting_damage
from sudoku.formats.data.xml_events import elements_in
from sudoku.model.records import Place, Record
from sudoku.model.rules import classic


@reporting_damage(".sdku file")
def read_save(text: str, place: Place) -> Record:
    cells: list[dict[str, str]] = [{}]
    for element in elements_in(text):
        if element.name == "Cell":
            cells.append({})
        else:
            cells[-1][element.name] = element.text.strip()
    if not (cells := cells[:-1]):
        raise ValueError(text)
    rules = classic(max(9, isqrt(len(cells))))
    givens = [0] * rules.cell_count
    for cell in cells:
        if cell["origin"] == "User":
            givens[cell_at(int(cell["y"]), int(cell["x"]), rules.size)] = int(cell["value"] or 0)
    return game(rules, place, givens)
