"""The design that all pages share, and one page being filled."""

from collections.abc import Callable
from typing import NamedTuple

from sudoku.drawing.book.contents import Level
from sudoku.drawing.book.paper import INCH, Paper
from sudoku.drawing.figure import BLACK, Anchor, Area, Circle, Figure, Path, Shape, Stroke, Text
from sudoku.drawing.language import ENGLISH, Language
from sudoku.drawing.lettering import Measure, clean, wrapped
from sudoku.drawing.pdf import Bookmark, Page
from sudoku.drawing.pen import THINNEST

DARK_GREY = "#4d4d4d"
LEADING = 1.4
HAIRLINE = Stroke("#808080", THINNEST)


class Design(NamedTuple):
    paper: Paper
    measure: Measure
    large_print: bool = False
    gutter: float = 0
    """The inner margin that the binding needs, in inches; 0 for loose sheets."""
    language: Language = ENGLISH
    least_margin: float = 0.3
    most_margin: float = 0.65
    """The bounds of the outer margins, in inches."""
    fewest_pages: int = 0
    """A shorter book is filled up with pages for notes."""

    @property
    def least_type(self) -> float:
        return 16 if self.large_print else 7

    @property
    def least_label(self) -> float:
        """The smallest type inside a grid, for cage sums and the like."""
        return 10 if self.large_print else 7

    def size(self, points: float) -> float:
        """Scale a type size, given for a page 6 inches wide, to this page."""
        scale = min(max(min(self.paper.width, self.paper.height) / (6 * INCH), 0.8), 1.2)
        return max(points * scale * (1.2 if self.large_print else 1), self.least_type)

    def printable(self, page: int = 1) -> Area:
        """All that lies within the margins. An odd page is bound on its left."""
        _, width, height = self.paper
        usual = 0.075 * min(width, height)
        outside = min(max(usual, self.least_margin * INCH), self.most_margin * INCH)
        inside = outside + max(self.gutter - 0.25, 0) * INCH
        left = inside if page % 2 else outside
        return Area(left, outside, width - inside - outside, height - 2 * outside)

    def body(self, page: int = 1) -> Area:
        """The printable area without the running head and the page number."""
        left, top, width, height = self.printable(page)
        head, foot = self.size(8) * 1.5 + 14, self.size(9) + 12
        return Area(left, top + head, width, height - head - foot)

    def level_name(self, level: Level) -> str:
        return self.language.say(level.value).capitalize()

    def puzzle_name(self, number: int | str) -> str:
        return self.language.say("Puzzle {number}", number=number)

    def lines(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        return wrapped(text, width, size, bold, self.measure)

    def shortened(self, text: str, width: float, size: float) -> str:
        """The text, or as much of it as fits, or nothing."""
        text = clean(text)
        if self.measure(text, size, False) <= width:
            return text
        room = width - self.measure("...", size, False)
        return self.lines(text, room, size)[0] + "..." if room > 3 * size and text.strip() else ""


class Sheet:
    """Page `number`, counted from 1."""

    def __init__(self, design: Design, number: int) -> None:
        self.design = design
        self.number = number
        self.body = design.body(number)
        self.shapes: list[Shape] = []
        self.bookmarks: list[Bookmark] = []
        self._postponed: list[Painter] = []

    def postpone(self, paint: "Painter") -> None:
        """Put off slow painting until `page`, which a worker may call. `paint` must pickle."""
        self._postponed.append(paint)

    def page(self) -> Page:
        while self._postponed:
            self._postponed.pop(0)(self)
        _, width, height = self.design.paper
        return Page(Figure(width, height, self.shapes), self.bookmarks)

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        bold: bool = False,
        colour: str = BLACK,
        anchor: Anchor = "start",
    ) -> float:
        """Write a line, and return its width."""
        if text:
            self.shapes.append(Text(x, baseline, text, size, bold, colour, anchor))
        return self.design.measure(text, size, bold)

    def rule(self, left: float, right: float, y: float, stroke: Stroke = HAIRLINE) -> None:
        self.shapes.append(Path([(left, y), (right, y)], stroke))

    def level_dots(self, left: float, baseline: float, level: Level, size: float) -> None:
        """A row of dots, of which more are filled the harder the level."""
        levels = list(type(level))
        for index in range(len(levels)):
            fill = BLACK if level in levels[index:] else None
            x, y = left + (index + 0.5) * size * _DOT_PITCH, baseline - size * 0.35
            self.shapes.append(Circle(x, y, size * 0.23, Stroke(BLACK, THINNEST), fill))

    def add_header_and_number(self, book_title: str, part: str) -> None:
        """The running head, and the page number in the outer corner."""
        design, area = self.design, self.design.printable(self.number)
        size = design.size(8)
        ends: list[tuple[float, Anchor]] = [(area.right, "end"), (area.left, "start")]
        (outer, outwards), (inner, inwards) = ends if self.number % 2 else ends[::-1]
        part = design.shortened(part, area.width * 0.8, size)
        used = self.text(outer, area.top + size, part, size, bold=True, anchor=outwards)
        book_title = design.shortened(book_title, area.width - used - 2 * size, size)
        self.text(inner, area.top + size, book_title, size, colour=DARK_GREY, anchor=inwards)
        self.rule(area.left, area.right, area.top + size * 1.5)
        number_size = design.size(9)
        self.text(
            outer, area.bottom - number_size * 0.25, str(self.number), number_size, anchor=outwards
        )


_DOT_PITCH = 0.68


def level_dots_width(level: Level, size: float) -> float:
    return len(type(level)) * size * _DOT_PITCH


Painter = Callable[[Sheet], None]
"""Fills a page. Painting waits until every page has its number."""
