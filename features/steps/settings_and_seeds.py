"""Settings, seeds and runs that are stopped."""

import re
from pathlib import Path
from unittest.mock import patch

from behave import given, then, when

from sudoku.cli.console import Progress


@then('the setting "{key}" is "{value}" from "{origin}"')
def setting_is(context, key, value, origin):
    lines = [" ".join(line.split()) for line in context.result.stdout.splitlines()]
    assert f"{key}: {value} # {origin}" in lines, lines


@when("I generate again with the seed that it reported")
def generate_with_reported_seed(context):
    seed = re.search(r"Seed: (\S+)", context.result.stderr)[1]
    context.execute_steps(f"When I run `sudoku-di generate --seed {seed}`")


@given("I stopped `{command}` part of the way")
def stop_part_of_the_way(context, command):
    with patch.object(Progress, "advance", side_effect=[None, KeyboardInterrupt]):
        context.execute_steps(f'When I run `{command}`\nThen the message says "Interrupted"')


@then('the output is what "{name}" holds')
def output_is_file(context, name):
    assert context.result.stdout == Path(name).read_text()
