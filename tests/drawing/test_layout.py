import pytest

from features.steps.pdf_pages import Pdf
from sudoku.drawing.book.binding import BoundBook
from sudoku.drawing.book.contents import Book, Entry, Section
from sudoku.drawing.book.fitting import laid_out
from sudoku.drawing.book.paper import paper_named
from sudoku.drawing.book.sheet import Design, Sheet
from sudoku.drawing.book.worksheets import Worksheets
from sudoku.drawing.figure import Figure
from sudoku.drawing.pdf import Page, pdf
from sudoku.drawing.pictograms import PICTOGRAMS
from sudoku.drawing.typeface import Typeface
from sudoku.model.digits import grid_of, line_of
from sudoku.model.errors import InputError
from sudoku.model.messages import Option
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Difficulty
from sudoku.model.rules import Rules, default_box
from sudoku.model.variants import chess, sums

TYPEFACE = Typeface()


def entry(size=9, shift=0, constraints=()):
    """A full grid by a formula, with every third cell given."""
    height, width = default_box(size)
    cells = [divmod(cell, size) for cell in range(size * size)]
    solution = [(r * width + r // height + c + shift) % size + 1 for r, c in cells]
    givens = [digit * (cell % 3 == shift % 3) for cell, digit in enumerate(solution)]
    puzzle = Puzzle(Rules(size, constraints=constraints), givens)
    return Entry(puzzle, tuple(solution), Difficulty.DIABOLICAL)


def book_of(entries, per_page=None, title="Title"):
    return Book(title, [Section("Part", entries, per_page)])


def design(page, large_print=False):
    return Design(paper_named(page), TYPEFACE.width, large_print)


def printed(book, page="6x9in", layout=BoundBook):
    return Pdf(pdf(map(Sheet.page, laid_out(layout, book, design(page))), TYPEFACE, book.title))


def assert_fit_for_press(read):
    inside, outside = read.margins()
    assert inside >= 0.375 and outside >= 0.25
    assert read.smallest_type() >= 7 and read.thinnest_line() >= 0.75
    assert list(read.fonts().values()) == [True, True]


@pytest.mark.parametrize(
    ("page", "points", "size", "per_page"),
    [
        ("A4", (595.28, 841.89), 9, 6),
        ("a5", (419.53, 595.28), 9, 2),
        ("Letter", (612, 792), 16, 1),
        ("240x170mm", (680.31, 481.89), 6, 4),
        ("4.25x6.87in", (306, 494.64), 4, 6),
    ],
)
def test_every_grid_is_read_back_from_its_page(page, points, size, per_page):
    entries = [entry(size, shift) for shift in range(per_page + 1)]
    read = printed(book_of(entries, per_page), page)
    puzzles, answers = read.puzzles(), read.answers()
    assert all((p.width, p.height) == pytest.approx(points, abs=0.01) for p in read.pages)
    assert [grid.cells for grid in puzzles] == [str(each.puzzle) for each in entries]
    assert [grid.cells for grid in answers] == [line_of(each.solution) for each in entries]
    assert [grid.page - puzzles[0].page for grid in puzzles] == [0] * per_page + [1]
    for puzzle, answer in zip(puzzles, answers, strict=True):
        assert answer.bold == puzzle.cells
        assert answer.caption == f"Puzzle {puzzle.number} page {puzzle.page}"
        assert puzzle.under == f"Answer on page {answer.page}"
        assert read.text(puzzle.page).endswith(f" {puzzle.page}")
    assert len(read.pages) % 2 == 0
    assert_fit_for_press(read)


@pytest.mark.parametrize(
    ("puzzles", "pages", "gutter"),
    [(75, 150, 0.5), (150, 300, 0.625), (250, 500, 0.75), (350, 700, 0.875)],
)
def test_a_thicker_book_has_a_wider_inside_margin(puzzles, pages, gutter):
    # A small page, whose margins have the least to spare.
    bound = BoundBook(book_of([entry(4)] * puzzles, per_page=1), design("3x4in"))
    assert len(bound) > pages
    first_pages = [sheet.page() for sheet, _ in zip(bound, range(10), strict=False)]
    inside, outside = Pdf(pdf(first_pages, TYPEFACE, "")).margins()
    assert gutter <= inside < gutter + 0.125 and outside >= 0.25


def test_contents_and_bookmarks_lead_to_their_pages():
    sections = [Section(f"Part {letter}", [entry(4)]) for letter in "ABCDEFGHIJKL"]
    read = printed(Book("Title", sections), "4x5in")
    bookmarks = read.bookmarks()
    contents = read.text(*range(bookmarks["Contents"], bookmarks["How to play"]))
    assert bookmarks["How to play"] - bookmarks["Contents"] > 1
    for number, section in enumerate(sections, 1):
        assert f"{section.title} Puzzle {number} {bookmarks[section.title]}" in contents
        assert read.text(bookmarks[section.title]).startswith(section.title)
    assert_fit_for_press(read)


def test_long_texts_stay_within_the_margins():
    long = "Donaudampfschifffahrtsgesellschaftskapitänsmütze " * 3
    section = Section(long, [entry()._replace(title=long)])
    read = printed(Book(long, [section], long, long, long), "A5")
    assert read.text(1).replace(" ", "").count(long.replace(" ", "")) == 3
    assert_fit_for_press(read)


def test_mixed_variants_carry_their_rules_and_legible_clues():
    rules = [(chess.AntiKnight(),), (sums.Killer((0, 1), 3), sums.LittleKiller((1, 9), 7)), ()]
    read = printed(book_of([entry(constraints=each) for each in rules]))
    unders = [grid.under for grid in read.puzzles()]
    assert "knight's move" in unders[0] and "knight" not in unders[-1]
    assert_fit_for_press(read)


@pytest.mark.parametrize(
    ("page", "large_print", "entries", "per_page"),
    [
        ("6x9in", False, [entry(constraints=[sums.Killer((0, 1), 3)])], 6),
        ("6x9in", True, [entry()], 4),
        ("A5", True, [entry(25)], None),
        ("1x1in", False, [entry()], None),
    ],
)
def test_each_remedy_that_a_refusal_names_works(page, large_print, entries, per_page):
    with pytest.raises(InputError, match="it would fit with ") as refusal:
        laid_out(BoundBook, book_of(entries, per_page), design(page, large_print))
    remedies = [part for part in refusal.value.message.parts if isinstance(part, Option)]
    assert remedies
    for option, value in remedies:
        book = book_of(entries, value if option == "per_page" else per_page)
        paper = value if option == "page" else page
        large = value if option == "large_print" else large_print
        BoundBook(book, design(paper, large))  # Raises if it does not fit.


def test_each_shape_stands_for_its_digit():
    puzzle = Puzzle(Rules(4), grid_of("1.....2..3.....4"))
    entries = [Entry(puzzle, (), symbols=PICTOGRAMS)]
    (page,) = printed(book_of(entries, 1), "A4", Worksheets).pages
    frame = max(page.rects, key=lambda rect: rect["width"])
    pitch = frame["width"] / 4
    corners = {
        int((shape["top"] - frame["top"]) / pitch) * 4
        + int((shape["x0"] - frame["x0"]) / pitch): len(set(shape["pts"]))
        for shape in page.curves + page.rects
        if shape["fill"] and shape["top"] > frame["top"]
    }
    assert corners == {0: 48, 6: 4, 9: 3, 15: 10}


def test_the_title_is_kept_in_the_files_properties():
    title = "<b>R&D</b> (Été) \\ Судоку"
    read = Pdf(pdf([Page(Figure(99, 99, []))], TYPEFACE, title))
    assert read.structure.metadata.title == title


@pytest.mark.parametrize("name", ["6x9", "B7", "0x9in", "6x999in", "-6x9in", ""])
def test_a_page_size_is_never_guessed(name):
    with pytest.raises(InputError, match="page"):
        paper_named(name)
