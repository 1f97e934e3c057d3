"""What a rule says about itself. Documents, variant names, links and editors derive from this."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import MISSING, dataclass, fields
from enum import StrEnum
from itertools import pairwise
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar, get_args

from sudoku.model.errors import InputError
from sudoku.model.marks import CageMark, LineMark, LineStyle, Mark
from sudoku.model.messages import listed
from sudoku.model.rules import Constraint, Rules
from sudoku.model.variants.fields import CellGroups, CellList, Cells, FieldType
from sudoku.model.variants.shortcuts import Shortcut

Parsed = TypeVar("Parsed")


class Placement(StrEnum):
    """How a setter puts the rule on the grid."""

    WHOLE_GRID = "whole-grid"
    """No cells are picked. Most such rules need nothing but their name."""
    LINE = "line"
    """Cells in order."""
    CELLS = "cells"
    """A set of cells, such as a cage."""
    EACH_CELL = "each-cell"
    """Any cells, each of which obeys the rule by itself."""
    BORDER = "border"
    """The two cells on either side of a border."""
    CORNER = "corner"
    """The four cells around a corner."""
    CIRCLE_AND_LINE = "circle-and-line"
    """A circle of one or more cells, and a line that leads away from it."""
    TWO_GROUPS = "two-groups"
    """Two lists of cells, which correspond in order."""
    GROUPS = "groups"
    """Two or more sets of cells."""
    OUTSIDE_DIAGONAL = "outside-diagonal"
    """A clue outside the grid, and the cells of its diagonal from there inwards."""
    OUTSIDE_ROW_OR_COLUMN = "outside-row-or-column"
    """A clue outside the grid, with the number of either its row or its column."""


class FPuzzles(NamedTuple):
    """The rule's key in f-puzzles JSON. The shape of what it holds follows from the placement."""

    key: str
    listed_as: str | None = None
    """For a whole-grid rule that is a word in a list under the key, that word."""
    renamed: tuple[tuple[str, str], ...] = ()
    """Each list of cells that has another name there, with that name."""
    drawn_in: str | None = None
    """For a line whose key the apps do not know, the colour of the drawing that goes with it."""
    lacks: tuple[str, ...] = ()
    """The fields that it has no room for, so that only their defaults can be written."""


class Field(NamedTuple):
    name: str
    type: FieldType
    required: bool
    default: Any = None


@dataclass(frozen=True)
class Variant(Constraint):
    """A rule of the catalogue. Its dataclass fields are annotated with the types of fields.py.

    Its `repr` is part of the fingerprints that data sets store. So the name of a released class,
    and the names and order of its fields, must stay.
    """

    other_names: ClassVar[tuple[str, ...]] = ()
    """What else people call it. Case, spaces and hyphens do not count."""
    name_is_common_word: ClassVar[bool] = False
    """Whether a data set's key or column of this name is likely to mean something else."""
    placement: ClassVar[Placement] = Placement.WHOLE_GRID
    line_style: ClassVar[LineStyle | None] = None
    fpuzzles: ClassVar[FPuzzles | None] = None

    def check(self, rules: Rules) -> None:
        for field in fields_of(type(self)):
            value = getattr(self, field.name)
            if value is not None and (cause := field.type.fault(field.name, value, rules.size)):
                raise self.fault(rules, cause)

    def doubts(self, rules: Rules) -> Iterable[str]:
        """Notes on what is allowed, but more likely a slip in typing than the setter's wish."""
        return ()

    def shortcuts(self, rules: Rules) -> Sequence[Shortcut] | None:
        """The same demands in forms that the compiled search handles better, if there are any."""
        return None

    def fault(self, rules: Rules, cause: str) -> InputError:
        return InputError(f"{self.label(rules)} {cause}")

    def parsed(self, rules: Rules, parse: Callable[[str, int], Parsed], text: str) -> Parsed:
        """What a text field means on this grid, or an error that names the rule."""
        try:
            return parse(text, rules.size)
        except InputError as error:
            raise InputError(f"{self.label(rules)}: ", error) from None


@dataclass(frozen=True)
class Placed(Variant):
    """A rule that lies on particular cells."""

    noun: ClassVar[str]
    """What a sentence calls one instance."""
    placement = Placement.CELLS

    cells: Annotated[Cells, CellList()]

    def check(self, rules: Rules) -> None:
        # These come first, because the other messages name the rule by its cells.
        for field in fields_of(type(self)):
            if isinstance(field.type, CellList):
                noun = self.noun if field.name == "cells" else f"{self.noun}'s {field.name}"
                _check_on_grid(noun, getattr(self, field.name), rules)
        super().check(rules)

    def label(self, rules: Rules) -> str:
        if self.placement is Placement.EACH_CELL and len(self.cells) != 1:
            return super().label(rules)
        return f"the {self.noun} at {rules.cell_name(self.cells[0])}"


@dataclass(frozen=True)
class Line(Placed):
    """A rule drawn as a line through its cells."""

    placement = Placement.LINE
    line_style: ClassVar[LineStyle]

    cells: Annotated[Cells, CellList(ordered=True, repeats=True)]

    def doubts(self, rules: Rules) -> Iterable[str]:
        return leaps_in(self.cells, self.label(rules), rules)

    def badge(self, rules: Rules) -> str:
        """A few characters on the line, which tell it from others without colour."""
        return ""

    def marks(self, rules: Rules) -> Iterator[Mark]:
        yield LineMark(self.cells, self.line_style, self.badge(rules))

    def label(self, rules: Rules) -> str:
        start, end = rules.cell_name(self.cells[0]), rules.cell_name(self.cells[-1])
        return f"the {self.noun} from {start} to {end}"


@dataclass(frozen=True)
class Grouped(Variant):
    """A rule that compares sets of cells. They are drawn as cages that share a letter."""

    noun: ClassVar[str]
    sign: ClassVar[str]
    """What stands before the letter."""
    placement = Placement.GROUPS

    groups: Annotated[tuple[Cells, ...], CellGroups()]

    def check(self, rules: Rules) -> None:
        for group in self.groups or [()]:
            _check_on_grid(f"{self.name} rule's group", group, rules)
        super().check(rules)

    def marks(self, rules: Rules) -> Iterator[Mark]:
        for group in self.groups:
            yield CageMark(tuple(dict.fromkeys(group)), self.sign + letter_of(self, rules))

    def label(self, rules: Rules) -> str:
        starts = [rules.cell_name(group[0]) for group in self.groups]
        return f"the {self.noun} at {listed(starts if len(starts) < 4 else starts[:1])}"


def leaps_in(line: Cells, label: str, rules: Rules) -> Iterator[str]:
    """A warning for the first step of a line between cells that do not touch."""
    for one, other in pairwise(line):
        (row, column), (next_row, next_column) = map(rules.coordinates, (one, other))
        if max(abs(row - next_row), abs(column - next_column)) > 1:
            names = " to ".join(map(rules.cell_name, (one, other)))
            yield f"warning: {label} leaps from {names}, which do not touch"
            return


def letter_of(rule: Constraint, rules: Rules) -> str:
    """A small letter that tells the rule from the others of its kind."""
    alike = [each for each in rules.constraints if type(each) is type(rule)]
    return letter_at(alike.index(rule) if rule in alike else 0)


def letter_at(index: int) -> str:
    """a to z, then a2 to z2, and so on."""
    lap, place = divmod(index, 26)
    return chr(ord("a") + place) + (str(lap + 1) if lap else "")


_FIELDS: dict[type, tuple[Field, ...]] = {}


def fields_of(kind: type) -> tuple[Field, ...]:
    """A rule's fields, in the order of its constructor's arguments."""
    if kind not in _FIELDS:
        _FIELDS[kind] = tuple(
            Field(each.name, get_args(each.type)[1], required=True)
            if each.default is MISSING
            else Field(each.name, get_args(each.type)[1], required=False, default=each.default)
            for each in fields(kind)
        )
    return _FIELDS[kind]


def _check_on_grid(noun: str, cells: Cells, rules: Rules) -> None:
    if not cells:
        raise InputError(f"the {noun} has no cells")
    if min(cells) < 0 or max(cells) >= rules.cell_count:
        raise InputError(f"the {noun} has a cell off the {rules.size}x{rules.size} grid")
