"""The compiled search's stronger reasoning never loses a solution, and ends hard cases soon."""

import random
from dataclasses import replace

import pytest

from sudoku.formats.setters.iss.reading import read_puzzle
from sudoku.model.budget import Budget
from sudoku.model.errors import UnsupportedError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place
from sudoku.model.rules import Rules, classic
from sudoku.model.variants.catalogue import PLACED
from sudoku.solvers.native import NativeSolver
from sudoku.solvers.propagation import PropagationSolver
from tests.model.variants.definitions import holds, parts, passes
from tests.model.variants.instances import random_rule, walk
from tests.solvers import examples

NATIVE = NativeSolver()
needs_core = pytest.mark.skipif(not NATIVE.supports(classic(6)), reason="needs the compiled core")


def solved_grid(chance, size):
    row = (*chance.sample(range(1, size + 1), size), *[0] * (size * size - size))
    return NATIVE.solve(Puzzle(classic(size), row), 1).solutions[0]


def fitted_sum(chance, grid, size):
    """A sum of any length, often among the highest or the lowest digits, that the grid obeys."""
    ranked = sorted(range(size * size), key=lambda cell: grid[cell] + 4 * chance.random())
    length = chance.randint(3, 2 * size)
    cells = chance.choice([ranked[:length], ranked[-length:], walk(chance, size, length)])
    weights = tuple(chance.choice([1, 1, 1, -1]) if length < 7 else 1 for _ in cells)
    total = sum(grid[cell] * weight for cell, weight in zip(cells, weights, strict=True))
    return PLACED["weighted-sum"](tuple(cells), total, weights)


@needs_core
@pytest.mark.parametrize("seed", range(30))
def test_the_count_is_that_of_the_plain_definitions(seed):
    chance = random.Random(seed)
    size = chance.choice([6, 9])
    grid, plain = solved_grid(chance, size), classic(size)
    others = (random_rule(name, chance, size) for name in chance.choices(sorted(PLACED), k=25))
    placed = [rule for rule in others if rule.placement != "whole-grid"]
    chosen = [rule for rule in placed if holds(rule, plain.adding(rule), grid)][:3]
    rules = plain.adding(*chosen, *(fitted_sum(chance, grid, size) for _ in range(3)))
    givens = tuple(digit * (chance.random() < (0.3 if size == 6 else 0.42)) for digit in grid)
    demands = [part for rule in rules.constraints for part in parts(rule, rules)]
    outcome = NATIVE.solve(Puzzle(rules, givens), 10_000)
    assert outcome.found >= passes(demands, grid)
    assert all(passes(demands, solution) for solution in outcome.solutions)
    assert outcome.found == PropagationSolver().solve(Puzzle(rules, givens), 10_000).found


@needs_core
@pytest.mark.parametrize("total", [5, 6, 8, 10])
def test_a_line_across_the_whole_grid(total):
    line = PLACED["sum-line"]((0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11), total)
    for rule in (line, replace(line, cells=line.cells[2:])):
        puzzle = Puzzle(Rules(4, constraints=[rule]), (0,) * 16)
        assert NATIVE.solve(puzzle, 500).found == PropagationSolver().solve(puzzle, 500).found


@needs_core
@pytest.mark.parametrize(
    "text",
    [
        ".Sum~78" + "".join(f"~R{r}C{c}" for r in range(1, 10) for c in (1, 2, 4) if r < 8),
        ".CountingCircles" + "".join(f"~R{r}C{c}" for r in range(1, 9) for c in range(1, 7))[:225],
    ],
    ids=["a long sum below its least", "45 circles in eight rows"],
)
def test_an_impossible_rule_is_seen_without_a_long_search(text):
    outcome = NATIVE.solve(read_puzzle(text, Place("")).puzzle, 2, Budget(nodes=100))
    assert outcome.status() == "none"


def test_a_budget_covers_compiling_the_rules(container):
    sandwiches = [PLACED["sandwich"](150 + row, row) for row in range(1, 26)]
    rules = Rules(25, constraints=sandwiches)
    for solver in (container.solver(), PropagationSolver()):
        assert solver.solve(Puzzle(rules, (0,) * 625), 2, Budget(0)).status() == "unknown"
    assert "primitives" not in vars(rules)


def test_a_rule_with_too_many_cases_is_refused():
    rule = PLACED["regex"](tuple(range(600)), ".*1.{9}")
    with pytest.raises(UnsupportedError, match="a rule at r1c1 has too many cases"):
        list(rule.primitives(classic(25)))


def test_restarts_neither_lose_a_solution_nor_count_one_twice(engine):
    """Sums of scattered cells make many dead ends around a few solutions."""
    restarted = 0
    for chance in map(random.Random, range(30)):
        grid, cells = solved_grid(chance, 9), chance.sample(range(81), 81)
        groups = [tuple(cells[at : at + 3]) for at in range(0, 60, 3)]
        sums = [PLACED["weighted-sum"](each, sum(grid[c] for c in each)) for each in groups]
        givens = [digit * (cell in cells[75:]) for cell, digit in enumerate(grid)]
        rules, cell = classic().adding(*sums), cells[0]
        whole = engine.solve(Puzzle(rules, tuple(givens)), 1000, Budget(nodes=3000))
        if whole.exhausted and whole.guesses > whole.found + 100:
            restarted += 1
            cases = [(*givens[:cell], digit, *givens[cell + 1 :]) for digit in range(1, 10)]
            assert whole.found == sum(engine.solve(Puzzle(rules, c), 1000).found for c in cases)
            assert len(set(whole.solutions)) == min(whole.found, 2) > 0
    assert restarted >= 10


@needs_core
def test_a_long_line_knows_that_a_row_does_not_repeat_a_digit():
    # Each row makes 45, so three rows cannot split into tens.
    snake = (*range(9), *range(17, 8, -1), *range(18, 27))
    puzzle = examples.blank(classic().adding(PLACED["sum-line"](snake, 10)))
    assert NATIVE.solve(puzzle, 2, Budget(nodes=200)).status() == "none"
