"""ipuz, the JSON that newspapers and puzzle programs exchange."""

from dataclasses import replace
from typing import Any

from sudoku.formats.apps.building import cage, cell_at, game, mask_for, reporting_damage, rules_with
from sudoku.formats.core.groups import Group
from sudoku.formats.core.signatures import Fields
from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError
from sudoku.model.records import Place, Record
from sudoku.model.rules import Constraint, Rules, classic
from sudoku.model.variants.houses import ExtraRegion

_SWITCHES = {"diagonalsudoku": "diagonal", "hypersudoku": "windoku"}
_KINDS = ("sudoku", "wordoku", "latinsquare", "jigsawsudoku", "killersudoku", *_SWITCHES)


@reporting_damage("ipuz file")
def read_file(fields: Fields, place: Place) -> Record:
    listed = [fields["kind"]] if isinstance(fields["kind"], str) else fields["kind"]
    kinds = [kind.partition("#")[0].rpartition("/")[2] for kind in listed if "ipuz.org" in kind]
    if other := next((kind for kind in kinds if kind not in _KINDS), None):
        raise InputError(f"its puzzle is of the kind {other[:30]!r}, which sudoku-di does not have")
    size = classic(len(fields["puzzle"])).size
    symbols = str(fields.get("charset") or SYMBOLS)[:size]
    if len(set(symbols)) != size or "." in symbols or not symbols.isprintable():
        raise InputError(f"its charset does not have {size} different symbols")
    givens, saved = (_cells(fields, key, symbols) for key in ("puzzle", "saved"))
    record = game(
        _rules(fields, kinds, symbols),
        place,
        [cell if isinstance(cell, int) else 0 for cell in givens],
        [cell if isinstance(cell, int) else 0 for cell in saved],
        [mask_for(cell, size) if isinstance(cell, list) else 0 for cell in saved],
    )
    title = fields.get("title")
    symbols = SYMBOLS if SYMBOLS.startswith(symbols) else symbols
    return replace(record, symbols=symbols, title=str(title) if title else None)


def _cells(fields: Fields, key: str, symbols: str) -> list[int | list[int]]:
    """Each cell's digit, or the list of its pencil marks."""
    digits = {str(digit): digit for digit in range(len(symbols) + 1)}
    digits |= {symbol: digit for digit, symbol in enumerate(symbols, 1)}
    digits |= dict.fromkeys(("", "None", str(fields.get("empty", 0))), 0)

    def digit(value: Any) -> int:
        if isinstance(value, dict):
            value = next((value[name] for name in ("given", "value", "cell") if name in value), "")
        if str(value) not in digits:
            raise InputError(f"{key} holds {str(value)[:20]!r}, which is none of {symbols}")
        return digits[str(value)]

    rows = fields.get(key) or []
    if any(len(row) != len(symbols) for row in rows):
        raise InputError(f"{key} is not a square grid")
    cells = (cell for row in rows for cell in row)
    return [list(map(digit, cell)) if isinstance(cell, list) else digit(cell) for cell in cells]


def _rules(fields: Fields, kinds: list[str], symbols: str) -> Rules:
    size = len(symbols)
    variants = [_SWITCHES[kind] for kind in kinds if kind in _SWITCHES]
    implied = {house.cells for house in rules_with(classic(size), variants=variants).houses[size:]}
    zones = [_group(zone, size) for zone in fields.get("zones") or ()]
    regions = None
    if fields.get("boxes") not in (True, "true"):
        if sorted(cell for zone in zones[:size] for cell in zone) == list(range(size * size)):
            regions, zones = zones[:size], zones[size:]
        elif "jigsawsudoku" in kinds:
            raise InputError("it is a jigsaw, but its zones do not fill the grid")
        elif "boxes" in fields or "latinsquare" in kinds:
            regions = []
    extra = [ExtraRegion(zone) for zone in zones if zone not in implied]
    cages = [_cage(each, size) for each in fields.get("cages") or ()]
    _check_cages(fields, _cells(fields, "solution", symbols) if cages else [], size)
    return rules_with(classic(size), regions, [*extra, *cages], variants)


def _cage(fields: Fields, size: int) -> Constraint:
    if (operator := fields.get("operator") or "+") != "+":
        raise InputError(f"a cage has the operator {str(operator)[:9]!r}, and only sums are read")
    return cage(_group(fields, size), int(fields.get("value") or 0))


def _check_cages(fields: Fields, solution: list[Any], size: int) -> None:
    """Some programs put the row first, which would otherwise pass for another puzzle."""
    for each in fields["cages"] if solution and 0 not in solution else ():
        total = sum(solution[cell] for cell in _group(each, size))
        if int(each.get("value") or total) != total:
            raise InputError("its solution does not fit its cages, taken as [column, row] from 1")


def _group(fields: Fields, size: int) -> Group:
    """A rectangle, a list of cells, or both. A cell is [column, row], from 1."""
    cells = {
        cell_at(int(row) - 1, int(column) - 1, size) for column, row in fields.get("cells", ())
    }
    if "rect" in fields:
        left, top, right, bottom = map(int, fields["rect"])
        rows, columns = range(top - 1, bottom), range(left - 1, right)
        cells |= {cell_at(row, column, size) for row in rows[:99] for column in columns[:99]}
    return tuple(sorted(cells))
