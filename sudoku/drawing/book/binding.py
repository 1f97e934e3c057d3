"""A whole book: its pages in order, with wider inner margins the thicker it is."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from sudoku.drawing.book import rules_page, text_pages
from sudoku.drawing.book.arrangement import Arrangement, arrange_puzzles
from sudoku.drawing.book.contents import Book, Section
from sudoku.drawing.book.grids import (
    Numbered,
    answer_pages,
    draw_puzzle,
    in_pages,
    numbered_sections,
)
from sudoku.drawing.book.paper import GUTTERS
from sudoku.drawing.book.prose import flowed
from sudoku.drawing.book.sheet import Design, Painter, Sheet
from sudoku.drawing.pdf import Bookmark


class _PlannedPage(NamedTuple):
    paint: Painter | None
    bookmarks: list[Bookmark]
    part: str | None = None
    """The part's name for the running head. If None, the page has no head and no number."""


class BoundBook:
    """Raises `DoesNotFitError` if the paper is too small."""

    def __init__(self, book: Book, design: Design) -> None:
        self._book = book
        self._say = design.language.say
        for most_pages, gutter in GUTTERS:
            self._design = design._replace(gutter=gutter)
            self._plan()
            if len(self) <= most_pages:
                break

    def __len__(self) -> int:
        return len(self._pages)

    def __iter__(self) -> Iterator[Sheet]:
        for number, planned in enumerate(self._pages, 1):
            sheet = Sheet(self._design, number)
            sheet.bookmarks += planned.bookmarks
            if planned.part is not None:
                sheet.add_header_and_number(self._book.title, planned.part)
            if planned.paint:
                planned.paint(sheet)
            yield sheet

    def _plan(self) -> None:
        design, book = self._design, self._book
        self._pages: list[_PlannedPage] = []
        self._part_starts: list[int] = []
        self._puzzle_page: dict[int, int] = {}
        self._answer_page: dict[int, int] = {}
        # The grids come first, since they are the likeliest not to fit.
        arrangements = [arrange_puzzles(design, design.body(), s, False) for s in book.sections]
        sections = numbered_sections(book, design.language)
        self._add_front_matter(sections)
        for section, items, arrangement in zip(book.sections, sections, arrangements, strict=True):
            self._add_section(section, items, arrangement)
        self._add_answers([item for items in sections for item in items])
        self._add_own_text(book.afterword)
        self._add_padding()

    def _add(
        self, painters: Iterable[Painter], bookmark: str | None, part: str | None = None
    ) -> None:
        for index, paint in enumerate(painters):
            self._pages.append(
                _PlannedPage(paint, [Bookmark(bookmark)] if bookmark and not index else [], part)
            )

    def _start_part(self) -> None:
        """Record that the next part in the table of contents starts on the next page."""
        self._part_starts.append(len(self) + 1)

    def _add_own_text(self, paragraphs: Sequence[str]) -> None:
        if paragraphs:
            self._start_part()
            blocks = text_pages.own_text(self._design, paragraphs)
            self._add(flowed(self._design, blocks), paragraphs[0], part=paragraphs[0])

    def _add_padding(self) -> None:
        """Add pages until their number is even, and as great as the printer needs."""
        while len(self) + 1 < self._design.fewest_pages:
            self._pages.append(_PlannedPage(text_pages.ruled_lines, [], self._say("Notes")))
        if len(self) % 2:
            self._pages.append(_PlannedPage(None, []))

    def _add_front_matter(self, sections: list[list[Numbered]]) -> None:
        design, book = self._design, self._book
        self._add(flowed(design, text_pages.title_page(design, book), space_above=0.42), book.title)
        self._add(flowed(design, text_pages.imprint(design, book), space_above=1), None)
        how_to_play = self._say("How to play")
        parts = [
            *((heading, "") for heading in book.preface[:1]),
            (how_to_play, ""),
            *zip((each.title for each in book.sections), map(self._span, sections), strict=True),
            (self._say("Answers"), ""),
            *((heading, "") for heading in book.afterword[:1]),
        ]
        rows = [
            (title, remark, partial(self._part_starts.__getitem__, index))
            for index, (title, remark) in enumerate(parts)
        ]
        self._add(flowed(design, text_pages.contents(design, rows)), self._say("Contents"))
        self._add_own_text(book.preface)
        self._start_part()
        blocks = rules_page.how_to_play(design, book)
        self._add(flowed(design, blocks), how_to_play, part=self._say("Rules"))

    def _add_section(
        self, section: Section, items: list[Numbered], arrangement: Arrangement
    ) -> None:
        self._start_part()
        opening = list(text_pages.section_opening(self._design, section, self._span(items)))
        self._add(flowed(self._design, opening, space_above=0.38), section.title)
        for page in in_pages(items, arrangement):
            bookmarks = [Bookmark(self._design.puzzle_name(item.number), level=1) for item in page]
            paint = partial(self._paint_puzzles, page, arrangement)
            self._pages.append(_PlannedPage(paint, bookmarks, section.title))
            self._puzzle_page |= {item.number: len(self) for item in page}

    def _paint_puzzles(
        self, page: Sequence[Numbered], arrangement: Arrangement, sheet: Sheet
    ) -> None:
        for item, square in zip(page, arrangement.squares(sheet.body), strict=False):
            reference = self._say("Answer on page {page}", page=self._answer_page[item.number])
            sheet.postpone(partial(draw_puzzle, square, item, reference))

    def _add_answers(self, items: list[Numbered]) -> None:
        self._start_part()
        opening, title = text_pages.answers_opening(self._design), self._say("Answers")
        self._add(flowed(self._design, opening, space_above=0.38), title)
        pages = answer_pages(
            self._design, items, lambda n: self._say("page {page}", page=self._puzzle_page[n])
        )
        for page, paint in pages:
            self._pages.append(_PlannedPage(paint, [Bookmark(self._span(page), level=1)], title))
            self._answer_page |= {item.number: len(self) for item in page}

    def _span(self, items: Sequence[Numbered]) -> str:
        first, last = items[0].number, items[-1].number
        if first == last:
            return self._design.puzzle_name(first)
        return self._say("Puzzles {first} to {last}", first=first, last=last)
