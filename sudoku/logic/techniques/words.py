"""The phrases that explanations are built from."""

from collections.abc import Iterable

from sudoku.model.digits import digits_of
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Step

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def listed(items: Iterable[str], joint: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def capitalised(text: str) -> str:
    """The text as the start of a sentence. A cell keeps its small r."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


class Words:
    """Names cells, digits and outcomes in one position and alphabet."""

    def __init__(self, position: Position, symbols: str) -> None:
        self.position = position
        self.symbols = symbols

    def cell(self, cell: int) -> str:
        return self.position.rules.cell_name(cell)

    def cells(self, cells: Iterable[int], joint: str = "and") -> str:
        return listed(map(self.cell, cells), joint)

    def digit(self, digit: int) -> str:
        return self.symbols[digit - 1]

    def digits(self, digits: Iterable[int], joint: str = "and") -> str:
        return listed(map(self.digit, digits), joint)

    def options(self, cell: int) -> str:
        """The cell's candidates: '3, 5 or 8'."""
        return self.digits(digits_of(self.position.masks[cell]), "or")

    def houses(self, houses: Iterable[House], joint: str = "and") -> str:
        return listed((house.name for house in houses), joint)

    def outcome(self, step: Step) -> str:
        """What to do: 'place 4 in r1c1', or 'remove 2 and 3 from r1c1; 5 from r1c2'."""
        parts = [f"place {self.digit(d)} in {self.cell(cell)}" for cell, d in step.placements]
        if step.eliminations:
            parts.append(f"remove {self._removed(step)}")
        return listed(parts)

    def _removed(self, step: Step) -> str:
        cells_by_digit: dict[int, list[int]] = {}
        for cell, digit in sorted(step.eliminations):
            cells_by_digit.setdefault(digit, []).append(cell)
        digits_by_cells: dict[tuple[int, ...], list[int]] = {}
        for digit, cells in sorted(cells_by_digit.items()):
            digits_by_cells.setdefault(tuple(cells), []).append(digit)
        return "; ".join(
            f"{self.digits(digits)} from {self.cells(cells)}"
            for cells, digits in digits_by_cells.items()
        )
