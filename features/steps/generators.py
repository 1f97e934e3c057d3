"""What generated puzzles are like, judged by other commands than the one that made them."""

import json
from math import isqrt
from pathlib import Path

from behave import then, when
from click.testing import CliRunner

from sudoku.cli.main import program
from sudoku.generators.filling import fill_in_order
from sudoku.model.chance import Chance
from sudoku.model.rules import classic


def puzzles(context):
    lines = context.result.stdout.split()
    assert lines, f"no puzzle was printed: {context.result.stderr}"
    return lines


def answers(command, lines, key):
    words = [*command.split(), "--format", "jsonl"]
    result = CliRunner().invoke(program, words, input="\n".join(lines), catch_exceptions=False)
    found = [json.loads(line)[key] for line in result.stdout.splitlines()]
    assert len(found) == len(lines), result.stderr
    return found


def clue_cells(line):
    return {cell for cell, symbol in enumerate(line) if symbol != "."}


@when("{count:d} grids are filled at random, {manner} backtracking")
def fill_grids(context, count, manner):
    backtrack = {"with": True, "without": False}[manner]
    chances = (Chance.for_puzzle("filling", index) for index in range(count))
    context.grids = [fill_in_order(classic(), chance, backtrack) for chance in chances]


@then("at least {count:d} of them reach a cell where no digit fits")
def dead_ends(context, count):
    assert context.grids.count(None) >= count, f"only {context.grids.count(None)} do"


@then("all of them are complete and obey the rules")
def all_complete(context):
    for grid in context.grids:
        for house in classic().houses:
            assert sorted(grid[cell] for cell in house.cells) == list(range(1, 10)), grid


@then("each generated puzzle has exactly one solution")
@then("each generated puzzle has exactly one solution under the {variant} rule")
def each_is_unique(context, variant=None):
    command = "solve --algorithm sat" + (f" --variant {variant}" if variant else "")
    assert set(answers(command, puzzles(context), "status")) == {"unique"}


@then("{some} clue could be removed without allowing a second solution")
def removable_clues(context, some):
    for line in puzzles(context):
        lighter = [f"{line[:cell]}.{line[cell + 1 :]}" for cell in clue_cells(line)]
        found = "unique" in answers("solve", lighter, "status")
        assert found == {"some": True, "no": False}[some], line


@then("each generated puzzle has {count:d} clues")
def each_has_clues(context, count):
    assert {len(clue_cells(line)) for line in puzzles(context)} == {count}, context.result.stdout


@then("each generated puzzle is rated {difficulty}")
def each_is_rated(context, difficulty):
    found = answers("rate", puzzles(context), "difficulty")
    assert set(found) == {difficulty}, found


@then('the hardest technique that each one needs is "{technique}"')
def each_needs(context, technique):
    found = answers("rate", puzzles(context), "hardest")
    assert set(found) == {technique}, found


@then("the clues lie the same when the grid is turned upside down")
def half_turn(context):
    for line in puzzles(context):
        assert clue_cells(line) == clue_cells(line[::-1]), line


@then('the clues stand exactly where "{name}" has them')
def on_pattern(context, name):
    drawn = "".join(Path(name).read_text(encoding="utf-8").split())
    for line in puzzles(context):
        assert clue_cells(line) == clue_cells(drawn), line


@then("each generated puzzle has {size:d} rows")
def has_size(context, size):
    assert {isqrt(len(line)) for line in puzzles(context)} == {size}


@then("the output has {count:d} different line")
@then("the output has {count:d} different lines")
def different_lines(context, count):
    assert len(set(puzzles(context))) == count, context.result.stdout
