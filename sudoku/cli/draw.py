"""`sudoku-di draw`."""

from functools import partial
from pathlib import Path

import click

from sudoku.cli import options
from sudoku.cli.output import is_file, open_output
from sudoku.cli.reading import announced, read, read_game
from sudoku.model.errors import InputError
from sudoku.model.records import ReadOptions, Record
from sudoku.services.drawing import is_numbered, numbered, split_symbols
from sudoku.services.inputs import records_in
from sudoku.views.puzzles import PictureView
from sudoku.views.view import DRAWN_FORMATS


@click.command("draw")
@options.input_argument
@click.option("--solution", is_flag=True, help="Fill in the solution.")
@click.option("--candidates", is_flag=True, help="Pencil in what each open cell may hold.")
@click.option("--title", metavar="TEXT", help="A heading, in place of the puzzle's own.")
@click.option("--font", type=options.FILE, help="A TrueType font for PNG, PDF and --outlines.")
@click.option("--width", type=int, metavar="N", help="In pixels, or for a PDF in points.")
@click.option("--transparent", is_flag=True, help="Leave out the white background.")
@click.option("--outlines", is_flag=True, help="Draw an SVG's text as shapes, which need no font.")
@options.timeout_option("solver.timeout", meaning="Give up on --solution after this long")
@options.reading_options
@click.option(
    "--format",
    type=click.Choice(("grid", *DRAWN_FORMATS)),
    help="By default as --output's extension says, or else grid.",
)
@click.option(
    "--output",
    "-o",
    type=options.FILE,
    help="The file to write: .svg, .png, .pdf or .html; {n} numbers many.",
)
def command(
    source: str,
    solution: bool,
    candidates: bool,
    title: str | None,
    font: Path | None,
    width: int | None,
    transparent: bool,
    outlines: bool,
    reading: ReadOptions,
    format: str | None,
    output: Path | None,
) -> None:
    """Draw a puzzle or its solution as SVG, PNG or PDF, or write a web page to play it on.

    A saved game is drawn with the player's entries and pencil marks.
    `--symbols letters` or `--symbols shapes` draws those in place of digits.

    \b
    Examples:
      sudoku-di draw puzzle.sdk --output puzzle.svg
      sudoku-di draw killer.json --solution --output answer.png
      sudoku-di draw killer.json --output play.html
      sudoku-di draw week.txt --width 600 --transparent --output "day-{n}.png"
      sudoku-di generate | sudoku-di draw --title "Friday" --output friday.pdf
    """
    format = format or _format_of(output)
    container = options.container()
    reading, symbols = split_symbols(reading)
    if output and is_numbered(output):
        records = records_in(announced(read(container, [source], reading)))
        files = list[tuple[Path | None, Record]](numbered(output, records).items())
    else:
        files = [(output, read_game(container, source, None, reading))]
    drawing = container.drawing()
    scenes = [drawing.scene(record, solution, candidates, symbols, title) for _, record in files]
    for (file, record), scene in zip(files, scenes, strict=True):
        solve = partial(drawing.solution, record)
        with open_output(format, file) as out:
            out.show(PictureView(scene, solve, font, width, transparent, outlines))


def _format_of(output: Path | None) -> str:
    suffix = output.suffix.lower()[1:] if is_file(output) else "txt"
    if suffix not in ("txt", *DRAWN_FORMATS):
        raise InputError(
            f"{output}: end the name in .svg, .png, .pdf, .html or .txt, or give --format"
        )
    return "grid" if suffix == "txt" else suffix
