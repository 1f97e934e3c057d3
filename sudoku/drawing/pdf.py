"""Figures as the pages of a PDF, through ReportLab: vector shapes and embedded fonts only.

Writing has two stages, so that workers can share the slow one: `rendered` turns pages into PDF
operators, and `assembled` joins them into a document.
"""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from sudoku.drawing.figure import ANCHOR_SHIFT, Circle, Figure, Path, Shape, Stroke, Text
from sudoku.drawing.lettering import clean
from sudoku.drawing.typeface import Typeface

_ASCII = bytes(range(32, 127)).decode()

rl_config.useA85 = 0  # Spelling compressed pages out in ASCII is slow, and makes them larger.


class Bookmark(NamedTuple):
    title: str
    level: int = 0


class Page(NamedTuple):
    figure: Figure
    bookmarks: Sequence[Bookmark] = ()


class RenderedPage(NamedTuple):
    """A page as PDF operators, which are cheap to send between processes."""

    width: float
    height: float
    parts: Sequence[str | list[Shape]]
    """Text beyond ASCII is still shapes, as its codes in the font depend on the whole document."""
    bookmarks: Sequence[Bookmark]


def pdf(pages: Iterable[Page], typeface: Typeface, title: str, author: str = "") -> bytes:
    """The same pages always give the same bytes."""
    return assembled(rendered(pages, typeface), typeface, title, author)


def rendered(pages: Iterable[Page], typeface: Typeface) -> list[RenderedPage]:
    """Each page comes out the same whichever others are rendered with it."""
    scratch = _canvas(BytesIO(), typeface)

    def operators(shapes: Iterable[Shape], height: float) -> str:
        scratch.showPage()
        _PageWriter(scratch, typeface, height).write(shapes)
        return str(scratch.getCurrentPageContent())

    def rendered_page(figure: Figure, bookmarks: Sequence[Bookmark]) -> RenderedPage:
        runs = groupby(figure.shapes, _has_fixed_codes)
        parts = [operators(run, figure.height) if fixed else list(run) for fixed, run in runs]
        return RenderedPage(figure.width, figure.height, parts, bookmarks)

    return [rendered_page(*page) for page in pages]


def assembled(pages: Iterable[RenderedPage], typeface: Typeface, title: str, author: str) -> bytes:
    output = BytesIO()
    canvas = _canvas(output, typeface)
    canvas.setTitle(clean(title))
    canvas.setAuthor(clean(author))
    canvas.setSubject("Sudoku puzzles")
    canvas.setCreator("sudoku-di")
    for number, (width, height, parts, bookmarks) in enumerate(pages, 1):
        canvas.setPageSize((width, height))
        for part in parts:
            if isinstance(part, str):
                canvas.addLiteral(part)
            else:
                _PageWriter(canvas, typeface, height).write(part)
        for index, bookmark in enumerate(bookmarks):
            key = f"{number}.{index}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(clean(bookmark.title), key, bookmark.level, closed=True)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _canvas(output: BytesIO, typeface: Typeface) -> Canvas:
    """Every such canvas names the fonts alike and codes ASCII alike, so their pages can mix."""
    # ReportLab's own first font is Helvetica, which it would list without embedding it.
    canvas = Canvas(
        output, invariant=True, pageCompression=True, initialFontName=typeface.font(False).name
    )
    for bold in (False, True):
        never_drawn = canvas.beginText()
        never_drawn.setFont(typeface.font(bold).name, 1)
        never_drawn.textLine(_ASCII)
    return canvas


def _has_fixed_codes(shape: Shape) -> bool:
    return not isinstance(shape, Text) or shape.text.isascii()


def _style(shape: Shape) -> tuple[Any, ...]:
    if isinstance(shape, Text):
        return Text, shape.bold, shape.size, shape.colour
    return shape.stroke, shape.fill


class _PageWriter:
    """Draws on one page, whose y axis runs upwards."""

    def __init__(self, canvas: Canvas, typeface: Typeface, height: float) -> None:
        self._canvas = canvas
        self._typeface = typeface
        self._height = height

    def write(self, shapes: Iterable[Shape]) -> None:
        for _, group in groupby(shapes, _style):
            alike: list[Any] = list(group)
            if isinstance(alike[0], Text):
                self._write_texts(alike)
            else:
                self._paint(alike)

    def _write_texts(self, texts: list[Text]) -> None:
        first = texts[0]
        font = self._typeface.font(first.bold)
        self._set_colour(first.colour, self._canvas.setFillGray, self._canvas.setFillColorRGB)
        block = self._canvas.beginText()
        block.setFont(font.name, first.size)
        for text in texts:
            shift = font.width(text.text, text.size) * ANCHOR_SHIFT[text.anchor]
            if text.turned:
                block.setTextTransform(0, -1, 1, 0, text.x, self._height - text.y + shift)
            else:
                block.setTextOrigin(text.x - shift, self._height - text.y)
            block.textLine(text.text)
        self._canvas.drawText(block)

    def _paint(self, shapes: list[Path | Circle]) -> None:
        canvas, stroke, fill = self._canvas, shapes[0].stroke, shapes[0].fill
        if stroke:
            self._set_stroke(stroke)
        if fill:
            self._set_colour(fill, canvas.setFillGray, canvas.setFillColorRGB)
        for shape in shapes:
            path = canvas.beginPath()
            if isinstance(shape, Circle):
                path.circle(shape.x, self._height - shape.y, shape.radius)
            else:
                for index, (x, y) in enumerate(shape.points):
                    (path.lineTo if index else path.moveTo)(x, self._height - y)
            if isinstance(shape, Circle) or shape.closed:
                path.close()
            canvas.drawPath(path, stroke=int(bool(stroke)), fill=int(bool(fill)))

    def _set_stroke(self, stroke: Stroke) -> None:
        canvas = self._canvas
        self._set_colour(stroke.colour, canvas.setStrokeGray, canvas.setStrokeColorRGB)
        canvas.setLineWidth(stroke.width)
        canvas.setDash([stroke.dash] if stroke.dash else [])
        canvas.setLineCap(int(stroke.round))
        canvas.setLineJoin(int(stroke.round))

    @staticmethod
    def _set_colour(colour: str, set_grey: Any, set_rgb: Any) -> None:
        """Greys are set as greys, so that a press prints them with black ink alone."""
        red, green, blue = (level / 255 for level in bytes.fromhex(colour[1:]))
        if red == green == blue:
            set_grey(red)
        else:
            set_rgb(red, green, blue)
