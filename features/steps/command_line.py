"""Shell commands, and what they print, for @cli features. `context.result` is the latest run."""

import json
import re
import shlex
from pathlib import Path
from unittest.mock import patch

from behave import given, step, then, when
from click.testing import CliRunner
from support.grids import named_grids

from sudoku.cli.console import Progress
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


@given('it is saved as "{name}"')
def save_puzzle(context, name):
    write_line(context, name, context.puzzle["puzzle"])


@given('my progress is saved as "{name}"')
def save_progress(context, name):
    write_line(context, name, context.progress["puzzle"])


@given('a file "{name}" with the puzzle "{puzzle}"')
def write_named_puzzle(context, name, puzzle):
    write_line(context, name, named_grids()[puzzle])


@given('an empty 4x4 f-puzzles file "{name}" with {fields}')
def fpuzzles_file(context, name, fields):
    puzzle = {"size": 4, "grid": [[{}] * 4] * 4} | json.loads(f"{{{fields}}}")
    Path(name).write_text(json.dumps(puzzle))


@given("I stopped `{command}` part of the way")
def stop_part_of_the_way(context, command):
    with patch.object(Progress, "advance", side_effect=[None, KeyboardInterrupt]):
        run(context, command)
    message_says(context, "Interrupted")


@when("I run `{command}` with the seed that was reported")
def run_with_reported_seed(context, command):
    seed = re.search(r"Seed: (\S+)", context.result.stderr)[1]
    run(context, f"{command} --seed {seed}")


@when("I run `{command}` on a terminal")
def run_on_a_terminal(context, command):
    with patch("click.testing._NamedTextIOWrapper.isatty", return_value=True):
        run(context, command)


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


@then("the output has {count:d} different line")
@then("the output has {count:d} different lines")
def output_has_different_lines(context, count):
    assert len(set(context.result.stdout.splitlines())) == count, printed(context)


@then('the output is what "{name}" holds')
def output_is_file(context, name):
    assert context.result.stdout == Path(name).read_text(), printed(context)


@then('the setting "{key}" is "{value}" from "{origin}"')
def setting_is(context, key, value, origin):
    lines = [" ".join(line.split()) for line in context.result.stdout.splitlines()]
    assert f"{key}: {value} # {origin}" in lines, lines


@then("the one grid shows sums that make {total:d}")
def cage_sums_make(context, total):
    grid, _, rest = context.result.stdout.partition("Fill the grid")
    walls = grid.splitlines()[::2]
    assert sum(map(int, re.findall(r"\d+", " ".join(walls)))) == total, grid
    assert "+-" not in rest, rest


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


@then('the file "{name}" contains "{text}"')
def file_contains(context, name, text):
    assert text in Path(name).read_text(encoding="utf-8"), Path(name).read_text(encoding="utf-8")
