"""From the lines of one text grid to the text of its cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sudoku.formats.grids.rows import BAR, BARS, HEAVY_BARS, Kind, Line, is_date, is_label_run
from sudoku.model.rules import SIZES

_FIRST_WORD = re.compile(rf"\s*(?:[rR]ow )?[^\s{BARS}]+")
_FIRST_CELL = re.compile(rf"\s*+[{BARS}]\s*+[^\s{BARS}]++\s*+(?=[{BARS}])")
_LAST_WORD = re.compile(rf"(?<![^\s{BARS}])[^\s{BARS}]+\s*$")


class TextGrid(NamedTuple):
    """A grid's rows, with labels blanked out, and their cells."""

    rows: list[Line]
    cells: list[str]


def text_grid_of(lines: Sequence[Line]) -> TextGrid | None:
    """The cells of lines that are exactly one grid, else None."""
    for rows in _readings(lines):
        if len(rows) in SIZES:
            texts = [row.text for row in rows]
            if cells := _written_cells(texts) or _spaced_cells(texts):
                return TextGrid(rows, cells)
    return None


def side_by_side(lines: Sequence[Line]) -> list[list[Line]]:
    """The lines of each grid, where wide gaps part them all into whole grids."""
    parts = [re.split(r" {3,}", line.text.strip()) for line in lines]
    # Fewer lines may be one band of a large grid, with gaps between its boxes.
    if len(lines) < 6 or len(parts[0]) < 2 or len(set(map(len, parts))) > 1:
        return []
    grids = [
        [line._replace(text=text) for line, text in zip(lines, texts, strict=True)]
        for texts in zip(*parts, strict=True)
    ]
    return grids if all(map(text_grid_of, grids)) else []


def _readings(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """The ways to take the lines as rows: with and without labels, a frame or a header."""
    rows = rows_among(lines)
    if len(rows) > SIZES[0] and is_date(rows[0].text) and len(rows) - 1 == usual_width(rows):
        rows = rows[1:]
    inner = _without_column_labels(rows)
    for version in (inner, rows) if inner != rows and _could_be_a_row(rows) else (inner,):
        yield _without_row_labels(version)
        yield version
        yield _inside_frame(version)
    if rows and not _characters(rows[0].text):  # A Markdown table must have a header.
        yield rows[1:] if len(BAR.findall(rows[0].text)) == len(rows) else []
    if sum(line.kind is Kind.RULED_LINE for line in lines) >= 3:
        from sudoku.formats.grids.walls import tall_rows

        yield tall_rows(lines)


def rows_among(lines: Sequence[Line]) -> list[Line]:
    """The lines that hold cells. A line of dashes does if dashes are the other rows' blank."""
    rows = [line for line in lines if line.kind is Kind.ROW]
    written = " ".join(row.text for row in rows)
    if _has_written_blanks(written):  # Then a row with nothing in it is only spacing.
        rows = [row for row in rows if _characters(row.text)]
    if len(rows) == len(lines):
        return rows
    width = usual_width(rows)
    blank_rows = [
        line
        for line in lines
        if line.kind is Kind.DASHES
        and len(dashes := _characters(line.text)) == width
        and dashes[0] in written
    ]
    return rows if len(rows) == width else sorted(rows + blank_rows)


def _has_written_blanks(text: str) -> bool:
    return text.count(".") > 1 or re.search(r"(?<![1-9])0 ?0(?![1-9] )", text) is not None


def usual_width(rows: Sequence[Line]) -> int:
    """The number of cells that most of the rows have."""
    return Counter(_widths(rows)).most_common(1)[0][0] if rows else 0


def _widths(rows: Sequence[Line]) -> list[int]:
    """Each row's words, or its characters where a word is a whole row or box."""
    words = [_words(row.text) for row in rows]
    usual_count = Counter(map(len, words)).most_common(1)[0][0]
    lengths = Counter(len(word) for row in words for word in row)
    usual_length = lengths.most_common(1)[0][0] if lengths else 0
    in_boxes = usual_length > 1 and lengths[usual_length] > 0.8 * lengths.total()
    if usual_count < 4 or (in_boxes and usual_count <= 5):
        return [len("".join(row)) for row in words]
    return [len(row) for row in words]


def _words(text: str) -> list[str]:
    return BAR.sub(" ", text).split()


def _characters(text: str) -> str:
    return "".join(_words(text))


def _without_column_labels(rows: list[Line]) -> list[Line]:
    def counts_columns(row: Line) -> bool:
        words = _words(row.text)
        return any(map(is_label_run, (words, words[1:], list("".join(words)))))

    if not rows or not counts_columns(rows[0]):
        return rows[:-1] if len(rows) > 4 and _is_footer(rows, counts_columns(rows[-1])) else rows
    return rows[1:-1] if _words(rows[0].text) == _words(rows[-1].text) else rows[1:]


def _is_footer(rows: list[Line], counts_columns: bool) -> bool:
    return counts_columns and len(rows) == len(_words(rows[-1].text)) + 1


def _could_be_a_row(rows: list[Line]) -> bool:
    """Whether a first line that counts 1, 2, 3 is written just like the rows below it."""
    return len(rows) > 1 and bool(BAR.search(rows[0].text)) == bool(BAR.search(rows[1].text))


def _without_row_labels(rows: list[Line]) -> list[Line]:
    for pattern in (_FIRST_WORD, _LAST_WORD):
        labels = [pattern.search(row.text) for row in rows]
        if is_label_run([label[0].strip() if label else "" for label in labels]):
            # In a table, the label has a cell of its own, whose outer bar goes with it.
            is_boxed = pattern is _FIRST_WORD and all(_FIRST_CELL.match(row.text) for row in rows)
            span = _FIRST_CELL if is_boxed else pattern
            blanked = (span.sub(lambda label: " " * len(label[0]), row.text, 1) for row in rows)
            rows = [row._replace(text=text) for row, text in zip(rows, blanked, strict=True)]
    return rows


def _inside_frame(rows: list[Line]) -> list[Line]:
    def inside(text: str) -> str:
        bars = [bar.start() for bar in BAR.finditer(text)]
        return " " * bars[0] + text[bars[0] : bars[-1] + 1] if len(bars) > 2 else text

    return [row._replace(text=inside(row.text)) for row in rows]


def _written_cells(texts: list[str]) -> list[str] | None:
    """The cells where each is written out: as a character, or as a word."""
    size = len(texts)
    words = [_words(text) for text in texts]
    if all(len(row) == size for row in words):
        return [word for row in words for word in row]
    if all(sum(map(len, row)) == size for row in words):
        return [character for row in words for word in row for character in word]
    return None


def _spaced_cells(texts: list[str]) -> list[str] | None:
    if _has_written_blanks(" ".join(texts)):
        return None
    from sudoku.formats.grids.spacing import cells_by_position

    return cells_by_position(texts)


def box_drawn(text_grid: TextGrid) -> tuple[int, int] | None:
    """The box that the bars of the rows show, if they all show the same one."""
    size = len(text_grid.rows)
    heavy = any(bar in text_grid.rows[0].text.strip()[1:-1] for bar in HEAVY_BARS)
    counts = {len(_stacks(row.text, HEAVY_BARS if heavy else BARS)) for row in text_grid.rows}
    stacks = counts.pop()
    is_box = not counts and 1 < stacks < size and not size % stacks
    return (stacks, size // stacks) if is_box else None


def _stacks(text: str, bars: str) -> list[str]:
    return re.split(f"[{bars}]+", text.strip().strip(BARS))


def fault_in(lines: Sequence[Line]) -> tuple[int, str]:
    """The line at which the lines fail to be a grid, and the cause."""
    rows = _without_row_labels(_without_column_labels(rows_among(lines))) or list(lines)
    width = usual_width(rows)
    widths = _widths(rows)
    odd = [index for index, each in enumerate(widths) if each != width]
    if len(rows) == 1 and "#" in rows[0].text and width > SIZES[-1]:
        cause = "# starts a comment, so it cannot be the blank; write a dot for each blank cell"
    elif len(rows) == 1 and width > SIZES[-1]:
        cause = f"these {width} cells cannot be read; write a digit or a dot for each"
    elif len(rows) == 1:
        cause = f"there are {width} cells: too few for a puzzle, and no more rows follow"
    elif odd and (len(odd) > len(rows) / 3 or width < len(rows) - 2):
        cause = "the rows of this grid do not line up; write a dot for each blank cell"
    elif odd:
        cause = f"row {odd[0] + 1} has {widths[odd[0]]} cells, and the other rows have {width}"
        return rows[odd[0]].number, cause
    else:
        cause = f"this grid has {len(rows)} rows of {width} cells, and must be square"
    return rows[0].number, cause
