import pytest

from sudoku import native
from sudoku.generators import repair
from sudoku.generators.filling import random_solution
from sudoku.generators.verdicts import Verdicts
from sudoku.model.budget import Budget
from sudoku.model.chance import Chance
from sudoku.model.errors import OutOfBudgetError
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import classic
from sudoku.model.variants import rules_for
from sudoku.model.variants.catalogue import WHOLE_GRID
from sudoku.model.variants.lines import Thermometer
from sudoku.model.variants.sums import Killer
from sudoku.solvers.propagation import PropagationSolver

needs_core = pytest.mark.skipif(not native.available("repair"), reason="needs the compiled core")


def filled(container, rules, seed="filling"):
    meter = Budget(60).start()
    return random_solution(rules, Verdicts(container.auto(), meter), Chance.for_puzzle(seed), meter)


def obeys(rules, grid):
    return 0 not in grid and PropagationSolver().solve(Puzzle(rules, grid)).found == 1


@needs_core
@pytest.mark.parametrize(
    ("size", "variants"),
    [
        *((9, [name]) for name in WHOLE_GRID),
        (9, ["anti-knight", "anti-king", "non-consecutive"]),
        (11, []),
        (12, ["non-consecutive"]),
        (16, ["windoku"]),
        (25, []),
    ],
)
def test_the_grid_obeys_the_rules(container, size, variants):
    rules = rules_for(size, None, variants)
    assert obeys(rules, filled(container, rules))


def test_rules_beyond_pairs_are_obeyed_too(container):
    rules = classic(6).adding(Killer((0, 1, 6), 7), Thermometer((35, 34, 33, 32)))
    grids = {filled(container, rules, seed) for seed in "abc"}
    assert len(grids) == 3
    assert all(obeys(rules, grid) for grid in grids)


@needs_core
@pytest.mark.parametrize("variant", ["diagonal", "windoku", "anti-king"])
@pytest.mark.parametrize("attempt", [0, 1])
def test_both_twins_repair_alike_and_keep_the_givens(monkeypatch, variant, attempt):
    puzzle = Puzzle(rules_for(9, None, [variant]), (3, 0, 7) + (0,) * 77 + (5,))
    compiled = repair.repaired(puzzle, attempt, Chance(1), Budget().start())
    monkeypatch.setenv("SUDOKU_DI_PURE_PYTHON", "1")
    assert repair.repaired(puzzle, attempt, Chance(1), Budget().start()) == compiled
    assert (compiled[0], compiled[2], compiled[80]) == (3, 7, 5)
    assert obeys(puzzle.rules, compiled)


def test_a_solver_out_of_time_is_not_taken_for_a_no():
    class Stalled(PropagationSolver):
        def solve(self, puzzle, limit, budget):
            return super().solve(puzzle, limit, Budget(nodes=1))

    with pytest.raises(OutOfBudgetError):
        Verdicts(Stalled(), Budget().start()).is_solvable(Puzzle(classic(), (0,) * 81))
