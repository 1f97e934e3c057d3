"""f-puzzles JSON, and the f-puzzles and SudokuPad links that carry it."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from sudoku.formats import lz_string
from sudoku.formats.fpuzzles_prose import PublishedRecord, prose_of, with_prose
from sudoku.formats.fpuzzles_rules import (
    FLAGS,
    NEGATIVES,
    PLACED,
    Entry,
    Fields,
    entries_for,
    read_entry,
)
from sudoku.formats.setters import DamagedLinkError, layout, out_of_scope, unpacked_json
from sudoku.model.digits import digits_of, mask_of
from sudoku.model.errors import InputError, UnsupportedError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, Record
from sudoku.model.rules import Constraint, Rules, classic
from sudoku.model.variants import cages, dots, houses, lines, sums
from sudoku.model.variants.declaration import Variant
from sudoku.model.variants.fields import whole_number

_MOST_REPAIRS = 100

_ORANGE = "#FF9A00"
_DIAGONALS = ("diagonal-", "diagonal+")
_DRAWINGS = ("line", "cage", "circle", "rectangle", "text")
_MADE_FROM_A_RULE = ("fromConstraint", "isNewConstraint", "fromRangskSolver")
_FOG = ("fogofwar", "foglight")
_NO_RULE = (
    *("size", "grid", "title", "author", "ruleset", "solution", "negative"),
    *_FOG,
    *("disabledlogic", "truecandidatesoptions", "highlightConflicts"),
    *("metadata", "metaData", "triggereffect", "successMessage", "msgcorrect", "id"),
)
_CELL_FIELDS = (
    *("value", "given", "region", "givenPencilMarks", "centerPencilMarks", "cornerPencilMarks"),
    *("highlight", "c", "cArray", "candidates"),
)


def is_fpuzzles(data: Mapping[str, Any]) -> bool:
    """Whether the object has a grid whose cells are objects."""
    grid = data.get("grid")
    row = grid[0] if isinstance(grid, list) and grid else None
    return isinstance(row, list) and any(isinstance(cell, Mapping) for cell in row)


def read_link(text: str, place: Place) -> Record:
    # A space is a '+' that some program took for an encoded space.
    payload = unquote(_payload(text.strip())).replace(" ", "+")
    try:
        return read_fpuzzles(_unpacked(payload), place)
    except DamagedLinkError:
        # Some sites collapse a '//' to '/'. Only the right repair unpacks to JSON.
        slashes = [at for at, symbol in enumerate(payload) if symbol == "/"]
        for at in slashes if len(slashes) <= _MOST_REPAIRS else ():
            with suppress(DamagedLinkError):
                return read_fpuzzles(_unpacked(f"{payload[:at]}/{payload[at:]}"), place)
        raise


def _unpacked(payload: str) -> Fields:
    if not is_fpuzzles(data := unpacked_json(payload)):
        raise DamagedLinkError
    return data


def _payload(link: str) -> str:
    if load := re.search(r"[?&]load=([^&#]+)", link):
        return load[1]
    if packed := re.search(r"(?:^|/|puzzleid=)(?:fpuzzles|fpuz|(?=N4Ig))([^?&#]{20,})", link):
        return packed[1]
    raise short_link()


def short_link() -> InputError:
    return InputError(
        "this short link does not hold the puzzle, and fetching it needs the network; "
        "open it in a browser, and use the full f-puzzles link"
    )


def read_fpuzzles(data: Mapping[str, Any], place: Place) -> Record:
    size = classic(whole_number(data.get("size", len(data["grid"])))).size
    known = (*_NO_RULE, *_DRAWINGS, *FLAGS, *PLACED)
    if unknown := [str(key) for key, value in data.items() if value and key not in known]:
        raise out_of_scope(name[:40] for name in unknown)
    cells = _cells(data["grid"], size)
    regions = _regions(cells, size)
    plain = layout(size, regions) if regions else Rules(size, None, regions)
    rules = plain.adding(*_with_shown_ratios(list(_constraints(data, size))))
    values = [_digit(cell.get("value") or 0, at, rules) for at, cell in enumerate(cells)]
    givens = tuple(v if cell.get("given") else 0 for v, cell in zip(values, cells, strict=True))
    entries = tuple(value - given for value, given in zip(values, givens, strict=True))
    limits = _masks(cells, "givenPencilMarks", rules)
    record = Record(
        Puzzle(rules, givens, limits and tuple(mask or rules.all_digits for mask in limits)),
        place,
        entries=entries if any(entries) else None,
        marks=_masks(cells, "centerPencilMarks", rules),
        title=str(data["title"]) if data.get("title") else None,
        notes=tuple(_warnings(data, cells)),
    )
    return with_prose(record, data)


def _cells(grid: list[Any], size: int) -> list[Fields]:
    if len(grid) != size or any(not isinstance(row, list) or len(row) != size for row in grid):
        raise InputError(f"the grid does not have {size} rows of {size} cells")
    cells = [cell for row in grid for cell in row]
    if not all(isinstance(cell, dict) for cell in cells):
        raise InputError("each cell of the grid must be an object")
    return cells


def _digit(value: object, cell: int, rules: Rules) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", str(value)) or int(str(value)) > rules.size:
        name = rules.cell_name(cell)
        raise InputError(f"{name} holds {str(value)[:20]!r}, not a digit from 1 to {rules.size}")
    return int(str(value))


def _masks(cells: list[Fields], key: str, rules: Rules) -> tuple[int, ...] | None:
    masks = []
    for at, cell in enumerate(cells):
        listed = Entry(cell, rules.size).listed(key) if cell.get(key) else []
        masks.append(mask_of(filter(None, (_digit(each, at, rules) for each in listed))))
    return tuple(masks) if any(masks) else None


def _with_shown_ratios(constraints: list[Constraint]) -> list[Constraint]:
    """The negative rule bans the ratios that the black dots show, and 2 if there are none."""
    shown = {rule.value for rule in constraints if isinstance(rule, dots.Ratio)}
    if shown <= {2}:
        return constraints
    banned = dots.BannedRatios(tuple(sorted(shown)))
    return [banned if rule == dots.NegativeRatio() else rule for rule in constraints]


def _regions(cells: list[Fields], size: int) -> list[list[int]]:
    boxes = classic(size).boxes
    usual = {cell: number for number, box in enumerate(boxes) for cell in box}
    regions: dict[int, list[int]] = {}
    for at, cell in enumerate(cells):
        if (number := cell.get("region", usual[at])) is not None:
            regions.setdefault(whole_number(number), []).append(at)
    for number, members in sorted(regions.items()):
        if len(members) != size:
            raise InputError(
                f"region {number + 1}, which holds {classic(size).cell_name(members[0])}, "
                f"has {len(members)} cells; it needs {size}"
            )
    return [regions[number] for number in sorted(regions)]


def _constraints(data: Mapping[str, Any], size: int) -> Iterator[Constraint]:
    flags = [key for key in FLAGS if data.get(key)]
    if all(key in flags for key in _DIAGONALS):
        yield houses.Diagonal()
        flags = [key for key in flags if key not in _DIAGONALS]
    yield from (FLAGS[key] for key in flags)
    for name in Entry(data, size).listed("negative") if data.get("negative") else ():
        if str(name) in NEGATIVES:
            yield NEGATIVES[name]
        elif name not in _FOG:
            raise out_of_scope([f"negative {str(name)[:40]}"])
    for key in (key for key in data if key in PLACED and data[key]):
        for number, fields in enumerate(Entry(data, size).listed(key), 1):
            try:
                if not isinstance(fields, Mapping):
                    raise InputError("it must be an object")
                yield from read_entry(PLACED[key], Entry(fields, size))
            except InputError as error:
                raise InputError(f"{key} {number}: ", error) from None
    for fields in _root_cages(data):
        totals = range(int(str(fields["value"])[2]), size * (size + 1) // 2 + 1, 9)
        yield cages.MultiSumKiller(Entry(fields, size).cells(), tuple(totals))


def _root_cages(data: Mapping[str, Any]) -> list[Fields]:
    """dclamage's solver takes a drawn cage marked `DR7` for one whose sum has that digital root."""
    drawn = data["cage"] if isinstance(data.get("cage"), list) else []
    return [
        each
        for each in drawn
        if isinstance(each, dict) and re.fullmatch("DR[1-9]", str(each.get("value")))
    ]


def _warnings(data: Mapping[str, Any], cells: list[Fields]) -> Iterator[str]:
    if roots := _root_cages(data):
        yield (
            "warning: a guess: each drawn cage marked DR is read as a killer cage "
            "whose sum has that digital root"
        )
        data = {**data, "cage": [each for each in data["cage"] if each not in roots]}
    drawn = [key for key in _DRAWINGS if _has_own_drawing(data.get(key))]
    drawn += ["coloured cells"] * any(cell.get("c") or cell.get("cArray") for cell in cells)
    drawn += sorted(
        {f"the cell field {k}" for cell in cells for k in cell if k not in _CELL_FIELDS}
    )
    if drawn:
        yield (
            f"warning: the puzzle has drawings ({', '.join(drawn)}) that may stand for a rule "
            "given only in prose; only its typed rules are applied"
        )


def _has_own_drawing(drawings: object) -> bool:
    """Whether any drawing does more than show a typed rule."""
    return isinstance(drawings, list) and any(
        not isinstance(each, Mapping)
        or not (any(each.get(tag) for tag in _MADE_FROM_A_RULE) or is_note(each))
        for each in drawings
    )


def is_note(cage: Mapping[str, Any]) -> bool:
    """Whether a cage only carries something for SudokuPad, such as `solution: ...` or fog."""
    notes = r"(?i)(title|author|rules|solution|msg\w+|foglight|fow)\b"
    return bool(re.match(notes, str(cage.get("value"))))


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
        data |= dict.fromkeys(_DIAGONALS, True)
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
