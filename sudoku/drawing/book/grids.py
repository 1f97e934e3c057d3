"""A numbered puzzle, or its answer, in its square on a page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, groupby
from typing import NamedTuple

from sudoku.drawing.book.arrangement import (
    ANSWER_CAPTION_SIZE,
    CAPTION_SIZE,
    NOTE_LEADING,
    NOTE_SIZE,
    Arrangement,
    arrange_answers,
    note_lines,
    notes_of,
)
from sudoku.drawing.book.contents import Book, Entry
from sudoku.drawing.book.sheet import DARK_GREY, Design, Painter, Sheet, level_dots_width
from sudoku.drawing.figure import Area
from sudoku.drawing.grid import draw_scene, shapes_in
from sudoku.drawing.language import Language
from sudoku.drawing.pen import Pen
from sudoku.drawing.scene import Scene, marks_of
from sudoku.model.marks import DiagonalMark, ShadeMark


class Numbered(NamedTuple):
    """A puzzle with its number, and the note on its rules that stands under it."""

    number: int
    entry: Entry
    note: str


def numbered_sections(book: Book, language: Language) -> list[list[Numbered]]:
    numbers = count(book.first_number)
    return [
        [
            Numbered(next(numbers), entry, note)
            for entry, note in zip(section.entries, notes_of(section, language), strict=True)
        ]
        for section in book.sections
    ]


def in_pages(items: Sequence[Numbered], arrangement: Arrangement) -> list[Sequence[Numbered]]:
    count = arrangement.capacity
    return [items[start : start + count] for start in range(0, len(items), count)]


def draw_puzzle(square: Area, item: Numbered, reference: str, sheet: Sheet) -> None:
    """With its caption and notes. `reference` says where its answer is."""
    design, entry = sheet.design, item.entry
    _caption(sheet, square, item)
    sheet.shapes += shapes_in(square, Scene(entry.puzzle, symbols=entry.symbols))
    size = design.size(NOTE_SIZE)
    baseline = square.bottom + size * (0.15 + NOTE_LEADING)
    notes = design.lines(item.note, square.width, size)
    for index, line in enumerate(notes):
        sheet.text(square.left, baseline + index * size * NOTE_LEADING, line, size)
    baseline += note_lines(design, item.note, square.width) * size * NOTE_LEADING
    sheet.text(square.right, baseline, reference, size, colour=DARK_GREY, anchor="end")


def _caption(sheet: Sheet, square: Area, item: Numbered) -> None:
    design, level = sheet.design, item.entry.level
    size, small = design.size(CAPTION_SIZE), design.size(CAPTION_SIZE * 0.82)
    baseline = square.top - size * 0.55
    name = design.puzzle_name(item.number)
    left = square.left + sheet.text(square.left, baseline, name, size, bold=True)
    right = square.right
    if level:
        word, dots = design.level_name(level), level_dots_width(level, small)
        if left + design.measure(word, small, False) + dots + 2 * small < right:
            right -= dots
            sheet.level_dots(right, baseline, level, small)
            right -= small * 0.4
        right -= sheet.text(right, baseline, word, small, anchor="end")
    title = design.shortened(item.entry.title or "", right - left - 2 * small, small)
    sheet.text(left + small * 0.8, baseline, title, small, colour=DARK_GREY)


def answer_pages(
    design: Design, items: Sequence[Numbered], reference: Callable[[int], str]
) -> Iterator[tuple[Sequence[Numbered], Painter]]:
    """Each page of answers. `reference` says where the puzzle with a given number is."""

    def paint(sheet: Sheet, page: Sequence[Numbered], arrangement: Arrangement) -> None:
        for item, square in zip(page, arrangement.squares(sheet.body), strict=False):
            sheet.postpone(partial(_draw_answer, square, item, reference(item.number)))

    for _, group in groupby(items, lambda item: item.entry.puzzle.rules.size):
        alike = list(group)
        arrangement = arrange_answers(design, design.body(), [item.entry for item in alike])
        for page in in_pages(alike, arrangement):
            yield page, partial(paint, page=page, arrangement=arrangement)


def _draw_answer(square: Area, item: Numbered, reference: str, sheet: Sheet) -> None:
    entry, rules = item.entry, item.entry.puzzle.rules
    size = sheet.design.size(ANSWER_CAPTION_SIZE)
    baseline = square.top - size * 0.55
    sheet.text(square.left, baseline, sheet.design.puzzle_name(item.number), size, bold=True)
    sheet.text(square.right, baseline, reference, size, colour=DARK_GREY, anchor="end")
    # Cages, lines, dots and clues would only crowd so small a grid.
    marks = [m for m in marks_of(rules) if isinstance(m, ShadeMark | DiagonalMark)]
    pen = Pen(rules.size, square.left, square.top, square.width / rules.size)
    scene = Scene(entry.puzzle, entry.solution, symbols=entry.symbols)
    draw_scene(pen, scene, list(marks), entry_colour="#404040")
    sheet.shapes += pen.shapes
