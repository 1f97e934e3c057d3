"""KSudoku's saved games. Its cells are numbered column by column."""

from sudoku.formats.apps.building import cage, cell_at, game, mask_for, reporting_damage, rules_with
from sudoku.formats.core.groups import Group
from sudoku.formats.data.xml_events import Element, elements_in
from sudoku.model.errors import InputError
from sudoku.model.records import Place, Record
from sudoku.model.rules import Rules, classic
from sudoku.model.variants.houses import ExtraRegion

_NOT_SUDOKU = ("samurai", "tinysamurai", "roxdoku", "mathdoku")


@reporting_damage("KSudoku game")
def read_save(text: str, place: Place) -> Record:
    elements = list(elements_in(text))
    named = {element.name: element for element in elements}
    graph, values = named["graph"].attributes, named["values"].text.strip()
    kinds = [graph.get(key, "").lower() for key in ("specific-type", "type")]
    if other := next((kind for kind in kinds if kind in _NOT_SUDOKU), None):
        raise InputError(f"it is a {other}, and sudoku-di takes only Sudoku on one square grid")
    size = classic(int(graph["order"])).size
    if len(values) > size * size:
        raise InputError("it has several grids, as a samurai has, and sudoku-di takes only one")
    rules = _rules(elements, size) if graph.get("type") == "custom" else classic(size)
    digits = [0 if letter == "_" else ord(letter) - ord("a") for letter in values]
    givens = [digits[_transposed(cell, size)] for cell in range(size * size)]
    entries, marks = [0] * len(givens), [0] * len(givens)
    for event in (each.attributes for each in elements if each.name == "simple-event"):
        cell = _transposed(int(event["index"]), size)
        marked = (n for n, mark in enumerate(event.get("markers", ""), 1) if mark != "0")
        marks[cell] = mask_for(marked, size)
        (givens if event.get("given") == "true" else entries)[cell] = int(event.get("value", 0))
    return game(rules, place, givens, entries, marks)


def _transposed(index: int, size: int) -> int:
    column, row = divmod(index, size)
    return cell_at(row, column, size)


def _rules(elements: list[Element], size: int) -> Rules:
    """A custom shape lists its houses, which it calls cliques, and its cages."""

    def cells(element: Element) -> Group:
        return tuple(sorted(_transposed(int(index), size) for index in element.text.split()))

    base = classic(size)
    lines = {house.cells for house in base.houses[size:]}
    houses = [cells(each) for each in elements if each.name == "clique"]
    standard = [each.attributes for each in elements if each.name == "sudokugroups"]
    if not (standard or lines.issubset(houses)):
        raise InputError("not all of its rows and columns hold each digit once")
    houses = [house for house in houses if house not in lines]
    regions = None
    if not any(each.get("withblocks", "1") == "1" for each in standard):
        regions = list(base.boxes) if set(base.boxes).issubset(houses) else houses[:size]
    extra = [house for house in houses if house not in (regions or base.boxes)]
    diagonals = [house.cells for house in rules_with(base, variants=["diagonal"]).houses[-2:]]
    has_diagonals = set(diagonals).issubset(extra)
    constraints = [
        *(ExtraRegion(house) for house in extra if not (has_diagonals and house in diagonals)),
        *(cage(cells(e), int(e.attributes["value"])) for e in elements if e.name == "cage"),
    ]
    return rules_with(base, regions, constraints, ["diagonal"] if has_diagonals else [])
