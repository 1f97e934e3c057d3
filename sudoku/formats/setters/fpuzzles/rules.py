"""How f-puzzles spells each rule, in both directions.

A rule declares its key, and the usual shapes follow from its placement and its fields. Only the
rules in `_SPECIAL_SPELLINGS` have code of their own.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from sudoku.model.errors import InputError, UnsupportedError
from sudoku.model.marks import OutsideMark
from sudoku.model.rules import Constraint, Rules
from sudoku.model.variants import indexing, outside, sums
from sudoku.model.variants.catalogue import RULES
from sudoku.model.variants.declaration import Field, Placement, Variant, fields_of
from sudoku.model.variants.fields import (
    CellList,
    Choice,
    Digits,
    cell_named,
    cell_names,
    position_named,
    whole_number,
)

Fields = dict[str, Any]

_DECLARED = [(kind, kind.fpuzzles) for kind in RULES.values() if kind.fpuzzles]
_WHOLE_GRID = [(kind(), own) for kind, own in _DECLARED if kind.placement is Placement.WHOLE_GRID]

FLAGS = {own.key: rule for rule, own in _WHOLE_GRID if not own.listed_as}
"""The whole-grid rules whose key is true or false."""
NEGATIVES = {own.listed_as: rule for rule, own in _WHOLE_GRID if own.key == "negative"}
"""The whole-grid rules that are words in the list under `negative`."""
PLACED = {own.key: kind for kind, own in _DECLARED if kind.placement is not Placement.WHOLE_GRID}
"""The rules whose key holds a list of entries."""

DIAGONALS = ("diagonal-", "diagonal+")

_DIRECTIONS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}


class Entry:
    """One object in the list under a rule's key."""

    def __init__(self, fields: Mapping[str, Any], size: int) -> None:
        self.fields = fields
        self.size = size

    def listed(self, key: str) -> list[Any]:
        return _as_list(self.fields.get(key), key)

    def cells(self, key: str = "cells") -> tuple[int, ...]:
        return tuple(cell_named(name, self.size) for name in self.listed(key))

    def lines(self) -> list[tuple[int, ...]]:
        named = (_as_list(line, "each of lines") for line in self.listed("lines"))
        return [tuple(cell_named(name, self.size) for name in line) for line in named if line]

    def text(self) -> str:
        value = self.fields.get("value")
        return "" if value is None else str(value).strip()

    def value(self) -> int | None:
        """None for a clue that is blank, or hidden behind a question mark."""
        return whole_number(self.text()) if self.text().strip("?") else None

    def beside(self) -> dict[str, Any]:
        """The row or the column of a clue outside the grid, and its side if that is the far one."""
        row, column = position_named(self.fields.get("cell"))
        edges = (0, self.size + 1)
        if (row in edges) == (column in edges):
            raise InputError(f"r{row}c{column} is not beside a row or a column")
        if row in edges:
            return {"column": column, "side": "bottom" if row else None}
        return {"row": row, "side": "right" if column else None}


def _as_list(value: object, name: str) -> list[Any]:
    if not isinstance(value, list):
        raise InputError(f"{name} must be a list")
    return value


def read_entry(kind: type[Variant], entry: Entry) -> Iterator[Constraint]:
    """The rules that one entry stands for: none if its clue is blank, and one for each line."""
    if kind in _SPECIAL_SPELLINGS:
        return _SPECIAL_SPELLINGS[kind][0](entry)
    if issubclass(kind, outside.OutsideClue):
        where, clue = entry.beside(), entry.value()
        return iter([kind(clue, **where)] if clue else [])
    place, *others = fields_of(kind)
    others = [field for field in others if field.name != "groups"]
    values = {field.name: _read_field(kind, field, entry) for field in others}
    if any(field.required and values[field.name] is None for field in others):
        return iter(())
    given = {name: value for name, value in values.items() if value is not None}
    if kind is sums.Killer and given.get("sum") == 0:
        given = {}  # The apps take 0 for a cage with no sum.
    if kind.placement is Placement.LINE:
        places = entry.lines()
    elif issubclass(kind, indexing.Indexer):
        places = [(cell,) for cell in entry.cells()]
    elif kind.placement is Placement.EACH_CELL:
        places = [(cell_named(entry.fields.get("cell"), entry.size),)]
    else:
        places = [entry.cells(_key(kind, place))]
    return (kind(**{place.name: cells}, **given) for cells in places)


def entries_for(rule: Variant, rules: Rules) -> Iterator[Fields]:
    kind = type(rule)
    if kind in _SPECIAL_SPELLINGS:
        return _SPECIAL_SPELLINGS[kind][1](rule, rules)
    if isinstance(rule, outside.OutsideClue):
        return _write_outside(rule, rules)
    place, *others = fields_of(kind)
    for field in others:
        if (
            kind.fpuzzles
            and field.name in kind.fpuzzles.lacks
            and getattr(rule, field.name) != field.default
        ):
            raise UnsupportedError(
                f"f-puzzles has no room for the {field.name} of {rule.label(rules)}"
            )
    values = {
        _key(kind, field): _written_field(field, value, rules)
        for field in others
        if (value := getattr(rule, field.name)) != field.default
    }
    names = _names(getattr(rule, place.name), rules)
    if kind.placement is Placement.EACH_CELL and not isinstance(rule, indexing.Indexer):
        return ({"cell": name} | values for name in names)
    where = {"lines": [names]} if kind.placement is Placement.LINE else {_key(kind, place): names}
    return iter([where | values])


def _key(kind: type[Variant], field: Field) -> str:
    if isinstance(field.type, CellList):
        return dict(kind.fpuzzles.renamed if kind.fpuzzles else ()).get(field.name, field.name)
    return "values" if isinstance(field.type, Digits) else "value"


def _read_field(kind: type[Variant], field: Field, entry: Entry) -> object:
    match field.type:
        case CellList():
            return entry.cells(_key(kind, field))
        case Digits():
            return tuple(map(whole_number, entry.listed(_key(kind, field))))
        case Choice(labels) if label := entry.text().upper():
            numbers = {each.upper(): number for number, each in labels.items()}
            if label not in numbers:
                raise InputError(f"the value {label[:20]!r} is neither {' nor '.join(numbers)}")
            return numbers[label]
    return entry.value()


def _written_field(field: Field, value: Any, rules: Rules) -> object:
    match field.type:
        case CellList():
            return _names(value, rules)
        case Digits():
            return list(value)
        case Choice(labels):
            return labels[value]
    return str(value)


def _names(cells: tuple[int, ...], rules: Rules) -> list[str]:
    return [name.upper() for name in cell_names(cells, rules.size)]


def _read_arrow(entry: Entry) -> Iterator[Constraint]:
    circle = tuple(sorted(entry.cells()))
    return (sums.Arrow(line[1:], circle) for line in entry.lines() if line[1:])


def _write_arrow(rule: sums.Arrow, rules: Rules) -> Iterator[Fields]:
    yield {"cells": _names(rule.circle, rules), "lines": [_names(rule.path(rules), rules)]}


def _read_little_killer(entry: Entry) -> Iterator[Constraint]:
    if (total := entry.value()) is None:
        return
    if entry.fields.get("cells"):
        yield sums.LittleKiller(entry.cells(), total)
        return
    row, column = position_named(entry.fields.get("cell"))
    down, right = _DIRECTIONS.get(str(entry.fields.get("direction")), (0, 0))
    spots = ((row + i * down, column + i * right) for i in range(1, entry.size + 1))
    inside = [f"r{r}c{c}" for r, c in spots if 1 <= r <= entry.size and 1 <= c <= entry.size]
    yield sums.LittleKiller(tuple(cell_named(name, entry.size) for name in inside), total)


def _write_little_killer(rule: sums.LittleKiller, rules: Rules) -> Iterator[Fields]:
    row, column, step = rule.clue(rules)
    yield {
        "cell": f"R{row + 1}C{column + 1}",
        "direction": next(name for name, each in _DIRECTIONS.items() if each == step),
        "cells": _names(rule.cells, rules),
        "value": str(rule.sum),
    }


def _read_sandwich(entry: Entry) -> Iterator[Constraint]:
    where = entry.beside()
    if (total := entry.value()) is not None:
        yield sums.Sandwich(total, where.get("row"), where.get("column"))


def _write_outside(rule: Constraint, rules: Rules) -> Iterator[Fields]:
    for mark in rule.marks(rules):
        if isinstance(mark, OutsideMark):
            yield {"cell": f"R{mark.row + 1}C{mark.column + 1}", "value": mark.label}


_Reader = Callable[[Entry], Iterator[Constraint]]
_Writer = Callable[[Any, Rules], Iterator[Fields]]

_SPECIAL_SPELLINGS: dict[type[Variant], tuple[_Reader, _Writer]] = {
    sums.Arrow: (_read_arrow, _write_arrow),
    sums.LittleKiller: (_read_little_killer, _write_little_killer),
    sums.Sandwich: (_read_sandwich, _write_outside),
}
