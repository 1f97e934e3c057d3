"""`sudoku-di book`."""

import sys
from pathlib import Path
from typing import Any

import click

from sudoku.cli import options
from sudoku.cli.console import Progress, note
from sudoku.cli.reading import announced, inputs_named, read
from sudoku.model.records import ReadOptions
from sudoku.model.request import Symmetry
from sudoku.services.books.description import is_description
from sudoku.services.books.keys import PER_PAGE_CHOICES, keys_from, parse_section
from sudoku.services.books.order import check_takes_puzzles, order_of
from sudoku.services.books.outputs import BookFiles, checked_files
from sudoku.services.drawing import split_symbols
from sudoku.services.inputs import records_in
from sudoku.storage.files import replacing_all
from sudoku.storage.inputs import FileInput, refuse_to_replace
from sudoku.views.reports import book_report

_SPELT = ("language", "printer", "spine", "exclude", "first_number")
"""The options that are read as a description's keys are."""


@click.command("book")
@options.inputs_argument
@click.option("--output", "-o", type=options.FILE, required=True, help="The PDF to write.")
@click.option(
    "--section",
    "sections",
    multiple=True,
    callback=options.parsed(lambda texts: list(map(parse_section, texts)) or None),
    metavar="LEVEL:COUNT",
    help="So many of a grade, difficulty, rating range or technique, or of any. Repeatable.",
)
@click.option("--count", type=click.IntRange(1), metavar="N", help="Short for --section any:N.")
@click.option(
    "--description", type=options.FILE, help="A YAML file of sections and of these options."
)
@click.option("--seed", metavar="TEXT", help="The same seed gives the same book, byte for byte.")
@click.option("--title", metavar="TEXT", help="For the title page and the running head.")
@click.option("--subtitle", metavar="TEXT", help="By default, the number and levels of puzzles.")
@click.option("--author", metavar="TEXT", help="For the title page.")
@click.option("--imprint", metavar="TEXT", help="For its back: the copyright line, the ISBN.")
@click.option(
    "--preface", type=options.FILE, help="Your text for the front: a heading, then paragraphs."
)
@click.option("--afterword", type=options.FILE, help="The same for the back.")
@click.option("--language", metavar="CODE", help="en, de, es or fr.")
@click.option("--translation", type=options.FILE, help="A gettext .po file for another language.")
@click.option(
    "--printer", metavar="NAME", help="Keep to the margins and page counts of kdp or ingram."
)
@click.option("--cover", type=options.FILE, help="Also write a wrap-around cover for that printer.")
@click.option("--blurb", type=options.FILE, help="Your text for the back of the cover.")
@click.option(
    "--spine", metavar="LENGTH", help="The spine's width, such as 0.45in, if not the usual."
)
@options.exclude_option
@click.option("--first-number", metavar="N", help="Go on with the numbers of the volume before.")
@click.option(
    "--save-puzzles", type=options.FILE, help="Also write the puzzles, as .jsonl, .txt or .csv."
)
@click.option(
    "--lesson", metavar="TECHNIQUE", help="A worked example, positions to try, and a key."
)
@click.option("--page", metavar="SIZE", help="A4, A5, Letter, or a size like 6x9in or 170x240mm.")
@click.option(
    "--per-page",
    type=click.Choice(PER_PAGE_CHOICES),
    help="Puzzles to a page; by default, as many as are comfortable to write in.",
)
@click.option("--large-print/--no-large-print", default=None, help="Type of 16 pt or more.")
@click.option("--font", type=options.FILE, help="A TrueType font to embed in place of Lato.")
@click.option("--bold-font", type=options.FILE, help="Its bold weight, for headings and givens.")
@click.option(
    "--worksheet", is_flag=True, default=None, help="Loose sheets for a class, and an answer key."
)
@click.option(
    "--answer-key", type=options.FILE, help="Where the key goes; by default NAME-answers.pdf."
)
@options.clues_option("The number of givens in generated puzzles.")
@click.option(
    "--symmetry",
    type=click.Choice([symmetry.value for symmetry in Symmetry]),
    callback=options.parsed(Symmetry),
    help="How generated givens are laid out.",
)
@click.option(
    "--by-grade", is_flag=True, default=None, help="Sort and label your puzzles by grade."
)
@click.option("--keep-order", is_flag=True, default=None, help="Do not sort by level and effort.")
@click.option(
    "--allow-disguises",
    is_flag=True,
    default=None,
    help="Let puzzles be turned or relabelled copies of each other. 4x4 has few others.",
)
@options.timeout_option("logic.timeout", "generator.patience")
@options.runner_options
@options.reading_options
def command(
    sources: tuple[str, ...],
    output: Path,
    description: Path | None,
    answer_key: Path | None,
    cover: Path | None,
    save_puzzles: Path | None,
    reading: ReadOptions,
    **flags: Any,
) -> None:
    """Make a book of puzzles that a printer accepts, or worksheets for a class.

    INPUT is your own puzzles, or a YAML description of the book. Without it,
    the sections are generated. `--symbols letters` or `--symbols shapes`
    prints those in place of digits.

    \b
    Examples:
      sudoku-di book -o book.pdf --page 6x9in --section gentle:25 --section tough:25
      sudoku-di book mine.txt -o book.pdf --title "My Puzzles" --per-page 4
      sudoku-di book book.yaml -o book.pdf
      sudoku-di book -o class.pdf --worksheet --size 4 --count 12 --symbols shapes
      sudoku-di book -o 2.pdf --count 90 --exclude 1.jsonl --printer kdp --cover 2-cover.pdf
      sudoku-di book -o lesson.pdf --lesson x-wing
    """
    if description is None and sources and is_description(Path(sources[0])):
        description, sources = Path(sources[0]), sources[1:]
    flags |= {"size": reading.size, "box": reading.box, "symbols": reading.symbols}
    flags |= keys_from({key: flags.pop(key) or None for key in _SPELT})
    order = order_of(flags | {"variants": reading.variants or None}, description)
    files = checked_files(order, BookFiles(output, answer_key, cover, save_puzzles))
    container = options.container()
    supplied = None
    if sources or not (order.sections or order.lesson):
        check_takes_puzzles(order)
        if not sources and not _is_piped():
            raise click.UsageError("give a file of puzzles, or --section easy:25 or --count 12")
        supplied = records_in(announced(read(container, sources, split_symbols(reading)[0])))
    for file in files.paths:
        refuse_to_replace([*inputs_named(), *map(FileInput, order.files_read)], file)
    with replacing_all(files.paths) as write:
        printed = container.books().make(order, supplied, Progress, cover is not None)
        write(printed.contents_of(files))
    note(*printed.notes, book_report(printed, files.paths))


def _is_piped() -> bool:
    if sys.stdin is None or sys.stdin.isatty():
        return False
    peek = getattr(sys.stdin.buffer, "peek", None)
    return peek is None or bool(peek(1))
