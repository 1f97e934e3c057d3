"""The compiled core."""

from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.errors import UnsupportedError
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Outcome
from sudoku.model.rules import Rules
from sudoku.ports import Solver


class NativeSolver(Solver):
    """C++: a puzzle in each SIMD lane for classic 9x9, and a general engine for all else."""

    name = "native"

    def __init__(self, cpu_path: str = "auto") -> None:
        self.cpu_path = cpu_path

    def supports(self, rules: Rules) -> bool:
        return False

    def solve(self, puzzle: Puzzle, limit: int = 2, budget: Budget = UNLIMITED) -> Outcome:
        raise UnsupportedError("the native solver needs the compiled core, which is not installed")
