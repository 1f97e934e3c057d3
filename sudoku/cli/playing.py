"""What `explain`, `hint` and `check` share: the player's progress, and words for its faults."""

from collections.abc import Iterable
from typing import Any

import click
from dependency_injector.containers import DynamicContainer

from sudoku.cli.options import completing
from sudoku.cli.reading import read_one
from sudoku.logic.techniques.words import listed
from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError
from sudoku.model.records import ReadOptions, Record
from sudoku.model.rules import Rules
from sudoku.services.inputs import names_a_picture
from sudoku.services.progress import Mistakes, with_progress

progress_option = click.option(
    "--progress",
    type=click.Path(),
    metavar="INPUT",
    help="The same puzzle with your own digits or pencil marks, in any form that INPUT takes.",
)

technique_option = click.option(
    "--technique",
    "techniques",
    multiple=True,
    metavar="NAME",
    shell_complete=completing(lambda container: container.reasoner().techniques),
    help="Use only the techniques named, in that order. Repeatable.",
)


def logic_flags(techniques: tuple[str, ...], timeout: float | None) -> dict[str, Any]:
    return {"logic.techniques": list(techniques) or None, "logic.timeout": timeout}


def read_game(
    container: DynamicContainer, source: str, progress: str | None, reading: ReadOptions
) -> Record:
    """The puzzle, with the progress that came with it or that `--progress` names."""
    if source == progress == "-":
        raise InputError("the puzzle and --progress cannot both come from standard input")
    # With a picture of the progress, it is that which `--fix` corrects.
    fixes = reading.fixes if progress and names_a_picture(progress) else ()
    record = read_one(container, source, reading._replace(fixes=()) if fixes else reading)
    if progress is None:
        return record
    symbols = None if SYMBOLS.startswith(record.symbols) else record.symbols
    size = record.puzzle.rules.size
    try:
        played = read_one(container, progress, ReadOptions(size, symbols=symbols, fixes=fixes))
        return with_progress(record, played)
    except InputError as error:
        raise InputError(f"--progress for this {size}x{size} puzzle: {error}") from None


def named(cells: Iterable[int], rules: Rules, joint: str = "and") -> str:
    return listed(map(rules.cell_name, cells), joint)


def coordinates(cells: Iterable[int], rules: Rules) -> list[tuple[int, int]]:
    return list(map(rules.coordinates, cells))


def mistake_lines(mistakes: Mistakes, rules: Rules) -> list[str]:
    """The mistakes in words, which give away no digit."""
    lines = []
    if entries := mistakes.entries:
        verdict = "entries in {} are" if entries[1:] else "entry in {} is"
        lines.append(f"Mistake: the {verdict.format(named(entries, rules))} wrong.")
    if mistakes.marks:
        cells = named(mistakes.marks, rules)
        lines.append(f"Mistake: the pencil marks in {cells} leave out the right digit.")
    return lines


def mistake_fields(mistakes: Mistakes, rules: Rules) -> dict[str, Any]:
    return {
        "mistakes": coordinates(mistakes.cells, rules),
        "wrong_marks": coordinates(mistakes.marks, rules),
    }


def clash_lines(record: Record) -> list[str]:
    clashes = record.puzzle.clashes()
    return [f"{clash.describe(record.puzzle.rules, record.symbols)}." for clash in clashes]
