"""The methods of `Toolkit` that make pictures and books."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from sudoku.api.results import Book
from sudoku.api.sources import (
    FilePath,
    Reading,
    Source,
    input_of,
    read_options,
    record_of,
    warn,
    warned,
    with_timeout,
)
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import ReadOptions, Record
from sudoku.services.inputs import records_in
from sudoku.storage.inputs import refuse_to_replace

if TYPE_CHECKING:
    from sudoku.api.toolkit import Toolkit


def draw(
    self: Toolkit,
    puzzle: Puzzle | Source,
    output: FilePath | None = None,
    *,
    format: str | None = None,
    solution: bool = False,
    candidates: bool = False,
    title: str | None = None,
    font: FilePath | None = None,
    width: int | None = None,
    transparent: bool = False,
    outlines: bool = False,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> bytes:
    """A picture as svg, png or pdf: `format`, else the extension of `output`, else svg.

    The format html is a web page to play the puzzle on.
    """
    from sudoku.services.drawing import split_symbols
    from sudoku.storage.files import replacing
    from sudoku.views.puzzles import PictureView

    options, symbols = split_symbols(read_options(reading))
    record = record_of(self._container, puzzle, options)
    drawing = self._container.drawing(**with_timeout(timeout))
    scene = drawing.scene(record, solution, candidates, symbols, title)
    format = format or (Path(output).suffix[1:].lower() if output else "svg")
    look = _path(font), width, transparent, outlines
    data = PictureView(scene, lambda: drawing.solution(record), *look).picture(format)
    if output:
        if isinstance(puzzle, str | os.PathLike):
            refuse_to_replace([input_of(puzzle)], Path(output))
        with replacing(Path(output)) as file:
            file.write(data)
    return data


def book(
    self: Toolkit,
    puzzles: Iterable[Puzzle | Source] | FilePath | bytes | None = None,
    output: FilePath | None = None,
    *,
    description: FilePath | None = None,
    answer_key: FilePath | None = None,
    cover: FilePath | None = None,
    save_puzzles: FilePath | None = None,
    timeout: float | None = None,
    **keys: Any,
) -> Book:
    """A book or worksheets as PDF, of the puzzles given or else of generated ones.

    `keys` are those of a book description, such as `sections=["easy:25"]` or `page="A5"`, and
    win over the file `description`.
    """
    from sudoku.services.books.keys import keys_from
    from sudoku.services.books.order import order_of
    from sudoku.services.books.outputs import BookFiles, checked_files
    from sudoku.storage.files import replacing_all

    order = order_of(keys_from(keys), _path(description))
    paths = map(_path, (output, output and answer_key, cover, save_puzzles))
    files = checked_files(order, BookFiles(*paths))
    for file in files.paths:
        refuse_to_replace(map(input_of, order.files_read), file)
    supplied = None if puzzles is None else _records(self, puzzles, order.usual.read_options)
    container, limit = self._container, with_timeout(timeout)
    generating = container.generating(patience=timeout) if limit else container.generating()
    with replacing_all(files.paths) as write:
        books = container.books(generating=generating, **limit)
        printed = books.make(order, supplied, with_cover=cover is not None)
        write(printed.contents_of(files))
    warn(printed.notes)
    return Book(printed.pdf, printed.answer_key, printed.puzzles, printed.pages, printed.seed)


def _records(
    toolkit: Toolkit, puzzles: Iterable[Puzzle | Source] | FilePath | bytes, options: ReadOptions
) -> Iterator[Record]:
    inputs = toolkit._container.inputs()
    for each in [puzzles] if isinstance(puzzles, str | os.PathLike | bytes) else puzzles:
        if isinstance(each, Puzzle):
            yield inputs.read_one(each, options)
        else:
            yield from map(warned, records_in(inputs.read([input_of(each)], options)))


def _path(given: FilePath | None) -> Path | None:
    return None if given is None else Path(given)
