"""`sudoku-di count`."""

from pathlib import Path

import click

from sudoku.cli import options
from sudoku.cli.answers import CountPrinter
from sudoku.cli.console import Progress
from sudoku.cli.exits import finish
from sudoku.cli.output import keep_earlier_answers, open_output
from sudoku.cli.reading import announced, read
from sudoku.model.records import ReadOptions
from sudoku.services.solving import SolvingService


@click.command("count")
@options.inputs_argument
@options.algorithm_option("solver")
@click.option(
    "--limit",
    type=click.IntRange(0),
    metavar="N",
    help="Stop at this many solutions; 0 is no limit.",
)
@options.timeout_option()
@options.runner_options
@options.reading_options
@options.output_options()
def command(
    sources: tuple[str, ...],
    algorithm: str | None,
    limit: int | None,
    timeout: float | None,
    jobs: int | None,
    runner: str | None,
    reading: ReadOptions,
    format: str | None,
    output: Path | None,
) -> None:
    """Count the solutions of puzzles.

    \b
    Examples:
      sudoku-di count ................
      sudoku-di count --limit 1000 --format jsonl drafts.txt
    """
    flags = {"solver.algorithm": algorithm, "solver.timeout": timeout, "solver.count_limit": limit}
    container = options.wire(flags | options.runner_flags(jobs, runner))
    solving: SolvingService = container.solving()
    most = container.config()["solver"]["count_limit"]
    items = read(container, sources, reading)
    with open_output(format, output) as out, Progress("Counting", items.expected) as progress:
        printer = CountPrinter(out, solving.budget, most, limit_was_given=limit is not None)
        for reply in solving.solve(announced(items), most, in_bulk=out.format != "grid"):
            progress.advance(printer.show(reply))
        keep_earlier_answers(output, printer.seen)
    finish(printer.seen)
