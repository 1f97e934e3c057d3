"""From what a Python caller passes to what the services take."""

import os
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import ReadOptions, Record
from sudoku.services.spellings import Box, box_shape

Source = str | bytes | os.PathLike[str] | Sequence[Sequence[int | None]]
"""Whatever the command line takes as INPUT, a file's contents, or rows of numbers."""


def read_options(
    size: int | None,
    box: Box | None,
    variants: Iterable[str],
    symbols: str | None = None,
    input_format: str | None = None,
) -> ReadOptions:
    names = (variants,) if isinstance(variants, str) else tuple(variants)
    return ReadOptions(size, None if box is None else box_shape(box), names, symbols, input_format)


def readable(source: Source) -> str | bytes | os.PathLike[str]:
    if isinstance(source, str | bytes | os.PathLike):
        return source
    import json

    try:
        return json.dumps(source, default=lambda array: array.tolist()).encode()
    except AttributeError:
        raise InputError(f"a {type(source).__name__} cannot be read as a puzzle") from None


def restated(puzzle: Puzzle, options: ReadOptions) -> Puzzle:
    """A puzzle that has been read already, with any further variants."""
    from sudoku.model.variants import with_variants

    rules = puzzle.rules
    if options.size not in (None, rules.size) or options.box not in (None, rules.box):
        raise InputError("a Puzzle has its own size and boxes; to change them, read str(puzzle)")
    return replace(puzzle, rules=with_variants(rules, options.variants))


def drawing(pattern: str | os.PathLike[str]) -> str:
    """The text of a pattern, which may be given by its file."""
    from sudoku.services.requests import pattern_in

    is_text = isinstance(pattern, str) and not os.path.isfile(pattern)  # noqa: PTH113 (never raises)
    try:
        return str(pattern) if is_text else pattern_in(Path(pattern))
    except OSError as error:
        raise InputError(f"{pattern}: {error.strerror}") from None


def warned(record: Record) -> Record:
    for note in record.notes:
        warnings.warn(f"{record.place}: {note}", stacklevel=4)
    return record
