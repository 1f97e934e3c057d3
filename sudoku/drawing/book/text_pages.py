"""The pages of words: the title and its back, the contents, a section's opening."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from sudoku.drawing.book.arrangement import DoesNotFitError, shared_rules
from sudoku.drawing.book.contents import Book, Entry, Level, Section
from sudoku.drawing.book.prose import Block, bar, heading, height_of, paragraph
from sudoku.drawing.book.sheet import DARK_GREY, Design, Sheet, level_dots_width
from sudoku.drawing.figure import BLACK, WHITE, Stroke
from sudoku.drawing.language import Language
from sudoku.drawing.pen import Pen
from sudoku.drawing.wording import basic_rule
from sudoku.model.grades import Grade
from sudoku.model.results import Difficulty

_EMBLEM_DIGITS = (5, 0, 3, 0, 9, 0, 1, 0, 7)
_EMBLEM_FILLS = {0: BLACK, 4: "#d9d9d9", 8: BLACK}


def title_page(design: Design, book: Book) -> list[Block]:
    """With the title as large as the page allows, and its words unbroken if they can be."""
    body = design.body()
    emblem = min(body.width * 0.42, body.height * 0.26)
    for points in (44, 38, 32, 27, 22, 18, 14, 11):
        size = design.size(points)
        lines = design.lines(book.title, body.width, size, bold=True)
        blocks = [
            *paragraph(design, book.title, points, bold=True, anchor="middle"),
            bar(design, centred=True),
            *paragraph(
                design, subtitle(design, book), min(points, 14), colour=DARK_GREY, anchor="middle"
            ),
            Block(emblem * 1.7, partial(_draw_emblem, emblem)),
            *paragraph(design, book.author or "", min(points, 14), anchor="middle"),
        ]
        reads_well = len(lines) <= 3 and " ".join(lines).split() == book.title.split()
        if height_of(blocks) <= body.height and (reads_well or points <= 22):
            return blocks
    raise DoesNotFitError("the title, subtitle and author")


def subtitle(design: Design, book: Book) -> str:
    if book.subtitle is not None:
        return book.subtitle
    language, count = design.language, len(book.entries)
    levels = levels_in(book.entries)
    has_unrated = any(entry.level is None for entry in book.entries)
    if not levels or has_unrated or type(levels[0]) is not type(levels[-1]):
        return language.count("{count} puzzle", "{count} puzzles", count)
    first, last = language.say(levels[0].value), language.say(levels[-1].value)
    if levels[1:]:
        return language.say(
            "{count} puzzles, from {first} to {last}", count=count, first=first, last=last
        )
    return language.count("{count} {level} puzzle", "{count} {level} puzzles", count, level=first)


def levels_in(entries: Iterable[Entry]) -> list[Level]:
    used, levels = {entry.level for entry in entries}, list[Level]([*Grade, *Difficulty])
    return [level for level in levels if level in used]


def _draw_emblem(side: float, sheet: Sheet, top: float) -> None:
    pen = Pen(3, sheet.body.middle - side / 2, top + side * 0.35, side / 3)
    legible = side / 3 * 0.62 >= sheet.design.least_type
    for cell, digit in enumerate(_EMBLEM_DIGITS):
        fill = _EMBLEM_FILLS.get(cell, WHITE)
        pen.square(pen.centre(cell), 0.5, Stroke(BLACK, 0.02), fill)
        if digit and legible:
            pen.text(pen.centre(cell), str(digit), 0.62, True, WHITE if fill == BLACK else BLACK)
    pen.square((1.5, 1.5), 1.5, Stroke(BLACK, 0.06), None)
    sheet.shapes += pen.shapes


def imprint(design: Design, book: Book) -> list[Block]:
    lines = [book.author or "", *(book.imprint or "").splitlines()]
    say = design.language.say
    lines.append(say("Every puzzle in this book has been checked to have exactly one solution."))
    blocks = [*paragraph(design, book.title, 8.5, bold=True), Block(4)]
    return blocks + [block for line in lines if line for block in paragraph(design, line, 8.5)]


def contents(design: Design, rows: Iterable[tuple[str, str, Callable[[], int]]]) -> list[Block]:
    """Each row is a title, a remark, and a function that gives its page once that is known."""
    size, small = design.size(12), design.size(9)
    room = design.body().width - design.measure(" 0000", size, False)

    def draw(
        lines: list[str], remark: str, page: Callable[[], int], sheet: Sheet, top: float
    ) -> None:
        left, right = sheet.body.left, sheet.body.right
        for index, line in enumerate(lines):
            baseline = top + size * (1.6 + 1.25 * index)
            used = sheet.text(left, baseline, line, size, bold=True) + size * 0.8
        if used + design.measure(remark, small, False) < room:
            sheet.text(left + used, baseline, remark, small, colour=DARK_GREY)
        sheet.text(right, baseline, str(page()), size, anchor="end")
        sheet.rule(left, right, baseline + size * 0.85)

    blocks = heading(design, design.language.say("Contents"))
    for title, remark, page in rows:
        lines = design.lines(title, room, size, bold=True) or [""]
        blocks.append(Block(size * (1.25 + 1.25 * len(lines)), partial(draw, lines, remark, page)))
    return blocks


def basic_rules(entries: Sequence[Entry], language: Language) -> dict[str, int]:
    """Each basic rule that the puzzles have, with the size of its grid."""
    kinds = dict.fromkeys((entry.puzzle.rules, entry.symbols) for entry in entries)
    return {basic_rule(rules, symbols, language): rules.size for rules, symbols in kinds}


def own_text(design: Design, paragraphs: Sequence[str]) -> list[Block]:
    title, *rest = paragraphs
    return [*heading(design, title), *(line for text in rest for line in paragraph(design, text))]


def ruled_lines(sheet: Sheet) -> None:
    body, pitch = sheet.body, sheet.design.size(24)
    for line in range(1, int(body.height / pitch) + 1):
        sheet.rule(body.left, body.right, body.top + line * pitch)


def section_opening(design: Design, section: Section, span: str) -> Iterator[Block]:
    """A section's first page: its name, its level, and any rules that all its puzzles share."""
    width = design.body().width
    fits = (p for p in (34, 26, 20) if design.measure(section.title, design.size(p), True) <= width)
    yield from paragraph(design, section.title, next(fits, 20), bold=True, anchor="middle")
    levels = levels_in(section.entries)
    if len(levels) == 1 and all(entry.level for entry in section.entries):
        size = design.size(18)
        left = -level_dots_width(levels[0], size) / 2
        yield Block(
            size * 2.4,
            lambda sheet, top: sheet.level_dots(
                sheet.body.middle + left, top + size * 1.4, levels[0], size
            ),
        )
    else:
        yield bar(design, centred=True)
    yield from paragraph(design, span, 13, colour=DARK_GREY, anchor="middle")
    yield Block(design.size(14))
    shared = shared_rules(section, design.language) or []
    for sentence in [*basic_rules(section.entries, design.language), *shared]:
        yield from paragraph(design, sentence, anchor="middle")


def answers_opening(design: Design) -> list[Block]:
    say = design.language.say
    return [
        *paragraph(design, say("Answers"), 34, bold=True, anchor="middle"),
        bar(design, centred=True),
        *paragraph(design, say("Each answer gives the page of its puzzle."), anchor="middle"),
    ]
