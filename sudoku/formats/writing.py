"""From puzzles to bytes, in any format that can hold them."""

import json
from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from pathlib import PurePath
from typing import NamedTuple

from sudoku.formats import apps, setters
from sudoku.formats.writers import for_people, for_programs
from sudoku.model.errors import InputError, UnsupportedError, unknown_name
from sudoku.model.records import Batch, ReadOptions, Record, one_by_one
from sudoku.model.rules import Rules, default_box
from sudoku.model.variants import rules_for

BOX, RULES, CANDIDATES, PROGRESS, SIZE = "box", "rules", "candidates", "progress", "size"


Writer = Callable[[Iterable[Record]], Iterator[str]]


class Format(NamedTuple):
    write: Writer
    suffixes: str
    """Its files' extensions, with spaces between."""
    holds: set[str]
    """What it can say beyond the givens of a classic 9x9."""
    write_batch: Callable[[Batch], bytes | None] | None = None
    """A shortcut for many plain puzzles, for a format with no opening or ending."""


def _lines(line_for: Callable[[Record], str]) -> Writer:
    """A writer of one line for each puzzle."""
    return lambda records: (f"{line_for(record)}\n" for record in records)


def _fpuzzles_links(site: str) -> Writer:
    return _lines(lambda record: setters.fpuzzles.to_link(record, site))


_ALL = {SIZE, BOX, RULES, CANDIDATES, PROGRESS}
_FORMATS = {
    "line": Format(_lines(for_people.line_for), ".txt", {SIZE, CANDIDATES}, attrgetter("data")),
    "grid": Format(for_people.grids, "", _ALL - {RULES}),
    "jsonl": Format(
        _lines(for_programs.json_line), ".jsonl .ndjson", _ALL, for_programs.jsonl_batch
    ),
    "json": Format(for_programs.json_list, ".json", _ALL),
    "yaml": Format(for_programs.yaml_documents, ".yaml .yml", _ALL),
    "csv": Format(for_programs.csv_table, ".csv", {SIZE, CANDIDATES}),
    "sdk": Format(for_people.sdk, ".sdk", {SIZE, PROGRESS}),
    "sdm": Format(_lines(for_people.sdm_line), ".sdm", {SIZE}, for_people.sdm_batch),
    "ss": Format(for_people.simple_sudoku, ".ss", {SIZE, BOX}),
    "pencil-marks": Format(for_people.pencil_marks, ".pm", _ALL - {RULES}),
    "opensudoku": Format(
        lambda records: apps.opensudoku.write_opensudoku(records), ".opensudoku .xml", {PROGRESS}
    ),
    "fpuzzles": Format(
        _lines(lambda record: json.dumps(setters.fpuzzles.to_fpuzzles(record))),
        "",
        _ALL - {CANDIDATES},
    ),
    "fpuzzles-link": Format(_fpuzzles_links("f-puzzles"), "", _ALL - {CANDIDATES}),
    "sudokupad-link": Format(_fpuzzles_links("sudokupad"), "", _ALL - {CANDIDATES}),
    "iss": Format(
        _lines(lambda record: setters.iss.writing.to_text(record.puzzle)), ".iss", _ALL - {PROGRESS}
    ),
    "iss-link": Format(
        _lines(lambda record: setters.iss.writing.to_link(record.puzzle)), "", _ALL - {PROGRESS}
    ),
}

FORMATS = tuple(_FORMATS)
WITH_RULES = tuple(name for name, format in _FORMATS.items() if RULES in format.holds)
WITH_SOLUTION = ("fpuzzles", "fpuzzles-link", "sudokupad-link")
"""These carry a puzzle's only solution, for the apps to check answers against."""


def format_for(path: str | PurePath) -> str | None:
    """The format that a file's extension stands for, or None if it stands for none."""
    suffix = PurePath(path).suffix.lower()
    return next(
        (name for name, format in _FORMATS.items() if suffix in format.suffixes.split()), None
    )


def keeps_progress(format: str) -> bool:
    """Whether the format has room for a player's entries and pencil marks."""
    return PROGRESS in _FORMATS[format].holds


def write(
    records: Iterable[Record | Batch], format: str, read_options: ReadOptions | None = None
) -> Iterator[bytes]:
    """The puzzles in one of `FORMATS`, piece by piece. It refuses a puzzle that it cannot hold.

    `line` and `grid` leave out the rules that come from `read_options`, since the user will give
    the same options to whatever reads the output.
    """
    if format not in _FORMATS:
        raise InputError(unknown_name("format", format, FORMATS))
    chosen = _FORMATS[format]
    items = (_checked(item, format, read_options) for item in records)
    if chosen.write_batch is None:
        yield from _encoded(chosen.write(record for item in items for record in one_by_one(item)))
        return
    for item in items:
        data = chosen.write_batch(item) if isinstance(item, Batch) else None
        yield data or b"".join(_encoded(chosen.write(one_by_one(item))))


def _encoded(pieces: Iterable[str]) -> Iterator[bytes]:
    return (piece.encode("utf-8", "replace") for piece in pieces)


def _checked(item: Record | Batch, format: str, read_options: ReadOptions | None) -> Record | Batch:
    record = item.record(0) if isinstance(item, Batch) else item
    needs = _needs(record)
    rules = record.puzzle.rules
    if format == "grid" and not rules.constraints:
        needs.pop(RULES, None)  # Its walls show jigsaw regions.
    if format in ("line", "grid") and read_options and _follow_from_options(rules, read_options):
        needs.pop(RULES, None)
        if read_options.box:
            needs.pop(BOX, None)
    if lost := [what for need, what in needs.items() if need not in _FORMATS[format].holds]:
        able = [name for name, other in _FORMATS.items() if other.holds.issuperset(needs)]
        raise UnsupportedError(
            f"{record.place}: the {format} format cannot hold {lost[0]}; "
            f"use one that can: {', '.join(able)}"
        )
    return item


def _needs(record: Record) -> dict[str, str]:
    """What a format must hold for this puzzle to stay the same, and how to name it."""
    rules, needs = record.puzzle.rules, {}
    if rules.constraints:
        names = dict.fromkeys(constraint.name for constraint in rules.constraints)
        needs[RULES] = f"this puzzle's rules ({', '.join(names)})"
    elif rules.box is None:
        needs[RULES] = "jigsaw regions"
    if rules.box not in (None, default_box(rules.size)):
        needs[BOX] = "{}x{} boxes".format(*rules.box or ())
    if record.puzzle.candidates is not None:
        needs[CANDIDATES] = "a puzzle whose clues are candidates (Sukaku)"
    if rules.size != 9:
        needs[SIZE] = f"a {rules.size}x{rules.size} puzzle"
    return needs


def _follow_from_options(rules: Rules, read_options: ReadOptions) -> bool:
    return rules == rules_for(rules.size, rules.box, read_options.variants)
