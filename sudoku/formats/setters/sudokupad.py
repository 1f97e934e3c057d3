"""SudokuPad's links. Its own form, `scl`, is a picture: only a few of its rules are typed.

So we take the typed part, and say what was left out. A cage that is only drawn is taken for a
killer cage if the stored solution obeys it, with a note that says so.
"""

import json
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from sudoku.formats.core import blank_runs
from sudoku.formats.core.signatures import Fields
from sudoku.formats.setters import fpuzzles
from sudoku.formats.setters.building import (
    DamagedLinkError,
    reporting_wrong_shapes,
    rule,
    rules_with_regions,
    unpacked_json,
    unsupported,
    with_usual_names,
)
from sudoku.formats.setters.fpuzzles.reading import is_note, short_link
from sudoku.formats.setters.published import with_prose
from sudoku.model.digits import Grid, grid_of
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, Record
from sudoku.model.rules import Constraint, Rules, classic
from sudoku.model.variants import rules_for
from sudoku.model.variants.fields import Cells

_PATH = re.compile(r"(?:https?://)?[^/]*/+(?:sudoku/|puzzle/)?", re.IGNORECASE)
_COMPACT_FLAGS = {"x": "diagonal", "w": "windoku"}
_SHORT_KEYS = {
    "ce": "cells",
    "re": "regions",
    "ca": "cages",
    "v": "value",
    "t": "title",
    "l": "lines",
    "a": "arrows",
    "o": "overlays",
    "u": "underlays",
}
_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[\[\]{}:,]|[^\[\]{}:,'"\s]++""", re.S)
_GLOBALS = {
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "nonconsecutive": "non-consecutive",
    "disjointgroups": "disjoint-groups",
}
_DRAWINGS = {"lines": "line", "arrows": "arrow", "overlays": "shape", "underlays": "shape"}


def read_link(link: str, place: Place) -> Record:
    named = re.search(r"[?&]puzzleid=([^&#]*)", link)
    puzzle_id = unquote(named[1] if named else re.split("[?#]", _PATH.sub("", link, 1))[0])
    if re.match(r"(?:fpuz|N4Ig).{20}", puzzle_id):
        return fpuzzles.read_link(puzzle_id, place)
    if packed := re.match(r"(?:scl|ctc)(.{30,})", puzzle_id):
        return read_drawing(unpacked_json(packed[1].replace(" ", "+"), _as_json), place)
    if compact := re.match(r"(?:scf|classic)(.{17,})", puzzle_id):
        return _read_compact(compact[1], place)
    raise short_link()


def _read_compact(text: str, place: Place) -> Record:
    digits, at = "", 0
    while len(digits) < 81 and at < len(text) and text[at] in blank_runs.CHARACTERS:
        digits, at = digits + blank_runs.cells_for(text[at]), at + 1
    # Then come flags of one letter, and a title (t) or an author (a), which a single * ends.
    options = re.findall(r"([ta])((?:[^*]|\*\*)*)\*?|(.)", text[at:])
    flags = [flag for _, _, flag in options if flag]
    if len(digits) != 81 or not set(flags) <= set(_COMPACT_FLAGS):
        raise DamagedLinkError
    rules = rules_for(9, None, [_COMPACT_FLAGS[flag] for flag in flags])
    texts = {key: words.replace("**", "*") for key, words, _ in options}
    return with_prose(Record(Puzzle(rules, grid_of(digits)), place), texts.get("t"), texts.get("a"))


def _as_json(text: str) -> str:
    """From the shortened form: bare and short keys, single quotes, and gaps for empty objects."""
    if text.startswith('{"'):
        return text
    tokens, parts = _TOKEN.findall(text), [""]
    for token, following in zip(tokens, [*tokens[1:], ""], strict=True):
        if (token == "," and parts[-1] in ("[", ",")) or (token == "]" and parts[-1] == ","):
            parts.append("{}")
        if token[0] == "'":
            token = json.dumps(
                re.sub(r"\\(.)", lambda m: "\n" if m[1] == "n" else m[1], token[1:-1])
            )
        elif token[0] not in '[]{}:,"':
            token = _bare_word(token, is_key=following == ":")
        parts.append(token)
    return "".join(parts)


def _bare_word(word: str, is_key: bool) -> str:
    if is_key:
        return json.dumps(_SHORT_KEYS.get(word, word))
    if word in ("t", "f", "true", "false", "null"):
        return {"t": "true", "f": "false"}.get(word, word)
    return word if re.fullmatch(r"0|[1-9][0-9]{0,5}", word) else json.dumps(word)


def read_drawing(data: Fields, place: Place) -> Record:
    with reporting_wrong_shapes("SudokuPad"):
        rows = data["cells"]
        if len(rows) != max(map(len, rows)):
            raise unsupported([f"a non-square grid ({len(rows)}x{max(map(len, rows))})"])
        size, about = classic(len(rows)).size, _metadata(data)
        regions = [_cells(region, size) for region in data.get("regions") or () if region]
        if any(len(region) != size for region in regions):
            raise unsupported(["regions of another size, or a ring of cells around the grid"])
        plain = rules_with_regions(size, regions)
        cells = [cell or {} for row in rows for cell in row + [None] * (size - len(row))]
        givens = tuple(_given(cell.get("value"), size) for cell in cells)
        cages = _Cages(data, plain, _solution(about, size))
        rules = plain.adding(*with_usual_names([*_whole_grid_rules(data, about), *cages.rules]))
        record = Record(Puzzle(rules, givens), place, notes=tuple(_notes(data, about, cages)))
        return with_prose(record, about.get("title"), about.get("author"), about.get("rules"))


def _metadata(data: Fields) -> dict[str, Any]:
    """Older puzzles keep it in cages, as `title: ...`."""
    notes = (str(cage["value"]) for cage in data.get("cages") or () if is_note(cage))
    about = {key.lower(): text.strip() for key, _, text in (note.partition(":") for note in notes)}
    return about | (data.get("metadata") or data.get("metaData") or {})


def _cells(spots: list[list[int]], size: int) -> Cells:
    if not all(0 <= int(row) < size and 0 <= int(column) < size for row, column in spots):
        raise InputError(f"a region or a cage has a cell off the {size}x{size} grid")
    return tuple(int(row) * size + int(column) for row, column in spots)


def _given(value: object, size: int) -> int:
    if value in (None, ""):
        return 0
    if str(value) not in map(str, range(1, size + 1)):
        raise unsupported([f"another digit range (a given {str(value)[:20]})"])
    return int(str(value))


def _solution(about: Fields, size: int) -> Grid | None:
    text = str(about.get("solution"))
    return grid_of(text) if re.fullmatch(f"[1-9]{{{size * size}}}", text) else None


def _whole_grid_rules(data: Fields, about: Fields) -> Iterator[Constraint]:
    """Non-consecutive is left out if there are shapes, which may be dots that make exceptions."""
    named = {*map(str, data.get("global") or ()), *(key for key in about if about[key] is True)}
    if data.get("overlays"):
        named.discard("nonconsecutive")
    return (rule(name) for key, name in _GLOBALS.items() if key in named)


class _Cages:
    """The cages that are read as killer cages, and counts of the guesses and of the rest."""

    def __init__(self, data: Fields, rules: Rules, solution: Grid | None) -> None:
        self.rules: list[Constraint] = []
        self.guessed = self.left_out = 0
        houses = {house.cells for house in rules.houses}
        for cage in data.get("cages") or ():
            cells = _cells(cage.get("cells") or [], rules.size)
            if (
                not cells
                or is_note(cage)
                or (cage.get("hidden") and tuple(sorted(cells)) in houses)
            ):
                continue
            clue = str(cage.get("sum") or cage.get("value") or "")
            total = int(clue) if re.fullmatch("[0-9]{1,3}", clue) else None
            digits = [solution[cell] for cell in cells] if solution else []
            is_obeyed = len(set(digits)) == len(cells) and total in (None, sum(digits))
            if cage.get("unique") is True and (is_obeyed or not solution):
                self.rules.append(rule("killer", cells, total if cage.get("sum") else None))
                self.left_out += bool(clue and not cage.get("sum"))
            elif total and is_obeyed:
                self.rules.append(rule("killer", cells, total))
                self.guessed += 1
            else:
                self.left_out += 1


def _notes(data: Fields, about: Fields, cages: _Cages) -> Iterator[str]:
    if cages.guessed:
        yield (
            f"warning: a guess: {_counted(cages.guessed, 'drawn cage')} read as killer cages, "
            "since the stored solution obeys them"
        )
    counts = {"cage": cages.left_out, "line": 0, "arrow": 0, "shape": 0}
    for key, noun in _DRAWINGS.items():
        counts[noun] += len(data.get(key) or ())
    lost = [_counted(count, noun) for noun, count in counts.items() if count]
    applied = set(_GLOBALS) - ({"nonconsecutive"} if data.get("overlays") else set())
    lost += [f"the rule {name[:30]!r}" for name in data.get("global") or () if name not in applied]
    cells = (cell for row in data["cells"] for cell in row if cell)
    if any(cell.get("centremarks") or cell.get("pencilMarks") for cell in cells):
        lost.append("its pencil marks")
    if about.get("rules"):
        lost.append("its rules in prose")
    if lost:
        yield (
            "warning: a SudokuPad puzzle is a drawing, and only its typed rules are applied; "
            f"left out: {', '.join(lost)}"
        )


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
