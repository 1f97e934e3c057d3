"""The compiled core, whose two engines divide the rules between them."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import TYPE_CHECKING

from sudoku import native
from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.errors import UnsupportedError
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import BatchOutcome, GeneratedLines, Outcome
from sudoku.model.rules import Rules
from sudoku.ports import Solver
from sudoku.solvers.lanes import LaneSolver
from sudoku.solvers.turns import SolverTurns, after_compiling, is_clausal

if TYPE_CHECKING:
    from sudoku.native._engine import Engine

LANE_GUESSES = 5_000
"""More than the hardest proper puzzles need. A lane that passes it without a solution is stuck."""

SMALL_GRID_GUESSES = 2_000
"""After this many guesses, clause learning is faster. A large grid gets one guess per cell."""

_NO_LIMIT = (1 << 63) - 1


class NativeSolver(Solver):
    """C++: a puzzle in each SIMD lane for classic 9x9, and a general engine for all else."""

    name = "native"

    def __init__(self, cpu_path: str = "auto") -> None:
        self._cpu_path = cpu_path
        self._lanes = LaneSolver(cpu_path)
        self._general = GeneralEngine()
        self._learning = GeneralEngine(learning=True)
        self.releases_gil = self._general.releases_gil

    def __reduce__(self) -> tuple[type["NativeSolver"], tuple[str]]:
        # A worker on another machine looks for its own compiled core.
        return NativeSolver, (self._cpu_path,)

    def supports(self, rules: Rules) -> bool:
        return self._lanes.supports(rules) or self._general.supports(rules)

    def solve(self, puzzle: Puzzle, limit: int = 2, budget: Budget = UNLIMITED) -> Outcome:
        if (left := after_compiling(puzzle.rules, budget)) is None:
            return Outcome(0, (), False, 0, self.name)
        rules, turns = puzzle.rules, SolverTurns(puzzle, limit, left)
        if self._lanes.supports(rules):
            if not self._general.supports(rules):
                return self._lanes.solve(puzzle, limit, left)
            return turns.alternate(self._lanes, LANE_GUESSES, self._general, second_limit=limit)
        if self._learning.supports(rules):
            turn = SMALL_GRID_GUESSES if rules.size < 16 else rules.cell_count
            return turns.alternate(self._general, turn, self._learning)
        return self._general.solve(puzzle, limit, left)

    def solve_batch(self, rules: Rules, lines: bytes, limit: int, budget: Budget) -> BatchOutcome:
        engine = self._lanes if self._lanes.supports(rules) else self._general
        return engine.solve_batch(rules, lines, limit, budget)

    def carve_batch(
        self, rules: Rules, groups: Sequence[Sequence[int]], seed: str, indexes: range
    ) -> GeneratedLines | None:
        return self._lanes.carve_batch(rules, groups, seed, indexes)


class GeneralEngine(Solver):
    """Propagation and search in C++, over the primitives of any rules.

    With `learning` it learns a clause from each dead end, and takes only clausal rules.
    """

    name = "native"

    def __init__(self, learning: bool = False) -> None:
        self._learning = learning
        self.releases_gil = self._compiled = native.available("engine")

    def supports(self, rules: Rules) -> bool:
        return self._compiled and (not self._learning or is_clausal(rules))

    def solve(self, puzzle: Puzzle, limit: int = 2, budget: Budget = UNLIMITED) -> Outcome:
        if not self._compiled:
            raise UnsupportedError(
                "the native solver needs the compiled core; "
                "reinstall with a C++ compiler, or use auto, propagation or sat"
            )
        engine = _engine_for(puzzle.rules)
        search = engine.learn if self._learning else engine.solve
        found, solutions, exhausted, guesses = search(
            puzzle.masks(),
            min(limit, _NO_LIMIT),
            inf if budget.seconds is None else budget.seconds,
            _NO_LIMIT if budget.nodes is None else min(budget.nodes, _NO_LIMIT),
        )
        return Outcome(found, tuple(map(tuple, solutions)), exhausted, guesses, self.name)


@lru_cache(maxsize=32)
def _engine_for(rules: Rules) -> "Engine":
    from sudoku.native._engine import Engine
    from sudoku.solvers.network import fast_network_of

    return Engine(*fast_network_of(rules))
