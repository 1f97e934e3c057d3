"""How to play: the rules in force, each variant with an example, and what the levels mean."""

from sudoku.drawing.book.contents import Book, Level
from sudoku.drawing.book.examples import rule_blocks
from sudoku.drawing.book.prose import Block, heading, paragraph
from sudoku.drawing.book.sheet import DARK_GREY, Design, Sheet, level_dots_width
from sudoku.drawing.book.text_pages import basic_rules, levels_in
from sudoku.drawing.grid import draw_scene
from sudoku.drawing.pen import Pen
from sudoku.drawing.scene import Scene
from sudoku.drawing.wording import further_rules
from sudoku.model.grades import Grade
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Difficulty
from sudoku.model.rules import Rules

JIGSAW = "Each outlined region holds every digit once, in place of a box."
LEVELS: dict[Level, str] = {
    Difficulty.EASY: "There is always a digit with only one place left to go. Scan the boxes.",
    Difficulty.MEDIUM: "Look for digits with one place left, and for cells with one choice left.",
    Difficulty.HARD: "Pencil in what each cell may hold, and look for pairs, triples and wings.",
    Difficulty.DIABOLICAL: "Expect long chains of reasoning. Keep an eraser at hand.",
    Grade.BEGINNER: "The next digit is never far. Scan the boxes for one with only one place left.",
    Grade.GENTLE: "Look in the boxes, rows and columns for a digit with only one place left.",
    Grade.MODERATE: "Look for digits with one place left, and for cells with one choice left.",
    Grade.TOUGH: "Pencil in what each cell may hold, and look for pairs.",
    Grade.EXPERT: "You will need triples, fish and wings.",
    Grade.EXTREME: "Expect long chains of reasoning. Keep an eraser at hand.",
}


def how_to_play(design: Design, book: Book) -> list[Block]:
    entries, language, say = book.entries, design.language, design.language.say
    basics = basic_rules(entries, language)
    blocks = heading(design, say("How to play"))
    has_several_sizes = len(set(basics.values())) > 1
    for sentence, size in basics.items():
        label = f"{size}×{size}" if has_several_sizes else ""
        blocks += paragraph(design, language.labelled(label, sentence))
    blocks += _houses(design, entries[0].puzzle.rules)
    promise = say("Each puzzle has exactly one solution. The answers are at the back.")
    blocks += paragraph(design, promise)
    blocks += _further_rules(design, book)
    if levels := levels_in(entries):
        blocks += _subheading(design, say("The levels"))
        for level in levels:
            blocks += [_level_line(design, level), *paragraph(design, say(LEVELS[level]))]
    return blocks


def _further_rules(design: Design, book: Book) -> list[Block]:
    """Each variant's name, once, over its sentences and their examples."""
    language, say = design.language, design.language.say
    every = [entry.puzzle.rules for entry in book.entries]
    names = {JIGSAW: "Jigsaw"} if any(rules.regions for rules in every) else {}
    names |= {text: name for rules in every for text, name in further_rules(rules).items()}
    if not names:
        return []
    blocks = _subheading(design, say("Further rules"))
    blocks += paragraph(design, say("A puzzle that has any of these says so under its grid."))
    for name in dict.fromkeys(names.values()):
        blocks += paragraph(design, language.rule(name), bold=True)
        for sentence in (text for text in names if names[text] == name):
            blocks += rule_blocks(design, language.rule(sentence), book.examples.get(sentence))
    return blocks


def _subheading(design: Design, text: str) -> list[Block]:
    *lines, last = paragraph(design, text, 14, bold=True)
    return [Block(design.size(10)), *lines, last._replace(height=last.height * 1.25)]


def _level_line(design: Design, level: Level) -> Block:
    size = design.size(10.5)

    def draw(sheet: Sheet, top: float) -> None:
        sheet.level_dots(sheet.body.left, top + size, level, size)
        left = sheet.body.left + level_dots_width(level, size) + size / 2
        sheet.text(left, top + size, design.level_name(level), size, bold=True)

    return Block(size * 1.4, draw, keep_with_next=True)


def _houses(design: Design, rules: Rules) -> list[Block]:
    """Three empty grids, which show a row, a column and a box."""
    bare = Puzzle(Rules(rules.size, rules.box, rules.regions), (0,) * rules.cell_count)
    side, size = min(design.body().width / 3.8, design.body().height / 4), design.size(9)
    say = design.language.say
    names = {"row": say("a row"), "column": say("a column")}
    names["box"] = say("a box") if rules.box else say("a region")
    if side < max(4 * rules.size, *(design.measure(n, size, False) for n in names.values())):
        return []
    shown = {house.kind: house for house in bare.rules.houses if rules.size + 1 in house.cells}
    kinds = [kind for kind in ("row", "column", "box") if kind in shown]

    def draw(sheet: Sheet, top: float) -> None:
        for index, kind in enumerate(kinds):
            middle = sheet.body.middle + (index - (len(kinds) - 1) / 2) * side * 1.3
            pen = Pen(rules.size, middle - side / 2, top + size, side / rules.size)
            pen.tint(shown[kind].cells, "#b5b5b5")
            draw_scene(pen, Scene(bare), [])
            sheet.shapes += pen.shapes
            name = names[kind]
            sheet.text(
                middle, top + side + size * 2.6, name, size, colour=DARK_GREY, anchor="middle"
            )

    return [Block(side + size * 4.4, draw)]
