"""The route `book`. Its keys are named one by one, as some of a book description's name files."""

from collections.abc import Iterable, Mapping
from typing import Any

from sudoku import bootstrap
from sudoku.api.sources import warn, warned, with_timeout
from sudoku.api.toolkit import Toolkit
from sudoku.services.books import keys as book_keys
from sudoku.services.books import order as book_order
from sudoku.services.inputs import records_in
from sudoku.services.spellings import Box, Clues, Ratings
from sudoku.storage.inputs import Input
from sudoku.views.previews import previews
from sudoku.views.view import Fields
from sudoku.web.progress import Stage

_BOOK_KEYS = {*book_keys.BOOK_KEYS, *book_keys.SYNONYMS}


def book(
    toolkit: Toolkit,
    *,
    puzzles: Iterable[bytes] | bytes | None = None,
    preview: bool = False,
    cover: bool = False,
    save_puzzles: bool = False,
    algorithm: str | None = None,
    timeout: float | None = None,
    sections: Iterable[str | Mapping[str, Any]] | None = None,
    count: int | None = None,
    grade: str | None = None,
    level: str | None = None,
    rating: Ratings | None = None,
    technique: str | None = None,
    seed: str | int | None = None,
    title: str | None = None,
    subtitle: str | None = None,
    author: str | None = None,
    imprint: str | None = None,
    preface: bytes | None = None,
    afterword: bytes | None = None,
    blurb: bytes | None = None,
    page: str | None = None,
    per_page: int | None = None,
    large_print: bool | None = None,
    worksheet: bool | None = None,
    size: int | None = None,
    box: Box | None = None,
    variants: Iterable[str] | None = None,
    clues: Clues | None = None,
    symmetry: str | None = None,
    symbols: str | None = None,
    keep_order: bool | None = None,
    allow_disguises: bool | None = None,
    by_grade: bool | None = None,
    language: str | None = None,
    first_number: int | None = None,
    exclude: Iterable[bytes] | bytes | None = None,
    printer: str | None = None,
    spine: str | None = None,
    lesson: str | None = None,
) -> Fields:
    """A book or worksheets, with `pdf` and any `answer_key` and `cover` in Base64.

    `preview` adds pictures of its first and last pages, and of its cover. `save_puzzles` adds its
    puzzles as JSON Lines, for the next volume to `exclude`. With `Accept: application/x-ndjson`,
    lines with `stage`, `done` and `total` come before the reply.
    """
    keys = {name: value for name, value in locals().items() if name in _BOOK_KEYS}
    order, container = book_order.order_of(book_keys.keys_from(keys)), toolkit.container
    book_order.check_cover(order, cover)
    supplied = None
    if puzzles is not None:
        files = [puzzles] if isinstance(puzzles, bytes) else puzzles
        inputs = [Input(each, "the input") for each in files]
        items = container.inputs().read(inputs, order.usual.read_options)
        supplied = map(warned, records_in(items))
    generator = container.generator
    if algorithm is not None:
        generator = bootstrap.choice(container, "generator", algorithm, "algorithm")
    patience = {} if timeout is None else {"patience": timeout}
    generating = container.generating(generator=generator(), **patience)
    books = container.books(generating=generating, **with_timeout(timeout))
    printed = books.make(order, supplied, Stage, cover)
    warn(printed.notes)
    names = ("pdf", "answer_key", "cover", "puzzles", "pages", "seed")
    fields = {name: getattr(printed, name) for name in names}
    if save_puzzles:
        fields["saved_puzzles"] = printed.saved_as("jsonl").decode()
    if preview:
        fields["previews"] = [{"page": page, "png": png} for page, png in previews(printed.pdf)]
        fields["cover_preview"] = printed.cover and next(previews(printed.cover))[1]
    return fields
