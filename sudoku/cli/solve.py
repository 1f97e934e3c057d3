"""`sudoku-di solve`."""

from pathlib import Path

import click

from sudoku.cli import options
from sudoku.cli.answers import SolutionPrinter
from sudoku.cli.console import Progress
from sudoku.cli.exits import finish
from sudoku.cli.output import keep_earlier_answers, open_output
from sudoku.cli.reading import announced, read
from sudoku.model.records import ReadOptions
from sudoku.services.solving import SolvingService


@click.command("solve")
@options.inputs_argument
@options.algorithm_option("solver")
@click.option("--first", is_flag=True, help="Stop at one solution, without proving it unique.")
@click.option("--stats", is_flag=True, help="Say how many guesses each puzzle took.")
@click.option(
    "--candidates", is_flag=True, help="Show the digits that each cell takes in some solution."
)
@options.timeout_option()
@options.runner_options
@options.reading_options
@options.output_options()
def command(
    sources: tuple[str, ...],
    algorithm: str | None,
    first: bool,
    stats: bool,
    candidates: bool,
    timeout: float | None,
    jobs: int | None,
    runner: str | None,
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
      sudoku-di solve --jobs 0 --output answers.jsonl million.txt
    """
    flags = {"solver.algorithm": algorithm, "solver.timeout": timeout}
    container = options.wire(flags | options.runner_flags(jobs, runner))
    solving: SolvingService = container.solving()
    items = read(container, sources, reading)
    with open_output(format, output) as out, Progress("Solving", items.expected) as progress:
        printer = SolutionPrinter(out, solving.budget, stats)
        in_bulk = out.format != "grid" and not stats
        for reply in solving.solve(announced(items), 1 if first else 2, in_bulk, candidates):
            progress.advance(printer.show(reply))
        keep_earlier_answers(output, printer.seen)
    finish(printer.seen)
