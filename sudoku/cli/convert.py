"""`sudoku-di convert`."""

from pathlib import Path

import click

from sudoku.cli import options
from sudoku.cli.console import Progress, note
from sudoku.cli.exits import finish
from sudoku.cli.output import open_output
from sudoku.cli.reading import announced, read
from sudoku.formats.writing import FORMATS
from sudoku.model.errors import InputError
from sudoku.model.records import ReadOptions
from sudoku.model.results import Status
from sudoku.services.converting import Conversion


@click.command("convert")
@options.inputs_argument
@click.option(
    "--distinct", is_flag=True, help="Drop each puzzle that is an earlier one in disguise."
)
@options.reading_options
@options.output_options(FORMATS)
def command(
    sources: tuple[str, ...],
    distinct: bool,
    reading: ReadOptions,
    format: str | None,
    output: Path | None,
) -> None:
    """Write puzzles in another format.

    INPUT is a file, a picture, a link, the puzzle itself, or - for standard input. Its format
    is worked out from its contents. A format that cannot hold a puzzle's rules is refused.

    \b
    Examples:
      sudoku-di convert forum-post.txt
      sudoku-di convert --format pencil-marks game.sdk
      sudoku-di convert --output phone.opensudoku week1.sdm week2.xlsx
      sudoku-di convert --distinct --output distinct.csv collected.txt
    """
    container = options.wire()
    items = read(container, sources, reading)
    with open_output(format, output) as out, Progress("Converting", items.expected) as progress:
        conversion = Conversion(announced(items), out.format, reading, distinct)
        shown = 0
        for piece in conversion:
            out.write(piece)
            progress.advance(conversion.read - shown)
            shown = conversion.read
        if conversion.damaged and output and str(output) != "-":
            _check_worth_keeping(output, conversion)
    _report(conversion, out.format)
    finish({Status.INVALID} if conversion.damaged else set())


def _check_worth_keeping(output: Path, conversion: Conversion) -> None:
    if not conversion.read:
        raise InputError(f"{output} was not written, because no puzzle could be read")
    if output.is_file():
        raise InputError(
            f"{output} was left as it was, because {conversion.damaged:,} of the puzzles "
            "could not be read; correct them, or write to a new file"
        )


def _report(conversion: Conversion, format: str) -> None:
    if count := conversion.duplicates:
        note(f"Dropped {count:,} duplicate{'s' * (count != 1)}.")
    if conversion.games_reset:
        note(f"Entries and pencil marks were left out: the {format} format has only the givens.")
