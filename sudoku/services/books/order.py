"""What a book is to hold and how it is to look."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from sudoku.drawing.book.contents import Level
from sudoku.drawing.book.printers import Printer
from sudoku.model.errors import InputError
from sudoku.model.grades import Grade
from sudoku.model.messages import Option, joined
from sudoku.model.records import ReadOptions
from sudoku.model.request import Symmetry
from sudoku.services.books.description import read_description
from sudoku.services.drawing import split_symbols
from sudoku.storage.inputs import FileInput, Input

MOST_PUZZLES = 10_000
_MOST_POSITIONS = 100
_FOR_BOUND_BOOKS = ("printer", "preface", "afterword", "blurb", "spine")
_UNUSED_WITH = {
    "lesson": (
        *("sections", "level", "rating", "technique", "size", "box", "variants", "clues"),
        *("symmetry", "symbols", "per_page", "worksheet", "exclude", "first_number"),
        *_FOR_BOUND_BOOKS,
    ),
    "worksheet": _FOR_BOUND_BOOKS,
    "translation": ("language",),
}
"""For each key, the others that would have no effect beside it."""


@dataclass(frozen=True)
class SectionOrder:
    """None leaves a choice to the program."""

    count: int | None = None
    level: Level | None = None
    title: str | None = None
    puzzles: tuple[Path, ...] = ()
    """Files of this section's own."""
    size: int | None = None
    box: tuple[int, int] | None = None
    variants: tuple[str, ...] = ()
    clues: tuple[int, int] | None = None
    symmetry: Symmetry | None = None
    symbols: str | None = None
    """`digits`, `letters`, `shapes`, or an alphabet."""
    per_page: int | None = None
    rating: tuple[float, float] | None = None
    technique: str | None = None

    @property
    def asked_level(self) -> str | None:
        """How hard its puzzles are, as the user wrote it."""
        return self.level or self.technique or (self.rating and "{}-{}".format(*self.rating))

    @property
    def read_options(self) -> ReadOptions:
        """For the puzzles that are supplied."""
        return split_symbols(ReadOptions(self.size, self.box, self.variants, self.symbols))[0]


class BookOrder(NamedTuple):
    sections: tuple[SectionOrder, ...] = ()
    """Without any, the supplied puzzles are sorted into sections."""
    usual: SectionOrder = SectionOrder()
    """The keys given for the whole book. Each of `sections` already includes them."""
    title: str | None = None
    subtitle: str | None = None
    author: str | None = None
    imprint: str | None = None
    page: str | None = None
    large_print: bool = False
    font: Path | None = None
    bold_font: Path | None = None
    seed: str | None = None
    worksheet: bool = False
    keep_order: bool = False
    allow_disguises: bool = False
    by_grade: bool = False
    language: str = "en"
    translation: Path | None = None
    """A gettext catalogue, in place of `language`."""
    preface: Path | Input | None = None
    afterword: Path | Input | None = None
    blurb: Path | Input | None = None
    exclude: tuple[Path | Input, ...] = ()
    first_number: int = 1
    printer: Printer | None = None
    spine: float | None = None
    """In points, in place of the printer's own formula."""
    lesson: str | None = None
    """The technique to teach, in place of a book of puzzles."""

    @property
    def is_graded(self) -> bool:
        """Whether puzzles are labelled with grades rather than with difficulties."""
        levels = [section.level for section in self.sections]
        return self.by_grade or any(isinstance(level, Grade) for level in levels)

    @property
    def files_read(self) -> list[Path]:
        texts = self.preface, self.afterword, self.blurb, self.translation
        own = [file for section in self.sections for file in section.puzzles]
        return [each for each in (*self.exclude, *own, *texts) if isinstance(each, Path)]


def as_input(file: Path | Input) -> Input:
    return file if isinstance(file, Input) else FileInput(file)


def order_of(given: Mapping[str, Any], description: Path | None = None) -> BookOrder:
    """The order for a description, changed by keys that are already of their proper types.

    A key that is given wins over the top of the description, and a section's own over both.
    """
    if given.get("count") and given.get("sections"):
        raise InputError("give ", Option("count"), " or ", Option("sections"), ", not both")
    values = read_description(description) if description else {}
    values |= {key: value for key, value in given.items() if value is not None}
    _refuse_unused_keys(values)
    usual = {key: value for key, value in values.items() if key not in BookOrder._fields}
    sections = tuple(SectionOrder(**usual | own) for own in values.get("sections", ()))
    if not sections and usual.keys() & {"count", "level", "rating", "technique"}:
        sections = (SectionOrder(**usual),)
    if sum(section.count or 0 for section in sections) > MOST_PUZZLES:
        raise InputError(f"a book holds at most {MOST_PUZZLES:,} puzzles; make several volumes")
    own = {key: value for key, value in values.items() if key in BookOrder._fields}
    return BookOrder(**own)._replace(sections=sections, usual=SectionOrder(**usual))


def _refuse_unused_keys(values: Mapping[str, Any]) -> None:
    for kind, keys in _UNUSED_WITH.items():
        if values.get(kind) and (unused := [key for key in keys if values.get(key)]):
            raise InputError(Option(unused[0]), " does not go with ", Option(kind))
    if values.get("lesson") and values.get("count", 0) > _MOST_POSITIONS:
        raise InputError(f"a lesson has at most {_MOST_POSITIONS} positions")


def check_takes_puzzles(order: BookOrder) -> None:
    """Refuse to fill with supplied puzzles a book that says how its puzzles are to be made."""
    if order.lesson:
        raise InputError(Option("lesson"), " makes its own positions, so give no input")
    if any(each.clues or each.symmetry for each in (order.usual, *order.sections)):
        raise InputError(
            joined(" and ", map(Option, ("clues", "symmetry"))),
            " are for generated puzzles; say how many with ",
            joined(" or ", map(Option, ("count", "sections"))),
            ", and give no input",
        )


def check_cover(order: BookOrder, wanted: bool) -> None:
    if wanted and (order.worksheet or order.lesson):
        raise InputError(Option("cover"), " is for a bound book, not for loose sheets")
    if wanted and not order.printer:
        raise InputError(Option("cover"), " needs ", Option("printer"), " for the spine's width")
