"""From an order to the bytes of a book, or of worksheets and their key."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

from sudoku.drawing.book.arrangement import DoesNotFitError
from sudoku.drawing.book.binding import BoundBook
from sudoku.drawing.book.contents import Book
from sudoku.drawing.book.cover import cover
from sudoku.drawing.book.fitting import laid_out
from sudoku.drawing.book.lesson import LessonSheets
from sudoku.drawing.book.paper import INCH, paper_named
from sudoku.drawing.book.sheet import Design, Sheet
from sudoku.drawing.book.worksheets import Worksheets
from sudoku.drawing.language import language_in, language_named
from sudoku.drawing.pdf import Page, RenderedPage, assembled, rendered
from sudoku.drawing.typeface import Typeface
from sudoku.formats.writing import write
from sudoku.model.budget import Budget
from sudoku.model.chance import fresh_seed
from sudoku.model.errors import InputError
from sudoku.model.messages import Message, Option
from sudoku.model.records import Record
from sudoku.ports import Rater, Runner, Solver
from sudoku.services.books.examples import examples_of
from sudoku.services.books.lessons import lesson_of
from sudoku.services.books.order import BookOrder, as_input, check_takes_puzzles
from sudoku.services.books.outputs import BookFiles, saved_format
from sudoku.services.books.puzzles import BookRater, Progress, Tracker
from sudoku.services.books.sections import SectionFiller
from sudoku.services.books.texts import paragraphs_in
from sudoku.services.exclusions import ExclusionService
from sudoku.services.generating import GeneratingService
from sudoku.services.inputs import InputService
from sudoku.services.lessons import LessonService
from sudoku.services.pacing import in_groups

_SHEETS_PER_TASK = 8


class Printed(NamedTuple):
    pdf: bytes
    answer_key: bytes | None
    """For worksheets; a book has its answers at the back."""
    puzzles: int
    pages: int
    seed: str | None
    """None if no puzzle was generated."""
    notes: Sequence[str]
    cover: bytes | None = None
    records: Sequence[Record] = ()
    """The puzzles in the order of print."""

    def saved_as(self, format: str) -> bytes:
        return b"".join(write(self.records, format))

    def contents_of(self, files: BookFiles) -> list[bytes]:
        """The bytes to write to each of `files.paths`."""
        saved = self.saved_as(saved_format(files.puzzles)) if files.puzzles else None
        contents = self.pdf, self.answer_key, self.cover, saved
        return [data or b"" for path, data in zip(files, contents, strict=True) if path]


class _Untracked:
    def advance(self, count: int = 1) -> None:
        """No progress is shown."""


class BookService:
    def __init__(
        self,
        generating: GeneratingService,
        inputs: InputService,
        solver: Solver,
        rater: Rater,
        runner: Runner,
        exclusions: ExclusionService,
        lessons: Callable[[], LessonService],
        timeout: float,
        title: str,
        page: str,
    ) -> None:
        self._generating = generating
        self._inputs = inputs
        self._solver = solver
        self._rater = rater
        self._runner = runner
        self._exclusions = exclusions
        self._lessons = lessons
        self._budget = Budget(timeout or None)
        self._title = title
        self._page = page

    def make(
        self,
        order: BookOrder,
        supplied: Iterable[Record] | None = None,
        track: Tracker = lambda stage, parts: nullcontext(_Untracked()),
        with_cover: bool = False,
    ) -> Printed:
        """Sections draw on the `supplied` puzzles if there are any, and are generated if not."""
        if supplied is not None:
            check_takes_puzzles(order)
        typeface = Typeface(order.font, order.bold_font)
        design, seed = self._design(order, typeface), order.seed or fresh_seed()
        book, filler = self._empty_book(order, design), self._filler(order, design, track)
        generated = [each for each in order.sections if supplied is None and not each.puzzles]
        if order.lesson:
            count = order.usual.count
            lesson, records = lesson_of(self._lessons(), order.lesson, count, seed, track)
            book = book._replace(lesson=lesson)
        else:
            if generated:  # What cannot be made or cannot fit is refused before the long work.
                blank = book._replace(sections=list(map(filler.placeholder, generated)))
                _cover(order, blank, design, len(_layout(order, blank, design)), with_cover)
            book = book._replace(sections=filler.sections(supplied, seed))
            book = book._replace(examples=examples_of(book.entries, self._solver, self._budget))
            records = filler.records
        pages, key, cover_pdf = _layout(order, book, design), None, None
        with track("Laying out", len(pages)) as progress:
            pdf = self._pdf(pages, typeface, book, progress)
        if isinstance(pages, Worksheets):
            title = design.language.say("{title}: answer key", title=book.title)
            key = self._pdf(pages.answer_key(), typeface, book._replace(title=title), _Untracked())
        if page := _cover(order, book, design, len(pages), with_cover):
            cover_pdf = assembled(
                rendered([page], typeface), typeface, book.title, book.author or ""
            )
        notes = [*filler.notes, *_untranslated(design)]
        if not with_cover and (order.blurb or order.spine):
            unused = Option("blurb" if order.blurb else "spine")
            notes.append(Message(unused, " was not used: it is for a ", Option("cover")))
        used_seed = seed if generated or order.lesson else None
        return Printed(pdf, key, len(records), len(pages), used_seed, notes, cover_pdf, records)

    def _design(self, order: BookOrder, typeface: Typeface) -> Design:
        own, printer = order.translation, order.printer
        language = language_in(own) if own else language_named(order.language)
        paper = paper_named(order.page or self._page)
        design = Design(paper, typeface.width, order.large_print, language=language)
        if printer is None:
            return design
        printer.check_paper(paper)
        margin = printer.least_margin + 0.05  # Half of a thick line lies outside its grid.
        return design._replace(least_margin=margin, fewest_pages=printer.fewest_pages)

    def _empty_book(self, order: BookOrder, design: Design) -> Book:
        front = order.subtitle, order.author, order.imprint
        book = Book(
            order.title or self._title,
            (),
            *front,
            order.first_number,
            preface=paragraphs_in(order.preface, headed=True),
            afterword=paragraphs_in(order.afterword, headed=True),
            blurb=paragraphs_in(order.blurb, headed=False),
        )
        for text in (book.title, *filter(None, front), *book.preface, *book.afterword, *book.blurb):
            design.lines(text, design.paper.width, 1)  # Raises if the font lacks a character.
        return book

    def _filler(self, order: BookOrder, design: Design, track: Tracker) -> SectionFiller:
        excluded = self._exclusions.read(
            list(map(as_input, order.exclude)), order.usual.read_options
        )
        rater = BookRater(
            self._solver, self._rater, self._budget, order.allow_disguises, order.is_graded
        )
        collaborators = self._generating, self._inputs, rater, self._runner
        return SectionFiller(order, design.language, excluded, *collaborators, track)

    def _pdf(
        self, sheets: Iterable[Sheet], typeface: Typeface, book: Book, progress: Progress
    ) -> bytes:
        def pages() -> Iterator[RenderedPage]:
            for chunk in self._runner.map(
                partial(_rendered, typeface), in_groups(sheets, _SHEETS_PER_TASK)
            ):
                yield from chunk
                progress.advance(len(chunk))

        return assembled(pages(), typeface, book.title, book.author or "")


def _layout(order: BookOrder, book: Book, design: Design) -> BoundBook | Worksheets | LessonSheets:
    if order.lesson:
        return laid_out(LessonSheets, book, design)
    if order.worksheet:
        return laid_out(Worksheets, book, design)
    pages = laid_out(BoundBook, book, design)
    if order.printer:
        order.printer.check_pages(len(pages), design.paper)
    return pages


def _cover(order: BookOrder, book: Book, design: Design, pages: int, wanted: bool) -> Page | None:
    if not (wanted and order.printer):
        return None
    spine = order.spine or pages * order.printer.page_thickness * INCH
    try:
        return Page(cover(book, design, spine, pages >= order.printer.pages_for_spine_text))
    except DoesNotFitError as error:
        raise InputError(f"there is no room for {error}; make it shorter") from None


def _untranslated(design: Design) -> Iterator[str]:
    for english in sorted(design.language.untranslated):
        yield f"left in English, as the catalogue lacks it: {english}"


def _rendered(typeface: Typeface, sheets: list[Sheet]) -> list[RenderedPage]:
    return rendered(map(Sheet.page, sheets), typeface)
