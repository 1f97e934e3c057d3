"""What a PDF shows, read with pdfplumber and pypdf, which share no code with its writer."""

import re
from io import BytesIO
from math import isqrt
from typing import NamedTuple

import pdfplumber
import pypdf

INCH = 72


class Grid(NamedTuple):
    """A framed square under the caption 'Puzzle N'."""

    number: int
    page: int
    caption: str
    under: str
    cells: str
    """Row by row, with . for a blank."""
    bold: str
    """The same, with only what is in bold."""


class Pdf:
    def __init__(self, data):
        self.pages = pdfplumber.open(BytesIO(data)).pages
        self.structure = pypdf.PdfReader(BytesIO(data))

    def text(self, *numbers):
        pages = [self.pages[number - 1] for number in numbers] or self.pages
        return " ".join(" ".join(page.extract_text() for page in pages).split())

    def grids(self):
        return [grid for page in self.pages for grid in _grids(page)]

    def puzzles(self):
        return [grid for grid in self.grids() if "." in grid.cells]

    def answers(self):
        return [grid for grid in self.grids() if "." not in grid.cells]

    def bookmarks(self):
        """The page of each bookmark at the top level."""
        top = [mark for mark in self.structure.outline if not isinstance(mark, list)]
        return {mark.title: self.structure.get_destination_page_number(mark) + 1 for mark in top}

    def fonts(self):
        """Whether each font is embedded, by name."""
        fonts = [f for page in self.structure.pages for f in page["/Resources"]["/Font"].values()]
        return {font["/BaseFont"]: _is_embedded(font.get_object()) for font in fonts}

    def smallest_type(self):
        return min(char["size"] for page in self.pages for char in page.chars)

    def thinnest_line(self):
        drawn = [shape for page in self.pages for shape in _shapes(page)]
        return min(shape["linewidth"] for shape in drawn if shape["stroke"])

    def margins(self, numbers=None):
        """The least inside margin and the least of the other three, in inches."""
        inside, outside = [], []
        for page in [self.pages[number - 1] for number in numbers] if numbers else self.pages:
            for ink in page.chars + _shapes(page):
                reach = ink.get("linewidth", 0) / 2
                left, right = ink["x0"] - reach, page.width - ink["x1"] - reach
                bound, free = (left, right) if page.page_number % 2 else (right, left)
                inside.append(bound)
                outside += [free, ink["top"] - reach, page.height - ink["bottom"] - reach]
        return min(inside) / INCH, min(outside) / INCH


def _is_embedded(font):
    return "/FontDescriptor" in font and "/FontFile2" in font["/FontDescriptor"]


def _shapes(page):
    return page.lines + page.rects + page.curves


def _within(things, left, top, right, bottom):
    return [
        thing
        for thing in things
        if left < (thing["x0"] + thing["x1"]) / 2 < right
        and top < (thing["top"] + thing["bottom"]) / 2 < bottom
    ]


def _words(chars):
    return " ".join(pdfplumber.utils.extract_text(chars).split())


def _grids(page):
    for frame in page.rects:
        left, top, right, bottom = frame["x0"], frame["top"], frame["x1"], frame["bottom"]
        caption = _words(_within(page.chars, left, top - 22, right, top))
        if not frame["stroke"] or not (match := re.search(r"Puzzle (\d+)", caption)):
            continue
        across = _within(page.lines, left, top, right, bottom)
        size = 1 + len({round(line["top"], 1) for line in across if line["height"] < 1})
        pitch = frame["width"] / size
        cells, bold = ["."] * size**2, ["."] * size**2
        for char in _within(page.chars, left, top, right, bottom):
            if char["size"] > pitch / 2:
                row = int(((char["top"] + char["bottom"]) / 2 - top) / pitch)
                cell = row * size + int((char["x0"] - left) / pitch)
                cells[cell] = char["text"]
                bold[cell] = char["text"] if "Bold" in char["fontname"] else "."
        under = _words(_within(page.chars, left, bottom, right, bottom + 14))
        yield Grid(int(match[1]), page.page_number, caption, under, "".join(cells), "".join(bold))


def completes(answer, puzzle):
    """Whether an answer keeps the puzzle's givens, with no repeat in a row, column or box."""
    size = isqrt(len(answer))
    height = max(rows for rows in range(1, isqrt(size) + 1) if size % rows == 0)
    seen = set()
    for cell, symbol in enumerate(answer):
        row, column = divmod(cell, size)
        box = (row // height, column // (size // height))
        seen |= {(symbol, "row", row), (symbol, "column", column), (symbol, box)}
    kept = all(given in (".", symbol) for given, symbol in zip(puzzle, answer, strict=True))
    return kept and len(set(answer)) == size and len(seen) == 3 * size * size
