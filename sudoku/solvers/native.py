"""The compiled core, whose two engines divide the rules between them."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import TYPE_CHECKING

from sudoku import native
from sudoku.model.budget import UNLIMITED, Budget
from sudoku.model.errors import UnsupportedError
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import GeneratedLines
from sudoku.model.results import BatchOutcome, Outcome
from sudoku.model.rules import Rules
from sudoku.ports import Solver
from sudoku.solvers.lanes import LaneSolver
from sudoku.solvers.relay import Relay

if TYPE_CHECKING:
    from sudoku.native._engine import Engine

LANE_GUESSES = 5_000
"""More than the hardest proper puzzles need. A lane that passes it without a solution is stuck."""

_COUNTLESS = (1 << 63) - 1


class NativeSolver(Solver):
    """C++: a puzzle in each SIMD lane for classic 9x9, and a general engine for all else."""

    name = "native"

    def __init__(self, cpu_path: str = "auto") -> None:
        self._cpu_path = cpu_path
        self._lanes = LaneSolver(cpu_path)
        self._general = GeneralEngine()
        self.releases_gil = self._general.releases_gil

    def __reduce__(self) -> tuple[type["NativeSolver"], tuple[str]]:
        # A worker on another machine looks for its own compiled core.
        return NativeSolver, (self._cpu_path,)

    def supports(self, rules: Rules) -> bool:
        return self._lanes.supports(rules) or self._general.supports(rules)

    def solve(self, puzzle: Puzzle, limit: int = 2, budget: Budget = UNLIMITED) -> Outcome:
        if not self._lanes.supports(puzzle.rules):
            return self._general.solve(puzzle, limit, budget)
        relay = Relay(puzzle, limit, budget)
        if not relay.run(self._lanes, LANE_GUESSES):
            # The general engine is slower at counting, but its conflict weights escape dead ends.
            stuck = relay.outcome.found < 2 and self._general.supports(puzzle.rules)
            relay.run(self._general if stuck else self._lanes)
        return relay.outcome

    def solve_batch(self, rules: Rules, lines: bytes, limit: int, budget: Budget) -> BatchOutcome:
        engine = self._lanes if self._lanes.supports(rules) else self._general
        return engine.solve_batch(rules, lines, limit, budget)

    def carve_batch(
        self, rules: Rules, groups: Sequence[Sequence[int]], seed: str, indexes: range
    ) -> GeneratedLines | None:
        return self._lanes.carve_batch(rules, groups, seed, indexes)


class GeneralEngine(Solver):
    """Propagation and search in C++, over the primitives of any rules."""

    name = "native"

    def __init__(self) -> None:
        self.releases_gil = self._compiled = native.available("engine")

    def supports(self, rules: Rules) -> bool:
        return self._compiled

    def solve(self, puzzle: Puzzle, limit: int = 2, budget: Budget = UNLIMITED) -> Outcome:
        if not self._compiled:
            raise UnsupportedError(
                "the native solver needs the compiled core; "
                "reinstall with a C++ compiler, or use auto, propagation or sat"
            )
        found, solutions, exhausted, guesses = _engine_for(puzzle.rules).solve(
            puzzle.masks(),
            min(limit, _COUNTLESS),
            inf if budget.seconds is None else budget.seconds,
            _COUNTLESS if budget.nodes is None else min(budget.nodes, _COUNTLESS),
        )
        return Outcome(found, tuple(map(tuple, solutions)), exhausted, guesses, self.name)


@lru_cache(maxsize=32)
def _engine_for(rules: Rules) -> "Engine":
    from sudoku.native._engine import Engine
    from sudoku.solvers.network import network_of

    return Engine(*network_of(rules))
