"""`sudoku-di canonical`."""

from pathlib import Path

import click

from sudoku.cli import options
from sudoku.cli.console import Progress, note
from sudoku.cli.exits import finish
from sudoku.cli.output import Output, open_output, puzzle_fields
from sudoku.cli.reading import announce, read
from sudoku.drawing.scene import Scene
from sudoku.model.digits import line_of
from sudoku.model.records import Invalid, ReadOptions
from sudoku.model.results import Status
from sudoku.services.canonical import Form, Forms, canonical_forms


@click.command("canonical")
@options.inputs_argument
@options.reading_options
@options.output_options()
def command(
    sources: tuple[str, ...], reading: ReadOptions, format: str | None, output: Path | None
) -> None:
    """Print the one form that a puzzle shares with all its disguises.

    A disguise relabels the digits, permutes bands, stacks and the lines inside them, or
    transposes the grid. Under variant rules, only the changes that keep the rules count.

    \b
    Examples:
      sudoku-di canonical 1.....2..3.....4
      sudoku-di canonical puzzles.txt | sort | uniq -d
      sudoku-di canonical --variant diagonal --format jsonl puzzles.txt
    """
    seen: set[Status] = set()
    items = read(options.wire(), sources, reading)
    with open_output(format, output) as out, Progress("Reducing", items.expected) as progress:
        for reply in canonical_forms(items):
            if isinstance(reply, Forms):
                _show_many(out, reply)
            elif isinstance(reply, Form):
                announce(reply.record)
                _show(out, reply)
            else:
                seen.add(Status.INVALID)
                _show_invalid(out, reply)
            progress.advance(len(reply.original.line_numbers) if isinstance(reply, Forms) else 1)
    finish(seen)


def _show_many(out: Output, forms: Forms) -> None:
    if out.format == "line":
        out.write(forms.canonical.data)
    else:
        for form in forms.one_by_one():
            _show(out, form)


def _show(out: Output, form: Form) -> None:
    symbols = form.record.symbols
    line = line_of(form.canonical.givens, symbols)
    if out.format == "jsonl":
        out.json(puzzle_fields(form.record) | {"canonical": line})
    elif out.format == "grid":
        out.block(out.grid(Scene(form.canonical, symbols=symbols)))
    else:
        out.line(line)


def _show_invalid(out: Output, invalid: Invalid) -> None:
    note(invalid)
    if out.format == "jsonl":
        out.json({"puzzle": invalid.text, "canonical": None, "error": str(invalid)})
    else:
        (out.block if out.format == "grid" else out.line)(Status.INVALID)
