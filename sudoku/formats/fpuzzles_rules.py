"""How f-puzzles spells each rule, in both directions."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from sudoku.formats.rule_entries import cell_named, cell_names, position_named, whole_number
from sudoku.model.errors import InputError
from sudoku.model.marks import OutsideMark
from sudoku.model.rules import Constraint, Rules
from sudoku.model.variants import cells, chess, dots, houses, lines, sums

Fields = dict[str, Any]

FLAGS: dict[str, Constraint] = {
    "diagonal-": houses.FallingDiagonal(),
    "diagonal+": houses.RisingDiagonal(),
    "disjointgroups": houses.DisjointGroups(),
    "antiknight": chess.AntiKnight(),
    "antiking": chess.AntiKing(),
    "nonconsecutive": dots.NonConsecutive(),
}
NEGATIVES: dict[str, Constraint] = {"ratio": dots.NegativeRatio(), "xv": dots.NegativeXV()}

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
        return whole_number(self.text()) if self.text() else None


def _as_list(value: object, name: str) -> list[Any]:
    if not isinstance(value, list):
        raise InputError(f"{name} must be a list")
    return value


class Spelling(NamedTuple):
    kind: type[Constraint]
    read: Callable[[Entry], Iterator[Constraint]]
    write: Callable[[Any, Rules], Iterator[Fields]]


def _names(rule_cells: tuple[int, ...], rules: Rules) -> list[str]:
    return [name.upper() for name in cell_names(rule_cells, rules.size)]


def _with_value(fields: Fields, value: int | None) -> Fields:
    return fields if value is None else fields | {"value": str(value)}


def _on_cells(kind: Any, number: str | None = None) -> Spelling:
    """`number` is the rule's field for the entry's optional value."""

    def read(entry: Entry) -> Iterator[Constraint]:
        value = entry.value() if number else None
        yield kind(entry.cells()) if value is None else kind(entry.cells(), value)

    def write(rule: Any, rules: Rules) -> Iterator[Fields]:
        is_usual = number is None or getattr(rule, number) == getattr(kind, number)
        value = None if is_usual else getattr(rule, number or "")
        yield _with_value({"cells": _names(rule.cells, rules)}, value)

    return Spelling(kind, read, write)


def _on_each_cell(kind: Any) -> Spelling:
    return Spelling(
        kind,
        lambda entry: iter([kind((cell_named(entry.fields.get("cell"), entry.size),))]),
        lambda rule, rules: ({"cell": name} for name in _names(rule.cells, rules)),
    )


def _on_lines(kind: Any) -> Spelling:
    takes_value = hasattr(kind, "value")

    def read(entry: Entry) -> Iterator[Constraint]:
        return (kind(line, entry.value()) if takes_value else kind(line) for line in entry.lines())

    def write(rule: Any, rules: Rules) -> Iterator[Fields]:
        yield _with_value({"lines": [_names(rule.cells, rules)]}, getattr(rule, "value", None))

    return Spelling(kind, read, write)


def _read_arrow(entry: Entry) -> Iterator[Constraint]:
    circle = tuple(sorted(entry.cells()))
    return (sums.Arrow(line[1:], circle) for line in entry.lines() if line[1:])


def _write_arrow(rule: sums.Arrow, rules: Rules) -> Iterator[Fields]:
    yield {"cells": _names(rule.circle, rules), "lines": [_names(rule.path(rules), rules)]}


def _read_xv(entry: Entry) -> Iterator[Constraint]:
    totals = {letter: total for total, letter in dots.XV.letters.items()}
    if letter := entry.text().upper():
        if letter not in totals:
            raise InputError(f"the value {letter[:20]!r} is neither X nor V")
        yield dots.XV(entry.cells(), totals[letter])


def _write_xv(rule: dots.XV, rules: Rules) -> Iterator[Fields]:
    yield {"cells": _names(rule.cells, rules), "value": rule.letters[rule.sum]}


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
    row, column = position_named(entry.fields.get("cell"))
    edges = (0, entry.size + 1)
    if (row in edges) == (column in edges):
        raise InputError(f"r{row}c{column} is not beside a row or a column")
    if (total := entry.value()) is not None:
        yield sums.Sandwich(total, column=column) if row in edges else sums.Sandwich(total, row=row)


def _write_sandwich(rule: sums.Sandwich, rules: Rules) -> Iterator[Fields]:
    for mark in rule.marks(rules):
        if isinstance(mark, OutsideMark):
            yield {"cell": f"R{mark.row + 1}C{mark.column + 1}", "value": str(rule.sum)}


def _read_quadruple(entry: Entry) -> Iterator[Constraint]:
    yield cells.Quadruple(entry.cells(), tuple(map(whole_number, entry.listed("values"))))


def _write_quadruple(rule: cells.Quadruple, rules: Rules) -> Iterator[Fields]:
    yield {"cells": _names(rule.cells, rules), "values": list(rule.digits)}


def _read_clone(entry: Entry) -> Iterator[Constraint]:
    yield cells.Clone(entry.cells(), entry.cells("cloneCells"))


def _write_clone(rule: cells.Clone, rules: Rules) -> Iterator[Fields]:
    yield {"cells": _names(rule.cells, rules), "cloneCells": _names(rule.copy, rules)}


PLACED = {
    "extraregion": _on_cells(houses.ExtraRegion),
    "killercage": _on_cells(sums.Killer, "sum"),
    "arrow": Spelling(sums.Arrow, _read_arrow, _write_arrow),
    "littlekillersum": Spelling(sums.LittleKiller, _read_little_killer, _write_little_killer),
    "sandwichsum": Spelling(sums.Sandwich, _read_sandwich, _write_sandwich),
    "difference": _on_cells(dots.Difference, "value"),
    "ratio": _on_cells(dots.Ratio, "value"),
    "xv": Spelling(dots.XV, _read_xv, _write_xv),
    "thermometer": _on_lines(lines.Thermometer),
    "palindrome": _on_lines(lines.Palindrome),
    "betweenline": _on_lines(lines.Between),
    "renban": _on_lines(lines.Renban),
    "whispers": _on_lines(lines.Whispers),
    "regionsumline": _on_lines(lines.RegionSum),
    "odd": _on_each_cell(cells.Odd),
    "even": _on_each_cell(cells.Even),
    "minimum": _on_each_cell(cells.Minimum),
    "maximum": _on_each_cell(cells.Maximum),
    "quadruple": Spelling(cells.Quadruple, _read_quadruple, _write_quadruple),
    "clone": Spelling(cells.Clone, _read_clone, _write_clone),
}

# f-puzzles and SudokuPad do not know these keys, so each also goes out as a drawing of this colour.
DRAWN_AS = {"renban": "#F067F0", "whispers": "#67F067", "regionsumline": "#2ECBFF"}
