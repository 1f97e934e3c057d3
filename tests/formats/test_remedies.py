"""A remedy stays data, however deep in a file the fault lies and whatever wraps it."""

import json
from io import BytesIO

import pytest

from sudoku.formats.parquet import write_parquet
from sudoku.model.errors import InputError
from sudoku.model.messages import Option
from tests.formats.examples import SOLVED, A, B

ZERO_OR_DIGIT = A.replace("9", "0")
WRAPPED = {
    "line": ZERO_OR_DIGIT,
    "json": json.dumps({"puzzle": ZERO_OR_DIGIT}),
    "collection": json.dumps({"puzzles": [ZERO_OR_DIGIT]}, indent=1),
    "yaml": f"puzzle: {ZERO_OR_DIGIT}",
    "table": f"id,puzzle\n1,{ZERO_OR_DIGIT}",
    "xml": f'<opensudoku><game data="{ZERO_OR_DIGIT}"/></opensudoku>',
    "sheet": "\n".join(",".join(ZERO_OR_DIGIT[at : at + 9]) for at in range(0, 81, 9)),
}


@pytest.mark.parametrize("name", WRAPPED)
def test_a_damaged_puzzle_keeps_its_remedy(read, name):
    [fault] = read(WRAPPED[name])
    assert Option("symbols", "012345678") in fault.message.parts


@pytest.mark.parametrize(
    ("data", "remedy"),
    [
        (json.dumps({"puzzle": B, "other": ZERO_OR_DIGIT}), Option("symbols", "012345678")),
        (json.dumps({"puzzle": A, "rules": "Normal rules apply here."}), Option("variants")),
        (
            "\n\n".join("\n".join(g[at : at + 9] for at in range(0, 81, 9)) for g in (A, SOLVED)),
            Option("input_format", "grid"),
        ),
    ],
)
def test_a_note_keeps_its_remedy(read, data, remedy):
    [record] = read(data)
    assert remedy in record.notes[0].parts


def test_a_document_keeps_its_remedy(read):
    [fault] = read(f"version: 1\nsize: 9\npuzzle: {A}", size=6)
    assert Option("size") in fault.message.parts


def test_a_parquet_row_keeps_its_remedy(read):
    stream = BytesIO()
    write_parquet([{"puzzle": [A], "rules": ['{"size": 9}']}], {}, stream)
    [fault] = read(stream.getvalue(), size=6)
    assert Option("size") in fault.message.parts


def test_a_refused_option_keeps_its_remedy(read):
    with pytest.raises(InputError) as refusal:
        read(A, variants=("killer",))
    assert Option("variants", "killer") in refusal.value.message.parts
