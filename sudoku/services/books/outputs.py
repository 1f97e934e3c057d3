"""The files that are written for a book."""

from pathlib import Path
from typing import NamedTuple

from sudoku.formats.writing import format_for
from sudoku.model.errors import InputError
from sudoku.model.messages import Option, joined
from sudoku.services.books.order import BookOrder, check_cover


class BookFiles(NamedTuple):
    """Where each result goes; None for one that is not wanted."""

    book: Path | None = None
    answer_key: Path | None = None
    cover: Path | None = None
    puzzles: Path | None = None

    @property
    def paths(self) -> list[Path]:
        return list(filter(None, self))


def saved_format(file: Path) -> str:
    """The format in which a book's puzzles are saved."""
    if format := format_for(file):
        return format
    raise InputError(f"{file}: end its name in .jsonl, .txt, .csv or that of another format")


def checked_files(order: BookOrder, files: BookFiles) -> BookFiles:
    """The files, checked, and with a name for the answer key of worksheets."""
    if files.answer_key and not order.worksheet:
        pair = joined(" goes with ", [Option("answer_key"), Option("worksheet", True)])
        raise InputError(pair, "; a book has answers at the back")
    if order.worksheet and files.book and not files.answer_key:
        files = files._replace(answer_key=files.book.with_stem(f"{files.book.stem}-answers"))
    check_cover(order, files.cover is not None)
    for file in filter(None, (files.book, files.answer_key, files.cover)):
        if file.suffix.lower() != ".pdf":
            raise InputError(f"{file}: a book is a PDF, so end its name in .pdf")
    if files.puzzles:
        saved_format(files.puzzles)
    for index, file in enumerate(files.paths):
        if file.resolve() in [each.resolve() for each in files.paths[:index]]:
            if file == files.answer_key:
                raise InputError(f"{file} cannot be both the worksheets and their answer key")
            raise InputError(f"{file} is named for two of the results")
    return files
