"""Every way of writing a puzzle gives that puzzle, and damage is named."""

import json
import re

import pytest

from sudoku.model.errors import InputError
from sudoku.model.records import Invalid
from tests.formats.examples import (
    DAMAGED,
    ONE_PUZZLE,
    SHEET,
    SOLVED,
    TWO_PUZZLES,
    A,
    B,
    banded,
    framed,
    rows,
    text,
)

SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 unmarked": lambda text: f"# x\n{text}".encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CR": lambda text: text.replace("\n", "\r"),
    "line separator": lambda text: text.replace("\n", "\u2028"),
    "Windows-1252": lambda text: f"Rätsel für März\n{text}".replace(" ", "\xa0").encode("cp1252"),
    "full-width": lambda text: text.translate({c: c + 0xFEE0 for c in b"0123456789.,"}),
    "Shift JIS": lambda text: text.translate({c: c + 0xFEE0 for c in b"123456789."}).encode(
        "cp932"
    ),
}


@pytest.mark.parametrize("name", ONE_PUZZLE)
def test_each_way_of_writing_gives_the_puzzle(read_lines, name):
    assert read_lines(ONE_PUZZLE[name]) == [A]


@pytest.mark.parametrize("name", TWO_PUZZLES)
def test_puzzles_come_in_order(read_lines, name):
    assert read_lines(TWO_PUZZLES[name]) == [A, B]


@pytest.mark.parametrize("name", DAMAGED)
def test_damage_is_named(read, name):
    data, message = DAMAGED[name]
    [fault] = read(data)
    assert isinstance(fault, Invalid)
    assert message in str(fault)


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", ["ratings", "spaces for blanks", "data set", "python"])
def test_the_encoding_changes_nothing(read_lines, name, saving):
    assert read_lines(SAVINGS[saving](ONE_PUZZLE[name])) == [A]


def test_a_sheet_whose_digits_count_like_labels_is_read(read_lines):
    full = SOLVED.translate(str.maketrans("534678912", "123497856"))
    assert read_lines(text(rows(full, "", ","))) == [full]


def test_one_damaged_grid_on_a_sheet_leaves_the_others(read_lines):
    gap = "," * 8
    first, fault, last = read_lines(text(SHEET, gap, SHEET[0][:-1], SHEET[1:], gap, SHEET))
    assert (first, last) == (A, A)
    assert "line 11: this row has 8 fields" in fault


def test_grids_that_touch_are_not_one_larger_grid(read):
    items = read(text(framed(blank=" "), framed(B, " ")[1:]))
    assert all(isinstance(item, Invalid) or str(item.puzzle) in (A, B) for item in items)


def test_a_dos_frame_is_read(read_lines):
    frame = text(framed(blank=" ")).translate(str.maketrans("|-+", "║═╬"))
    assert read_lines(frame.encode("cp437")) == [A]


@pytest.mark.parametrize(
    "odd", [A[1:], "not a puzzle", "x" * 81, "12345", "123", '{"puzzle": "53.', rows()[0]]
)
def test_a_damaged_line_keeps_its_place_in_the_batch(read_lines, odd):
    first, second, fault, last = read_lines(text(A, B, odd, "" if "{" in odd else [], A))
    assert (first, second, last) == (A, B, A)
    assert fault.startswith("input, line 3: ")


@pytest.mark.parametrize("gap", [[], [""]])
def test_a_grid_with_a_row_missing_does_not_shift_the_next(read_lines, gap):
    damaged = banded(rows(), "")[1:] if gap else rows()[1:]
    fault, *rest = read_lines(
        text(damaged, "", banded(rows(B), "") if gap else rows(B), "", rows())
    )
    assert "8 rows" in fault
    assert rest == [B, A]


@pytest.mark.parametrize(
    "data", ["", "\n\n", "# nothing", "Hello, world.", "puzzle,solution\n", "[]"]
)
def test_input_without_a_puzzle_is_an_error(read, data):
    with pytest.raises(InputError, match="input: no puzzle was found"):
        read(data)


@pytest.mark.parametrize(
    "name",
    [
        "blank '0'",
        "ratings",
        "count and solution",
        "rows joined by plus",
        "cells with commas",
        "sdk",
        "ss clipboard",
        "numbered frame",
        "spaces for blanks",
        "spaces, no frame",
        "json",
        "c",
        "json, flat",
        "json, rows",
        "data set",
        "link with more",
        "1gsudoku",
        "tsv",
        "csv",
    ],
)
def test_with_one_cell_deleted_it_is_never_another_puzzle(read, name):
    whole = ONE_PUZZLE[name]
    removable = (
        r"[,\t]" if name in ("csv", "tsv") else r"[\d._]" if "spaces" not in name else r"[\d ]"
    )
    faults = 0
    for cell in re.finditer(removable, whole):
        try:
            items = read(whole[: cell.start()] + whole[cell.end() :])
        except InputError:
            items = []
        puzzles = {str(item.puzzle) for item in items if not isinstance(item, Invalid)}
        assert puzzles <= {A}, f"without the character at {cell.start()}"
        faults += not puzzles
    assert faults >= 72


def test_the_shared_samples_give_the_expected_puzzles(read_lines, shared):
    folder = shared / "data" / "formats"
    expected = json.loads((folder / "expected.json").read_text())
    assert {name: read_lines((folder / name).read_bytes()) for name in expected} == expected
