"""What goes into a book, in the order in which it is printed."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from sudoku.drawing.scene import Scene
from sudoku.model.digits import SYMBOLS, Grid
from sudoku.model.grades import Grade
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Difficulty

PER_PAGE = (1, 2, 4, 6)

Level = Difficulty | Grade


class Entry(NamedTuple):
    puzzle: Puzzle
    solution: Grid
    level: Level | None = None
    symbols: str = SYMBOLS
    title: str | None = None


class Section(NamedTuple):
    title: str
    entries: Sequence[Entry]
    per_page: int | None = None
    """Puzzles to a page. None means as many as leave cells that are comfortable to write in."""


class Example(NamedTuple):
    """A rule, and digits that obey it. Only the rows and columns of `cells` are shown."""

    puzzle: Puzzle
    cells: Sequence[int]
    tinted: Sequence[int]
    written: Sequence[int] = ()
    """The cells that get a digit, if not all of `cells`."""


class Problem(NamedTuple):
    """A position with the step to be found in it, and that step in words."""

    scene: Scene
    text: str


class Lesson(NamedTuple):
    title: str
    summary: str
    example: Problem
    problems: Sequence[Problem]


class Book(NamedTuple):
    title: str
    sections: Sequence[Section]
    subtitle: str | None = None
    author: str | None = None
    imprint: str | None = None
    """The publisher's own lines for the back of the title page: copyright, ISBN."""
    first_number: int = 1
    preface: Sequence[str] = ()
    """Paragraphs, of which the first is the heading. `afterword` has the same form."""
    afterword: Sequence[str] = ()
    blurb: Sequence[str] = ()
    """Paragraphs for the back of the cover."""
    examples: Mapping[str, Example] = MappingProxyType({})
    """Keyed by each rule's English sentence."""
    lesson: Lesson | None = None

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]
