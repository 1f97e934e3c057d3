"""Puzzles with variant rules."""

import json
import re
from pathlib import Path

from behave import given, then, when


@given('a 9x9 grid with the rules "{rule}" and the givens ""')
@given('a 9x9 grid with the rules "{rule}" and the givens "{givens}"')
def grid_with_rule(context, rule, givens=""):
    cells = ["."] * 81
    for row, column, digit in re.findall(r"r(\d)c(\d)=(\d)", givens):
        cells[(int(row) - 1) * 9 + int(column) - 1] = digit
    Path("draft.yaml").write_text(f"version: 1\npuzzle: {''.join(cells)}\nrules:\n  - {rule}\n")


@given('an empty 4x4 f-puzzles file "{name}" with {fields}')
def fpuzzles_file(context, name, fields):
    puzzle = {"size": 4, "grid": [[{}] * 4] * 4} | json.loads(f"{{{fields}}}")
    Path(name).write_text(json.dumps(puzzle))


@when("I ask which digits each cell can take")
def ask_for_candidates(context):
    context.execute_steps("When I run `sudoku-di solve --candidates --format jsonl draft.yaml`")


@then("r{row:d}c{column:d} can take exactly {digits}")
def cell_can_take(context, row, column, digits):
    possible = json.loads(context.result.stdout)["possible"]
    size = round(len(possible) ** 0.5)
    found = "".join(map(str, possible[(row - 1) * size + column - 1]))
    assert found == digits, f"it can take {found}"


@then("the last grid shows sums that make {total:d}")
def cage_sums_make(context, total):
    cage_map = context.result.stdout.partition("corner.")[2]
    assert sum(map(int, re.findall(r"\d+", cage_map))) == total, cage_map
