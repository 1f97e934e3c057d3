"""The default solver on the corpora that the benchmarks use, bounded by guesses."""

import json

import pytest

from sudoku.formats.setters.fpuzzles import read_fpuzzles
from sudoku.model.budget import Budget
from sudoku.model.digits import line_of
from sudoku.model.records import Place
from sudoku.model.rules import classic
from tests.solvers.examples import DIAGONAL, posed


@pytest.mark.parametrize(("name", "rules"), [("classic", classic()), ("diagonal", DIAGONAL)])
def test_every_stress_line_gets_its_verdict(shared, container, name, rules):
    solver = container.solver()
    for line in (shared / "data/stress" / f"{name}.txt").read_text().splitlines():
        text, verdict = line.split()
        assert solver.solve(posed(text, rules), 2, Budget(nodes=20_000)).status() == verdict, text


def test_a_sample_of_hard_killers_is_proved_unique(shared, engine):
    for line in (shared / "data/variants/killers.jsonl").read_text().splitlines()[::9]:
        case = json.loads(line)
        puzzle = read_fpuzzles(case["puzzle"], Place("killers")).puzzle
        outcome = engine.solve(puzzle, 2, Budget(nodes=200_000))
        assert outcome.exhausted
        assert [line_of(grid) for grid in outcome.solutions] == [case["solution"]]
