"""Writing f-puzzles JSON, and links to f-puzzles and SudokuPad."""

import json

from sudoku.formats.setters import lz_string
from sudoku.formats.setters.fpuzzles.rules import DIAGONALS, FLAGS, Fields, entries_for
from sudoku.formats.setters.published import PublishedRecord, prose_of
from sudoku.model.digits import digits_of
from sudoku.model.errors import UnsupportedError
from sudoku.model.records import Record
from sudoku.model.rules import Constraint, Rules, classic
from sudoku.model.variants import dots, houses, lines, sums
from sudoku.model.variants.declaration import Variant

_ORANGE = "#FF9A00"


def to_fpuzzles(record: Record) -> Fields:
    rules = record.puzzle.rules
    cells = [_cell_fields(record, cell) for cell in range(rules.cell_count)]
    region_of = {cell: number for number, box in enumerate(rules.boxes) for cell in box}
    for number, box in enumerate(classic(rules.size).boxes):
        for cell in box:
            if region_of.get(cell) != number:
                cells[cell]["region"] = region_of.get(cell)
    data: Fields = {"size": rules.size, **prose_of(record)}
    data["grid"] = [cells[at : at + rules.size] for at in range(0, len(cells), rules.size)]
    for rule in rules.constraints:
        _add_rule(data, rule, rules)
    if isinstance(record, PublishedRecord) and record.solution:
        data["solution"] = list(record.solution)
    return data


def _cell_fields(record: Record, cell: int) -> Fields:
    puzzle = record.puzzle
    fields: Fields = {}
    if puzzle.givens[cell]:
        fields = {"value": puzzle.givens[cell], "given": True}
    elif record.entries and record.entries[cell]:
        fields = {"value": record.entries[cell]}
    if puzzle.candidates and puzzle.candidates[cell] != puzzle.rules.all_digits:
        if not puzzle.candidates[cell]:
            raise UnsupportedError("f-puzzles cannot hold a cell that has no candidate at all")
        fields["givenPencilMarks"] = digits_of(puzzle.candidates[cell])
    if record.marks and record.marks[cell]:
        fields["centerPencilMarks"] = digits_of(record.marks[cell])
    return fields


def _add_rule(data: Fields, rule: Constraint, rules: Rules) -> None:
    shown = {each.value for each in rules.constraints if isinstance(each, dots.Ratio)} or {2}
    if isinstance(rule, dots.NegativeRatio | dots.BannedRatios):
        banned = rule if isinstance(rule, dots.BannedRatios) else dots.BannedRatios((2,))
        if set(banned.values) != shown or banned.unless != "any-sign":
            raise UnsupportedError("f-puzzles can ban only the ratios that the black dots show")
        data.setdefault("negative", []).append("ratio")
    elif isinstance(rule, houses.ExtraRegion) and len(rule.cells) < rules.size:
        _add_rule(data, sums.Killer(rule.cells), rules)  # SudokuPad gives a region a sum.
    elif isinstance(rule, Variant) and (own := rule.fpuzzles):
        if own.listed_as:
            data.setdefault(own.key, []).append(own.listed_as)
        elif own.key in FLAGS:
            data[own.key] = True
        else:
            for fields in entries_for(rule, rules):
                data.setdefault(own.key, []).append(fields)
                if own.drawn_in:
                    is_dutch = isinstance(rule, lines.Whispers) and not rule.is_german(rules)
                    colour = _ORANGE if is_dutch else own.drawn_in
                    look = {"outlineC": colour, "width": 0.3, "isNewConstraint": True}
                    data.setdefault("line", []).append({"lines": fields["lines"], **look})
    elif rule == houses.Diagonal():
        data |= dict.fromkeys(DIAGONALS, True)
    elif not list(rule.houses(rules)):
        raise UnsupportedError(f"f-puzzles has no way to write the {rule.name} rule")
    else:
        for house in rule.houses(rules):
            _add_rule(data, houses.ExtraRegion(house.cells), rules)


def to_link(record: Record, site: str = "f-puzzles") -> str:
    text = json.dumps(to_fpuzzles(record), separators=(",", ":"))
    payload = lz_string.pack(text)  # Raw, since some readers do not undo percent-encoding.
    if site == "sudokupad":
        return f"https://sudokupad.app/fpuzzles{payload}"
    return f"https://www.f-puzzles.com/?load={payload}"
