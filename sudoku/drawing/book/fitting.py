"""Lays a book out, or finds which changed options would make it fit the page."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import TypeVar

from sudoku.drawing.book.arrangement import DoesNotFitError
from sudoku.drawing.book.contents import PER_PAGE, Book
from sudoku.drawing.book.paper import INCH, Paper, paper_named
from sudoku.drawing.book.sheet import Design
from sudoku.model.errors import InputError
from sudoku.model.messages import Option, joined

Pages = TypeVar("Pages")

_USUAL_PAPERS = ("A5", "6x9in", "7x10in", "8x10in", "Letter", "A4")


def laid_out(layout: Callable[[Book, Design], Pages], book: Book, design: Design) -> Pages:
    """The layout, or an `InputError` that names only such changes as were tried and do fit."""

    def fits(book: Book, design: Design) -> bool:
        try:
            layout(book, design)
        except DoesNotFitError:
            return False
        return True

    try:
        return layout(book, design)
    except DoesNotFitError as error:
        remedies = joined(" or ", _remedies(book, design, fits)) or "a shorter text"
        raise InputError(
            f"a page of {design.paper.name} has no room for {error} in type of "
            f"{design.least_type:g} pt or more; it would fit with ",
            remedies,
        ) from None


def _remedies(book: Book, design: Design, fits: Callable[[Book, Design], bool]) -> Iterator[Option]:
    for most in reversed(PER_PAGE):
        sections = [
            s._replace(per_page=s.per_page and min(s.per_page, most)) for s in book.sections
        ]
        if fits(book._replace(sections=sections), design):
            yield Option("per_page", most)
            break
    for paper in _larger_papers(design.paper):
        if fits(book, design._replace(paper=paper)):
            yield Option("page", paper.name)
            break
    if design.large_print and fits(book, design._replace(large_print=False)):
        yield Option("large_print", False)


def _larger_papers(paper: Paper) -> Iterator[Paper]:
    yield from map(paper_named, _USUAL_PAPERS)
    for inches in range(max(9, ceil(paper.width / INCH)), 49):
        yield paper_named(f"{inches}x{round(inches * 1.4)}in")
