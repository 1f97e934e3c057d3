"""The guide's examples are true, and the checker that says so can say no.

The text that each example prints is held by the test of the manual.
"""

import ast
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from sudoku import native
from sudoku.bootstrap import ROOT, container_for, default_settings
from sudoku.drawing.pictures import picture
from sudoku.drawing.scene import Scene
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.rules import classic
from sudoku.model.step import Candidate
from sudoku.model.variants.cells import Odd
from sudoku.services.progress import Mistakes, position_of
from sudoku.storage.inputs import Input
from tests.logic.checker import confirm
from tests.logic.checker.board import Board, UntrueError
from tests.logic.checker.eureka import check_notation

GUIDE = (ROOT / "docs/techniques.md").read_text("utf-8")
FILES = dict(re.findall(r"^\$ cat (\S+)\n(.*?)^\$", GUIDE, re.M | re.S))
SOURCES = dict(re.findall(r"--technique (\S+) -o \S+\s+(?:\\\s+)?(\S+)", GUIDE))
CONTAINER = container_for(default_settings())
TECHNIQUES = CONTAINER.reasoner().techniques

each_technique = pytest.mark.parametrize("name", TECHNIQUES)


@cache
def example(name):
    if name.startswith("nested") and not native.available("nested"):
        pytest.skip("needs the compiled core")
    source = FILES.get(SOURCES[name], SOURCES[name])
    record = CONTAINER.inputs().read_one(Input(source.encode()))
    position = position_of(record, Mistakes(), unique=True)
    return next(TECHNIQUES[name].find(position)), position


@each_technique
def test_the_example_is_confirmed_and_its_picture_shows_it(name):
    technique, (step, position) = TECHNIQUES[name], example(name)
    told = CONTAINER.reasoner().explain(step, position, SYMBOLS)
    confirm(step, position, told.text)
    check_notation(Board(position), step, told.notation)

    low, high = technique.ratings
    rating = f"{low}" if low == high else f"{low} to {high}"
    assert f"`{name}`, {rating}{'' if technique.for_ratings else ', hints only'}." in GUIDE

    def digits_in(svg):
        return sorted(re.findall(r">(\d+)</text>", svg))

    marks = None if step.placements and len(step.cells) == 1 else position.masks
    scene = Scene(position.puzzle, None, marks, step, title=told.title)
    kept = (ROOT / f"docs/images/techniques/{name}.svg").read_text("utf-8")
    assert digits_in(kept) == digits_in(picture(scene, "svg").decode()) != []


@each_technique
def test_the_checker_refuses_to_remove_a_true_digit(name):
    step, position = example(name)
    solution = CONTAINER.auto().solve(position.puzzle).solutions[0]
    open_cells = [cell for cell in step.cells if position.masks[cell]]
    assert open_cells
    for cell in open_cells:
        wrong = (*step.eliminations, Candidate(cell, solution[cell]))
        with pytest.raises(UntrueError):
            confirm(replace(step, eliminations=wrong), position)


@pytest.mark.parametrize("name", [n for n, each in TECHNIQUES.items() if each.suits(classic())])
def test_the_checker_refuses_a_step_whose_pattern_is_not_there(name):
    step, position = example(name)
    masks = [position.rules.all_digits] * position.rules.cell_count
    blank = Position.restored(position.puzzle, [0] * len(masks), masks, unique=True)
    with pytest.raises(UntrueError):
        confirm(step, blank)


def test_the_checker_refuses_the_wrong_house_in_evidence_or_text():
    step, position = example("hidden-single")
    text = TECHNIQUES["hidden-single"].explain(step, position)
    other = next(house for house in position.rules.houses if step.cells[0] not in house.cells)
    with pytest.raises(UntrueError, match="all the places"):
        confirm(replace(step, houses=(other,)), position)
    with pytest.raises(UntrueError, match="each house"):
        confirm(step, position, text.replace(step.houses[0].name, other.name))
    with pytest.raises(UntrueError, match="what the step does"):
        confirm(step, position, text.replace("place", "think of"))


def test_the_checker_refuses_a_chain_with_a_link_missing():
    step, position = example("mixed-chain")
    (chain,) = step.chains
    for index in range(len(chain.links)):
        gapped = chain._replace(links=chain.links[:index] + chain.links[index + 1 :])
        with pytest.raises(UntrueError):
            confirm(replace(step, chains=(gapped,)), position)


@pytest.mark.parametrize("name", ["unique-rectangle", "incomplete-rectangle", "unique-loop", "bug"])
def test_uniqueness_is_not_used_unless_it_is_known(name):
    step, position = example(name)
    unproved = position.copy()
    unproved.unique = False
    assert not list(TECHNIQUES[name].find(unproved))
    with pytest.raises(UntrueError, match="one solution"):
        confirm(step, unproved)


@pytest.mark.parametrize("name", ["unique-rectangle", "incomplete-rectangle", "unique-loop", "bug"])
def test_uniqueness_is_not_used_across_a_rule_that_forbids_the_swap(name):
    step, position = example(name)
    puzzle = replace(position.puzzle, rules=position.rules.adding(Odd(step.cells[:1])))
    ruled = Position.restored(puzzle, position.digits, position.masks, unique=True)
    assert step not in list(TECHNIQUES[name].find(ruled))
    with pytest.raises(UntrueError, match="no further rule"):
        confirm(step, ruled)


def test_the_checker_imports_nothing_of_ours_but_the_model():
    imported = {
        node.module
        for path in Path(__file__).with_name("checker").glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("sudoku")
    }
    assert imported and all(name.startswith("sudoku.model.") for name in imported)


def test_the_table_of_families_links_to_every_technique():
    table = "".join(line for line in GUIDE.splitlines() if line.startswith("| ["))
    assert [each.title for each in TECHNIQUES.values() if f"[{each.title}](#" not in table] == []
