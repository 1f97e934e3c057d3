"""From puzzles to bytes, in any format that can hold them."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePath
from typing import NamedTuple

from sudoku.formats.writers import for_people, for_programs
from sudoku.model.errors import InputError, UnsupportedError, unknown_name
from sudoku.model.records import Batch, ReadOptions, Record, one_by_one
from sudoku.model.rules import Rules, default_box
from sudoku.model.variants import rules_for

BOX, RULES, CANDIDATES, PROGRESS, SIZE = "box", "rules", "candidates", "progress", "size"


class Format(NamedTuple):
    write: Callable[[Iterable[Record]], Iterator[str]]
    suffixes: tuple[str, ...]
    holds: frozenset[str]
    """What it can say beyond the givens of a classic 9x9."""
    write_batch: Callable[[Batch], bytes | None] | None = None
    """A shortcut for many plain puzzles, for a format with no opening or ending."""


def _format(
    write: Callable[[Iterable[Record]], Iterator[str]],
    suffixes: str,
    *holds: str,
    write_batch: Callable[[Batch], bytes | None] | None = None,
) -> Format:
    return Format(write, tuple(suffixes.split()), frozenset(holds), write_batch)


_ALL = (SIZE, BOX, RULES, CANDIDATES, PROGRESS)
_FORMATS = {
    "line": _format(
        for_people.lines, ".txt", SIZE, CANDIDATES, write_batch=lambda batch: batch.data
    ),
    "grid": _format(for_people.grids, "", SIZE, BOX, CANDIDATES, PROGRESS),
    "jsonl": _format(
        for_programs.jsonl, ".jsonl .ndjson", *_ALL, write_batch=for_programs.jsonl_batch
    ),
    "json": _format(for_programs.json_list, ".json", *_ALL),
    "yaml": _format(for_programs.yaml_documents, ".yaml .yml", *_ALL),
    "csv": _format(for_programs.csv_table, ".csv", SIZE, CANDIDATES),
    "sdk": _format(for_people.sdk, ".sdk", SIZE, PROGRESS),
    "sdm": _format(for_people.sdm, ".sdm", SIZE, write_batch=for_people.sdm_batch),
    "ss": _format(for_people.simple_sudoku, ".ss", SIZE, BOX),
    "pencil-marks": _format(for_people.pencil_marks, ".pm", SIZE, BOX, CANDIDATES, PROGRESS),
    "opensudoku": _format(for_programs.opensudoku, ".opensudoku .xml", PROGRESS),
    "fpuzzles": _format(for_programs.fpuzzles, "", SIZE, BOX, RULES),
    "fpuzzles-link": _format(for_programs.links("f-puzzles"), "", SIZE, BOX, RULES),
    "sudokupad-link": _format(for_programs.links("sudokupad"), "", SIZE, BOX, RULES),
    "iss": _format(for_programs.iss_text, ".iss", SIZE, BOX, RULES, CANDIDATES),
    "iss-link": _format(for_programs.iss_links, "", SIZE, BOX, RULES, CANDIDATES),
}

FORMATS = tuple(_FORMATS)
WITH_SOLUTION = ("fpuzzles", "fpuzzles-link", "sudokupad-link")
"""These carry a puzzle's only solution, for the apps to check answers against."""


def format_for(path: str | PurePath) -> str | None:
    """The format that a file's extension stands for, or None if it stands for none."""
    suffix = PurePath(path).suffix.lower()
    return next((name for name, format in _FORMATS.items() if suffix in format.suffixes), None)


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
