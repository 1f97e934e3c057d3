import pytest

from sudoku.solvers.auto import AutoSolver
from sudoku.solvers.dlx import DlxSolver
from sudoku.solvers.lanes import usable_paths
from sudoku.solvers.native import GeneralEngine, NativeSolver
from sudoku.solvers.propagation import PropagationSolver
from sudoku.solvers.sat import SatSolver


def _solvers():
    propagation, sat = PropagationSolver(), SatSolver()
    yield "propagation", propagation
    yield "dlx", DlxSolver()
    yield "sat", sat
    yield "auto", AutoSolver(NativeSolver(), propagation, sat, node_budget=20_000)
    yield "auto-impatient", AutoSolver(NativeSolver(), propagation, sat, node_budget=1)
    for path in usable_paths():
        yield f"native-{path}", NativeSolver(path)
    if usable_paths():
        yield "general-engine", GeneralEngine()
        yield "learning-engine", GeneralEngine(learning=True)


SOLVERS = dict(_solvers())


@pytest.fixture(params=SOLVERS)
def solver(request):
    """Each solver, and the compiled one on each CPU path that this machine has."""
    return SOLVERS[request.param]


GENERAL = ("propagation", "sat", "auto", "auto-impatient", "general-engine")


@pytest.fixture(params=[name for name in GENERAL if name in SOLVERS])
def general_solver(request):
    """Each solver that takes every primitive, once."""
    return SOLVERS[request.param]


@pytest.fixture
def engine():
    if "general-engine" not in SOLVERS:
        pytest.skip("the compiled core is not in use")
    return SOLVERS["general-engine"]
