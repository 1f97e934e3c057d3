"""The state of a solve: the digits placed so far, and the candidates that are left."""

from sudoku.model.budget import Meter
from sudoku.model.digits import bit
from sudoku.model.puzzle import Puzzle
from sudoku.model.step import Step


class Position:
    """`digits[cell]` is 0 while the cell is open; `masks[cell]` is 0 once it is filled."""

    meter: Meter | None = None
    """Set it to make long searches in this position raise `OutOfBudgetError` in time."""

    def __init__(self, puzzle: Puzzle, unique: bool = False) -> None:
        self.puzzle = puzzle
        self.rules = puzzle.rules
        self.unique = unique
        """Whether the puzzle is known to have one solution, which some techniques rest on."""
        self.digits = [0] * self.rules.cell_count
        self.masks = puzzle.masks()
        for cell, digit in enumerate(puzzle.givens):
            if digit:
                self.place(cell, digit)

    @classmethod
    def restored(
        cls, puzzle: Puzzle, digits: list[int], masks: list[int], unique: bool = False
    ) -> "Position":
        """The position with exactly these digits and candidates."""
        position = object.__new__(cls)
        position.puzzle, position.rules, position.unique = puzzle, puzzle.rules, unique
        position.digits, position.masks = digits, masks
        return position

    @property
    def solved(self) -> bool:
        return 0 not in self.digits

    @property
    def broken(self) -> bool:
        """Whether a digit has no place in a house, a cell no candidate, or two peers one digit."""
        options = [
            1 << (digit - 1) if digit else mask
            for digit, mask in zip(self.digits, self.masks, strict=True)
        ]
        for house in self.rules.houses:
            covered = 0
            for cell in house.cells:
                covered |= options[cell]
            if covered != self.rules.all_digits:
                return True
        if 0 in options:
            return True
        digits, peers = self.digits, self.rules.peers
        return any(
            digit == digits[peer]
            for cell, digit in enumerate(digits)
            if digit
            for peer in peers[cell]
        )

    def check_time(self) -> None:
        """Long searches call this now and then."""
        if self.meter is not None:
            self.meter.spend(0)

    def place(self, cell: int, digit: int) -> None:
        self.digits[cell] = digit
        self.masks[cell] = 0
        masks, others = self.masks, ~bit(digit)
        for peer in self.rules.peers[cell]:
            masks[peer] &= others

    def eliminate(self, cell: int, digit: int) -> None:
        self.masks[cell] &= ~bit(digit)

    def apply(self, step: Step) -> None:
        for cell, digit in step.eliminations:
            self.eliminate(cell, digit)
        for cell, digit in step.placements:
            self.place(cell, digit)

    def copy(self) -> "Position":
        twin = object.__new__(Position)
        twin.__dict__.update(self.__dict__, digits=self.digits[:], masks=self.masks[:])
        return twin
