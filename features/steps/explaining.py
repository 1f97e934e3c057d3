"""Replaying an explanation."""

import json
from math import isqrt

from behave import then


@then('the steps fill in the grid "{solution}"')
def steps_fill_in(context, solution):
    explanation = json.loads(context.result.stdout)
    cells, size = list(explanation["puzzle"]), isqrt(len(solution))
    for step in explanation["steps"]:
        for row, column, digit in step["eliminations"]:
            assert solution[(row - 1) * size + column - 1] != str(digit), step["text"]
        for row, column, digit in step["placements"]:
            cells[(row - 1) * size + column - 1] = str(digit)
    assert "".join(cells) == solution, "".join(cells)
