"""SudokuMaker's links and saved files. Its custom code is refused, and never run."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from sudoku.formats.core.groups import Group, cells_by_label
from sudoku.formats.core.records import with_marks
from sudoku.formats.core.signatures import Fields
from sudoku.formats.setters.building import (
    reporting_wrong_shapes,
    rules_with_regions,
    unpacked_json,
    unsupported,
    with_usual_names,
)
from sudoku.formats.setters.published import with_prose
from sudoku.formats.setters.sudokumaker_rules import rules_of
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, Record
from sudoku.model.rules import Constraint, classic
from sudoku.model.variants.fields import whole_number

_GIVENS, _REGIONS, _ROWS_AND_COLUMNS, _CUSTOM_CODE = 0, 1, 2003, 1000
_DRAWINGS, _FOG = (2000, 2001, 2002), (4000, 4001)


def read_link(link: str, place: Place) -> Record:
    if not (query := re.search(r"[?&]puzzle=([^&#]+)", link)):
        raise InputError("this SudokuMaker link holds no puzzle")
    payload = unquote(query[1]).translate(str.maketrans(" -$", "+/="))
    return read_file(unpacked_json(payload), place)


def read_file(data: Fields, place: Place) -> Record:
    with reporting_wrong_shapes("SudokuMaker"):
        puzzle = data["puzzle"] if "puzzle" in data else data["sudoku"]
        entries = [each for each in puzzle["constraints"] if not each.get("disabled")]
        size = _size(puzzle, entries)
        rules = rules_with_regions(size, _regions(entries))
        rules = rules.adding(*with_usual_names(_constraints(entries, size)))
        # A digit that is not given is often the solution, and must not count as a player's entry.
        givens = (cell.get("given") and cell.get("value") for cell in puzzle["cells"])
        digits = tuple(whole_number(digit or 0) for digit in givens)
        record = Record(Puzzle(rules, digits), place, notes=tuple(_notes(entries)))
        record = with_marks(record, [_marks(cell) & rules.all_digits for cell in puzzle["cells"]])
        return with_prose(record, puzzle.get("name"), puzzle.get("author"), puzzle.get("comment"))


def _marks(cell: Fields) -> int:
    """The centre and corner marks together. In the file, digit d is bit d."""
    return (int(cell.get("candidates") or 0) | int(cell.get("cornerPencilMarks") or 0)) >> 1


def _size(puzzle: Fields, entries: list[Fields]) -> int:
    lacking = [
        f"custom code ({str((each.get('definition') or each).get('name', 'no name'))[:40]})"
        for each in entries
        if each["type"] == _CUSTOM_CODE
    ]
    size = whole_number(puzzle.get("size", 9))
    if puzzle.get("type") == "custom":
        size, height = (whole_number(puzzle.get(key, 9)) for key in ("width", "height"))
        whole = [{"x": 0, "y": 0, "width": size, "height": height}]
        areas = [
            each.get("areas") or whole for each in entries if each["type"] == _ROWS_AND_COLUMNS
        ]
        digits = (puzzle.get("minDigit", 1), puzzle.get("maxDigit", 9))
        if size != height:
            lacking.append(f"a non-square grid ({height}x{size})")
        if digits != (1, size):
            lacking.append("another digit range ({} to {})".format(*digits))
        if not areas:
            lacking.append("a grid without rows and columns")
        if any(each != whole for each in areas):
            lacking.append("overlapping grids")
    if lacking:
        raise unsupported(lacking)
    return classic(size).size


def _regions(entries: list[Fields]) -> list[Group]:
    layouts = [each["regions"] for each in entries if each["type"] == _REGIONS]
    if len(layouts) > 1:
        raise unsupported(["two sets of regions"])
    regions = cells_by_label(layouts[0] if layouts else ())
    return [cells for number, cells in regions.items() if number not in (-1, None)]


def _notes(entries: list[Fields]) -> Iterator[str]:
    if any(each["type"] in _DRAWINGS for each in entries):
        yield (
            "warning: the puzzle has drawings that may stand for a rule given only in prose; "
            "only its typed rules are applied"
        )
    if ignored := [each for each in entries if each.get("solverIgnored")]:
        names = ", ".join(repr(str(each.get("name") or each["type"])[:40]) for each in ignored)
        yield f"warning: left out, as SudokuMaker's own solver is told to ignore them: {names}"


def _constraints(entries: list[Fields], size: int) -> Iterator[Constraint]:
    no_rules = (_GIVENS, _REGIONS, _ROWS_AND_COLUMNS, *_DRAWINGS, *_FOG)
    for fields in entries:
        if fields["type"] not in no_rules and not fields.get("solverIgnored"):
            yield from rules_of(fields, size)
