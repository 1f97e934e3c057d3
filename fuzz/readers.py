"""Coverage-guided fuzzing of the readers, with atheris.

    python -m fuzz.readers CORPUS_FOLDER -max_total_time=600 -timeout=10

Any input must give puzzles, faults or an `InputError`; must read the same without the fast
path; and whatever it gives must be read back from `jsonl` unchanged.
"""

import gc
import importlib
import io
import json
import pkgutil
import sys
import zipfile
import zlib
from base64 import b32hexencode
from pathlib import Path
from types import FunctionType
from unittest.mock import patch

import atheris

import sudoku.formats
from sudoku.formats.lines import runs
from sudoku.formats.reading import read_stream
from sudoku.formats.setters import lz_string
from sudoku.formats.writing import FORMATS, write
from sudoku.model.errors import InputError
from sudoku.model.records import Batch, Invalid, ReadOptions
from tests.formats import examples, test_data_sets, test_workbooks
from tests.formats import test_other_programs as programs

SHEET = "xl/worksheets/sheet1.xml"
with zipfile.ZipFile(io.BytesIO(test_workbooks.workbook(test_workbooks.grid(examples.A)))) as book:
    WORKBOOK = {name: book.read(name) for name in book.namelist()}
PACKERS = {
    b"@coach": lambda text: (
        "SCv7_32_" + b32hexencode(zlib.compress(text.encode())).decode().lower()
    ),
    b"@fpuzzles": lambda text: f"https://f-puzzles.com/?load={lz_string.pack(text)}",
    b"@scl": lambda text: f"https://sudokupad.app/scl{lz_string.pack(text)}",
    b"@maker": lambda text: (
        "https://sudokumaker.app/?puzzle=" + lz_string.pack(text).replace("/", "-").rstrip("=")
    ),
}
OPTIONS = [
    *[ReadOptions()] * 10,
    *(ReadOptions(size=size) for size in (4, 9, 16)),
    *(ReadOptions(input_format=name) for name in ("line", "grid", "sukaku", "yaml")),
    ReadOptions(keep_columns=True),
    ReadOptions(box=(3, 2)),
    ReadOptions(symbols="WORDPLAYS"),
    ReadOptions(variants=("diagonal",)),
]


def read(stream, options):
    try:
        items = list(read_stream(stream, "input", options))
    except InputError:
        return []
    return [each for item in items for each in (item.records() if type(item) is Batch else [item])]


def essence(items):
    return [(item.place, None if type(item) is Invalid else item.puzzle) for item in items]


def as_workbook(sheet):
    """Mutations of a zip file only break its checksums, so its sheet is mutated instead."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in WORKBOOK.items():
            archive.writestr(name, sheet if name == SHEET else content)
    return packed.getvalue()


def packed(data):
    """The input, with whatever follows a marker packed as that format would pack it."""
    if data.startswith(b"<worksheet"):
        return as_workbook(data)
    for marker, pack in PACKERS.items():
        if data.startswith(marker):
            return pack(data[len(marker) :].decode("utf-8", "replace")).encode()
    return data


def check(data):
    options = OPTIONS[len(data) % len(OPTIONS)]
    data = packed(data)
    items = read(io.BytesIO(data), options)
    with patch.object(runs, "run_after", lambda *_: None):
        assert essence(read(io.BytesIO(data), options)) == essence(items)
    records = [item for item in items if type(item) is not Invalid][:3]
    back = read(io.BytesIO(b"".join(write(records, "jsonl"))), ReadOptions())
    assert [getattr(each, "puzzle", each) for each in back] == [each.puzzle for each in records]


def seeds():
    """The examples of the tests, and a saved game in every format that we write."""
    texts = [*examples.ONE_PUZZLE.values(), *examples.TWO_PUZZLES.values()]
    texts += [text for text, _ in (*examples.DAMAGED.values(), *programs.VARIANTS.values())]
    texts += [*programs.CLASSICS.values(), *programs.GAMES.values(), *programs.KILLERS.values()]
    texts += [*programs.REFUSED, *test_data_sets.TWO_DIAGONALS.values()]
    layers = [programs.layer("killer", 2, 3, sum=10), programs.layer("renban", 4, 5)]
    texts.append(
        "@coach" + json.dumps({"givenDigits": examples.ZEROED, "givenConstraints": layers})
    )
    yield from (
        text if type(text) is bytes else text.encode() for text in texts if len(text) < 9999
    )
    line = examples.A
    games = read(io.BytesIO(f":0000:1:{line.replace('6', '+6')}:113:::".encode()), ReadOptions())
    yield from (b"".join(write(games * 2, format)) for format in FORMATS)
    yield WORKBOOK[SHEET]


def instrument():
    """Not by atheris's import hook, which sees no coverage in an editable install."""
    for module in pkgutil.walk_packages(sudoku.formats.__path__, "sudoku.formats."):
        importlib.import_module(module.name)  # The readers would load only at first use.
    for each in gc.get_objects():
        if isinstance(each, FunctionType) and (each.__module__ or "").startswith("sudoku."):
            atheris.instrument_func(each)


def main():
    instrument()
    corpus = Path(sys.argv[1])
    if not corpus.exists():
        corpus.mkdir(parents=True)
        for number, seed in enumerate(seeds()):
            (corpus / f"seed-{number}").write_bytes(seed)
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
