"""Running the program, and what it printed. `context.result` is the latest run."""

import json
import shlex
from pathlib import Path

from behave import given, step, then, when
from click.testing import CliRunner

from sudoku.cli.main import program


def run(context, command, stdin=None):
    name, *arguments = shlex.split(command)
    assert name == "sudoku-di", f"{command} is not our program"
    context.result = CliRunner().invoke(program, arguments, input=stdin, catch_exceptions=False)
    context.runs.append(context.result)


def printed(context):
    return f"\n--- output\n{context.result.stdout}--- messages\n{context.result.stderr}"


@given('a file "{name}" containing:')
def write_file(context, name):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(context.text + "\n", encoding="utf-8")


@given('a file "{name}" containing "{line}"')
def write_line(context, name, line):
    Path(name).write_text(line + "\n", encoding="utf-8")


@when("I paste this into `{command}`:")
def run_on_paste(context, command):
    run(context, command, context.text + "\n")


@when("I pass the output to `{command}`")
def run_on_output(context, command):
    run(context, command, context.result.stdout)


@step("I run `{command}`")
def run_command(context, command):
    run(context, command)


@then("the exit status is {status:d}")
def exit_status_is(context, status):
    assert context.result.exit_code == status, f"it is {context.result.exit_code}{printed(context)}"


@then("the output is:")
def output_is(context):
    assert context.result.stdout.rstrip("\n") == context.text.rstrip("\n"), printed(context)


@then('the output is "{text}"')
def output_is_line(context, text):
    assert context.result.stdout == text + "\n", printed(context)


@then("the output is empty")
def output_is_empty(context):
    assert context.result.stdout == "", printed(context)


@then('the output contains "{text}"')
def output_contains(context, text):
    assert text in context.result.stdout, printed(context)


@then('the output does not contain "{text}"')
def output_lacks(context, text):
    assert context.result.stdout and text not in context.result.stdout, printed(context)


@then("the output has {count:d} lines")
def output_has_lines(context, count):
    assert len(context.result.stdout.splitlines()) == count, printed(context)


@then('the message says "{text}"')
def message_says(context, text):
    assert text in context.result.stderr, printed(context)


@then('the JSON key "{key}" is {value}')
def json_key_is(context, key, value):
    found = [json.loads(line)[key] for line in context.result.stdout.splitlines()]
    assert found and all(each == json.loads(value) for each in found), printed(context)


@then("both runs print the same")
def runs_agree(context):
    earlier, later = context.runs[-2:]
    assert earlier.stdout and earlier.stdout == later.stdout, earlier.stdout + printed(context)


@then("the two runs print different results")
def runs_differ(context):
    earlier, later = context.runs[-2:]
    assert earlier.stdout and later.stdout and earlier.stdout != later.stdout, printed(context)


@then('the file "{name}" contains "{text}"')
def file_contains(context, name, text):
    assert text in Path(name).read_text(encoding="utf-8"), Path(name).read_text(encoding="utf-8")
