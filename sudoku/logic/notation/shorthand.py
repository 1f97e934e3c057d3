"""Cells, digits and outcomes as the forums write them: `r1c23`, `(27)`, `r3c8<>7`."""

from collections.abc import Iterable

from sudoku.logic.techniques.words import bundled, bundled_eliminations
from sudoku.model.digits import digits_of
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Step

_LARGEST_TO_MERGE = 9
"""In a larger grid `r1c12` is one cell, so cells are always listed one by one."""
_INITIALS = {"row": "r", "column": "c", "box": "b"}


class Shorthand:
    def __init__(self, position: Position, symbols: str) -> None:
        self.position = position
        self._symbols = symbols
        self._merges = position.rules.size <= _LARGEST_TO_MERGE

    def digits(self, digits: Iterable[int], joint: str = "") -> str:
        return joint.join(self._symbols[digit - 1] for digit in digits)

    def cells(self, cells: Iterable[int]) -> str:
        rules, cells = self.position.rules, sorted(set(cells))
        if not self._merges:
            return ",".join(map(rules.cell_name, cells))
        spots = list(map(rules.coordinates, cells))
        by_column = [(rows, columns) for columns, rows in bundled((c, r) for r, c in spots)]
        blocks = min(bundled(spots), by_column, key=len)
        return ",".join(f"r{_run(rows)}c{_run(columns)}" for rows, columns in blocks)

    def node(self, digits: Iterable[int], cells: Iterable[int]) -> str:
        return f"({self.digits(digits)}){self.cells(cells)}"

    def held(self, cells: Iterable[int]) -> list[int]:
        """The digits that any of the cells may take."""
        return sorted({digit for cell in cells for digit in digits_of(self.position.masks[cell])})

    def houses(self, houses: Iterable[House]) -> str:
        """`r25` for rows 2 and 5. A house without an initial keeps its name."""
        parts: list[str] = []
        for house in houses:
            noun, _, number = house.name.partition(" ")
            if noun not in _INITIALS:
                parts.append(house.name)
            elif self._merges and parts and parts[-1].rstrip("123456789") == _INITIALS[noun]:
                parts[-1] += number
            else:
                parts.append(_INITIALS[noun] + number)
        return ",".join(parts)

    def outcome(self, step: Step) -> str:
        placed = [f"{self.cells([cell])}={self.digits([digit])}" for cell, digit in step.placements]
        removed = bundled_eliminations(step)
        return ", ".join(placed + [f"{self.cells(at)}<>{self.digits(d)}" for d, at in removed])


def _run(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))
