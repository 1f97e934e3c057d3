"""Sheets that teach one technique: a worked example, positions to try, and their key."""

from collections.abc import Iterator, Sequence
from functools import partial

from sudoku.drawing.book.arrangement import DoesNotFitError
from sudoku.drawing.book.contents import Book, Lesson, Problem
from sudoku.drawing.book.prose import Block, flowed, heading, paragraph
from sudoku.drawing.book.sheet import DARK_GREY, LEADING, Design, Sheet
from sudoku.drawing.evidence import legend
from sudoku.drawing.grid import draw_scene, number_rows_and_columns, smallest_type
from sudoku.drawing.pdf import Bookmark
from sudoku.drawing.pen import Pen
from sudoku.drawing.scene import Scene


class LessonSheets:
    """Raises `DoesNotFitError` if the paper is too small."""

    def __init__(self, book: Book, design: Design) -> None:
        assert book.lesson is not None
        design = design._replace(most_margin=0.4)  # Two grids then fit across A4 and Letter.
        self._book, self._design = book, design
        lesson, say = book.lesson, design.language.say
        parts = {
            say("Example"): _worked_example(design, lesson),
            say("Practice"): _practice(design, lesson),
            say("Answers"): [
                *heading(design, say("Answers")),
                *_rows(design, lesson.problems, solved=True),
            ],
        }
        self._pages = [
            (part, index == 0, paint)
            for part, blocks in parts.items()
            for index, paint in enumerate(flowed(design, blocks))
        ]

    def __len__(self) -> int:
        return len(self._pages)

    def __iter__(self) -> Iterator[Sheet]:
        for number, (part, is_first, paint) in enumerate(self._pages, 1):
            sheet = Sheet(self._design, number)
            sheet.bookmarks += [Bookmark(part)] * is_first
            sheet.add_header_and_number(self._book.title, part)
            paint(sheet)
            yield sheet


def _worked_example(design: Design, lesson: Lesson) -> list[Block]:
    language, scene, body = design.language, lesson.example.scene, design.body()
    side = max(_least_side(design, scene), min(body.width * 0.78, body.height * 0.55))

    def grid(sheet: Sheet, top: float) -> None:
        _draw_grid(sheet, scene, sheet.body.middle - side / 2, top, side)

    names = language.say("r4c7 is the cell in row 4 and column 7. The small digits are candidates.")
    return [
        *heading(design, language.rule(lesson.title)),
        *paragraph(design, language.optional(lesson.summary)),
        Block(side + design.size(10), grid),
        *_legend(design, scene),
        *(
            block
            for line in _explanation(design, lesson.example)
            for block in paragraph(design, line)
        ),
        *paragraph(design, names, 9, colour=DARK_GREY),
    ]


def _practice(design: Design, lesson: Lesson) -> list[Block]:
    say = design.language.say
    task = say(
        "In each grid, find this pattern: {technique}. What does it place or remove?",
        technique=design.language.rule(lesson.title),
    )
    blocks = [*heading(design, say("Practice")), *paragraph(design, task)]
    return blocks + _rows(design, lesson.problems, solved=False)


def _rows(design: Design, problems: Sequence[Problem], solved: bool) -> list[Block]:
    """Two grids side by side where their candidates stay legible, and otherwise one."""
    body, gap = design.body(), design.size(14)
    least = max(_least_side(design, each.scene) for each in problems)
    across = 2 if 2 * least + gap <= body.width else 1
    side = max(least, min((body.width - gap * (across - 1)) / across, body.height * 0.36))
    caption, size = design.size(11), design.size(8.5)
    indent = (body.width - side) / 2 if across == 1 else 0
    texts = [_answer_lines(design, each, side, size) if solved else [] for each in problems]

    def draw_row(first: int, sheet: Sheet, top: float) -> None:
        for index, problem in enumerate(problems[first : first + across], first):
            left = sheet.body.left + (index - first) * (side + gap) + indent
            title = design.language.say("Position {number}", number=index + 1)
            sheet.text(left, top + caption, title, caption, bold=True)
            scene = problem.scene if solved else problem.scene._replace(step=None)
            _draw_grid(sheet, scene, left, top + caption * 1.4, side)
            for number, line in enumerate(texts[index], 1):
                sheet.text(left, top + caption * 1.6 + side + number * size * LEADING, line, size)

    blocks = []
    for first in range(0, len(problems), across):
        lines = max(map(len, texts[first : first + across]))
        height = caption * 2.8 + side + lines * size * LEADING
        blocks.append(Block(height, partial(draw_row, first)))
    return blocks


def _answer_lines(design: Design, problem: Problem, width: float, size: float) -> list[str]:
    """The explanation if it is short, and otherwise what the step does."""
    lines = [
        line for text in _explanation(design, problem) for line in design.lines(text, width, size)
    ]
    return lines if len(lines) <= 8 else design.lines(_outcome(design, problem), width, size)


def _explanation(design: Design, problem: Problem) -> list[str]:
    """Explanations are in English. Other readers get the picture and what the step does."""
    return problem.text.splitlines() if design.language.is_english else [_outcome(design, problem)]


def _outcome(design: Design, problem: Problem) -> str:
    say, step, rules = design.language.say, problem.scene.step, problem.scene.puzzle.rules
    assert step is not None
    sentences = [
        say("Place {digit} in {cells}.", digit=digit, cells=rules.cell_name(cell))
        for cell, digit in step.placements
    ]
    for digit in sorted({digit for _, digit in step.eliminations}):
        cells = ", ".join(rules.cell_name(cell) for cell, d in step.eliminations if d == digit)
        sentences.append(say("Remove {digit} from {cells}.", digit=digit, cells=cells))
    return " ".join(sentences)


def _legend(design: Design, scene: Scene) -> list[Block]:
    size = design.size(9)
    entries = [(sample, design.language.rule(meaning)) for sample, meaning in legend(scene)]
    places, left, line = [], 0.0, 0
    for _, meaning in entries:
        room = size * 3.2 + design.measure(meaning, size, False)
        if left and left + room > design.body().width:
            left, line = 0, line + 1
        places.append((left, size * (1 + 1.8 * line)))
        left += room

    def draw(sheet: Sheet, top: float) -> None:
        for (sample, meaning), (x, y) in zip(entries, places, strict=True):
            pen = Pen(1, sheet.body.left + x + size * 0.6, top + y - size * 0.35, size * 3.6)
            sample(pen, (0, 0))
            sheet.shapes += pen.shapes
            sheet.text(sheet.body.left + x + size * 1.6, top + y, meaning, size, colour=DARK_GREY)

    return [Block(size * (2.6 + 1.8 * line), draw)]


def _least_side(design: Design, scene: Scene) -> float:
    """The least width, row numbers included, at which the grid's candidates are legible."""
    cell = design.least_label / smallest_type(scene)
    side = cell * scene.puzzle.rules.size + _number_room(design)
    if side > min(design.body().width, design.body().height * 0.8):
        raise DoesNotFitError("a grid with its candidates")
    return side


def _number_room(design: Design) -> float:
    return design.least_type * 1.4


def _draw_grid(sheet: Sheet, scene: Scene, left: float, top: float, side: float) -> None:
    """With its rows and columns numbered."""
    rules, room, size = scene.puzzle.rules, _number_room(sheet.design), sheet.design.least_type
    pen = Pen(rules.size, left + room, top + room, (side - room) / rules.size)
    draw_scene(pen, scene)
    number_rows_and_columns(pen, room * 0.62, size, DARK_GREY)
    sheet.shapes += pen.shapes
