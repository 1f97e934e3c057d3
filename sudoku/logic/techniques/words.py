"""The phrases that explanations are built from."""

from collections.abc import Iterable, Sized
from itertools import product

from sudoku.model.digits import digits_of
from sudoku.model.messages import listed
from sudoku.model.position import Position
from sudoku.model.rules import House, groups_without_repeats
from sudoku.model.step import Step

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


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

    def with_candidates(self, cells: Iterable[int]) -> str:
        """'r1c1 and r1c2 (3, 5, 8)'."""
        cells = tuple(cells)
        digits = {digit for cell in cells for digit in digits_of(self.position.masks[cell])}
        return f"{self.cells(cells)} ({', '.join(map(self.digit, sorted(digits)))})"

    def houses(self, houses: Iterable[House], joint: str = "and") -> str:
        """'row 2 and box 4', or 'rows 2, 4 and 5'."""
        names = [house.name for house in houses]
        nouns, _, numbers = zip(*(name.partition(" ") for name in names), strict=True)
        if len(names) > 1 and len(set(nouns)) == 1 and all(map(str.isdigit, numbers)):
            return f"{'boxes' if nouns[0] == 'box' else nouns[0] + 's'} {listed(numbers, joint)}"
        return listed(names, joint)

    def keeping_apart(self, first: Iterable[int], second: Iterable[int]) -> str:
        """The houses or rules by which no cell of `first` can repeat a digit of `second`."""
        rules, pairs = self.position.rules, [{a, b} for a, b in product(first, second)]
        for house in rules.houses:
            if set().union(*pairs) <= set(house.cells):
                return house.name
        groups = groups_without_repeats(rules)
        reasons = (next(name for cells, name in groups if pair <= set(cells)) for pair in pairs)
        return listed(dict.fromkeys(reasons))

    def outcome(self, step: Step) -> str:
        """What to do: 'place 4 in r1c1', or 'remove 2 and 3 from r1c1; 5 from r1c2'."""
        parts = [f"place {self.digit(d)} in {self.cell(cell)}" for cell, d in step.placements]
        if step.eliminations:
            parts.append(f"remove {self._removed(step)}")
        return listed(parts)

    def _removed(self, step: Step) -> str:
        return "; ".join(
            f"{self.digits(digits)} from {self.cells(cells)}"
            for digits, cells in bundled_eliminations(step)
        )


def bundled(pairs: Iterable[tuple[int, int]]) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Joins the keys that have the same values: (1, 5) and (2, 5) give ((1, 2), (5,))."""
    values_of: dict[int, tuple[int, ...]] = {}
    for key, value in sorted(pairs):
        values_of[key] = (*values_of.get(key, ()), value)
    keys_of: dict[tuple[int, ...], tuple[int, ...]] = {}
    for key, values in values_of.items():
        keys_of[values] = (*keys_of.get(values, ()), key)
    return [(keys, values) for values, keys in keys_of.items()]


def bundled_eliminations(step: Step) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Digits and the cells that lose them, in as few bundles as either way of sorting gives."""
    by_digit = bundled((digit, cell) for cell, digit in step.eliminations)
    by_cell = [(digits, cells) for cells, digits in bundled(step.eliminations)]
    return min(by_digit, by_cell, key=len)


def no_peer_can(holders: Sized) -> str:
    """The reason that ends most patterns, after 'A or B is 5, and'."""
    if len(holders) == 1:
        return "no cell that sees it can be"
    return f"no cell that sees {'both' if len(holders) == 2 else 'all of them'} can be"
