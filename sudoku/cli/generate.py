"""`sudoku-di generate`."""

from dataclasses import replace
from pathlib import Path
from shlex import quote
from typing import Any

import click

from sudoku.cli import options
from sudoku.cli.console import Progress, note
from sudoku.cli.output import format_of, is_file, open_output
from sudoku.cli.reading import inputs_named, read_excluded
from sudoku.model.errors import InputError
from sudoku.model.grades import Grade
from sudoku.model.request import Order, Symmetry
from sudoku.model.results import Difficulty
from sudoku.services.datasets import DATA_SET_FORMATS
from sudoku.services.requests import pattern_in
from sudoku.services.spellings import clue_range, rating_range
from sudoku.storage.files import is_stream
from sudoku.storage.inputs import FileInput, refuse_to_replace
from sudoku.views.puzzles import GeneratedView
from sudoku.views.view import DRAWN_FORMATS


@click.command("generate")
@click.argument("draft", required=False, type=click.Path(), metavar="[DRAFT]")
@click.option(
    "--grade",
    type=click.Choice([grade.value for grade in Grade], case_sensitive=False),
    help="How hard a person finds the puzzle.",
)
@options.algorithm_option("generator")
@click.option("--count", "-n", type=click.IntRange(1, 2**62), metavar="N", help="How many.")
@click.option(
    "--quota", "quotas", multiple=True, metavar="GRADE:N", help="So many of a grade. Repeatable."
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
    shell_complete=options.technique_names,
    help="The solve needs this technique, and nothing harder.",
)
@options.clues_option("The number of givens.")
@click.option(
    "--symmetry",
    type=click.Choice([symmetry.value for symmetry in Symmetry], case_sensitive=False),
    help="How the clues are laid out. With --grade it is rotational unless given.",
)
@click.option(
    "--pattern",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A drawing of where the clues stand: . for a blank, x for a clue.",
)
@options.rule_options
@click.option(
    "--cage-size",
    callback=options.parsed(clue_range),
    metavar="N|LOW-HIGH",
    help="The cells in each of a killer's cages.",
)
@click.option("--distinct", is_flag=True, help="Skip puzzles that are an earlier one in disguise.")
@options.exclude_option
@click.option("--rate", is_flag=True, help="Give ratings also when no difficulty is asked for.")
@click.option("--resume", is_flag=True, help="Carry on an unfinished run into the same --output.")
@options.timeout_option(meaning="End the whole run after this long")
@options.runner_options
@options.output_options((*DATA_SET_FORMATS, *DRAWN_FORMATS))
def command(
    draft: str | None,
    count: int | None,
    exclude: tuple[str, ...],
    seed: str | None,
    pattern: Path | None,
    resume: bool,
    timeout: float | None,
    format: str | None,
    output: Path | None,
    **wishes: Any,
) -> None:
    """Make puzzles that have exactly one solution.

    DRAFT is a puzzle that you are setting. It gets a few givens that leave it one solution,
    and that bring it to a --grade if you ask for one.

    Beside the whole-grid rules, --variant takes killer, jigsaw, thermometer, arrow, kropki, xv,
    renban, whispers and sandwich, which are drawn afresh for each puzzle.

    \b
    Examples:
      sudoku-di generate --grade gentle --seed 2027-01-01
      sudoku-di generate --algorithm removal
      sudoku-di generate --grade moderate --variant killer --output play.html
      sudoku-di generate --difficulty hard --symmetry rotational
      sudoku-di generate --technique x-wing --count 5 --format jsonl
      sudoku-di generate --grade tough --variant arrow --format fpuzzles-link
      sudoku-di generate --grade gentle --variant thermometer --variant kropki
      sudoku-di generate draft.yaml --grade tough --output finished.yaml
      sudoku-di generate --count 1000000 --distinct --jobs 0 --output set.parquet
    """
    if draft is not None:
        from sudoku.cli.draft import finish_draft

        wishes |= {"seed": seed, "timeout": timeout, "pattern": pattern, "resume": resume}
        wishes["exclude"] = exclude
        finish_draft(draft, count or 1, format, output, **wishes)
        return
    container = options.container()
    generating, data_sets = container.generating(), container.data_sets()
    drawing = pattern and pattern_in(FileInput(pattern))
    order = generating.order(count, seed, pattern=drawing, **wishes)
    order = replace(order, excluded=read_excluded(container, exclude, order.read_options))
    if is_file(output):
        refuse_to_replace(inputs_named(), output)
    with Progress("Generating", order.count) as progress:
        stored = is_file(output) and not is_stream(output) and (format or format_of(output))
        if output and stored and stored not in DRAWN_FORMATS:
            with data_sets.open(order, output, stored) as data_set:
                if resume and not data_set.resume(seed_was_given=seed is not None):
                    note(f"{output} is already complete.")
                    return
                _report_seed(data_set.order, seed)
                data_set.fill(timeout, progress.advance, note)
            return
        if resume:
            raise InputError("--resume needs a data set as its --output file")
        with open_output(format, output) as out:
            if out.format in DRAWN_FORMATS or (out.is_terminal and out.format == "grid"):
                batches = generating.batches(order, timeout)
                _report_seed(order, seed)
                for made in (each for batch in batches for each in batch.one_by_one()):
                    assessed = container.rating().glance(made) if out.format == "grid" else None
                    out.show(GeneratedView(made, generating.algorithm, order.seed, assessed))
                    progress.advance()
                if out.format == "grid" and order.count == 1:
                    note(f"To play it in a browser, add: --seed {quote(order.seed)} -o play.html")
                return
            if format is None and order.request.layouts and out.format == "line":
                out.format = "jsonl"
            pieces = data_sets.stream(order, out.format, timeout, progress.advance)
            _report_seed(order, seed)
            for piece in pieces:
                out.write(piece)


def _report_seed(order: Order, given: str | None) -> None:
    if given is None:
        note(f"Seed: {order.seed}")
