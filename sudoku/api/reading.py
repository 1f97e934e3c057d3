"""The methods of `Toolkit` that read puzzles, and write them in other forms."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Unpack, overload

from sudoku.api.results import Canonical, Scanned
from sudoku.api.sources import (
    Excluded,
    FilePath,
    Reading,
    Source,
    exclusions_of,
    input_of,
    read_options,
    record_of,
    warn,
    warned,
)
from sudoku.model.chance import fresh_seed
from sudoku.model.errors import InputError
from sudoku.model.messages import Option
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Invalid, Item, Record
from sudoku.services.inputs import records_in
from sudoku.services.spellings import Box

if TYPE_CHECKING:
    from sudoku.api.toolkit import Toolkit


def read(
    self: Toolkit,
    source: Puzzle | Source,
    *,
    size: int | None = None,
    box: Box | None = None,
    variants: Iterable[str] = (),
    symbols: str | None = None,
    input_format: str | None = None,
    fixes: Iterable[str] = (),
) -> Puzzle:
    """The one puzzle in a file, text, link or picture. Doubts come as warnings."""
    reading = Reading(
        size=size,
        box=box,
        variants=variants,
        symbols=symbols,
        input_format=input_format,
        fixes=fixes,
    )
    return record_of(self._container, source, read_options(reading)).puzzle


def read_all(
    self: Toolkit,
    source: Source,
    *,
    size: int | None = None,
    box: Box | None = None,
    variants: Iterable[str] = (),
    symbols: str | None = None,
    input_format: str | None = None,
) -> Iterator[Puzzle]:
    """Each puzzle in the source, streamed. `InputError` at the first damaged one."""
    reading = Reading(
        size=size, box=box, variants=variants, symbols=symbols, input_format=input_format
    )
    items = self._container.inputs().read([input_of(source)], read_options(reading))
    return (warned(record).puzzle for record in records_in(items))


def scan(
    self: Toolkit,
    image: FilePath | bytes,
    output: FilePath | None = None,
    **reading: Unpack[Reading],
) -> Scanned:
    """Read a photo or a screenshot. `output` gets the picture with the reading laid over it."""
    from sudoku.storage.inputs import FileInput, Input
    from sudoku.views.scans import ScanView

    source = Input(image) if isinstance(image, bytes) else FileInput(image)
    scanning, options = self._container.scanning(), read_options(reading)
    if output is None:
        (found,) = scanning.scan([source], options)
    else:
        found = scanning.annotate(source, options, Path(output))
    if isinstance(found, Invalid):
        raise InputError(found)
    view = ScanView(source.name, found)
    fields = view.fields()
    parts = {key: fields[key] for key in ("givens", "entries", "marks", "told_apart_by")}
    puzzle, doubtful = warned(found.record).puzzle, tuple(fields["doubtful"])
    return Scanned(puzzle, found.status, doubtful, **parts)._shown_by(view)


def canonical(
    self: Toolkit, puzzle: Puzzle | Source, *, form: str | None = None, **reading: Unpack[Reading]
) -> Canonical:
    """The one form that a puzzle shares with all its disguises: ours, minlex or pattern-minlex."""
    from sudoku.services.canonical import form_of
    from sudoku.views.forms import FormView
    from sudoku.views.view import Style

    record = record_of(self._container, puzzle, read_options(reading))
    view = FormView(form_of(record, form))
    return Canonical(record.puzzle, view.line(Style()))._shown_by(view)


@overload
def convert(
    self: Toolkit,
    source: Puzzle | Source,
    output: None = None,
    *,
    format: str | None = None,
    distinct: bool = False,
    exclude: Excluded = (),
    disguise: int | None = None,
    seed: str | int | None = None,
    keep_columns: bool = False,
    **reading: Unpack[Reading],
) -> str: ...
@overload
def convert(
    self: Toolkit,
    source: Puzzle | Source,
    output: FilePath,
    *,
    format: str | None = None,
    distinct: bool = False,
    exclude: Excluded = (),
    disguise: int | None = None,
    seed: str | int | None = None,
    keep_columns: bool = False,
    **reading: Unpack[Reading],
) -> None: ...
def convert(
    self: Toolkit,
    source: Puzzle | Source,
    output: FilePath | None = None,
    *,
    format: str | None = None,
    distinct: bool = False,
    exclude: Excluded = (),
    disguise: int | None = None,
    seed: str | int | None = None,
    keep_columns: bool = False,
    **reading: Unpack[Reading],
) -> str | None:
    """The puzzles in another format, as text or into a file. A damaged one is an `InputError`.

    The format is `format`, else that of the file's extension, else line.
    """
    from sudoku.services.converting import CONVERSION_FORMATS, Selection, format_of
    from sudoku.services.tables import columns_left_out
    from sudoku.storage.files import replacing
    from sudoku.views.reports import conversion_warnings

    format = format or (format_of(Path(output), CONVERSION_FORMATS) if output else "line")
    if format == "parquet" and output is None:
        raise InputError("Parquet needs an ", Option("output"), " file")
    options, inputs = read_options(reading), self._container.inputs()
    items: Iterable[Item]
    if isinstance(source, Puzzle):
        items = [inputs.read_one(source, options)]
    else:
        options = options._replace(
            keep_columns=keep_columns,
            on_other_columns=lambda *left: warn([columns_left_out(*left)]),
        )
        items = inputs.read([input_of(source)], options)
    excluded = exclusions_of(self._container, exclude, options)
    selection = Selection(distinct, excluded, disguise, fresh_seed() if seed is None else str(seed))
    text = BytesIO()
    with nullcontext(text) if output is None else replacing(Path(output)) as stream:
        converting = self._container.converting()
        tally = converting.convert(map(_sound, items), options, selection, format, stream)
    warn(conversion_warnings(tally, format))
    return text.getvalue().decode() if output is None else None


def _sound(item: Item) -> Item:
    if isinstance(item, Invalid):
        raise InputError(item)
    return warned(item) if isinstance(item, Record) else item
