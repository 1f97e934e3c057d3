"""What each of SudokuMaker's numbered types of constraint means."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from sudoku.formats.core.signatures import Fields
from sudoku.formats.setters.building import Constraints, rule, unsupported
from sudoku.model.digits import digits_of, line_of
from sudoku.model.errors import InputError
from sudoku.model.variants.digit_classes import remainders, thirds
from sudoku.model.variants.fields import Cells, whole_number

_FLAGS = {
    10: "falling-diagonal",
    11: "rising-diagonal",
    12: "anti-king",
    13: "anti-knight",
    14: "disjoint-groups",
    15: "non-consecutive",
}
_EACH_CELL = {
    100: "even",
    101: "odd",
    102: "maximum",
    103: "minimum",
    600: "row-indexer",
    601: "column-indexer",
}
_LINES = {
    400: "renban",
    402: "palindrome",
    403: "between",
    405: "sequence-line",
    409: "double-arrow",
}
_OUTSIDE = {501: "sandwich", 502: "x-sum", 503: "skyscraper", 504: "numbered-room"}


def rules_of(fields: Fields, size: int) -> Constraints:
    """The rules that one entry of the list `constraints` stands for."""
    kind, entry = fields["type"], _Entry(fields, size)
    if kind in _FLAGS:
        return [rule(_FLAGS[kind])]
    if kind in _EACH_CELL:
        return [rule(_EACH_CELL[kind], (cell,)) for cell in _cells(fields["cells"])]
    if kind in _LINES:
        return entry.lines(_LINES[kind])
    if kind in _OUTSIDE:
        return _outside(entry, _OUTSIDE[kind])
    if kind in _OTHERS:
        return _OTHERS[kind](entry)
    raise unsupported([f"SudokuMaker's type {str(kind)[:20]}"])


def _cells(numbers: Iterable[object]) -> Cells:
    return tuple(map(whole_number, numbers))


class _Entry:
    def __init__(self, fields: Fields, size: int) -> None:
        self.fields = fields
        self.size = size

    def lines(self, name: str, *arguments: object, key: str = "lines") -> Constraints:
        return [rule(name, _cells(line), *arguments) for line in self.fields[key] if line]

    def clues(self) -> Iterator[tuple[int, Fields]]:
        """The value and the fields of each clue that has a value."""
        clues = (clue for clue in self.fields["clues"] if clue.get("value") not in (None, ""))
        return ((whole_number(clue["value"]), clue) for clue in clues)

    def cell(self, row: int, column: int) -> int:
        if not (0 <= row < self.size and 0 <= column < self.size):
            raise InputError(f"a clue lies off the {self.size}x{self.size} grid")
        return row * self.size + column

    def edge(self, clue: Fields) -> Cells:
        row, place = divmod(whole_number(clue["edge"]), 2 * self.size)
        if place < self.size:
            return self.cell(row, place - 1), self.cell(row, place)
        return self.cell(row, place - self.size), self.cell(row + 1, place - self.size)

    def outer(self, clue: Fields) -> tuple[int, int]:
        """A row and a column from 1, on the ring around the grid."""
        return divmod(whole_number(clue["outerCell"]), self.size + 2)

    def groups(self) -> list[list[int]]:
        masks = (int(mask) >> 1 & (1 << self.size) - 1 for mask in self.fields["groups"])
        return sorted(map(digits_of, masks))


def _dots(entry: _Entry, name: str, banned: str, override: str = "") -> Constraints:
    """The clues on the edges between cells, and any rule that bans their values elsewhere."""
    yield from (rule(name, entry.edge(clue), value) for value, clue in entry.clues())
    if values := tuple(sorted(map(whole_number, entry.fields.get("negative") or ()))):
        unless = "any-sign" if not override or entry.fields.get(override) else "own-sign"
        yield rule(banned, values, unless)


def _sums(entry: _Entry) -> Constraints:
    for dot in _dots(entry, "xv", "banned-sums"):
        total, cells = getattr(dot, "sum", 5), getattr(dot, "cells", ())
        yield dot if total in (5, 10) else rule("weighted-sum", cells, total)


def _outside(entry: _Entry, name: str) -> Constraints:
    edges = (0, entry.size + 1)
    for value, clue in entry.clues():
        row, column = entry.outer(clue)
        if (row in edges) == (column in edges):
            raise InputError(f"a {name} clue is not beside a row or a column")
        line = {"column": column} if row in edges else {"row": row}
        side = "bottom" if row == edges[1] else "right" if column == edges[1] else None
        yield rule(name, value, **(line if name == "sandwich" else {**line, "side": side}))


def _little_killers(entry: _Entry) -> Constraints:
    size = entry.size
    for value, clue in entry.clues():
        row, column = entry.outer(clue)
        spots = [
            (row - step * int(clue["diagonal"]), column + step) for step in range(-size, size + 1)
        ]
        inside = [entry.cell(r - 1, c - 1) for r, c in spots if 1 <= r <= size and 1 <= c <= size]
        is_reversed = bool(inside) and inside[0] % size < column - 1
        yield rule("little-killer", tuple(inside[::-1] if is_reversed else inside), value)


def _cages(entry: _Entry) -> Constraints:
    for cage in entry.fields["cages"]:
        yield rule("killer", _cells(cage["cells"]), whole_number(cage.get("value") or 0) or None)


def _look_and_say(entry: _Entry) -> Constraints:
    cages = (cage for cage in entry.fields["cages"] if cage.get("value"))
    return [rule("look-and-say", _cells(cage["cells"]), str(cage["value"])) for cage in cages]


def _clones(entry: _Entry) -> Constraints:
    """The format does not say which cells correspond, so only shifted copies can be read."""
    groups = [tuple(sorted(_cells(group))) for group in entry.fields["groups"]]
    for one, other in pairwise(groups):
        shifts = {
            (b // entry.size - a // entry.size, b % entry.size - a % entry.size)
            for a, b in zip(one, other, strict=False)
        }
        if len(one) != len(other) or len(shifts) > 1:
            raise unsupported(["clones of different shapes"])
        yield rule("clone", one, other)


def _quadruples(entry: _Entry) -> Constraints:
    for clue in entry.fields["clues"]:
        row, column = divmod(whole_number(clue["corner"]), entry.size + 1)
        cells = tuple(entry.cell(r, c) for r in (row - 1, row) for c in (column - 1, column))
        yield rule("quadruple", cells, _cells(clue["digits"]))


def _arrows(entry: _Entry) -> Constraints:
    for bulb in entry.fields["bulbsWithArrows"]:
        circle = _cells(bulb["bulbCells"])
        if circle != tuple(sorted(circle)):
            raise unsupported(["a pill whose cells are not in reading order"])
        yield from (rule("arrow", _cells(line[1:]), circle) for line in bulb["arrows"] if line[1:])


def _whispers(entry: _Entry) -> Constraints:
    usual = (entry.size + 1) // 2
    gap = whole_number(entry.fields.get("minDifference", usual))
    return entry.lines("whispers", None if gap == usual else gap)


def _group_lines(entry: _Entry) -> Constraints:
    groups = entry.groups()
    if len(groups) > 1 and groups == remainders(entry.size, len(groups)):
        return (
            entry.lines("parity-line") if len(groups) == 2 else entry.lines("modular", len(groups))
        )
    return entry.lines("entropic", _own_groups(entry))


def _own_groups(entry: _Entry) -> str | None:
    return None if entry.groups() == thirds(entry.size) else " ".join(map(line_of, entry.groups()))


def _lockout(entry: _Entry) -> Constraints:
    if entry.size != 9:
        raise unsupported(["lockout lines of SudokuMaker on a grid other than 9x9"])
    return entry.lines("lockout")


_OTHERS: dict[int, Callable[[_Entry], Constraints]] = {
    16: lambda entry: [rule("global-entropy", _own_groups(entry))],
    200: lambda e: _dots(e, "difference", "banned-differences", "overrideNegativeRatios"),
    201: lambda e: _dots(e, "ratio", "banned-ratios", "overrideNegativeDifferences"),
    202: _sums,
    300: lambda e: e.lines(
        "slow-thermometer" if e.fields.get("slow") else "thermometer", key="thermometers"
    ),
    301: _cages,
    302: _clones,
    303: _quadruples,
    304: _look_and_say,
    305: lambda e: [rule("extra-region", _cells(e.fields["cells"]))] if e.fields["cells"] else [],
    401: _whispers,
    404: lambda e: e.lines("region-total" if e.fields.get("singleRegionTotals") else "region-sum"),
    406: _group_lines,
    407: _lockout,
    408: _arrows,
    500: _little_killers,
}
