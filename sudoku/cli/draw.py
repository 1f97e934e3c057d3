"""`sudoku-di draw`."""

from pathlib import Path

import click

from sudoku.cli import options
from sudoku.cli.output import open_output
from sudoku.cli.reading import read_one
from sudoku.drawing.pictures import FORMATS, picture
from sudoku.model.errors import InputError
from sudoku.model.records import ReadOptions
from sudoku.services.drawing import NAMED_ALPHABETS, DrawingService


@click.command("draw")
@options.input_argument
@click.option("--solution", is_flag=True, help="Fill in the solution.")
@click.option("--candidates", is_flag=True, help="Pencil in what each open cell may hold.")
@click.option("--title", metavar="TEXT", help="A heading, in place of the puzzle's own.")
@click.option(
    "--font",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A TrueType font for PNG and PDF.",
)
@options.timeout_option("Give up on --solution after this long")
@options.reading_options
@click.option(
    "--format",
    type=click.Choice(("grid", *FORMATS)),
    help="By default as --output's extension says, or else grid.",
)
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The picture to write: .svg, .png or .pdf.",
)
def command(
    source: str,
    solution: bool,
    candidates: bool,
    title: str | None,
    font: Path | None,
    timeout: float | None,
    reading: ReadOptions,
    format: str | None,
    output: Path | None,
) -> None:
    """Draw a puzzle or its solution as SVG, PNG or PDF.

    A saved game is drawn with the player's entries and pencil marks.
    `--symbols letters` or `--symbols shapes` draws those in place of digits.

    \b
    Examples:
      sudoku-di draw puzzle.sdk --output puzzle.svg
      sudoku-di draw killer.json --solution --output answer.png
      sudoku-di generate | sudoku-di draw --title "Friday" --output friday.pdf
    """
    format = format or _format_of(output)
    container = options.wire({"solver.timeout": timeout})
    drawing: DrawingService = container.drawing()
    symbols = reading.symbols if reading.symbols in NAMED_ALPHABETS else None
    record = read_one(container, source, reading._replace(symbols=None) if symbols else reading)
    scene = drawing.scene(record, solution, candidates, symbols)
    if title is not None:
        scene = scene._replace(title=title)
    with open_output(format, output) as out:
        if format == "grid":
            out.block(out.grid(scene, with_rules=True))
        elif out.is_terminal and format != "svg":
            raise InputError(f"a terminal cannot show {format.upper()}; name a file with --output")
        else:
            out.write(picture(scene, format, font))


def _format_of(output: Path | None) -> str:
    suffix = output.suffix.lower()[1:] if output else ""
    if suffix in FORMATS:
        return suffix
    if output is None or str(output) == "-" or suffix == "txt":
        return "grid"
    raise InputError(f"{output}: end the name in .svg, .png, .pdf or .txt, or give --format")
