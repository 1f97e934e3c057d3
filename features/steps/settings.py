"""Choosing algorithms and other settings, and being refused."""

from behave import given, then, when
from drivers import Kind
from support.asking import ask, ask_about_puzzle, expect, expect_refusal, results
from support.settings import write_settings

from sudoku import native


@given("config.yaml says:")
@when("I change config.yaml to say:")
def settings_in_text(context):
    write_settings(context.text)


@given('config.yaml says "{line}"')
def settings_in_line(context, line):
    write_settings(line)


@given("I use the {name:S} {kind:w}")
@when("I switch to the {name:S} {kind:w}")
def choose_algorithm(context, name, kind):
    write_settings(f"{kind}: {{algorithm: {name}}}")


@when("I solve it with the {name:S} solver")
def solve_with(context, name):
    ask_about_puzzle(context, "solve", algorithm=name)


@when("I generate a puzzle with the {name:S} generator")
def generate_with(context, name):
    ask(context, "generate", count=1, seed="monday", algorithm=name)


@when("I ask which algorithms there are")
def list_algorithms(context):
    ask(context, "algorithms")


@then("the {name:S} {kind:w} is listed as {state}")
def is_listed(context, name, kind, state):
    listed = {(row["kind"], row["name"]): row["active"] for row in results(context)}
    assert listed[kind, name] == {"in use": True, "not in use": False}[state], listed


@then("the {name:S} solver did the work")
@then("the {name:S} generator did the work")
def did_the_work(context, name):
    expect(context, algorithm=name)


@then("the compiled core did the work, if there is one")
def core_did_the_work(context):
    expect(context, algorithm="native" if native.available("lanes") else "propagation")


@then('I am refused, because "{cause}"')
@then('the refusal mentions "{cause}"')
def refused(context, cause):
    expect_refusal(context, cause)
    assert not context.replies[-1].results, context.replies[-1]


@then('the search gives up, saying "{cause}"')
def gave_up(context, cause):
    expect_refusal(context, cause, Kind.GAVE_UP)
