"""`sudoku-di generate`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from dependency_injector.containers import DynamicContainer

from sudoku.cli import options
from sudoku.cli.console import Progress, note
from sudoku.cli.output import Output, format_of, open_output
from sudoku.drawing.scene import Scene
from sudoku.formats.datasets import check_writable, describe, text_of
from sudoku.formats.writing import FORMATS
from sudoku.model.errors import InputError
from sudoku.model.request import Lot, Order, Symmetry
from sudoku.model.results import Difficulty
from sudoku.services.generating import GeneratingService, fresh_seed
from sudoku.services.requests import pattern_in
from sudoku.services.spellings import clue_range, rating_range

if TYPE_CHECKING:
    from sudoku.services.datasets import DataSet


@click.command("generate")
@options.algorithm_option("generator")
@click.option(
    "--count", "-n", type=click.IntRange(1, 2**62), default=1, metavar="N", help="How many."
)
@click.option("--seed", metavar="TEXT", help="Any text, such as a date. It decides the puzzles.")
@click.option(
    "--difficulty",
    type=click.Choice([band.value for band in Difficulty], case_sensitive=False),
    help="The band of ratings.",
)
@click.option(
    "--rating",
    callback=options.parsed(rating_range),
    metavar="LOW-HIGH",
    help="The range of ratings.",
)
@click.option(
    "--technique",
    metavar="NAME",
    shell_complete=options.completing(lambda container: (t.name for t in container.techniques())),
    help="The solve needs this technique, and nothing harder.",
)
@click.option(
    "--clues",
    callback=options.parsed(clue_range),
    metavar="N|LOW-HIGH",
    help="The number of givens.",
)
@click.option(
    "--symmetry",
    type=click.Choice([symmetry.value for symmetry in Symmetry], case_sensitive=False),
    default="none",
    help="How the clues are laid out.",
)
@click.option(
    "--pattern",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A drawing of where the clues stand: . for a blank, x for a clue.",
)
@options.rule_options
@click.option("--distinct", is_flag=True, help="Skip puzzles that are an earlier one in disguise.")
@click.option("--rate", is_flag=True, help="Give ratings also when no difficulty is asked for.")
@click.option("--resume", is_flag=True, help="Carry on an unfinished run into the same --output.")
@options.timeout_option("End the whole run after this long")
@options.runner_options
@options.output_options([*FORMATS, "parquet"])
def command(
    algorithm: str | None,
    count: int,
    seed: str | None,
    pattern: Path | None,
    distinct: bool,
    rate: bool,
    resume: bool,
    timeout: float | None,
    jobs: int | None,
    runner: str | None,
    format: str | None,
    output: Path | None,
    **wishes: Any,
) -> None:
    """Make puzzles that have exactly one solution.

    \b
    Examples:
      sudoku-di generate --algorithm removal
      sudoku-di generate --difficulty hard --symmetry rotational --seed 2027-01-01
      sudoku-di generate --technique x-wing --count 5 --format jsonl
      sudoku-di generate --variant killer --format fpuzzles-link
      sudoku-di generate --count 1000000 --distinct --jobs 0 --output set.parquet
    """
    container = options.wire(
        {"generator.algorithm": algorithm} | options.runner_flags(jobs, runner)
    )
    generating: GeneratingService = container.generating()
    request = generating.request(**wishes, pattern=pattern and pattern_in(pattern))
    order = Order(request, fresh_seed() if seed is None else seed, count, distinct, rate)
    with Progress("Generating", count) as progress:
        if output is not None and str(output) != "-" and (output.is_file() or not output.exists()):
            with _data_set(container, generating, order, output, format) as data_set:
                if resume and not data_set.resume(seed_was_given=seed is not None):
                    note(f"{output} is already complete.")
                    return
                _report_seed(data_set.order, seed)
                data_set.fill(timeout, progress.advance)
            return
        if resume or format == "parquet":
            raise InputError(f"{'--resume' if resume else 'Parquet'} needs an --output file")
        with open_output(format, output) as out:
            if format is None and request.layouts and out.format == "line":
                out.format = "jsonl"
            if not _is_for_the_eye(out):
                check_writable(order, out.format)
            lots = generating.lots(order, timeout)
            _report_seed(order, seed)
            _print(_advancing(lots, progress), out, describe(order, generating.algorithm))


@contextmanager
def _data_set(
    container: DynamicContainer,
    generating: GeneratingService,
    order: Order,
    path: Path,
    format: str | None,
) -> Iterator["DataSet"]:
    from sudoku.services.datasets import DataSet
    from sudoku.services.journal import Journal

    tuning = container.config()["generator"].get(generating.algorithm, {})
    try:
        with Journal(path, order.request.rules) as journal:
            yield DataSet(generating, tuning, order, path, format or format_of(path), journal)
    except KeyboardInterrupt as interrupt:
        interrupt.add_note("The same command with --resume carries on.")
        raise


def _report_seed(order: Order, given: str | None) -> None:
    if given is None:
        note(f"Seed: {order.seed}")


def _advancing(lots: Iterable[Lot], progress: Progress) -> Iterator[Lot]:
    for lot in lots:
        yield lot
        progress.advance(len(lot.indexes))


def _is_for_the_eye(out: Output) -> bool:
    """A terminal's grid may show what a grid in a file could not be read back with."""
    return out.is_terminal and out.format == "grid"


def _print(lots: Iterable[Lot], out: Output, description: dict[str, Any]) -> None:
    if not _is_for_the_eye(out):
        for piece in text_of(lots, out.format, description):
            out.write(piece)
        return
    for lot in lots:
        for made in lot.generated():
            rated = made.rating and f"Rated {made.rating.value:.1f}, {made.rating.difficulty}."
            out.block(f"{out.grid(Scene(made.puzzle), with_rules=True)}\n{rated or ''}")
