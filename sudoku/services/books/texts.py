"""The user's own words for a book, from text files."""

import re
from pathlib import Path

from sudoku.formats.encoding import text_of
from sudoku.model.errors import InputError
from sudoku.services.books.order import as_input
from sudoku.storage.inputs import Input

_LONGEST_TEXT = 100_000


def paragraphs_in(file: Path | Input | None, headed: bool) -> list[str]:
    """The text, split at blank lines. If it is `headed`, its first line is a paragraph too."""
    if file is None:
        return []
    source = as_input(file)
    data = source.start(_LONGEST_TEXT + 1)
    if len(data) > _LONGEST_TEXT:
        raise InputError(f"{source.name}: a text may be at most {_LONGEST_TEXT:,} bytes")
    if not (text := "\n".join(text_of(data).splitlines()).strip()):
        raise InputError(f"{source.name} is empty")
    parts = re.split(r"\n\s*\n", text.replace("\n", "\n\n", 1) if headed else text)
    return [" ".join(part.split()) for part in parts]
