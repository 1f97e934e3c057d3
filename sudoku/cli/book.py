"""`sudoku-di book`."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from sudoku.cli import options
from sudoku.cli.console import Progress, note
from sudoku.cli.reading import announced, read
from sudoku.drawing.book.contents import PER_PAGE
from sudoku.model.errors import InputError
from sudoku.model.records import ReadOptions
from sudoku.model.request import Symmetry
from sudoku.services import book_order
from sudoku.services.drawing import NAMED_ALPHABETS
from sudoku.services.files import replacing
from sudoku.services.inputs import records_in
from sudoku.services.spellings import clue_range

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("book")
@options.inputs_argument
@click.option("--output", "-o", type=_FILE, required=True, help="The PDF to write.")
@click.option(
    "--section",
    "sections",
    multiple=True,
    callback=options.parsed(book_order.section_of),
    metavar="LEVEL:COUNT",
    help="So many easy, medium, hard, diabolical or any puzzles. Repeatable.",
)
@click.option("--count", type=click.IntRange(1), metavar="N", help="Short for --section any:N.")
@click.option("--description", type=_FILE, help="A YAML file of sections and of these options.")
@click.option("--seed", metavar="TEXT", help="The same seed gives the same book, byte for byte.")
@click.option("--title", metavar="TEXT", help="For the title page and the running head.")
@click.option("--subtitle", metavar="TEXT", help="By default, the number and levels of puzzles.")
@click.option("--author", metavar="TEXT", help="For the title page.")
@click.option("--imprint", metavar="TEXT", help="For its back: the copyright line, the ISBN.")
@click.option("--page", metavar="SIZE", help="A4, A5, Letter, or a size like 6x9in or 170x240mm.")
@click.option(
    "--per-page",
    type=click.Choice(PER_PAGE),
    help="Puzzles to a page; by default, as many as are comfortable to write in.",
)
@click.option("--large-print/--no-large-print", default=None, help="Type of 16 pt or more.")
@click.option("--font", type=_FILE, help="A TrueType font to embed in place of Lato.")
@click.option("--bold-font", type=_FILE, help="Its bold weight, for headings and givens.")
@click.option(
    "--worksheet", is_flag=True, default=None, help="Loose sheets for a class, and an answer key."
)
@click.option("--answer-key", type=_FILE, help="Where the key goes; by default NAME-answers.pdf.")
@click.option(
    "--clues",
    callback=options.parsed(clue_range),
    metavar="N|LOW-HIGH",
    help="The number of givens in generated puzzles.",
)
@click.option(
    "--symmetry",
    type=click.Choice([symmetry.value for symmetry in Symmetry]),
    callback=options.parsed(Symmetry),
    help="How generated givens are laid out.",
)
@click.option("--keep-order", is_flag=True, default=None, help="Do not sort by level and effort.")
@click.option(
    "--allow-disguises",
    is_flag=True,
    default=None,
    help="Let puzzles be turned or relabelled copies of each other. 4x4 has few others.",
)
@options.timeout_option()
@options.runner_options
@options.reading_options
def command(
    sources: tuple[str, ...],
    output: Path,
    description: Path | None,
    answer_key: Path | None,
    timeout: float | None,
    jobs: int | None,
    runner: str | None,
    reading: ReadOptions,
    **flags: Any,
) -> None:
    """Make a book of puzzles that a printer accepts, or worksheets for a class.

    INPUT is your own puzzles, or a YAML description of the book. Without it,
    the sections are generated. `--symbols letters` or `--symbols shapes`
    prints those in place of digits.

    \b
    Examples:
      sudoku-di book -o book.pdf --page 6x9in --section easy:25 --section hard:25
      sudoku-di book mine.txt -o book.pdf --title "My Puzzles" --per-page 4
      sudoku-di book book.yaml -o book.pdf
      sudoku-di book -o class.pdf --worksheet --size 4 --count 12 --symbols shapes
    """
    if description is None and sources and book_order.is_description(sources[0]):
        description, sources = Path(sources[0]), sources[1:]
    order = _order(description, reading, flags)
    files = _files(output, answer_key, order.worksheet)
    container = options.wire(
        {"logic.timeout": timeout, "generator.patience": timeout}
        | options.runner_flags(jobs, runner)
    )
    supplied = None
    if sources or not order.sections:
        _check_supplied(sources, order)
        if reading.symbols in NAMED_ALPHABETS:
            reading = reading._replace(symbols=None)
        supplied = records_in(announced(read(container, sources, reading)))
    with ExitStack() as stack:
        streams = [stack.enter_context(replacing(file)) for file in files]
        printed = container.books().make(order, supplied, Progress)
        for stream, data in zip(streams, (printed.pdf, printed.answer_key), strict=False):
            stream.write(data)
            stream.flush()  # A full disk must show before either file is replaced.
    for message in printed.notes:
        note(message)
    seed = f", from the seed {printed.seed}" if printed.seed else ""
    puzzles, pages = _counted(printed.puzzles, "puzzle"), _counted(printed.pages, "page")
    note(f"Wrote {' and '.join(map(str, files))}: {puzzles} on {pages}{seed}.")


def _order(
    description: Path | None, reading: ReadOptions, flags: dict[str, Any]
) -> book_order.BookOrder:
    """Flags win over the top of a description, and a section's own keys over both."""
    if flags["count"] and flags["sections"]:
        raise click.UsageError("give --count or --section, not both")
    shared = {"size": reading.size, "box": reading.box, "symbols": reading.symbols}
    given = flags | shared | {"variants": reading.variants or None}
    described = book_order.read_description(description) if description else {}
    return book_order.order_of(described | {k: v for k, v in given.items() if v is not None})


def _files(output: Path, answer_key: Path | None, worksheet: bool) -> list[Path]:
    if answer_key and not worksheet:
        raise click.UsageError("--answer-key goes with --worksheet; a book has answers at the back")
    files = [output]
    if worksheet:
        files.append(answer_key or output.with_name(f"{output.stem}-answers{output.suffix}"))
    for file in files:
        if file.suffix.lower() != ".pdf":
            raise InputError(f"{file}: a book is a PDF, so end its name in .pdf")
    if len({file.resolve() for file in files}) < len(files):
        raise InputError(f"{output} cannot be both the worksheets and their answer key")
    return files


def _check_supplied(sources: Sequence[str], order: book_order.BookOrder) -> None:
    if any(each.clues or each.symmetry for each in (order.usual, *order.sections)):
        raise click.UsageError(
            "--clues and --symmetry are for generated puzzles; "
            "say how many with --count or --section, and give no input"
        )
    if not sources and not _is_piped():
        raise click.UsageError("give a file of puzzles, or --section easy:25 or --count 12")


def _is_piped() -> bool:
    if sys.stdin is None or sys.stdin.isatty():
        return False
    peek = getattr(sys.stdin.buffer, "peek", None)
    return peek is None or bool(peek(1))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
