"""A puzzle: rules and givens."""

from dataclasses import dataclass
from typing import NamedTuple

from sudoku.model.digits import SYMBOLS, Grid, bit, line_of
from sudoku.model.errors import InputError
from sudoku.model.rules import Rules, groups_without_repeats


class Clash(NamedTuple):
    """Two cells that hold the same digit `where` they may not."""

    first: int
    second: int
    digit: int
    where: str

    def describe(self, rules: Rules, symbols: str = SYMBOLS) -> str:
        first, second = rules.cell_name(self.first), rules.cell_name(self.second)
        return f"{first} and {second} both hold {symbols[self.digit - 1]}, against {self.where}"


@dataclass(frozen=True)
class Puzzle:
    """Rules and givens. Immutable, hashable and picklable."""

    rules: Rules
    givens: Grid
    candidates: tuple[int, ...] | None = None
    """A mask per cell, where the puzzle itself limits the digits (Sukaku). Not a player's marks."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "givens", tuple(self.givens))
        size, cells = self.rules.size, self.rules.cell_count
        if len(self.givens) != cells:
            raise InputError(f"a {size}x{size} puzzle has {cells} cells, not {len(self.givens)}")
        if min(digits := set(self.givens)) < 0 or max(digits) > size:
            raise InputError(
                f"a {size}x{size} puzzle takes digits from 1 to {size}, or 0 for blank"
            )
        if self.candidates is not None:
            object.__setattr__(self, "candidates", tuple(self.candidates))
            if len(self.candidates) != cells:
                raise InputError(f"candidates are needed for {cells} cells")

    def __str__(self) -> str:
        return line_of(self.givens)

    @property
    def clue_count(self) -> int:
        return len(self.givens) - self.givens.count(0)

    def masks(self) -> list[int]:
        """What each cell may hold before any rule is applied."""
        everything = self.rules.all_digits
        masks = [1 << (digit - 1) if digit else everything for digit in self.givens]
        if self.candidates is None:
            return masks
        return [mask & allowed for mask, allowed in zip(masks, self.candidates, strict=True)]

    def with_digit(self, cell: int, digit: int) -> "Puzzle":
        """The puzzle with one cell set, or cleared by the digit 0."""
        givens = (*self.givens[:cell], digit, *self.givens[cell + 1 :])
        return Puzzle(self.rules, givens, self.candidates)

    def forbidding(self, cell: int, digit: int) -> "Puzzle":
        """The puzzle in which `cell` may not take `digit`."""
        candidates = list(self.candidates or [self.rules.all_digits] * self.rules.cell_count)
        candidates[cell] &= ~bit(digit)
        return Puzzle(self.rules, self.givens, tuple(candidates))

    def clashes(self) -> list[Clash]:
        """Each pair of equal givens that a rule keeps apart, once."""
        found: dict[tuple[int, int], Clash] = {}
        for cells, where in groups_without_repeats(self.rules):
            holder: dict[int, int] = {}
            for cell in sorted(cells):
                digit = self.givens[cell]
                if digit and (first := holder.setdefault(digit, cell)) != cell:
                    found.setdefault((first, cell), Clash(first, cell, digit, where))
        return sorted(found.values())
