"""A paperback's cover as one sheet: the back, the spine and the front, with bleed all round."""

from sudoku.drawing.book import text_pages
from sudoku.drawing.book.arrangement import DoesNotFitError
from sudoku.drawing.book.contents import Book
from sudoku.drawing.book.paper import INCH
from sudoku.drawing.book.sheet import Design
from sudoku.drawing.figure import CAP_HEIGHT, WHITE, Anchor, Area, Figure, Path, Shape, Text
from sudoku.drawing.grid import shapes_in
from sudoku.drawing.lettering import clean
from sudoku.drawing.scene import Scene

_BLEED = 0.125 * INCH

_SAFE_MARGIN = 0.5 * INCH
_SPINE_MARGIN = 0.0625 * INCH
_BARCODE = 2 * INCH, 1.2 * INCH, 0.25 * INCH
"""Its width and height, and its distance from the spine and the foot."""
_NAVY, _GOLD, _PALE = "#14365c", "#f5b83d", "#dbe7f3"


def cover(book: Book, design: Design, spine: float, spine_text: bool) -> Figure:
    """`spine` is its width in points. Raises `DoesNotFitError` if the words have no room."""
    _, width, height = design.paper
    sheet = Area(0, 0, 2 * (_BLEED + width) + spine, height + 2 * _BLEED)
    back = Area(_BLEED, _BLEED, width, height)
    front = back._replace(left=back.right + spine)
    shapes: list[Shape] = [_panel(sheet, _NAVY), *_front(book, design, front, sheet.right)]
    shapes += _back(book, design, back)
    if spine_text:
        shapes += _spine(book, design, Area(back.right, _BLEED, spine, height))
    return Figure(sheet.width, sheet.height, shapes, book.title)


class _Column:
    """Lines of text from the top down, within a panel's safe margins."""

    def __init__(self, design: Design, panel: Area, anchor: Anchor) -> None:
        self.shapes: list[Shape] = []
        self.top = panel.top + _SAFE_MARGIN
        self.width = panel.width - 2 * _SAFE_MARGIN
        self._design = design
        self._anchor: Anchor = anchor
        self._x = panel.middle if anchor == "middle" else panel.left + _SAFE_MARGIN

    def add(self, text: str, size: float, colour: str, bold: bool = False) -> None:
        for line in self._design.lines(text, self.width, size, bold):
            self.shapes.append(
                Text(self._x, self.top + size, line, size, bold, colour, self._anchor)
            )
            self.top += size * (1.12 if size > 20 else 1.4)
        self.top += min(size * 0.6, 10)


def _front(book: Book, design: Design, panel: Area, edge: float) -> list[Shape]:
    scale = panel.width / (6 * INCH)
    for points in (76, 64, 54, 46, 38, 32, 26, 20, 14):
        words = _Column(design, panel, "middle")
        lines = design.lines(book.title, words.width, points * scale, bold=True)
        words.add(book.title, points * scale, WHITE, bold=True)
        words.add(text_pages.subtitle(design, book), min(points, 18) * scale, _GOLD, bold=True)
        is_unbroken = " ".join(lines).split() == clean(book.title).split()
        if words.top < panel.top + panel.height * 0.4 and (is_unbroken or points <= 20):
            break
    else:
        raise DoesNotFitError("the title and subtitle on the cover")
    foot = _Column(design, panel._replace(top=-_SAFE_MARGIN), "middle")
    foot.add(book.author or "", 16 * scale, WHITE)
    bottom = panel.bottom - _SAFE_MARGIN - foot.top
    side = min(words.width * 0.92, bottom - words.top - 36 * scale)
    if side < panel.width / 4:
        raise DoesNotFitError("the title, subtitle and author on the cover")
    card = Area(panel.middle - side / 2, (words.top + bottom - side) / 2, side, side)
    band = Area(panel.left, card.top + side * 0.3, edge - panel.left, side * 0.4)
    author = [
        each._replace(y=each.y + bottom + 10) for each in foot.shapes if isinstance(each, Text)
    ]
    return [*words.shapes, _panel(band, _GOLD), _panel(card, WHITE), *_puzzle(book, card), *author]


def _puzzle(book: Book, card: Area) -> list[Shape]:
    """The book's first puzzle of 9×9 or more, or else its largest."""
    entry = max(book.entries, key=lambda each: min(each.puzzle.rules.size, 9))
    margin, side = card.width * 0.04, card.width * 0.92
    square = Area(card.left + margin, card.top + margin, side, side)
    return shapes_in(square, Scene(entry.puzzle, symbols=entry.symbols))


def _back(book: Book, design: Design, panel: Area) -> list[Shape]:
    width, height, gap = _BARCODE
    barcode = Area(panel.right - gap - width, panel.bottom - gap - height, width, height)
    language = design.language
    promise = language.say("Each puzzle has exactly one solution. The answers are at the back.")
    parts = [
        f"{each.title} ({language.count('{count} puzzle', '{count} puzzles', len(each.entries))})"
        for each in book.sections
    ]
    for points in (15, 13, 11, 9, 7):
        words, size = _Column(design, panel, "start"), max(points * panel.width / (6 * INCH), 7)
        words.add(book.title, size * 1.7, WHITE, bold=True)
        for text in book.blurb or [promise]:
            words.add(text, size, _PALE)
        words.top += size
        for text in () if book.blurb else parts:
            words.add(text, size, _GOLD, bold=True)
        if words.top < barcode.top:
            return [*words.shapes, _panel(barcode, WHITE)]
    raise DoesNotFitError("the text on the back of the cover")


def _spine(book: Book, design: Design, spine: Area) -> list[Shape]:
    """The title, reading downwards; nothing if it would be too small."""
    text = "   ·   ".join(filter(None, map(clean, [book.title, book.author or ""])))
    length = spine.height - 2 * _SAFE_MARGIN
    size = min((spine.width - 2 * _SPINE_MARGIN) / 1.2, length / design.measure(text, 1, True), 22)
    baseline, middle = spine.middle - size * CAP_HEIGHT / 2, spine.top + spine.height / 2
    words = Text(baseline, middle, text, size, True, WHITE, "middle", turned=True)
    return [words] if size >= 7 else []


def _panel(area: Area, colour: str) -> Path:
    return Path(area.corners(), fill=colour, closed=True)
