"""The state of a solve: the digits placed so far, and the candidates that are left."""

from sudoku.model.digits import bit
from sudoku.model.puzzle import Puzzle
from sudoku.model.step import Step


class Position:
    """`digits[cell]` is 0 while the cell is open; `masks[cell]` is 0 once it is filled."""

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

    @property
    def solved(self) -> bool:
        return 0 not in self.digits

    def place(self, cell: int, digit: int) -> None:
        self.digits[cell] = digit
        self.masks[cell] = 0
        for peer in self.rules.peers[cell]:
            self.eliminate(peer, digit)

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
