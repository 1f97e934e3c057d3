"""Every format that is read from text, in the order in which they are tried.

To add a format, write its reader in a file of its own, and give its signature a line here.
A reader is named in a lambda, so that its file is loaded only when it is needed.
"""

from sudoku.formats import apps, setters
from sudoku.formats.core.signatures import Document, Fields, Link, Object, keys, site
from sudoku.formats.text import data_sets, grid_lines, puzzle_lines, structured
from sudoku.formats.text.state import Recogniser

_F_PUZZLES = site("f-puzzles.com") + r"|(?:fpuz(?:zles)?)?N4Ig[A-Za-z0-9+/%]{20}"
_SUDOKUPAD = site("sudokupad.app", "crackingthecryptic.com", "sudokupad.svencodes.com")
_PAD_KEYS = ("cellSize", "metadata", "metaData", "cages", "overlays", "underlays")
_ISS = site("sigh.github.io") + "/Interactive-Sudoku-Solver"
_ISS_WORD = r"\.{1,3}(?:Or|And|[A-Z][a-z]+[A-Z][A-Za-z]+|Windoku|Doppelganger)(?![\w~])"
_ISS_TEXT = rf"\s*(?:{_ISS_WORD})*+(?:\.{{1,3}}(?:[A-Z][A-Za-z]*)?~[-\w]|(?<=[a-zV])\s*$)"
_SHORT = site("tinyurl.com", "bit.ly", "git.io", "cracking-the-cryptic.web.app") + "/"
_COACH_SHORT = site("sudoku.coach") + r"/(?:[\w-]+/)?s/"
_ANY_SITE = r"(?:https?://|[\w.-]{1,99}/)\S{0,200}?"
_F_PUZZLES_ELSEWHERE = rf"{_ANY_SITE}(?:fpuz(?:zles)?/?|load=)N4Ig"
_SUDOKUWIKI = site("sudokuwiki.org") + r"/[^?\s]*\?(?:\S*?&)?bd="
_EXCHANGE = site("sudokuexchange.com") + r"/[^?\s]*\?(?:\S*?&)?s="
_PUZZ_LINK = site("puzz.link", "pzv.jp") + rf"/p(?:\.html)?\?|{_ANY_SITE}\?sudoku(?:_\w+)?/"
_SOLO = rf"{_ANY_SITE}solo\.html#\d|(?:[1-8]x[1-8]|\d\d?j)[a-z\d]{{0,9}}"
_SOLO += r"(?::(?=\w*[a-wyz])(?=\w*[\d,])[1-9a-z][\da-z_,]{5}|#\d)"
_XML = r"\s*(?:<\?xml[^<>]*>\s*)?<"
# The first line of a killer's map: a row of cage names, sums such as A=8, or sums among arrows.
_CAGE_NAMES = r"(?=[\s|]*+(?:[A-Za-z]{1,2}\b[\s|,;]*+){6,25}$).*\b([A-WYZa-wyz]{1,2})\W++\1\b"
_CAGE_SUMS = r"\s*(?:[A-Za-z]{1,2} ?[=:] ?\d\d?\b[,; ]*){8,}$"
_CAGE_ARROWS = r"(?=[^<^]*+[<^][^<^]*+[<^])(?=\D*+\d)[\s|]*+(?:(?:\d\d?+|[<>^v])[\s|,]*+){9}$"


def _is_fpuzzles(fields: Fields) -> bool:
    return "grid" in fields and "size" in fields and setters.fpuzzles.is_fpuzzles(fields)


def _is_sudokupad(fields: Fields) -> bool:
    return "cells" in fields and "regions" in fields and not fields.keys().isdisjoint(_PAD_KEYS)


def _is_ipuz(fields: Fields) -> bool:
    return "kind" in fields and "ipuz.org" in str(fields["kind"])


RECOGNISERS = (
    # Known by a signature. These are looked up by `document`, `literal`, `yaml` and `link` below.
    Link(_F_PUZZLES, lambda: setters.fpuzzles.read_link),
    Link(_SUDOKUPAD, lambda: setters.sudokupad.read_link),
    Link(site("sudokumaker.app"), lambda: setters.sudokumaker.read_link),
    Link(_ISS, lambda: setters.iss.reading.read_link),
    Document(_ISS_TEXT, lambda: setters.iss.reading.read_text),
    Link(_SUDOKUWIKI, lambda: apps.sudokuwiki.read_link, has_commas=True),
    Link(_EXCHANGE, lambda: apps.exchange.read_link),
    Link(rf"(?:{_ANY_SITE})?SCv\d+_", lambda: apps.coach.read_link),
    Link(_PUZZ_LINK, lambda: apps.puzzlink.read_link),
    Link(r"\dx\d:d?:k:", lambda: apps.colon_killer.read_link),
    Link(_SOLO, lambda: apps.solo.read_link, has_commas=True),
    Link(_F_PUZZLES_ELSEWHERE, lambda: setters.fpuzzles.read_link),
    Link(rf"{_ANY_SITE}(?:penpa\S*?|m=edit|m=solve)[?#&]p=", lambda: apps.unread.penpa),
    Link(f"{_SHORT}|{_COACH_SHORT}", lambda: apps.unread.short_link),
    Document(r"SAVEFILE:\d+:", lambda: apps.solo.read_save),
    Document(rf"{_XML}(?:!DOCTYPE )?ksudoku", lambda: apps.ksudoku.read_save, end="</ksudoku>"),
    Document(rf'{_XML}Sudoku version="1"', lambda: apps.sdku.read_save, end="</Sudoku>"),
    Document(_CAGE_NAMES, lambda: apps.cage_map.read_map),
    Document(_CAGE_SUMS, lambda: apps.unread.killer_map, end="$"),
    Document(_CAGE_ARROWS, lambda: apps.unread.killer_map, end=r"^\s*$"),
    Object(_is_ipuz, lambda: apps.ipuz.read_file),
    Object(keys("difficulty_category", "cells"), lambda: apps.gnome.read_save),
    Object(keys("backupSchemeVersion"), lambda: apps.libresudoku.read_backup),
    Object(keys("formatVersion", "puzzle"), lambda: setters.sudokumaker.read_file),
    Object(keys("formatVersion", "sudoku"), lambda: setters.sudokumaker.read_file),
    Object(_is_sudokupad, lambda: setters.sudokupad.read_drawing),
    Object(_is_fpuzzles, lambda: setters.fpuzzles.read_fpuzzles),
    # Known by their looks. Each is offered a line in turn, under the input formats named.
    Recogniser(data_sets.header, "auto sukaku line grid"),
    Recogniser(grid_lines.comment, "auto sukaku line grid yaml"),
    Recogniser(data_sets.row, "auto sukaku line"),
    Recogniser(data_sets.row_with_rules, "auto sukaku line"),
    Recogniser(data_sets.grid_in_a_field, "auto sukaku grid"),
    Recogniser(structured.document, "auto sukaku"),
    Recogniser(grid_lines.section, "auto sukaku grid"),
    Recogniser(structured.html, "auto sukaku"),
    Recogniser(structured.xml, "auto sukaku"),
    Recogniser(structured.yaml, "auto sukaku yaml"),
    Recogniser(structured.literal, "auto sukaku"),
    Recogniser(puzzle_lines.wrapped_line, "auto sukaku"),
    Recogniser(puzzle_lines.link, "auto sukaku line"),
    Recogniser(puzzle_lines.sukaku_rows, "auto sukaku line"),
    Recogniser(puzzle_lines.line, "auto sukaku line"),
    Recogniser(puzzle_lines.any_line, "line"),
    Recogniser(grid_lines.sheet_row, "auto sukaku grid"),
    Recogniser(grid_lines.grid_row, "auto sukaku grid"),
    Recogniser(grid_lines.prose, "auto sukaku grid"),
)
