"""Text that runs down a page and on to the next."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from sudoku.drawing.book.arrangement import DoesNotFitError
from sudoku.drawing.book.sheet import LEADING, Design, Painter, Sheet
from sudoku.drawing.figure import BLACK, Anchor, Stroke
from sudoku.drawing.lettering import clean


class Block(NamedTuple):
    """A strip across the page, which is never split. `draw` is told where its top is."""

    height: float
    draw: Callable[[Sheet, float], None] | None = None
    keep_with_next: bool = False


def paragraph(
    design: Design,
    text: str,
    points: float = 10.5,
    bold: bool = False,
    colour: str = BLACK,
    anchor: Anchor = "start",
) -> list[Block]:
    """A block for each line, and a little room after the last unless it is a bold heading."""
    size = design.size(points)

    def draw(line: str, sheet: Sheet, top: float) -> None:
        x = sheet.body.middle if anchor == "middle" else sheet.body.left
        sheet.text(x, top + size, line, size, bold, colour, anchor)

    height = size * (1.2 if points > 14 else LEADING)
    width = design.body().width
    lines = design.lines(text, width, size, bold)
    if anchor == "middle":
        # Centred lines look best about equally long, so narrow them while no line is added.
        longest_word = max((design.measure(w, size, bold) for w in clean(text).split()), default=0)
        while len(lines) > 1 and (width := width * 0.96) > longest_word:
            narrower = design.lines(text, width, size, bold)
            if len(narrower) > len(lines):
                break
            lines = narrower
    blocks = [Block(height, partial(draw, line), keep_with_next=bold) for line in lines]
    return blocks if bold else [*blocks, Block(size * 0.6)]


def heading(design: Design, text: str) -> list[Block]:
    return [*paragraph(design, text, 22, bold=True), bar(design, centred=False)]


def bar(design: Design, centred: bool) -> Block:
    """A short heavy line under a heading."""
    height, length = design.size(28), 40

    def draw(sheet: Sheet, top: float) -> None:
        left = sheet.body.middle - length / 2 if centred else sheet.body.left
        sheet.rule(left, left + length, top + height * 0.45, Stroke(BLACK, 2.5))

    return Block(height, draw)


def height_of(blocks: Iterable[Block]) -> float:
    return sum(block.height for block in blocks)


def flowed(design: Design, blocks: Sequence[Block], space_above: float = 0) -> Iterator[Painter]:
    """The pages for the blocks. `space_above` is the share of the spare height put above them."""
    room = design.body().height
    page: list[Block] = []
    for block in blocks:
        if block.height > room:
            raise DoesNotFitError("the text")
        if block.draw and height_of(page) + block.height > room:
            held = [page.pop()] if page[-1].keep_with_next and len(page) > 1 else []
            yield partial(_paint, page, 0)
            page = held
        page.append(block)
    yield partial(_paint, page, max(room - height_of(page), 0) * space_above)


def _paint(blocks: Sequence[Block], drop: float, sheet: Sheet) -> None:
    draw_blocks(blocks, sheet, sheet.body.top + drop)


def draw_blocks(blocks: Sequence[Block], sheet: Sheet, top: float) -> None:
    for block in blocks:
        if block.draw:
            block.draw(sheet, top)
        top += block.height
