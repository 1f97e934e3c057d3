"""What every generator promises. A new one joins by being in the container.

A generator is tested as the service runs it, held to the request. A simple one may then refuse a
request; those in `COMPLETE` must meet every one, at the first attempt.
"""

import pickle

import pytest

from sudoku import native
from sudoku.bootstrap import container_for, default_settings
from sudoku.model.budget import Budget
from sudoku.model.chance import Chance
from sudoku.model.errors import InputError, OutOfBudgetError, UnsupportedError
from sudoku.model.request import Request, Symmetry
from sudoku.model.results import Difficulty, Status
from sudoku.model.rules import Rules, classic
from sudoku.model.variants import rules_for
from sudoku.services import checked_generator
from sudoku.services.checked_generator import CheckedGenerator
from sudoku.solvers.dlx import DlxSolver
from sudoku.solvers.sat import SatSolver

NAMES = list(container_for(default_settings()).generator.providers)
COMPLETE = ("removal", "constructive", "genetic", "vicinity")
WINDMILL = Rules(4, regions=[(0, 1, 2, 6), (3, 7, 10, 11), (4, 5, 8, 12), (9, 13, 14, 15)])
CHEQUERS = frozenset(range(0, 81, 2))

SMALL = {
    "4x4": Request(classic(4)),
    "prime size": Request(classic(5)),
    "tall boxes": Request(classic(6, (3, 2)), Symmetry.MIRROR),
    "full grid": Request(classic(6), clues=(36, 36)),
    "jigsaw": Request(WINDMILL),
    "easy": Request(rating=Difficulty.EASY.ratings),
    "many clues": Request(symmetry=Symmetry.QUARTER_TURN, clues=(45, 45)),
    "6x6 non-consecutive": Request(rules_for(6, None, ["non-consecutive"])),
    "6x6 medium diagonal": Request(rules_for(6, None, ["diagonal"]), rating=(1.5, 2.4)),
    "pattern": Request(pattern=CHEQUERS),
}
DEMANDING = {
    **{band.value: Request(rating=band.ratings) for band in list(Difficulty)[1:]},
    "narrow rating": Request(rating=(2.6, 2.8), symmetry=Symmetry.DIAGONAL),
    "technique": Request(technique="xy-wing"),
    "easiest technique": Request(technique="full-house"),
    "few clues": Request(clues=(22, 22)),
    "hard with many clues": Request(
        rating=(2.5, 4.9), clues=(34, 36), symmetry=Symmetry.ROTATIONAL
    ),
    "hard pattern": Request(
        rating=(2.5, 4.9),
        pattern=frozenset(range(0, 81, 5)) | {1, 12, 23, 34, 36, 47, 58, 69, 71, 73, 8, 28},
    ),
    "16x16": Request(classic(16), Symmetry.ROTATIONAL),
    "12x12 medium diagonal": Request(rules_for(12, None, ["diagonal"]), rating=(1.5, 2.4)),
    **{
        name: Request(rules_for(9, None, name.split()))
        for name in ["windoku", "disjoint-groups", "anti-king"]
    },
}
needs_core = pytest.mark.skipif(not native.available("logic"), reason="slow in pure Python")
CASES = [
    *(pytest.param(request, id=name) for name, request in SMALL.items()),
    *(pytest.param(request, id=name, marks=needs_core) for name, request in DEMANDING.items()),
]


@pytest.fixture(params=NAMES)
def build(request, container, monkeypatch):
    monkeypatch.setattr(checked_generator, "MOST_MISSES", 1 if request.param in COMPLETE else 20)
    provider = container.generator.providers[request.param]
    return lambda: CheckedGenerator(provider(), container.auto(), container.rater())


@pytest.fixture(params=COMPLETE)
def complete(request, container):
    return container.generator.providers[request.param]()


def make(generator, request, index=0, budget=None):
    is_complete = generator.name in COMPLETE
    budget = budget or Budget(60 if is_complete else 2)
    try:
        return generator.generate(request, Chance.for_puzzle("contract", index), budget)
    except (UnsupportedError, OutOfBudgetError) as error:
        if is_complete:
            raise
        pytest.skip(f"refused: {error}")


@pytest.mark.parametrize("order", CASES)
def test_the_puzzle_is_unique_and_meets_the_whole_request(build, container, order):
    generator = build()
    if not generator.supports(order):
        assert order.pattern is not None or generator.name not in COMPLETE
        return
    puzzle, solution, rating = make(generator, order)

    outcome = SatSolver().solve(puzzle)
    assert (puzzle.rules, outcome.status()) == (order.rules, Status.UNIQUE)
    assert outcome.solutions == (solution,)
    clues = {cell for cell, digit in enumerate(puzzle.givens) if digit}
    for group in order.symmetry.groups(order.rules.size):
        assert clues.issuperset(group) or clues.isdisjoint(group)
    if order.clues:
        assert order.clues[0] <= len(clues) <= order.clues[1]
    if order.pattern:
        assert clues == order.pattern
    assert rating == (container.rater().rate(puzzle) if order.graded else None)
    if order.rating:
        assert order.rating[0] <= rating.value <= order.rating[1]
    if order.technique:
        assert rating.hardest == order.technique


@pytest.mark.parametrize("order", [Request(classic(6)), Request(clues=(36, 36))])
def test_the_seed_alone_decides_the_puzzle(build, container, order):
    generator = build()
    first = make(generator, order)
    assert make(generator, order, index=1) != first
    assert make(pickle.loads(pickle.dumps(generator)), order, budget=Budget()) == first
    container.prover.override(DlxSolver())
    assert make(build(), order) == first


@pytest.mark.parametrize("case", ["many clues", "6x6 non-consecutive", "6x6 medium diagonal"])
def test_the_compiled_core_does_not_change_the_puzzle(build, monkeypatch, case):
    compiled = make(build(), SMALL[case])
    monkeypatch.setenv("SUDOKU_DI_PURE_PYTHON", "1")
    assert make(build(), SMALL[case]) == compiled


def test_a_short_budget_gives_the_same_puzzle_or_none(complete):
    order = Request(classic(6), clues=(9, 9))
    expected, results = make(complete, order), []
    for nodes in (1, 30, 300, 100_000):
        try:
            results.append(make(complete, order, budget=Budget(nodes=nodes)))
        except OutOfBudgetError:
            results.append(None)
    assert set(results) == {None, expected}


def test_a_miss_says_how_near_it_came(complete):
    with pytest.raises(
        OutOfBudgetError, match=r"the nearest puzzle had \d+ clues and was rated \d"
    ):
        make(complete, Request(classic(6), rating=(9.0, 9.5)), budget=Budget(nodes=300))


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Request(clues=(16, 16)), "the proved minimum is 17"),
        (Request(rules_for(4, None, ["non-consecutive"])), "no 4x4 grid obeys"),
        (Request(rules_for(6, None, ["anti-knight", "anti-king"])), "no 6x6 grid obeys"),
        (Request(technique="x-wing", rating=(0.0, 1.4)), "x-wing is rated 3.2"),
        (Request(classic(4), technique="x-wing"), "every 4x4 puzzle"),
        (Request(technique="rule-of-45"), "never applies under these rules"),
        (Request(technique="x-wnig"), "did you mean 'x-wing'"),
    ],
)
def test_an_impossible_request_is_refused_with_the_reason(complete, order, reason):
    with pytest.raises(InputError, match=reason):
        make(complete, order)


def test_the_generators_differ(container):
    generators = [build() for build in container.generator.providers.values()]
    assert len({make(each, Request(classic(6))) for each in generators}) == len(NAMES)


@pytest.mark.parametrize("symmetry", Symmetry)
def test_a_batch_holds_the_puzzles_that_would_be_made_one_by_one(container, symmetry):
    generator, order = container.generator(), Request(symmetry=symmetry)
    batch = generator.generate_batch(order, "contract", range(5, 9))
    if batch is None:
        pytest.skip("needs the compiled core")
    one_by_one = [str(make(generator, order, index).puzzle) for index in range(5, 9)]
    assert batch.puzzles.decode().split() == one_by_one
