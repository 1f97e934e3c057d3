"""Loose sheets for a class, each complete in itself, and the teacher's answer key."""

from collections.abc import Iterator, Sequence
from functools import partial

from sudoku.drawing.book.arrangement import Arrangement, arrange_puzzles, shared_rules
from sudoku.drawing.book.contents import Book, Section
from sudoku.drawing.book.grids import (
    Numbered,
    answer_pages,
    draw_puzzle,
    in_pages,
    numbered_sections,
)
from sudoku.drawing.book.prose import Block, draw_blocks, height_of, paragraph
from sudoku.drawing.book.sheet import DARK_GREY, Design, Sheet
from sudoku.drawing.book.text_pages import basic_rules
from sudoku.drawing.figure import BLACK, Area, Stroke
from sudoku.drawing.pdf import Bookmark
from sudoku.drawing.pen import THINNEST, Pen
from sudoku.drawing.pictograms import PICTOGRAMS, draw_pictogram


class Worksheets:
    """Raises `DoesNotFitError` if the paper is too small."""

    def __init__(self, book: Book, design: Design) -> None:
        self._book = book
        self._design = design
        self._sheets: list[tuple[list[Block], Arrangement, Sequence[Numbered]]] = []
        for section, items in zip(
            book.sections, numbered_sections(book, design.language), strict=True
        ):
            head = self._head(section)
            arrangement = arrange_puzzles(design, self._room(head), section, for_children=True)
            self._sheets += [(head, arrangement, page) for page in in_pages(items, arrangement)]
        sheet_of = {
            item.number: number
            for number, (*_, page) in enumerate(self._sheets, 1)
            for item in page
        }
        items = [item for *_, page in self._sheets for item in page]
        self._key = list(
            answer_pages(
                design, items, lambda n: design.language.say("sheet {sheet}", sheet=sheet_of[n])
            )
        )

    def __len__(self) -> int:
        return len(self._sheets)

    def __iter__(self) -> Iterator[Sheet]:
        area, size = self._design.printable(), self._design.size(8)
        for number, (head, arrangement, page) in enumerate(self._sheets, 1):
            sheet = Sheet(self._design, number)
            draw_blocks(head, sheet, area.top)
            for item, square in zip(page, arrangement.squares(self._room(head)), strict=False):
                sheet.postpone(partial(draw_puzzle, square, item, ""))
            label = self._design.language.say("Sheet {sheet}", sheet=number)
            sheet.text(
                area.right, area.bottom - size / 4, label, size, colour=DARK_GREY, anchor="end"
            )
            sheet.bookmarks.append(Bookmark(label))
            yield sheet

    def answer_key(self) -> Iterator[Sheet]:
        for number, (_, paint) in enumerate(self._key, 1):
            sheet = Sheet(self._design, number)
            sheet.add_header_and_number(self._book.title, self._design.language.say("Answer key"))
            paint(sheet)
            yield sheet

    def _room(self, head: list[Block]) -> Area:
        left, top, width, height = self._design.printable()
        used = height_of(head)
        return Area(left, top + used, width, height - used - self._design.size(8))

    def _head(self, section: Section) -> list[Block]:
        design, book = self._design, self._book
        basics = basic_rules(section.entries, design.language)
        shared = shared_rules(section, design.language) or []
        blocks = [
            Block(design.size(10.5) * 3, self._draw_name_line),
            *paragraph(design, book.title, 20, bold=True),
            Block(4),
            *(paragraph(design, book.subtitle, 12, colour=DARK_GREY) if book.subtitle else ()),
            *paragraph(design, " ".join([*basics, *shared])),
        ]
        first = section.entries[0]
        if first.symbols[0] in PICTOGRAMS:
            blocks.append(self._shapes_to_use(first.symbols[: first.puzzle.rules.size]))
        return [*blocks, Block(design.size(8))]

    def _draw_name_line(self, sheet: Sheet, top: float) -> None:
        area, size = sheet.body, self._design.size(10.5)
        baseline, split = top + size * 1.4, area.left + area.width * 0.64
        name, date = self._design.language.say("Name"), self._design.language.say("Date")
        for label, left, right in ((name, area.left, split - size), (date, split, area.right)):
            start = left + sheet.text(left, baseline, label, size, bold=True) + size / 2
            sheet.rule(start, right, baseline + 2, Stroke(BLACK, THINNEST))

    def _shapes_to_use(self, symbols: str) -> Block:
        pitch = min(30, self._design.body().width / len(symbols))

        def draw(sheet: Sheet, top: float) -> None:
            pen = Pen(len(symbols), sheet.body.left, top, pitch)
            for index, symbol in enumerate(symbols):
                draw_pictogram(pen, (index + 0.4, 0.4), symbol, 0.7, solid=True)
            sheet.shapes += pen.shapes

        return Block(pitch * 1.1, draw)
