"""The hardest puzzles known."""

from behave import given, then
from support.asking import result

from sudoku.native import available


@given("the compiled core is installed")
def needs_core(context):
    if not available("nested"):
        context.scenario.skip("without the compiled core this takes too long, or cannot be done")


@then("some step is a nested chain, and leads with its notation and what it shows")
def has_nested_step(context):
    steps = [step for step in result(context)["steps"] if step["technique"].startswith("nested")]
    assert steps, "no step is a nested chain"
    for step in steps:
        notation, lead, *_ = step["text"].splitlines()
        assert notation == step["notation"], notation
        assert ": remove " in lead or ": place " in lead, lead
