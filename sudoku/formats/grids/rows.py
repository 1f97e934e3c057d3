"""What one line of a text grid is: a row of cells, a ruled line, or neither."""

import re
from enum import Enum, auto
from typing import NamedTuple

from sudoku.formats.core.alphabets import BLANKS

BARS = "|¦│┃║╎┆┊"
BAR = re.compile(f"[{BARS}]")
HEAVY_BARS = "┃║"

_FRAME = re.compile(r"[-=+*_.:'`~#/\\,|!¦ \t─-╿]+")
_STROKE = re.compile(f"[-=_~]|(?![{BARS}])[─-╿]")
_LABEL = re.compile(r"\s*(?:(?:[rR](?:ow)? ?)?\d{1,2}[:.)]?|[A-Za-z][:.)]?)\s")
_EDGE = f"{BARS}+─-╿"
_BESIDE_A_FRAME = re.compile(
    rf"(\s*+[{_EDGE}].{{7,}}[{_EDGE}]) {{2,}}+(?=.*(?:[a-z]{{2}}|:))(?![a-p ]+$)[^{_EDGE}]+"
)
"""A line of a closed frame, and some words to its right."""


class Kind(Enum):
    ROW = auto()
    RULED_LINE = auto()
    DASHES = auto()
    """One character repeated: a ruled line or a row of blanks, depending on the other rows."""
    GAP = auto()


class Line(NamedTuple):
    number: int
    text: str
    kind: Kind
    is_listed: bool = False
    """Whether it stands in a list of puzzles, where even a damaged line must be reported."""


def as_row(text: str) -> str:
    """The line without the quotes of a table, and with its boxes and cells marked by bars."""
    text = re.sub(r"(?<!\s)\s++(?:<-|<=|←|//).*", "", text)  # A remark.
    if framed := _BESIDE_A_FRAME.fullmatch(text):
        text = framed[1]
    if quoted := re.fullmatch(r"""[\s,;]*+(["']?)([^"',;]++)\1[\s,;]*+""", text):
        text = quoted[2] if re.search("[\"',;]", text) else text
    if "|" in text:
        text = text.replace('""', "")
    if text.count("!") > 1:
        text = re.sub(r"(?<!\S)!(?!\S)", "|", text)
    if re.fullmatch(r"\s*+(\[.\]\s*+){4,25}", text):
        return "|" + "|".join(re.findall(r"\[(.)\]", text)) + "|"
    return text.expandtabs() if BAR.search(text) or "\t" not in text else " ".join(text.split())


def kind_of(text: str, symbols: str | None = None) -> Kind | None:
    """None for a line that is no part of a grid."""
    content = "".join(BAR.sub("", text).split())
    if not content:
        return Kind.ROW if len(BAR.findall(text)) >= 1 + (text.strip() == text) else Kind.GAP
    if len(set(content)) == 1 and content[0] in "-_*" and len(content) >= 3:
        return Kind.DASHES
    if _FRAME.fullmatch(text) and _STROKE.search(text) and not _is_marked_blanks(text):
        return Kind.RULED_LINE
    if _is_row(text, symbols or ""):
        return Kind.ROW
    label = _LABEL.match(text)
    return Kind.ROW if label and _is_row(text[label.end() :], symbols or "") else None


def is_grid_text(field: str) -> bool:
    """Whether one field of a table holds the rows of a grid."""
    lines = field.splitlines()[:99]
    rows = [line for line in lines if kind_of(line) is Kind.ROW] if len(lines) >= 4 else []
    return len(rows) >= 4 and not any(re.search(r"[\w.*-]{26}", row) for row in rows)


def _is_marked_blanks(text: str) -> bool:
    return text.count(". ") > 3 and "--" not in text


def _is_row(text: str, symbols: str) -> bool:
    parts = BAR.split(text)
    if len(parts) > 3 and len(parts[0].split()) <= 1:
        text = " ".join(parts[1:-1])  # A label or a remark may stand outside the frame.
    words = BAR.sub(" ", text).split()
    content = "".join(words)
    cell_like = sum(c.isdecimal() or c in BLANKS or c in symbols or c in "()[]#+" for c in content)
    if len(parts) > 1 and cell_like >= 0.6 * len(content):
        return True
    if len(content) < 4:
        return False
    return cell_like >= 0.75 * len(content) or _is_lettered(words, barred=len(parts) > 1)


def _is_lettered(words: list[str], barred: bool) -> bool:
    """Whether words with letters in them are cells rather than prose."""
    if all(re.fullmatch(r"u\d|\d+|\.|None|null", word) for word in words):
        return True
    content = "".join(words)
    if not re.fullmatch(r"[A-Y0-9._*?()\[\]-]+|[a-y0-9._*()-]+", content):
        return False
    lengths = set(map(len, words))
    if lengths == {1} or (barred and (not content.islower() or len(lengths) == 1)):
        return True
    if len(words) >= 10 and all(is_ascending(word.strip("*()[]?")) for word in words):
        return True
    symbols = re.sub(r"[._*0-]", "", content)
    hardly_repeats = len(set(symbols)) >= len(symbols) - 1
    within_reach = max(symbols.upper(), default="") <= chr(ord("A") + len(content))
    return max(lengths) - min(lengths) <= 1 and hardly_repeats and within_reach


def is_stray_number(row: Line) -> bool:
    """Whether a line has digits enough for a row, but is more likely a date, a count or a score."""
    cells = "".join(row.text.split())
    has_dots_for_blanks = ".." in cells and cells.replace(".", "").isdecimal()
    if row.is_listed or has_dots_for_blanks or BAR.search(cells) or len(row.text.strip()) > 50:
        return False
    is_date = re.fullmatch(r"\d{1,4}([-./])\d\d?\1\d{1,4}", cells)
    has_a_usual_length = min(abs(len(cells) - size) for size in (9, 16, 25)) <= 1
    return bool(is_date) or not has_a_usual_length or bool(re.search(r"[/:()+]", cells))


def is_caption(row: Line) -> bool:
    """Whether a line is a title, a header or an empty row of a table whose separator is a bar."""
    has_no_cells = re.fullmatch(r"\D*+\d{0,4}+\D*+", row.text) and ".." not in row.text
    return bool(has_no_cells and "|" in row.text and re.search(r"\|\||\|\d+$|[a-z]{3}", row.text))


def is_date(text: str) -> bool:
    """Whether a line is a date with its year in full, as few rows of a grid are."""
    year, day = r"(?:19|20)\d\d", r"[0-3]?\d"
    forms = rf"{day}([-./]){day}\1{year}|{year}([-./]){day}\2{day}|{year}[01]\d[0-3]\d"
    return re.fullmatch(forms, text.strip()) is not None


def is_ascending(word: str) -> bool:
    """Whether a word could be a cell's pencil marks."""
    return list(word) == sorted(set(word)) and (len(word) == 1 or "." not in word)


def is_label_run(labels: list[str]) -> bool:
    """Whether the words count rows or columns: 1 2 3, 0 1 2, A B C or r1 r2 r3."""
    bare = [re.sub(r"(?i)^(?:row|col(?:umn)?|[rc]) ?(?=\d)|[:.)]$", "", each) for each in labels]
    count = len(bare)
    if count < 4 or bare[0] not in ("0", "1", "A", "a"):
        return False
    runs = (
        [str(number) for number in range(count)],
        [str(number) for number in range(1, count + 1)],
        list("ABCDEFGHIJKLMNOPQRSTUVWXY"[:count]),
        list("ABCDEFGHJKLMNOPQRSTUVWXYZ"[:count]),
    )
    return [each.upper() for each in bare] in runs
