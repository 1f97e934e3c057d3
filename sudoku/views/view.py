"""What all views have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from sudoku.model.records import Invalid, Record
from sudoku.model.results import Status
from sudoku.model.rules import Rules

if TYPE_CHECKING:
    from sudoku.drawing.scene import Scene

Fields = dict[str, Any]

PICTURE_FORMATS = ("svg", "png", "pdf")
DRAWN_FORMATS = (*PICTURE_FORMATS, "html")
"""Those that show just one puzzle."""


class Style:
    """What a front end can show, and how it words the remedies in a `Message`."""

    def __init__(
        self, colour: bool = False, unicode: bool = False, worded: Callable[[str], str] = str
    ) -> None:
        self.worded = worded
        self._colour = colour
        self._unicode = unicode

    def grid(self, scene: Scene) -> str:
        from sudoku.drawing.terminal import render

        return render(scene, self._colour, self._unicode)


class View:
    """One result in each of its forms: `fields` for jsonl, `line`, `grid`, and any others."""

    puzzles = 1
    """How many puzzles it answers."""
    spaced_in: tuple[str, ...] = ("grid",)
    """The formats in which it is set off from the one before by an empty line."""

    def fields(self) -> Fields:
        raise NotImplementedError

    def line(self, style: Style) -> str:
        """The form for pipes and plain files."""
        raise NotImplementedError

    def grid(self, style: Style) -> str:
        """The form for the eye."""
        return self.line(style)

    def data(self, format: str, style: Style) -> bytes | None:
        """A picture, a page, or the answers to many puzzles at once; None for any other form."""
        return None

    def warnings(self, format: str) -> Iterable[str]:
        """What the user must know before the result, and which is no part of it."""
        return ()

    def remarks(self, format: str) -> Iterable[str]:
        """The same, for after the result."""
        return ()

    def verdicts(self) -> set[Status]:
        """What says whether the job went well."""
        return {Status.SOLVED}


class InvalidView(View):
    """A damaged puzzle. `blanks` has the keys that the answers around it have."""

    def __init__(self, invalid: Invalid, **blanks: object) -> None:
        self._invalid = invalid
        self._blanks = blanks

    def fields(self) -> Fields:
        fields = {"puzzle": self._invalid.text, "status": Status.INVALID, **self._blanks}
        return fields | {"error": self._invalid.message}

    def line(self, style: Style) -> str:
        return Status.INVALID

    def warnings(self, format: str) -> Iterable[str]:
        return [self._invalid.message]

    def verdicts(self) -> set[Status]:
        return {Status.INVALID}


def puzzle_fields(record: Record) -> Fields:
    """What JSON says of a puzzle: the line, with any rules that a line leaves out."""
    from sudoku.formats.document import to_document

    fields = to_document(Record(record.puzzle, record.place, record.symbols))
    if record.columns:
        fields["columns"] = record.columns
    if record.doubtful is not None:
        fields["doubtful"] = coordinates(record.doubtful, record.puzzle.rules)
    return fields


def json_line(view: View, style: Style) -> str:
    """A view's fields, with its source's other columns among them."""
    import json

    fields = view.fields()
    if "error" in fields:
        fields["error"] = style.worded(fields["error"])
    if columns := fields.pop("columns", None):
        from sudoku.formats.result_tables import with_columns

        fields = with_columns(fields, columns)
    return json.dumps(fields)


def coordinates(cells: Iterable[int], rules: Rules) -> list[tuple[int, int]]:
    return list(map(rules.coordinates, cells))


def counted(count: int, noun: str, plural_ending: str = "s") -> str:
    return f"{count:,} {noun}{plural_ending * (count != 1)}"
