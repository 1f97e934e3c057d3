"""`sudoku-di solve`."""

from pathlib import Path

import click

from sudoku.cli import options
from sudoku.cli.output import answering
from sudoku.cli.reading import read_rows, rows_for
from sudoku.model.errors import InputError
from sudoku.model.records import Invalid, ReadOptions
from sudoku.services.tables import TABLE_FORMATS
from sudoku.views.answers import solution_view
from sudoku.views.view import PICTURE_FORMATS


@click.command("solve")
@options.inputs_argument
@options.algorithm_option("solver")
@click.option("--first", is_flag=True, help="Stop at one solution, without proving it unique.")
@click.option("--stats", is_flag=True, help="Say how many guesses each puzzle took.")
@click.option(
    "--candidates",
    is_flag=True,
    help="Show the digits that each cell takes in some solution, and those that leave only one.",
)
@options.timeout_option("solver.timeout")
@options.runner_options
@options.keep_columns_option
@options.reading_options
@options.output_options(("grid", "line", "jsonl", *TABLE_FORMATS, *PICTURE_FORMATS))
def command(
    sources: tuple[str, ...],
    first: bool,
    stats: bool,
    candidates: bool,
    reading: ReadOptions,
    format: str | None,
    output: Path | None,
) -> None:
    """Solve puzzles, and tell none, one and several solutions apart.

    INPUT is a file, a picture, a link, the puzzle itself, or - for standard input.

    \b
    Examples:
      sudoku-di solve puzzles.txt
      sudoku-di solve 1..4.4.3..4.4..2
      sudoku-di solve --variant diagonal --algorithm dlx --stats grid.sdk
      sudoku-di solve --candidates --output draft.png draft.yaml
      sudoku-di solve --jobs 0 --output answers.jsonl million.txt
    """
    container = options.container()
    solving, items = container.solving(), read_rows(container, sources, reading)
    with answering("Solving", items.expected, format, output) as out:
        in_bulk = out.format == "jsonl" or (out.format == "line" and not stats)
        for reply in solving.solve(
            rows_for(out.format, items, reading), 1 if first else 2, in_bulk, candidates, stats
        ):
            if out.format in PICTURE_FORMATS and isinstance(reply, Invalid):
                raise InputError(reply.message)
            out.show(solution_view(reply, stats))
