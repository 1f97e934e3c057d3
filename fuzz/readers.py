"""Coverage-guided fuzzing of the readers, with atheris.

    python fuzz/readers.py CORPUS_FOLDER -max_total_time=600 -timeout=10

Any input must give puzzles, faults or an `InputError`; must read the same without the fast
path; and whatever it gives must be read back from `jsonl` unchanged.
"""

import gc
import importlib
import io
import pkgutil
import runpy
import sys
import zipfile
from pathlib import Path
from types import FunctionType
from unittest.mock import patch

import atheris

import sudoku.formats
from sudoku.formats.reading import read_stream
from sudoku.formats.writing import FORMATS, write
from sudoku.model.errors import InputError
from sudoku.model.records import Batch, Invalid, ReadOptions

SHEET_START = b"<worksheet"
OPTIONS = [
    *[ReadOptions()] * 10,
    *(ReadOptions(size=size) for size in (4, 9, 16)),
    *(ReadOptions(input_format=name) for name in ("line", "grid", "sukaku", "yaml")),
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
        archive.writestr("xl/worksheets/sheet1.xml", sheet)
        archive.writestr("xl/sharedStrings.xml", "<sst><si><t>puzzle</t></si></sst>")
    return packed.getvalue()


def check(data):
    options = OPTIONS[len(data) % len(OPTIONS)]
    if data.startswith(SHEET_START):
        data = as_workbook(data)
    items = read(io.BytesIO(data), options)
    with patch.object(sudoku.formats.lines.runs, "run_after", lambda *_: None):
        assert essence(read(io.BytesIO(data), options)) == essence(items)
    records = [item for item in items if type(item) is not Invalid][:3]
    back = read(io.BytesIO(b"".join(write(records, "jsonl"))), ReadOptions())
    assert [getattr(each, "puzzle", each) for each in back] == [each.puzzle for each in records]


def seeds():
    """The examples of the tests, and a saved game in every format that we write."""
    examples = runpy.run_path(str(Path(__file__).parents[1] / "tests/formats/examples.py"))
    texts = [*examples["ONE_PUZZLE"].values(), *examples["TWO_PUZZLES"].values()]
    texts += [text for text, _ in examples["DAMAGED"].values()]
    yield from (text.encode() for text in texts)
    line = examples["A"]
    games = read(io.BytesIO(f":0000:1:{line.replace('6', '+6')}:113:::".encode()), ReadOptions())
    yield from (b"".join(write(games * 2, format)) for format in FORMATS)
    cells = (
        f'<row r="{n // 9 + 2}"><c r="{"BCDEFGHIJ"[n % 9]}{n // 9 + 2}"><v>{digit}</v></c></row>'
        for n, digit in enumerate(line)
        if digit != "."
    )
    yield f"<worksheet><sheetData>{''.join(cells)}</sheetData></worksheet>".encode()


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
