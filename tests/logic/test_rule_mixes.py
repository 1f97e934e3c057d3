"""On random mixes of the rules, no step contradicts the solution, and the checker confirms it."""

import random
from functools import cache
from itertools import islice

import pytest

from sudoku.logic import fillings
from sudoku.logic.techniques.variants.base import VariantTechnique
from sudoku.logic.techniques.variants.parts import Part, split_rules
from sudoku.model.errors import InputError
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import Rules
from sudoku.model.variants.catalogue import RULES
from sudoku.native import available
from tests.logic.games import game
from tests.logic.test_soundness import check
from tests.model.variants import definitions
from tests.model.variants.instances import random_rule


@cache
def mix(seed, size):
    """A position under some rules that one grid obeys, and that grid. The seed picks the first."""
    chance, rules = random.Random(seed), Rules(size)
    grid = game(f"{size}x{size}", seed % 5)[1]
    names = [sorted(RULES)[seed % len(RULES)], *chance.choices(sorted(RULES), k=size + 2)]
    for name in (name for name in names for _ in range(2)):
        for _ in range(12):
            try:
                more = rules.adding(random_rule(name, chance, size))
            except InputError:
                continue
            if all(definitions.holds(rule, more, grid) for rule in more.constraints[::-1]):
                rules = more
                break
    givens = [digit * (chance.random() < 0.08) for digit in grid]
    return Position(Puzzle(rules, givens)), grid


def confirm_a_solve(container, position, solution):
    """Each step, and now and then the steps that it hides. Returns the techniques seen."""
    reasoner, position, seen = container.reasoner(), position.copy(), set()
    ours = [each for each in reasoner.techniques.values() if isinstance(each, VariantTechnique)]
    for number, step in enumerate(islice(reasoner.steps(position), 24)):
        hidden = [s for each in ours if number % 6 == 3 for s in islice(each.find(position), 1)]
        for each in step, *hidden:
            check(reasoner, each, position, solution)
            seen.add(each.technique)
    return seen


def test_every_step_on_a_mix_of_rules_is_true(container):
    seen = set()
    for seed in range(0, len(RULES), 2):
        seen |= confirm_a_solve(container, *mix(seed, 6 if seed == 0 else 4))
    ours = {each.name for each in container.techniques() if isinstance(each, VariantTechnique)}
    assert ours - seen == {"law-of-leftovers"}


@pytest.mark.skipif(not available("diagrams"), reason="needs the compiled core")
def test_the_compiled_diagrams_are_those_of_python(monkeypatch):
    def answers():
        chance, found = random.Random(1), []
        for seed in range(0, len(RULES), 2):
            rules = mix(seed, 4)[0].rules
            for split in split_rules(rules):
                part = Part(rules, (), split.whole.primitives)
                for options in [15] * 16, [chance.randrange(1, 16) | 1 << c % 4 for c in range(16)]:
                    ways = part.fillings(options)
                    found.append(ways and (ways.masks, ways.fewest(5, [True] * len(part.cells))))
        return found

    monkeypatch.setattr(fillings, "MOST_STATES", 12)
    compiled = answers()
    monkeypatch.setenv("SUDOKU_DI_PURE_PYTHON", "1")
    assert answers() == compiled and None in compiled
