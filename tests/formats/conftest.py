from io import BytesIO

import pytest

from sudoku.formats.reading import read_stream
from sudoku.model.records import Batch, ReadOptions, Record


@pytest.fixture
def read():
    """Reads text or bytes into a `Record` or an `Invalid` for each puzzle."""

    def items(data, source="input", **options):
        stream = BytesIO(data.encode() if isinstance(data, str) else data)
        found = read_stream(stream, source, ReadOptions(**options))
        return [
            each for item in found for each in (item.records() if type(item) is Batch else [item])
        ]

    return items


@pytest.fixture
def read_lines(read):
    """Reads input into each puzzle's line, or each fault's message."""
    return lambda *given, **options: [
        str(item.puzzle if isinstance(item, Record) else item) for item in read(*given, **options)
    ]
