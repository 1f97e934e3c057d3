"""`sudoku-di hint`."""

from pathlib import Path

import click

from sudoku.cli import options
from sudoku.cli.exits import finish
from sudoku.cli.output import is_file, open_output
from sudoku.cli.reading import read_game
from sudoku.model.records import ReadOptions
from sudoku.views.hints import HintView
from sudoku.views.view import DRAWN_FORMATS, PICTURE_FORMATS


@click.command("hint")
@options.input_argument
@options.progress_option
@click.option(
    "--level",
    type=click.IntRange(1, 3),
    metavar="1..3",
    help="How much to tell: 1 where to look, 2 the technique and its cells, 3 the deduction.",
)
@click.option("--one-step", is_flag=True, help="As if every candidate were pencilled in.")
@click.option("--all", "all", is_flag=True, help="List the steps that you could take now.")
@click.option("--cell", metavar="r3c4", help="Ask about this cell alone.")
@click.option("--reveal", is_flag=True, help="Give one digit of the solution, without a reason.")
@options.techniques_option
@options.timeout_option("logic.timeout", meaning="Give up after this long")
@options.reading_options
@options.output_options(("grid", "line", "jsonl", *DRAWN_FORMATS))
def command(
    source: str,
    progress: str | None,
    level: int | None,
    one_step: bool,
    all: bool,
    cell: str | None,
    reveal: bool,
    reading: ReadOptions,
    format: str | None,
    output: Path | None,
) -> None:
    """Give the easiest next step, or name the mistake that stands in its way.

    With pencil marks, you get one step. Without, you are led to the next digit.

    \b
    Examples:
      sudoku-di hint puzzle.txt --level 1
      sudoku-di hint puzzle.txt --progress mine.txt
      sudoku-di hint puzzle.txt --one-step --technique x-wing
      sudoku-di hint puzzle.txt --all --level 2
      sudoku-di hint puzzle.txt --cell r3c4 --reveal
      sudoku-di hint photo.jpg --output hint.png
    """
    container = options.container()
    game = read_game(container, source, progress, reading)
    hint = container.explaining().hint(game, level, one_step, all=all, cell=cell, reveal=reveal)
    view = HintView(hint)
    with open_output(format, output) as out:
        out.show(view)
    if out.format in PICTURE_FORMATS and is_file(output):
        with open_output("line", None) as beside:  # The picture shows the step; this tells it.
            beside.show(view)
    finish(out.verdicts)
