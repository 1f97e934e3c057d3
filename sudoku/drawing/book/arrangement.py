"""How many grids go on a page, how large, and where."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sudoku.drawing.book.contents import PER_PAGE, Entry, Section
from sudoku.drawing.book.sheet import Design
from sudoku.drawing.cells import DIGIT_SIZE
from sudoku.drawing.figure import Area
from sudoku.drawing.grid import cells_across, smallest_type
from sudoku.drawing.language import Language
from sudoku.drawing.scene import Scene
from sudoku.drawing.wording import further_rules, variant_names
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Difficulty

CAPTION_SIZE, NOTE_SIZE, ANSWER_CAPTION_SIZE = 11, 7.5, 8
NOTE_LEADING = 1.3

_WRITABLE_CELL, _SMALLEST_ANSWER = 12, 96
"""In points: the least width of a puzzle's cell, and the least wanted for an answer's grid."""


class DoesNotFitError(InputError):
    """The page is too small for what it is to hold."""


class Arrangement(NamedTuple):
    """Rows and columns of squares, each with a caption `above` it and notes `below`."""

    columns: int
    rows: int
    side: float
    above: float
    below: float

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def squares(self, area: Area) -> Iterator[Area]:
        """In reading order, with the spare room spread between and around them."""
        lefts = _spaced_evenly(area.left, area.width, self.columns, self.side)
        for top in _spaced_evenly(
            area.top, area.height, self.rows, self.above + self.side + self.below
        ):
            for left in lefts:
                yield Area(left, top + self.above, self.side, self.side)


def _spaced_evenly(start: float, length: float, count: int, each: float) -> list[float]:
    spare = length - count * each
    gap = max(spare / (count + 1), min(spare / max(count - 1, 1), each * 0.16))
    first = start + (spare - gap * (count - 1)) / 2
    return [first + index * (each + gap) for index in range(count)]


def _side(area: Area, columns: int, rows: int, extra_height: float, gap: float) -> float:
    across = (area.width - gap * (columns - 1)) / columns
    return min(across, (area.height - gap * 0.6 * (rows - 1)) / rows - extra_height)


def shared_rules(section: Section, language: Language) -> list[str] | None:
    """The sentences beyond the basic rule, if they are the same for all the section's puzzles."""
    first, *others = (list(further_rules(each.puzzle.rules, language)) for each in section.entries)
    return first if all(each == first for each in others) else None


def notes_of(section: Section, language: Language) -> list[str]:
    """What stands under each puzzle: its rules' names, or in a mixed section the rules in full."""
    rules = [entry.puzzle.rules for entry in section.entries]
    if shared_rules(section, language) is None:
        return [" ".join(further_rules(each, language)) for each in rules]
    return [", ".join(variant_names(each, language)) for each in rules]


def arrange_puzzles(
    design: Design, area: Area, section: Section, for_children: bool
) -> Arrangement:
    """The section's own number to a page, or else as many as are comfortable to write in."""
    caption = f"{design.puzzle_name('000')} {design.level_name(Difficulty.DIABOLICAL)}"
    least = max(
        design.measure(caption, design.size(CAPTION_SIZE), True),
        *(_least_side(design, entry.puzzle) for entry in section.entries),
    )
    notes = set(notes_of(section, design.language))
    fitting = {
        count: arrangement
        for count in ([section.per_page] if section.per_page else PER_PAGE)
        if (arrangement := _arranged(design, area, count, least, notes))
    }
    if not fitting:
        count = section.per_page or 1
        size = max(entry.puzzle.rules.size for entry in section.entries)
        grids = f"{count} puzzles of {size}x{size}" if count > 1 else f"a {size}x{size} puzzle"
        raise DoesNotFitError(f"{grids} in the section '{section.title}'")
    comfortable_cell = 36 if for_children or design.large_print else 23
    across = max(cells_across(entry.puzzle.rules) for entry in section.entries)
    comfortable = [
        count
        for count, arrangement in fitting.items()
        if arrangement.side >= comfortable_cell * across and (for_children or count <= 4)
    ]
    enough = [count for count in comfortable if count >= len(section.entries)]
    return fitting[min(enough, default=max(comfortable, default=min(fitting)))]


def _arranged(
    design: Design, area: Area, count: int, least: float, notes: set[str]
) -> Arrangement | None:
    """Room for `count` grids of at least that side, each with any one of the notes."""
    caption, note = design.size(CAPTION_SIZE), design.size(NOTE_SIZE)
    lines = 0
    while True:
        # Notes wrap at the grid's width, and each further line of them narrows the grid.
        above, below = caption * 1.45, note * (0.4 + NOTE_LEADING * (1 + lines))
        side, columns = max(
            (_side(area, columns, count // columns, above + below, design.size(18)), columns)
            for columns in range(1, count + 1)
            if count % columns == 0
        )
        if side < least:
            return None
        if max(note_lines(design, each, side) for each in notes) <= lines:
            return Arrangement(columns, count // columns, side, above, below)
        lines += 1


def note_lines(design: Design, note: str, width: float) -> int:
    """The lines above the one that refers to the answer, which a short note can share."""
    size = design.size(NOTE_SIZE)
    reference = design.language.say("Answer on page {page}", page="0000")
    if design.measure(f"{note}   {reference}", size, False) <= width:
        return 0
    return len(design.lines(note, width, size))


def arrange_answers(design: Design, area: Area, entries: Sequence[Entry]) -> Arrangement:
    """As many answers of one size as stay easy to read."""
    size, caption = entries[0].puzzle.rules.size, design.size(ANSWER_CAPTION_SIZE)
    legible = size * design.least_type / DIGIT_SIZE
    page = design.language.say("page {page}", page="0000")
    captioned = design.measure(f"{design.puzzle_name('0000')}  {page}", caption, True)
    wanted = max(legible, captioned, _SMALLEST_ANSWER, area.width / 5)
    above, gap = caption * 1.5, caption * 1.7
    columns = max(1, ceil((area.width + gap) / (wanted + gap)) - 1)
    rows = max(1, ceil((area.height + gap * 0.6) / (wanted + above + gap * 0.6)) - 1)
    side = _side(area, columns, rows, above, gap)
    if side < max(legible, captioned):
        raise DoesNotFitError(f"the answer to a {size}x{size} puzzle")
    return Arrangement(columns, rows, side, above, 0)


def _least_side(design: Design, puzzle: Puzzle) -> float:
    plain = not puzzle.rules.constraints and not puzzle.candidates
    label = DIGIT_SIZE if plain else _smallest_type(puzzle)
    cell = max(_WRITABLE_CELL, design.least_type / DIGIT_SIZE, design.least_label / label)
    return cell * cells_across(puzzle.rules)


@lru_cache(maxsize=1024)
def _smallest_type(puzzle: Puzzle) -> float:
    return smallest_type(Scene(puzzle))
