"""`sudoku-di config`."""

import json
from pathlib import Path

import click

from sudoku.bootstrap import wire
from sudoku.cli import options
from sudoku.cli.console import note
from sudoku.cli.output import open_output
from sudoku.settings import Value, found_files


@click.command("config")
@options.output_options()
def command(format: str | None, output: Path | None) -> None:
    """Show the settings in force, and where each came from.

    \b
    Examples:
      sudoku-di config
      sudoku-di --config fast.yaml config --format jsonl
    """
    settings = options.settings()
    wire(settings)  # This checks the names of algorithms and techniques.
    for path in found_files():
        if settings.with_file(path, only_if_ours=True) is settings:
            note(f"{path} was passed over: it has none of our top-level keys")
    with open_output(format, output) as out:
        for key, (value, origin) in settings.items():
            if out.format == "jsonl":
                out.json({"key": key, "value": value, "origin": origin})
            else:
                out.line(f"{f'{key}: {_as_yaml(value)}':<44} # {origin}")


def _as_yaml(value: Value) -> str:
    return value if isinstance(value, str) and value.isidentifier() else json.dumps(value)
