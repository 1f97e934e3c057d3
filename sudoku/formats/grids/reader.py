"""Grids in plain text: which lines belong to which grid."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sudoku.formats.core.cells import Context
from sudoku.formats.core.lookalikes import SAMURAI
from sudoku.formats.grids.labels import with_label_note
from sudoku.formats.grids.rows import BAR, Kind, Line, is_caption, is_stray_number
from sudoku.formats.grids.text_grid import (
    TextGrid,
    box_drawn,
    fault_in,
    rows_among,
    side_by_side,
    text_grid_of,
    usual_width,
)
from sudoku.formats.lines.single import read_word
from sudoku.model.errors import InputError
from sudoku.model.records import Invalid, Record
from sudoku.model.rules import SIZES, Rules, classic

_MOST_LINES = 4 * SIZES[-1] + 3
_LINES_HELD = 2400
_SAMURAI_WIDTHS = [*[18] * 6, *[21] * 3, *[9] * 3, *[21] * 3, *[18] * 6]


class FoundGrid(NamedTuple):
    """A grid, and hints about its role. Simple Sudoku frames a game's progress with stars."""

    item: Record | Invalid
    star_framed: bool = False
    is_line: bool = False


class GridReader:
    """Collects consecutive rows and ruled lines, and then reads them."""

    def __init__(self, context: Context) -> None:
        self.is_certain = False
        """Whether a heading has said that a grid comes next."""
        self._context = context
        self._paragraphs: list[list[Line]] = []
        self._last_kind = Kind.GAP
        self._held = 0

    def __bool__(self) -> bool:
        return bool(self._paragraphs)

    def add(self, line: Line) -> Iterator[FoundGrid]:
        if line.kind is not Kind.GAP:
            # A frame's bottom, and then the next one's top.
            new_frame = line.kind is Kind.RULED_LINE and self._last_kind is Kind.RULED_LINE
            if new_frame or self._last_kind is Kind.GAP or not self._paragraphs:
                self._paragraphs.append([])
            self._paragraphs[-1].append(line)
            self._held += 1
        self._last_kind = line.kind
        if self._is_list_of_small_puzzles():
            yield from self._read(leaving=0)  # Too many for one grid; the fast path can go on.
        elif self._held > _LINES_HELD:
            yield from self._read(leaving=_MOST_LINES)

    def _is_list_of_small_puzzles(self) -> bool:
        paragraphs = self._paragraphs
        is_long = len(paragraphs) == 1 and self._held == SIZES[-1] + 1
        return is_long and bool(self._small_puzzles(paragraphs[0]))

    def finish(self, only_if_whole: bool = False) -> list[FoundGrid]:
        """The grids held. With `only_if_whole`, rows that more rows could complete are kept."""
        before = [*self._paragraphs], self._held
        found = list(self._read(leaving=0))
        if only_if_whole and not (found and isinstance(found[-1].item, Record)):
            self._paragraphs, self._held = before
            return []
        return found

    def _read(self, leaving: int) -> Iterator[FoundGrid]:
        paragraphs = self._paragraphs
        while self._held > leaving:
            count, found = self._first_grids(paragraphs[:_MOST_LINES], more_to_come=leaving > 0)
            self._held -= sum(map(len, paragraphs[:count]))
            del paragraphs[:count]
            yield from found

    def _first_grids(
        self, paragraphs: list[list[Line]], more_to_come: bool
    ) -> tuple[int, list[FoundGrid]]:
        """How many paragraphs the first grid takes, and what they hold."""
        first = paragraphs[0]
        if more_to_come and len(paragraphs) == 1:
            return self._split_long_paragraph(first)
        if not rows_among(first):
            return 1, []
        if count := _samurai_paragraphs(paragraphs):
            return count, [FoundGrid(self._context.invalid(first[0].number, SAMURAI))]
        if found := self._small_puzzles(first):
            return 1, found
        if len(first) <= _MOST_LINES and (text_grid := text_grid_of(first)):
            return 1, [self._found(text_grid, first)]
        if len(first) <= _MOST_LINES and (grids := side_by_side(first)):
            return 1, list(map(self._grid, grids))
        for count, lines in _spans(paragraphs):
            if text_grid := text_grid_of(lines):
                return count, [self._found(text_grid, lines)]
        if found := self._several(first):
            return 1, found
        return self._damaged(paragraphs)

    def _split_long_paragraph(self, lines: list[Line]) -> tuple[int, list[FoundGrid]]:
        """Break a paragraph that goes on and on, after a whole number of grids."""
        rows = rows_among(lines)
        width = max(1, usual_width(rows))
        whole = (len(rows) - 1) // width * width
        end = lines.index(rows[whole]) if whole > 0 else len(lines) - 1
        self._paragraphs[:] = [lines[:end], lines[end:]]
        return self._first_grids([lines[:end]], more_to_come=False)

    def _small_puzzles(self, lines: list[Line]) -> list[FoundGrid]:
        """Lines of 16 or 25 cells are 4x4 or 5x5 puzzles, unless they use a large alphabet."""
        context, options = self._context, self._context.options
        if (
            self.is_certain
            or options.input_format == "grid"
            or any(BAR.search(line.text) for line in lines)
        ):
            return []
        texts = ["".join(line.text.split()).lstrip("'") for line in lines]
        size = {16: 4, 25: 5}.get(sorted(map(len, texts))[len(texts) // 2])
        symbols = set("".join(texts)) - set(".0-*_")
        if not size or options.size not in (None, size) or len(symbols) > size + 2:
            return []
        if len(lines) == size * size and max(symbols, default="") > str(size) and not options.size:
            return []
        return [
            FoundGrid(read_word(text, line.number, context), is_line=True)
            for line, text in zip(lines, texts, strict=True)
        ]

    def _several(self, lines: list[Line]) -> list[FoundGrid]:
        """Grids with nothing between them, or with only a number or a date."""
        rows = rows_among(lines)
        width = usual_width(rows)
        kept: list[Line] = []
        for row in rows:
            between_grids = width in SIZES and not len(kept) % width
            if not (between_grids and is_stray_number(row) and usual_width([row]) != width):
                kept.append(row)
        if width not in SIZES or len(rows) <= width or len(kept) % width:
            return []
        grids = (kept[start : start + width] for start in range(0, len(kept), width))
        return list(map(self._grid, grids))

    def _grid(self, lines: list[Line]) -> FoundGrid:
        text_grid = text_grid_of(lines)
        return self._found(text_grid, lines) if text_grid else self._fault(lines)

    def _damaged(self, paragraphs: list[list[Line]]) -> tuple[int, list[FoundGrid]]:
        """One fault for all the first grid's paragraphs, so that none is read as a new grid."""
        lines = list(paragraphs[0])
        rows = rows_among(lines)
        width, count = usual_width(rows), 1
        for paragraph in paragraphs[1:]:
            more = rows_among(paragraph)
            is_another = len(rows) >= width or len(rows) + len(more) > width + 1
            if (
                is_another
                or (more and abs(usual_width(more) - width) > 1)
                or text_grid_of(paragraph)
            ):
                break
            lines, rows, count = lines + paragraph, rows + more, count + 1
        is_alike = len(rows) > 2 and len({len(row.text) for row in rows}) <= 2
        are_stray = len(rows) <= 4 and not is_alike and all(map(is_stray_number, rows))
        if are_stray or all(map(is_caption, rows)):
            return count, []
        return count, [self._fault(lines)]

    def _fault(self, lines: Sequence[Line]) -> FoundGrid:
        text = "\n".join(line.text for line in lines)
        return FoundGrid(self._context.invalid(*fault_in(lines), text))

    def _found(self, text_grid: TextGrid, lines: Sequence[Line]) -> FoundGrid:
        context, number = self._context, text_grid.rows[0].number
        item = context.attempt(
            number,
            "".join(text_grid.cells),
            lambda: context.record(text_grid.cells, number, _walls(text_grid, lines)),
        )
        if isinstance(item, Record):
            item = with_label_note(item, text_grid.rows[0].text)
        return FoundGrid(item, star_framed=lines[0].text.lstrip().startswith("*--"))


def _samurai_paragraphs(paragraphs: list[list[Line]]) -> int:
    """How many paragraphs a samurai takes, whose gaps are spaces; 0 if they start with none."""
    widths: list[int] = []
    for count, paragraph in enumerate(paragraphs, 1):
        rows = (line.text for line in paragraph[:_MOST_LINES] if line.kind is Kind.ROW)
        widths += (len("".join(BAR.sub("", row).split())) for row in rows)
        if widths != _SAMURAI_WIDTHS[: len(widths)] or widths == _SAMURAI_WIDTHS:
            return count if widths == _SAMURAI_WIDTHS else 0
    return 0


def _spans(paragraphs: list[list[Line]]) -> Iterator[tuple[int, list[Line]]]:
    """The runs of paragraphs from the first that have about as many rows as a row has cells."""
    lines = paragraphs[0]
    sample = rows_among([line for paragraph in paragraphs[:5] for line in paragraph][:12])
    width = usual_width(sample)
    # Between bars, blanks may be spaces, which the width does not count.
    most = max(width, 9 if any(BAR.search(row.text) for row in sample) else 0) + 2
    rows = sum(line.kind is Kind.ROW for line in lines)
    for count, paragraph in enumerate(paragraphs[1:], 2):
        lines = lines + paragraph
        rows += sum(line.kind is Kind.ROW for line in paragraph)
        if rows > most or len(lines) > _MOST_LINES:
            return
        if len(lines) >= width - 2:
            yield count, lines


def _walls(text_grid: TextGrid, lines: Sequence[Line]) -> Rules | None:
    size = len(text_grid.rows)
    ruled = [line.text.strip() for line in lines if line.kind is Kind.RULED_LINE]
    if any(re.search(r"[+┼├┤┬┴┌┐└┘|│]  +[+┼├┤┬┴┌┐└┘|│]", rule) for rule in ruled):
        from sudoku.formats.grids.walls import regions_drawn

        if regions := regions_drawn(text_grid.rows, lines):
            return regions
        if not box_drawn(text_grid):
            raise InputError(
                f"the walls of this grid do not enclose {size} regions of {size} cells"
            )
    box = box_drawn(text_grid)
    return classic(size, box) if box else None
