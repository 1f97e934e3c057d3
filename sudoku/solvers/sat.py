"""Sudoku as Boolean satisfiability, solved by CaDiCaL through python-sat."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sudoku.model.budget import UNLIMITED, Budget, Meter
from sudoku.model.digits import Grid
from sudoku.model.puzzle import Puzzle
from sudoku.model.results import Outcome
from sudoku.model.rules import Rules
from sudoku.ports import Solver
from sudoku.solvers.search import run_search

CONFLICTS_PER_SLICE = 2000


class SatSolver(Solver):
    """CaDiCaL, which learns from its dead ends: for large and adversarial grids."""

    name = "sat"

    def supports(self, rules: Rules) -> bool:
        return True

    def solve(self, puzzle: Puzzle, limit: int = 2, budget: Budget = UNLIMITED) -> Outcome:
        return run_search(partial(_solutions, puzzle), limit, budget, self.name)


def _solutions(puzzle: Puzzle, meter: Meter) -> Iterator[Grid]:
    # `auto` holds a SatSolver on every run and seldom calls it, so these load at first use.
    from pysat.solvers import Cadical195

    from sudoku.solvers.cnf import Encoding
    from sudoku.solvers.network import network_of
    from sudoku.solvers.propagation import Board
    from sudoku.solvers.propagators import ContradictionError

    try:
        board = Board.load(puzzle)
    except ContradictionError:
        return
    if all(mask.bit_count() == 1 for mask in board.masks):
        yield board.digits()
        return
    meter.spend()  # Loading was not enough, even if CaDiCaL needs no decision.
    encoding = Encoding(network_of(puzzle.rules), board.masks)
    with Cadical195() as cadical:
        for clauses in encoding.clauses():
            meter.spend(0)
            cadical.append_formula(clauses)
        while _satisfiable(cadical, meter):
            grid = encoding.grid(cadical.get_model())
            yield grid
            cadical.add_clause(encoding.excluding(grid))


def _satisfiable(cadical: Any, meter: Meter) -> bool:
    """Solve in slices, since python-sat cannot interrupt CaDiCaL."""
    while True:
        before = cadical.accum_stats()["decisions"]
        cadical.conf_budget(CONFLICTS_PER_SLICE)
        answer: bool | None = cadical.solve_limited()
        meter.spend(cadical.accum_stats()["decisions"] - before)
        if answer is not None:
            return answer
