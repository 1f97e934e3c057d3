"""A whole puzzle on one line, among whatever else the line holds."""

import re
from collections.abc import Sequence
from math import isqrt

from sudoku.formats.core.alphabets import BLANKS
from sudoku.formats.core.cells import Context
from sudoku.formats.core.lookalikes import TRIPLES_NOTE, clues_listed
from sudoku.formats.core.records import with_note
from sudoku.formats.grids.rows import BAR, is_ascending
from sudoku.model.errors import InputError
from sudoku.model.messages import Option
from sudoku.model.records import Invalid, Record
from sudoku.model.rules import SIZES

_LONGEST_ROW = SIZES[-1]
_SUKAKU_SIZES = {size**3: size for size in SIZES[1:]}  # A 4x4 Sukaku is as long as an 8x8 puzzle.
_WORD = re.compile(r"""[^\s,;:|=#"'`()\[\]{}<>/&]+""")
_ROUNDED = re.compile(r"(?<![\w.])\d(?:[.,]\d+)?[eE]\+?(?:1[4-9]|[2-9]\d|\d{3})(?![\w.])")
_ROUNDED_CAUSE = (
    "a spreadsheet has rounded this puzzle as if it were a number, and its digits are lost; "
    "go back to the original, and import its column as text"
)
_NOT_CELLS = re.compile(f"[^1-9{re.escape(BLANKS)}]")


def puzzles_on(text: str, number: int, context: Context) -> list[Record | Invalid]:
    """The puzzles on a line; none if it is a row of a grid, or prose."""
    if re.match(r"\s*:\d{4}[-\w]*:[\dx]*:", text):
        from sudoku.formats.lines.hodoku import read_library_line

        return [context.attempt(number, text, lambda: read_library_line(text, number, context))]
    code = re.split(r"\s#", text, maxsplit=1)[0] if "|" not in text else text
    if _has_spaces_for_blanks(code):
        return [context.attempt(number, text, lambda: context.record(code, number))]
    if re.fullmatch(r"\W*+(\d{3}\W++){16,80}+(\d{3})?", code) and (
        listed := clues_listed(re.sub(r"\D", "", code))
    ):
        return [with_note(read_word(listed, number, context), TRIPLES_NOTE)]
    words = _puzzle_words(code, context)
    if (rounded := _ROUNDED.search(code)) and all(map(is_complete, words)):
        return [context.invalid(number, f"{rounded[0]}: {_ROUNDED_CAUSE}", text)]
    if words:
        return [read_word(word, number, context) for word in words]
    if small := _small_puzzle(code, context):
        return [read_word(small, number, context)]
    if cells := _separated_cells(code):
        return [context.attempt(number, text, lambda: context.record(cells, number))]
    return []


def read_word(word: str, number: int, context: Context) -> Record | Invalid:
    """The puzzle that is written without spaces."""
    return context.attempt(number, word, lambda: _record_of(word, number, context))


def _record_of(word: str, number: int, context: Context) -> Record:
    size = _SUKAKU_SIZES.get(len(word))
    if len(word) == 4**3 and (
        context.options.size == 4 or context.options.input_format == "sukaku"
    ):
        size = 4
    if size:
        from sudoku.formats.core.sukaku import read_sukaku

        return read_sukaku(word, size, number, context)
    if _is_packed(word):
        from sudoku.formats.apps.sudokuwiki import read_packed

        return read_packed(word, number, context)
    if word.count("+") in range(3, _LONGEST_ROW) and len(set(map(len, word.split("+")))) == 1:
        word = word.replace("+", "")
    if is_rounded(word) and not context.options.input_format:
        raise InputError(
            _ROUNDED_CAUSE, " (if it really is so, give ", Option("input_format", "line"), ")"
        )
    if 700 < len(word) < 760:
        raise InputError(f"there are {len(word)} characters, and a pencil-mark line has 729")
    if len(word) == 82 and word.endswith("."):
        raise InputError(
            "there are 82 cells, and a 9x9 puzzle has 81; if the last dot is a full stop, remove it"
        )
    record = context.record(word, number)
    if record.puzzle.rules.size in (7, 8) and not context.options.size and record.puzzle.clashes():
        note = f"these {len(word)} cells clash; is this a 9x9 puzzle that was cut short?"
        return with_note(record, note)
    return record


def is_rounded(word: str) -> bool:
    """Whether this is a long number of which only the 15 or so digits of a float are left."""
    kept = word.rstrip("0")
    significant = len(kept) in range(10, 18) and len(kept) - kept.count("0") >= 3
    return len(word) > 60 and word.isdecimal() and word[0] != "0" and significant


def _is_packed(word: str) -> bool:
    return re.fullmatch(r"[A-Z]9B[0-9a-z]{150,170}|(?=.*[a-v])[0-9a-v]{162}", word) is not None


def _puzzle_words(text: str, context: Context) -> list[str]:
    """The longest words that are made of cells, without the solution that may stand beside them."""
    words = [
        _unpunctuated(word) for word in _WORD.findall(text) if _looks_like_a_puzzle(word, context)
    ]
    if len(words) < 2:
        return words
    longest = max(map(len, words))
    # A puzzle that has lost its leading zeros is shorter than its solution, as a hash may be.
    words = [
        word for word in words if len(word) >= longest * (0.85 if _NOT_CELLS.search(word) else 0.6)
    ]
    return [word for word in words if not is_complete(word)] or words[:1]


def _unpunctuated(word: str) -> str:
    """Without a list's `1.` or a sentence's full stop, where the blank is plainly not a dot."""
    cells = word
    if word.count(".") <= 2:
        cells = re.sub(r"^\d{1,4}\.|[.!?]$", "", word)
    blanks = max(map(cells.count, "0-_*xX"))
    return cells if blanks > isqrt(len(word)) and not {".", "?"} & set(cells) else word


def _looks_like_a_puzzle(word: str, context: Context) -> bool:
    if len(word) <= _LONGEST_ROW or re.search(r"[─-╿]", word):
        return False
    if not word.strip("-_*+.xX?"):  # A ruled line, unless it is the empty puzzle.
        return not word.strip(".") and _has_a_grid_length(word)
    unknown = "".join(_NOT_CELLS.findall(word)).strip(context.options.symbols or "+")
    if len(unknown) <= len(word) / 8 or _is_packed(word):
        return True
    in_one_case = unknown.isupper() or unknown.islower()
    blanks = max(map(word.count, "._-*0"))
    return in_one_case and (blanks > len(word) / 3 or (len(word) > 72 and _has_a_grid_length(word)))


def _small_puzzle(text: str, context: Context) -> str | None:
    """A 4x4 or 5x5 line, where something says that it is not a row of a larger grid."""
    line = re.fullmatch(
        r"""\s*(\d+[.)]\s+)?['"]?([0-4._*-]{16}|[0-5._*-]{25})([\s,;:"].*)?""", text
    )
    if not line or not line[2].strip("_*-"):
        return None
    return line[2] if line[1] or (line[3] or "").strip() or context.options.size in (4, 5) else None


def _has_a_grid_length(word: str) -> bool:
    return any(abs(len(word) - size * size) <= 2 for size in SIZES)


def is_complete(word: str) -> bool:
    size = isqrt(len(word))
    return word.isalnum() and len(set(word)) == size and word.count(word[0]) == size


def _has_spaces_for_blanks(text: str) -> bool:
    if len(text) != 81 or not re.fullmatch(r"[1-9 ]+", text):
        return False
    runs = text.split()
    is_row_of_marks = len(runs) == 9 and all(map(is_ascending, runs))
    return len(runs) > 3 and not is_row_of_marks


def _separated_cells(text: str) -> Sequence[str]:
    """The cells of a puzzle that is written with something between its cells or its rows."""
    text = re.sub(r"^\s*[A-Za-z][\w ]*[:=]", "", text).strip(" \"'")
    if not re.search(r"[^\W_]|\. ?\.", text):
        return ()
    delimiter = max(",;\t", key=text.count)
    if text.count(delimiter) >= 60:
        return _fields(text, delimiter)
    words = re.findall(r"[^\s,;/|+\"']+", text)
    if len(words) > _LONGEST_ROW + 5 and not BAR.search(text.replace("|", "")):
        cell_like = sum(len(word) == 1 or word.isdecimal() for word in words)
        return words if cell_like > 0.8 * len(words) else ()
    return _joined_rows(words)


def _fields(text: str, delimiter: str) -> list[str]:
    """A field for each cell, without the solution that may follow them."""
    fields = [field.strip(" \"'") for field in text.split(delimiter)]
    values = [field for field in fields if re.fullmatch(r".|-?\d+(\.0)?", field)]
    if len(values) < 12 or len(values) + fields.count("") < 0.9 * len(fields):
        return []
    if fields.count("") == 1 and not fields[-1]:
        fields.pop()
    half = len(fields) // 2
    return fields[:half] if is_complete("".join(fields[half:])) else fields


def _joined_rows(words: list[str]) -> str:
    """The cells of words that are all rows or all boxes, even if one is a cell short."""
    joined = "".join(words)
    if len(joined) < 35 or len(words) < 3 or all(map(is_ascending, words)):
        return ""
    lengths = sorted(map(len, words))
    even = lengths[0] >= 2 and lengths[-1] - lengths[0] <= 1 and lengths[-1] > 2
    of_cells = len(_NOT_CELLS.findall(joined)) <= 1 or (len(words) > 9 and "." in joined)
    return joined if even and of_cells else ""
