"""Every solver's count equals that of a filter over all grids by the rule's plain definition."""

import random
from dataclasses import replace
from itertools import combinations, permutations

import pytest

from sudoku.bootstrap import container_for, default_settings
from sudoku.formats.document import read_document, to_document
from sudoku.formats.setters import fpuzzles
from sudoku.formats.yaml_text import dump_yaml, load_yaml
from sudoku.model.budget import Budget
from sudoku.model.errors import UnsupportedError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, ReadOptions, Record
from sudoku.model.rules import Rules
from sudoku.model.variants.catalogue import PLACED, WHOLE_GRID
from tests.model.variants.definitions import distinct, parts, passes
from tests.model.variants.instances import random_rule

N = 4
CELLS = range(N * N)
KINDS = WHOLE_GRID | PLACED
SOLVERS = {
    name: make() for name, make in container_for(default_settings()).solver.providers.items()
}


def latin_squares(rows=()):
    if len(rows) == N:
        yield sum(rows, ())
        return
    for row in permutations(range(1, N + 1)):
        if all(a != b for earlier in rows for a, b in zip(earlier, row, strict=True)):
            yield from latin_squares((*rows, row))


def at(grid, cells):
    return [grid[cell] for cell in cells]


def box_of(cell):
    return cell // N // 2, cell % N // 2


def apart(*offsets):
    return [
        (a, b)
        for a, b in combinations(CELLS, 2)
        if (abs(a // N - b // N), abs(a % N - b % N)) in offsets
    ]


SIDES = apart((0, 1), (1, 0))
SQUARES = list(latin_squares())
GRIDS = [
    grid
    for grid in SQUARES
    if all(grid[a] != grid[b] for a, b in combinations(CELLS, 2) if box_of(a) == box_of(b))
]


def is_double(a, b):
    return max(a, b) == 2 * min(a, b)


def obeying(rules):
    demands = [part for rule in rules.constraints for part in parts(rule, rules)]
    return [grid for grid in GRIDS if passes(demands, grid)]


def assert_counts(rules, expected, everyone=True):
    puzzle = Puzzle(rules, (0,) * N * N)
    for name, solver in SOLVERS.items():
        if solver.complete and solver.supports(rules) and (everyone or name == "auto"):
            outcome = solver.solve(puzzle, 1000)
            assert (outcome.found, outcome.exhausted) == (len(expected), True), (name, rules)
            assert set(outcome.solutions) <= set(expected), (name, rules)


def test_the_reference_grids_are_all_there():
    assert (len(SQUARES), len(GRIDS)) == (576, 288)


@pytest.mark.parametrize("name", KINDS)
def test_each_rule_alone(name):
    counts = set()
    for seed in range(6 if name in PLACED else 1):
        rules = Rules(N, constraints=[random_rule(name, random.Random(seed))])
        assert SOLVERS["propagation"].supports(rules) and SOLVERS["sat"].supports(rules)
        assert_counts(rules, expected := obeying(rules), everyone=seed < 2)
        counts.add(len(expected))
    assert name in WHOLE_GRID or counts - {0, len(GRIDS)}


@pytest.mark.parametrize("seed", range(40))
def test_rules_combine(seed):
    chance = random.Random(seed)
    rules = Rules(N, constraints=[random_rule(n, chance) for n in chance.sample(sorted(PLACED), 2)])
    assert_counts(rules, obeying(rules))


@pytest.mark.parametrize("size", [6, 9])
@pytest.mark.parametrize("name", KINDS)
def test_each_rule_judges_larger_grids_by_its_definition(name, size):
    """Whole-grid rules that no 4x4 obeys are tried here on grids that they are solved for."""
    chance = random.Random(size)
    plain = SOLVERS["auto"].solve(Puzzle(Rules(size), (0,) * size * size), 1).solutions[0]
    for _ in range(3 if name in PLACED else 1):
        rules = Rules(size, constraints=[rule := random_rule(name, chance, size)])
        demands, empty = parts(rule, rules), Puzzle(rules, (0,) * size * size)
        found = SOLVERS["native" if SOLVERS["native"].supports(rules) else "auto"]
        solutions = found.solve(empty, 1, Budget(nodes=3000)).solutions
        assert all(passes(demands, grid) for grid in solutions)
        for grid in (plain, *solutions):
            for _ in range(4):
                symbols = [0, *chance.sample(range(1, size + 1), size)]
                other = tuple(symbols[digit] for digit in grid)
                assert found.solve(Puzzle(rules, other)).found == passes(demands, other), rule


@pytest.mark.parametrize(
    ("negative", "sign", "forbidden"),
    [
        ("non-consecutive", "difference", lambda a, b: abs(a - b) == 1),
        ("negative-ratio", "ratio", is_double),
        ("negative-xv", "xv", lambda a, b: a + b == 5),
    ],
)
def test_a_sign_exempts_its_pair_from_the_negative_rule(negative, sign, forbidden):
    for grid in random.Random(1).sample(GRIDS, 4):
        signed = [pair for pair in SIDES if forbidden(*at(grid, pair))]
        signs = [KINDS[sign](pair, *[5] * (sign == "xv")) for pair in signed]
        expected = [g for g in GRIDS if signed == [p for p in SIDES if forbidden(*at(g, p))]]
        assert_counts(Rules(N, constraints=[KINDS[negative](), *signs]), expected)


@pytest.mark.parametrize("name", ["anti-king", "non-consecutive", "negative-ratio", "negative-xv"])
def test_rules_that_no_small_grid_meets_forbid_exactly_their_pairs(name):
    """Their count is 0, which any stricter rule would give too; so try them on 9x9 pair by pair."""
    forbids = {
        "anti-king": lambda a, b: a == b,
        "non-consecutive": lambda a, b: abs(a - b) <= 1,
        "negative-ratio": lambda a, b: a == b or is_double(a, b),
        "negative-xv": lambda a, b: a == b or a + b in (5, 10),
    }[name]
    empty = Puzzle(Rules(9, constraints=[KINDS[name]()]), (0,) * 81)
    beside = 30 if name == "anti-king" else 21
    for digit in (2, 3, 4, 6, 8):
        outcome = SOLVERS["auto"].solve(empty.with_digit(20, 4).with_digit(beside, digit), 1)
        assert outcome.found == (not forbids(4, digit)), digit


def test_jigsaw_regions():
    regions = [(0, 1, 2, 5), (3, 6, 7, 11), (4, 8, 9, 12), (10, 13, 14, 15)]
    expected = [g for g in SQUARES if all(distinct(at(g, region)) for region in regions)]
    assert expected
    assert_counts(Rules(N, regions=regions), expected)


def test_a_pill_is_read_as_a_decimal_number():
    shaft = (2, 3, 7, 6, 10)
    expected = [g for g in GRIDS if sum(at(g, shaft)) == 10 * g[0] + g[1]]
    assert expected
    assert_counts(Rules(N, constraints=[KINDS["arrow"](shaft, (0, 1))]), expected)


@pytest.mark.parametrize("name", KINDS)
def test_each_rule_survives_our_files_and_links(name):
    rules = Rules(N, constraints=[rule := random_rule(name, random.Random(3))])
    puzzle = Puzzle(rules, (0,) * N * N)
    record, place = Record(puzzle, Place("test"), title="Été"), Place("test")
    (document,) = load_yaml(dump_yaml(to_document(record)))
    assert replace(read_document(document, place, ReadOptions()), notes=()) == record
    try:
        link = fpuzzles.to_link(record)
    except UnsupportedError:
        assert not rule.fpuzzles or rule.fpuzzles.lacks
        return
    linked = fpuzzles.read_link(link, place)
    assert (linked.title, linked.notes) == ("Été", ())
    assert SOLVERS["auto"].solve(linked.puzzle, 1000).found == len(obeying(rules))
