"""Reading f-puzzles JSON, and the links that carry it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from sudoku.formats.core.groups import Group, cells_by_label
from sudoku.formats.core.records import unless_empty
from sudoku.formats.setters.building import (
    DamagedLinkError,
    rules_with_regions,
    unpacked_json,
    unsupported,
)
from sudoku.formats.setters.fpuzzles.rules import (
    DIAGONALS,
    FLAGS,
    NEGATIVES,
    PLACED,
    Entry,
    Fields,
    read_entry,
)
from sudoku.formats.setters.published import with_prose
from sudoku.model.digits import mask_of
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, Record
from sudoku.model.rules import Constraint, Rules, classic
from sudoku.model.variants import cages, dots, houses
from sudoku.model.variants.fields import whole_number

_MOST_REPAIRS = 100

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
    """Packed JSON nearly always starts with N4Ig, so that finds it in a link to any site."""
    for pattern in (
        r"(?:^|[/=]|fpuz|fpuzzles)(N4Ig[^?&#]*)",
        r"[?&]load=([^&#]+)",
        r"(?:^|/|puzzleid=)(?:fpuzzles|fpuz)([^?&#]{20,})",
    ):
        if packed := re.search(pattern, link):
            return packed[1]
    raise short_link() if "f-puzzles" in link.lower() else DamagedLinkError


def short_link() -> InputError:
    return InputError(
        "this short link does not hold the puzzle, and fetching it needs the network; "
        "open it in a browser, and use the full f-puzzles link"
    )


def read_fpuzzles(data: Mapping[str, Any], place: Place) -> Record:
    size = classic(whole_number(data.get("size", len(data["grid"])))).size
    known = (*_NO_RULE, *_DRAWINGS, *FLAGS, *PLACED)
    if unknown := [str(key) for key, value in data.items() if value and key not in known]:
        raise unsupported(name[:40] for name in unknown)
    cells = _cells(data["grid"], size)
    regions = _regions(cells, size)
    plain = rules_with_regions(size, regions) if regions else Rules(size, None, regions)
    rules = plain.adding(*_with_shown_ratios(list(_constraints(data, size))))
    values = [_digit(cell.get("value") or 0, at, rules) for at, cell in enumerate(cells)]
    givens = tuple(v if cell.get("given") else 0 for v, cell in zip(values, cells, strict=True))
    entries = tuple(value - given for value, given in zip(values, givens, strict=True))
    limits = _masks(cells, rules, "givenPencilMarks")
    record = Record(
        Puzzle(rules, givens, limits and tuple(mask or rules.all_digits for mask in limits)),
        place,
        entries=unless_empty(entries),
        marks=_masks(cells, rules, "centerPencilMarks", "cornerPencilMarks"),
        notes=tuple(_warnings(data, cells)),
    )
    return with_prose(record, data.get("title"), data.get("author"), data.get("ruleset"))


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


def _masks(cells: list[Fields], rules: Rules, *keys: str) -> tuple[int, ...] | None:
    masks = []
    for at, cell in enumerate(cells):
        entry = Entry(cell, rules.size)
        listed = [mark for key in keys if cell.get(key) for mark in entry.listed(key)]
        masks.append(mask_of(filter(None, (_digit(each, at, rules) for each in listed))))
    return tuple(masks) if any(masks) else None


def _with_shown_ratios(constraints: list[Constraint]) -> list[Constraint]:
    """The negative rule bans the ratios that the black dots show, and 2 if there are none."""
    shown = {rule.value for rule in constraints if isinstance(rule, dots.Ratio)}
    if shown <= {2}:
        return constraints
    banned = dots.BannedRatios(tuple(sorted(shown)))
    return [banned if rule == dots.NegativeRatio() else rule for rule in constraints]


def _regions(cells: list[Fields], size: int) -> list[Group]:
    """A cell with no `region` is in its usual box, and one with null is in no region."""
    usual = {cell: number for number, box in enumerate(classic(size).boxes) for cell in box}
    labels = (cell.get("region", usual[at]) for at, cell in enumerate(cells))
    groups = cells_by_label(None if label is None else whole_number(label) for label in labels)
    regions = sorted((number, group) for number, group in groups.items() if number is not None)
    for number, group in regions:
        if len(group) != size:
            raise InputError(
                f"region {number + 1}, which holds {classic(size).cell_name(group[0])}, "
                f"has {len(group)} cells; it needs {size}"
            )
    return [group for _, group in regions]


def _constraints(data: Mapping[str, Any], size: int) -> Iterator[Constraint]:
    flags = [key for key in FLAGS if data.get(key)]
    if all(key in flags for key in DIAGONALS):
        yield houses.Diagonal()
        flags = [key for key in flags if key not in DIAGONALS]
    yield from (FLAGS[key] for key in flags)
    for name in Entry(data, size).listed("negative") if data.get("negative") else ():
        if str(name) in NEGATIVES:
            yield NEGATIVES[name]
        elif name not in _FOG:
            raise unsupported([f"negative {str(name)[:40]}"])
    for key in (key for key in data if key in PLACED and data[key]):
        for number, fields in enumerate(Entry(data, size).listed(key), 1):
            try:
                if not isinstance(fields, Mapping):
                    raise InputError("it must be an object")
                yield from read_entry(PLACED[key], Entry(fields, size))
            except InputError as error:
                raise InputError(f"{key} {number}: ", error) from None
    for fields in _digital_root_cages(data):
        totals = range(int(str(fields["value"])[2]), size * (size + 1) // 2 + 1, 9)
        yield cages.MultiSumKiller(Entry(fields, size).cells(), tuple(totals))


def _digital_root_cages(data: Mapping[str, Any]) -> list[Fields]:
    """dclamage's solver takes a drawn cage marked `DR7` for one whose sum has that digital root."""
    drawn = data["cage"] if isinstance(data.get("cage"), list) else []
    return [
        each
        for each in drawn
        if isinstance(each, dict) and re.fullmatch("DR[1-9]", str(each.get("value")))
    ]


def _warnings(data: Mapping[str, Any], cells: list[Fields]) -> Iterator[str]:
    if roots := _digital_root_cages(data):
        yield (
            "warning: a guess: each drawn cage marked DR is read as a killer cage "
            "whose sum has that digital root"
        )
        data = {**data, "cage": [each for each in data["cage"] if each not in roots]}
    drawn = [key for key in _DRAWINGS if _has_own_drawing(data.get(key))]
    if any(cell.get("c") or cell.get("cArray") for cell in cells):
        drawn.append("coloured cells")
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
