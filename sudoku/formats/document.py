"""Our own form of a puzzle, in JSON or YAML. It holds every rule.

Version 1, in which every key but `puzzle` is optional:

    version: 1
    size: 9
    puzzle: "4..1..."
    rules:
      - anti-knight
      - thermometer: r1c1 r1c2 r1c3
      - killer: {cells: r2c1 r2c2, sum: 10}
"""

import re
from collections.abc import Mapping
from math import isqrt
from typing import Any

from sudoku.formats.core.cells import size_asked_for
from sudoku.formats.core.groups import cells_by_label
from sudoku.model.digits import SYMBOLS, Grid, digits_of, line_of, mask_of
from sudoku.model.errors import InputError, unknown_name
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, ReadOptions, Record
from sudoku.model.rules import Rules, classic, default_box
from sudoku.model.variants import with_variants

VERSION = 1

KEYS = (
    *("version", "title", "author", "size", "box", "regions", "rules", "symbols"),
    *("puzzle", "candidates", "entries", "marks"),
)
_RESULT_KEYS = ("status", "algorithm", "count", "rating", "steps", "doubtful", "canonical")
_COLUMN_KEYS = ("solution", "clues", "index", "id", "tags")
_NUMBER_KEYS = ("version", "size", "rules")
_BLANKS = ".0_*-"
_LAYOUT = re.compile(r"[\s|+]")


def to_document(record: Record) -> dict[str, Any]:
    """Just the key `puzzle` where the line says everything; else a versioned document."""
    puzzle, rules = record.puzzle, record.puzzle.rules
    symbols = record.symbols[: rules.size]
    details: dict[str, Any] = {}
    if record.title:
        details["title"] = record.title
    if symbols != SYMBOLS[: rules.size]:
        details["symbols"] = symbols
    if rules.regions is not None:
        details["regions"] = _region_rows(rules)
    elif rules.box != default_box(rules.size):
        details["box"] = "{}x{}".format(*rules.box or ())
    if rules.constraints:
        from sudoku.formats.rule_entries import entry_for

        details["rules"] = [entry_for(rule, rules.size) for rule in rules.constraints]
    if record.entries is not None:
        details["entries"] = line_of(record.entries, symbols)
    for key, masks in (("candidates", puzzle.candidates), ("marks", record.marks)):
        if masks is not None:
            details[key] = " ".join(line_of(digits_of(mask), symbols) or "." for mask in masks)
    line = {"puzzle": line_of(puzzle.givens, symbols)}
    return line | {"version": VERSION, "size": rules.size} | details if details else line


def is_document(data: Mapping[str, Any]) -> bool:
    """Whether an object uses our keys for more than a bare puzzle."""
    if "link" in data or isinstance(data.get("puzzle"), Mapping):
        return False
    if "regions" in data or isinstance(data.get("rules"), list):
        return True
    return "version" in data and ("puzzle" in data or "size" in data)


def read_document(data: Mapping[str, Any], place: Place, options: ReadOptions) -> Record:
    data = {
        key: _with_whole_numbers(value) if key in _NUMBER_KEYS else value
        for key, value in data.items()
    }
    if str(data.get("version", VERSION)) != str(VERSION):
        raise InputError(
            f"this file has format version {data['version']}, and this sudoku-di reads "
            f"version {VERSION}; a newer sudoku-di may read it"
        )
    _refuse_unknown_keys(data)
    size = _size(data, options)
    _refuse_other_digits(data, size)
    symbols = str(data.get("symbols") or options.symbols or SYMBOLS)[:size]
    if len(set(symbols)) != size or "." in symbols or not symbols.isprintable():
        raise InputError(f"symbols must be {size} different printable characters other than '.'")
    rules = with_variants(_rules(data, size, options), options.variants)
    givens = _grid(data, "puzzle", symbols) or (0,) * rules.cell_count
    return Record(
        Puzzle(rules, givens, _masks(data, "candidates", symbols)),
        place,
        SYMBOLS if SYMBOLS.startswith(symbols) else symbols,
        entries=_entries(_grid(data, "entries", symbols), givens),
        marks=_masks(data, "marks", symbols),
        title=str(data["title"]) if data.get("title") else None,
        notes=_rule_notes(rules),
    )


def _with_whole_numbers(value: Any) -> Any:
    """The value with 8 for each 8.0, which is how some programs save a whole number."""
    if isinstance(value, Mapping):
        return {key: _with_whole_numbers(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_with_whole_numbers, value))
    number = re.fullmatch(r"(-?\d{1,9})\.0", str(value))
    return int(number[1]) if number else value


def _rule_notes(rules: Rules) -> tuple[str, ...]:
    if not rules.constraints:
        return ()
    from sudoku.formats.rule_entries import doubts_about

    return doubts_about(rules)


def _refuse_unknown_keys(data: Mapping[str, Any]) -> None:
    """An unknown key may be a misspelt rule, unless it is one of our results or a mere remark."""
    if any(key in data for key in _RESULT_KEYS):
        return
    for key, value in data.items():
        if key not in KEYS and key not in _COLUMN_KEYS and not _is_remark(str(key), value):
            raise InputError(unknown_name("key", str(key), KEYS))


def _refuse_other_digits(data: Mapping[str, Any], size: int) -> None:
    """Such a key would pass for a remark, and the puzzle's sums would be wrong."""
    for key in data.keys() & {"digits", "values", "range"}:
        numbers = re.findall(r"\d+", str(data[key]))
        if numbers[1:] and (numbers[0], numbers[-1]) != ("1", str(size)):
            raise InputError(f"{key}: digit ranges other than 1 to {size} are not supported")


def _is_remark(key: str, value: Any) -> bool:
    from difflib import get_close_matches

    from sudoku.model.variants.catalogue import WHOLE_GRID

    is_switch = str(value).lower() in ("true", "yes", "on")
    has_cells = isinstance(value, list | dict) or re.search(r"(?i)r\d+c\d", str(value))
    is_misspelt = get_close_matches(key.lower(), KEYS, cutoff=0.7) or (
        str(value) == "1" and get_close_matches(key.lower(), WHOLE_GRID, cutoff=0.7)
    )
    return key.isprintable() and not (is_switch or has_cells or is_misspelt)


def _size(data: Mapping[str, Any], options: ReadOptions) -> int:
    if "size" in data:
        if not re.fullmatch(r"[0-9]{1,3}", str(data["size"])):
            raise InputError(f"size must be a whole number, not {data['size']!r}")
        size = int(data["size"])
        if options.size not in (None, size):
            raise InputError(f"the puzzle's size is {size}, but ", size_asked_for(options))
    else:
        cells = len(_cells(data, "puzzle") or _cells(data, "regions"))
        size = options.size or round(cells**0.5) or 9
    return classic(size).size


def _rules(data: Mapping[str, Any], size: int, options: ReadOptions) -> Rules:
    box = options.box
    if "box" in data:
        if not (match := re.fullmatch(r"([0-9]{1,2})x([0-9]{1,2})", str(data["box"]))):
            raise InputError(f"box must be rows x columns, such as 2x3, not {data['box']!r}")
        box = int(match[1]), int(match[2])
    regions = None
    if "regions" in data:
        regions = cells_by_label(_counted(_cells(data, "regions"), "regions", size))
        regions.pop(".", None)
        for name, cells in regions.items():
            if len(cells) != size:
                raise InputError(f"region {name} has {len(cells)} cells; it needs {size}")
    constraints = []
    if data.get("rules"):
        from sudoku.formats.rule_entries import rules_from

        constraints = rules_from(data["rules"], size)
    if regions is None and not constraints:
        return classic(size, box)
    shapes = None if regions is None else [regions[name] for name in sorted(regions)]
    return Rules(size, box, shapes, constraints)


def _cells(data: Mapping[str, Any], key: str) -> str:
    """A character per cell, from a line, a block of text or a list of rows."""
    value = data.get(key) or ""
    rows = value if isinstance(value, list) else [value]
    flat = [cell for row in rows for cell in (row if isinstance(row, list) else [row])]
    if not all(cell is None or isinstance(cell, str | int) for cell in flat):
        raise InputError(f"{key} must be text, or a list of rows")
    nested = any(isinstance(row, list) for row in rows)
    text = "\n".join(_symbol(cell) if nested else str(cell or 0) for cell in flat) if value else ""
    lines = (line for line in text.splitlines() if not re.fullmatch(r"\s*-*\+[-+]+\s*", line))
    return _LAYOUT.sub("", "".join(lines))


def _symbol(cell: str | int | None) -> str:
    text = str(cell or ".")
    return SYMBOLS[int(text) - 1] if re.fullmatch(r"1[0-9]|2[0-5]", text) else text


def _counted(cells: str, key: str, size: int) -> str:
    if len(cells) != size * size:
        raise InputError(f"{key} has {len(cells)} cells; a {size}x{size} grid has {size * size}")
    return cells


def _grid(data: Mapping[str, Any], key: str, symbols: str) -> Grid | None:
    if not (cells := _cells(data, key)):
        return None
    return _digits(_counted(cells, key, len(symbols)), key, symbols)


def _digits(text: str, key: str, symbols: str) -> Grid:
    values = dict.fromkeys(_BLANKS, 0)
    for alphabet in (symbols.lower(), symbols):
        values |= {symbol: digit for digit, symbol in enumerate(alphabet, 1)}
    if stray := [character for character in text if character not in values]:
        raise InputError(f"{key} holds '{stray[0]}', which is neither a blank nor one of {symbols}")
    return tuple(values[character] for character in text)


def _entries(entries: Grid | None, givens: Grid) -> Grid | None:
    if entries is None:
        return None
    for cell, (entry, given) in enumerate(zip(entries, givens, strict=True)):
        if given and entry not in (0, given):
            row, column = divmod(cell, isqrt(len(givens)))
            raise InputError(f"entries changes the given at r{row + 1}c{column + 1}")
    return tuple(0 if given else entry for entry, given in zip(entries, givens, strict=True))


def _masks(data: Mapping[str, Any], key: str, symbols: str) -> tuple[int, ...] | None:
    if data.get(key) is None:
        return None
    groups = data[key].split() if isinstance(data[key], str) else []
    if len(groups) != len(symbols) ** 2:
        raise InputError(f"{key} needs a group of digits for each cell, with spaces between")
    return tuple(mask_of(filter(None, _digits(group, key, symbols))) for group in groups)


def _region_rows(rules: Rules) -> list[str]:
    numbers = [0] * rules.cell_count
    for number, cells in enumerate(rules.boxes, 1):
        for cell in cells:
            numbers[cell] = number
    return [line_of(numbers[i : i + rules.size]) for i in range(0, len(numbers), rules.size)]
