"""What stands beside a puzzle in a table's row or an object: rules, marks and other columns."""

import io
import json

import pyarrow
import pyarrow.parquet
import pytest

from sudoku.formats.reading import read_stream
from sudoku.model.records import Batch, Invalid, ReadOptions
from sudoku.model.variants import rules_for
from tests.formats.examples import CELLS, LINK, SOLVED, A, B
from tests.formats.test_workbooks import workbook

DIAGONAL = '"{""version"": 1, ""size"": 9, ""rules"": [""diagonal""]}"'


def parquet(**columns):
    pyarrow.parquet.write_table(pyarrow.table(columns), data := io.BytesIO())
    return data.getvalue()


TWO_DIAGONALS = {
    "a title": f"Week 12,,,\npuzzle,index,solution,rules\n{A},0,,{DIAGONAL}\n{B},1,,{DIAGONAL}\n",
    "a short row between": f"puzzle,variant\n{A},diagonal\n# more\n\n{B},Sudoku X\n",
    "a header as a comment": f"# puzzle,variant\n{A},diagonal\n{B},diagonal\n",
    "Markdown": f"| grid | variant |\n|---|---|\n| {A} | diagonal |\n| `{B}` | diagonal |\n",
    "no header": f"{A} {DIAGONAL}\n{B} {DIAGONAL}\n",
    "a type": f"id,puzzle,type\n1,{A},diagonal\n2,{B},X-Sudoku\n",
    "meta": json.dumps({"meta": {"variant": "diagonal"}, "puzzles": [A, B]}),
    "meta, indented": json.dumps({"meta": {"diagonal": True}, "puzzles": [A, B]}, indent=1),
    "rule": f"puzzle: {A}\nrule:\n  - diagonal\n---\npuzzle: {B}\nconstraints: [diagonal]\n",
    "beside a result": "\n".join(
        json.dumps({"version": 1, "puzzle": line, "rating": 2, "variant": "diagonal"})
        for line in (A, B)
    ),
    "kept columns": "\n".join(
        json.dumps({"version": 1, "puzzle": line, "rules": ["diagonal"], "clues": 30, "by": "Al"})
        for line in (A, B)
    ),
    "a flag in Parquet": parquet(puzzle=[A, B], diagonal=[True, True]),
    "names in Parquet": parquet(start=[A, B], variants=[["diagonal"], ["diagonal"]]),
}


@pytest.mark.parametrize("name", TWO_DIAGONALS)
def test_rules_beside_the_puzzles_are_applied(read, name):
    items = read(TWO_DIAGONALS[name])
    assert [str(item.puzzle) for item in items] == [A, B]
    assert {item.puzzle.rules for item in items} == {rules_for(9, None, ["diagonal"])}


@pytest.mark.parametrize("header", ["", "puzzle,more\n"])
def test_rules_after_many_plain_rows_are_not_passed_over(read, header):
    items = read(header + f"{A},\n" * 50 + f"{B},{DIAGONAL}\n{A},\n")
    assert [item.puzzle.rules.is_classic for item in items] == [True] * 50 + [False, True]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"puzzle,type\n{A},killer sudoku\n", "'type' says killer"),
        (json.dumps({"version": 1, "puzzle": A, "antiknigt": 1}), "unknown key 'antiknigt'"),
        (f"puzzle,variant\n{A},diagonal,windoku\n", "3 fields"),
        (f"puzzle,variant,variant\n{A},diagonal,windoku\n", "two columns are named 'variant'"),
        (
            json.dumps({"puzzles": [A], "meta": {"type": "diagonal"}}, indent=1),
            "'meta' comes after",
        ),
    ],
)
def test_rules_that_cannot_be_applied_are_an_error(read, text, cause):
    assert cause in read(text)[-1].cause


@pytest.mark.parametrize("remark", ["Variant: Sudoku X", "# rules = diagonal"])
def test_a_rule_in_a_remark_gets_a_note(read, remark):
    assert read(f"{remark}\n{A}\n")[0].notes[0].startswith("line 1 says diagonal, which is not")


def test_a_rule_under_an_unknown_name_gets_a_note(read):
    items = read(f"puzzle,Regeln\n{A},diagonal\n{B},windoku\n")
    assert [item.notes[0].split(",")[0] for item in items] == [
        "'regeln' says diagonal",
        "'regeln' says windoku",
    ]


@pytest.mark.parametrize(
    "fields",
    [
        {"symmetry": "diagonal"},
        {"type": "daily"},
        {"type": "minimum"},
        {"symmetry_variant": "diagonal"},
        {"rule": "naked single"},
        {"parity": "odd"},
    ],
)
def test_other_words_are_no_rules(read, fields):
    (record,) = read(json.dumps({"puzzle": A, **fields}))
    assert record.puzzle.rules.is_classic and not record.notes


MARKS = [[1, 2] if cell == 2 else [] for cell in range(81)]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"puzzle": A, "notes": MARKS}),
        json.dumps({"board": CELLS, "pencilMarks": [MARKS[n : n + 9] for n in range(0, 81, 9)]}),
        json.dumps([{"value": n, "notes": marks} for n, marks in zip(CELLS, MARKS, strict=True)]),
        json.dumps({"version": 1, "puzzle": A, "rating": 2, "pencilMarks": MARKS}),
        f"puzzle,marks\n{A},. . 12{' .' * 78}\n",
    ],
)
def test_pencil_marks_beside_the_puzzle_are_kept(read, text):
    (record,) = read(text)
    assert record.marks == (0, 0, 0b11, *[0] * 78) and not record.notes


def test_pencil_marks_in_an_unknown_form_get_a_note(read):
    (record,) = read(json.dumps({"puzzle": A, "notes": {"2": [1, 2]}}))
    assert record.notes == ("the pencil marks under 'notes' could not be read",)


def test_a_quoted_line_break_may_be_in_the_first_row(read):
    items = read(f'id,title,puzzle,day\n1,"one\ntwo",{A},Monday\n2,three,{B},Friday\n')
    assert [(str(item.puzzle), item.title) for item in items] == [(A, "one\ntwo"), (B, "three")]


@pytest.mark.parametrize(("first", "index"), [(0, ""), (1, ""), (0, ",")])
def test_a_header_may_number_the_cells(read_lines, first, index):
    header = index + ",".join(str(n + first) for n in range(81))
    row = index.replace(",", "7,") + ",".join(map(str, CELLS))
    assert read_lines(f"{header}\n{row}\n{row}\n") == [A, A]


ROWS = [{"Id": n, "puzzle": A, "score": 1.5, "seed": 2**60, "title": "T"} for n in (1, 2, 3)]
TYPED = (("Id", 2), ("score", 1.5), ("seed", 2**60))
AS_TEXT = (("Id", "2"), ("score", "1.5"))
TABLE = [["Id", "puzzle", "score"], *([n, A, 1.5] for n in (1, 2, 3))]
SOURCES = {
    "csv": ("".join(",".join(map(str, row)) + "\n" for row in TABLE), AS_TEXT),
    "xlsx": (
        workbook({(r, c): v for r, row in enumerate(TABLE, 1) for c, v in enumerate(row, 1)}),
        AS_TEXT,
    ),
    "jsonl": ("".join(f"{json.dumps(row)}\n" for row in ROWS), TYPED),
    "json": (json.dumps(ROWS, indent=1), TYPED),
    "parquet": (parquet(**{key: [row[key] for row in ROWS] for key in ROWS[0]}), TYPED),
}


@pytest.mark.parametrize("name", SOURCES)
def test_other_columns_are_kept_or_named_once(read, name):
    data, columns = SOURCES[name]
    assert read(data, keep_columns=True)[1].columns == columns
    heard = []
    items = read(data, on_other_columns=lambda *told: heard.append(told))
    assert heard == [("input", tuple(dict(columns)))]
    assert [item.columns for item in items] == [()] * 3


@pytest.mark.parametrize(
    "data",
    [
        f"id,puzzle,solution\n{f'1,{A},{SOLVED}{chr(10)}' * 99}".encode(),
        f"Week 12,,,\nid,start,solution\n{f'1,{A},{SOLVED}{chr(10)}' * 99}".encode(),
        parquet(id=range(99), puzzle=[A] * 99, solution=[SOLVED] * 99),
    ],
    ids=["csv", "renamed", "parquet"],
)
def test_naming_the_other_columns_keeps_the_rows_in_batches(data):
    heard = []
    options = ReadOptions(on_other_columns=lambda _, names: heard.append(names))
    items = list(read_stream(io.BytesIO(data), "input", options))
    assert heard == [("id", "solution")]
    assert len(items) <= 2 and isinstance(items[-1], Batch) and not isinstance(items[0], Invalid)


@pytest.mark.parametrize(
    ("columns", "named"),
    [
        ({"type": "diagonal"}, ("id",)),
        ({"type": "classic"}, ("id",)),
        ({"type": "daily"}, ("id", "type")),
        ({"type": "minimum"}, ("id", "type")),
        ({"marks": f". . 12{' .' * 78}"}, ("id",)),
        ({"notes": "from a book"}, ("id", "notes")),
    ],
)
def test_a_column_that_was_applied_is_not_named_as_left_out(read, columns, named):
    row, heard = {"id": "7", "puzzle": A, **columns}, []
    for data in (json.dumps(row), f"{','.join(row)}\n{','.join(row.values())}\n"):
        read(data, on_other_columns=lambda _, names: heard.append(names))
    assert heard == [named, named]


@pytest.mark.parametrize("name", ["type", "variant"])
def test_a_row_that_is_only_a_puzzle_does_not_end_its_table(read, name):
    items = read(f"puzzle,{name}\n{A},diagonal\n{B}\n{A},diagonal\n")
    assert [item.puzzle.rules.is_classic for item in items] == [False, True, False]


@pytest.mark.parametrize(
    ("fields", "word"),
    [
        ({"type": "Diagonal Sudoku (hard)"}, "diagonal"),
        ({"extra_rules": [{"type": "thermo", "cells": [0, 1]}]}, "thermometer"),
        ({"meta": {"rules": [{"type": "thermo", "cells": [0, 1]}]}}, "thermometer"),
        ({"options": {"killer": True}}, "killer"),
        ({"meta": {"cages": {"A": 10}}}, "cages"),
    ],
)
def test_a_rule_among_other_words_or_in_a_group_gets_a_note(read, fields, word):
    (record,) = read(json.dumps({"puzzle": A, **fields}))
    (note,) = record.notes
    assert word in note and "not applied" in note


def test_a_box_may_be_given_in_a_group(read):
    (record,) = read(json.dumps({"puzzle": "1".ljust(36, "."), "meta": {"box": "3x2"}}))
    assert record.puzzle.rules.box == (3, 2)


def test_rules_beside_a_link_to_a_classic_get_a_note(read):
    (record,) = read(json.dumps({"link": LINK, "variant": "diagonal"}))
    assert "the rules beside it are not applied" in record.notes[0]
    assert not read(json.dumps({"link": LINK, "rules": []}))[0].notes


@pytest.mark.parametrize("before", ["", f"{B}\n" * 3], ids=["first", "after a list"])
@pytest.mark.parametrize(
    "puzzle", [A, json.dumps({"puzzle": A}), f"puzzle: {A}"], ids=["line", "json", "yaml"]
)
def test_a_remark_reaches_the_next_puzzle_in_any_format(read, before, puzzle):
    *others, record = read(f"{before}# Variant: diagonal\n{puzzle}\n")
    assert "says diagonal" in record.notes[0] and not any(other.notes for other in others)


def test_a_title_within_a_list_stays_with_its_puzzle(read):
    items = read(f"{A}\n{A}\n#D Monday\n{B}\n{A}\n")
    assert [item.title for item in items] == [None, None, "Monday", None]
