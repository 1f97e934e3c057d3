"""The state of a solve: the digits placed so far, and the candidates that are left."""

from sudoku.model.budget import Meter
from sudoku.model.digits import bit
from sudoku.model.primitives import AllDifferent, Allowed, LinearSum, PairTable, Primitive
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
        """Whether a digit repeats or has no place, a cell has no candidate, or a rule fails.

        Rules beyond all-different ones are looked at only once the grid is full.
        """
        if self.solved:
            return not all(_obeyed(each, self.digits) for each in self.rules.primitives)
        placed, masks, rules = [1 << digit >> 1 for digit in self.digits], self.masks, self.rules
        for index, primitive in enumerate(rules.primitives):
            if isinstance(primitive, AllDifferent):
                taken = possible = 0
                for cell in primitive.cells:
                    if taken & placed[cell]:
                        return True
                    taken |= placed[cell]
                    possible |= masks[cell]
                if index < len(rules.houses) and taken | possible != rules.all_digits:
                    return True
        return any(not digit and not mask for digit, mask in zip(self.digits, masks, strict=True))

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
        other = object.__new__(Position)
        other.__dict__.update(self.__dict__, digits=self.digits[:], masks=self.masks[:])
        return other


def _obeyed(primitive: Primitive, grid: list[int]) -> bool:
    if isinstance(primitive, Allowed):
        return bool(primitive.mask & bit(grid[primitive.cell]))
    if isinstance(primitive, PairTable):
        return bool(primitive.table[grid[primitive.first] - 1] & bit(grid[primitive.second]))
    digits = [grid[cell] for cell in primitive.cells]
    if isinstance(primitive, AllDifferent):
        return len(set(digits)) == len(digits)
    if isinstance(primitive, LinearSum):
        return sum(map(int.__mul__, primitive.weights, digits)) == primitive.total
    states = {0}
    for digit, moves in zip(digits, primitive.layers, strict=False):
        states = {after for state, mask, after in moves if state in states and mask & bit(digit)}
    return bool(states and primitive.layers)
