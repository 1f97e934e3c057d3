"""What stands beside a puzzle is read or reported, and a missing row is never made up."""

import json
from io import BytesIO

import pytest

from sudoku.formats.core import limits
from sudoku.formats.core.pencilmarks import candidates_left
from sudoku.formats.reading import INPUT_FORMATS, read_stream
from sudoku.formats.setters import lz_string
from sudoku.formats.setters.fpuzzles import to_fpuzzles, to_link
from sudoku.formats.writing import FORMATS, keeps_progress, write
from sudoku.model.digits import digits_of, line_of
from sudoku.model.records import ReadOptions
from sudoku.model.variants.catalogue import WHOLE_GRID
from tests.formats.examples import LINK, MATRIX, SHEET, SOLVED, A, B, rows, text

PLAYED = f"534{A[3:]}"
SPELLINGS = {
    "json": json.dumps,
    "indented json": lambda fields: json.dumps(fields, indent=1),
    "csv": lambda fields: text(",".join(fields), ",".join(map(str, fields.values()))),
}


@pytest.fixture(params=SPELLINGS)
def read_fields(request, read):
    """Reads one object or row into its one puzzle."""

    def record(fields):
        [found] = read(SPELLINGS[request.param](fields))
        return found

    return record


def rule_names(record):
    return [rule.name for rule in record.puzzle.rules.constraints]


@pytest.mark.parametrize("key", ["initial", "unsolved", "clues", "anything"])
def test_a_full_board_is_not_the_puzzle(read_fields, key):
    record = read_fields({"board": SOLVED, key: A})
    assert (str(record.puzzle), record.entries, record.notes) == (A, None, ())


@pytest.mark.parametrize("key", ["initial", "start", "initialBoard", "original_grid", "anything"])
def test_a_saved_game_keeps_its_entries_apart(read_fields, key):
    record = read_fields({"board": PLAYED, key: A})
    assert str(record.puzzle) == A
    assert record.entries == (0, 0, 4, *[0] * 78)
    assert bool(record.notes) == (key == "anything")


@pytest.mark.parametrize("other", [B, B[1:]])
def test_a_second_puzzle_is_named(read_fields, other):
    record = read_fields({"puzzle": A, "puzzle2": other})
    assert str(record.puzzle) == A
    assert "'puzzle2' was skipped" in record.notes[0]


def test_a_scan_reads_back_as_the_game_that_it_shows(read):
    blank, marks = "." * 81, " ".join("." * 81)
    fresh = {"puzzle": A, "givens": A, "entries": blank, "marks": marks}
    begun = fresh | {"puzzle": PLAYED, "entries": "..4" + blank[3:]}
    *_, record = read("".join(f"{json.dumps(scan)}\n" for scan in [fresh, fresh, begun]))
    assert (str(record.puzzle), record.entries, record.notes) == (A, (0, 0, 4, *[0] * 78), ())


def test_other_values_are_no_second_puzzle(read):
    fields = {"board": MATRIX, "at": "1700000000000000", "ids": [*range(40)], "input": [0] * 81}
    [record] = read(json.dumps(fields))
    assert not record.notes


def test_the_fast_path_does_not_pass_over_a_second_column(read):
    records = read(text("puzzle,puzzle2", f"{A},", f"{A},{B}", f"{A},{B}"))
    assert [len(record.notes) for record in records] == [0, 1, 1]


def test_a_column_of_solutions_by_any_name_keeps_the_fast_path():
    data = text("puzzle,target,clues", [f"{A},{SOLVED},30"] * 100).encode()
    assert len(list(read_stream(BytesIO(data), "input", ReadOptions()))) == 2


@pytest.mark.parametrize("name", WHOLE_GRID)
def test_a_flag_switches_its_rule_on(read_fields, name):
    for key in (name, name.replace("-", ""), f"is_{name}"):
        assert rule_names(read_fields({"puzzle": A, key: True})) == [name]
    assert rule_names(read_fields({"puzzle": A, name: False})) == []


@pytest.mark.parametrize(
    "data",
    [
        json.dumps({"version": 1, "puzzle": A, "diagonal": True}),
        json.dumps({"puzzle": A, "rules": ["diagonal"], "canonical": B}),
        json.dumps({"puzzle": A, "options": {"diagonal": True}}),
        json.dumps({"diagonal": True, "easy": A}),
        json.dumps({"diagonal": True, "puzzles": [A]}, indent=1),
        json.dumps({"variant": "diagonal", "data": {"puzzles": [A]}}, indent=1),
        f"diagonal: true\npuzzle: {A}",
    ],
)
def test_a_rule_reaches_the_puzzles_within(read, data):
    [record] = read(data)
    assert rule_names(record) == ["diagonal"]


def test_a_rule_that_comes_too_late_is_an_error(read_lines):
    _, fault = read_lines(json.dumps({"puzzles": [A], "diagonal": True}, indent=1))
    assert "'diagonal' comes after its puzzles" in fault


def test_a_flag_for_a_rule_with_cells_is_refused(read_fields):
    assert "'killer'" in str(read_fields({"puzzle": A, "killer": True}))


def test_rules_in_prose_get_a_note(read_fields):
    record = read_fields({"size": 9, "puzzle": A, "rules": "Normal sudoku rules apply"})
    assert "not applied" in record.notes[0]
    assert "antiknigt" in str(read_fields({"puzzle": A, "rules": "diagonal antiknigt"}))


@pytest.mark.parametrize("source", ["input", "input.yaml"])
@pytest.mark.parametrize(
    ("more", "key"),
    [("    killer: {cells: r2c2 r2c3, sum: 9}", "killer"), ("rules:\n  - diagonal", "rules")],
)
def test_a_repeated_yaml_key_is_refused(read_lines, source, more, key):
    data = text("# mine", f"puzzle: {A}", "rules:", "  - killer: {cells: r1c3 r1c4, sum: 10}", more)
    [fault] = read_lines(data, source)
    assert f"'{key}' is given twice (again at line 5)" in fault


def test_a_repeated_json_key_is_refused_and_the_rest_is_read(read_lines):
    twice = f'{{"puzzle": "{A}", "rules": ["diagonal"], "rules": []}}'
    for data in (f'{twice}\n{{"puzzle": "{B}"}}', f'[{twice},\n"{B}"]'):
        fault, puzzle = read_lines(data)
        assert "'rules' is given twice (again at line 1)" in fault
        assert puzzle == B


def test_a_repeated_key_in_a_link_is_refused(read_lines):
    data = f'{{"size":4,"grid":{json.dumps([[{}] * 4] * 4)},"antiking":true,"antiking":false}}'
    [fault] = read_lines(f"https://f-puzzles.com/?load={lz_string.pack(data)}")
    assert "'antiking' is given twice" in fault


def test_every_link_and_puzzle_on_a_line_is_read(read, read_lines):
    link = to_link(read(B)[0])
    assert read_lines(f"{link} or {A}") == [B, A]
    assert read_lines(f"{link.replace('%3D', '')} or {A}") == [B, A]
    assert read_lines(f"{link} {LINK}") == [B, A]
    assert read_lines(f"{LINK} and {link}.") == [A, B]


def test_a_setters_words_are_kept(read):
    data = {"size": 4, "grid": [[{}] * 4] * 4, "author": "Me", "ruleset": "Mine", "antiking": True}
    assert to_fpuzzles(read(json.dumps(data))[0]) == data
    mine, added = to_fpuzzles(read(json.dumps(data), variants=("diagonal",))[0])["ruleset"].split(
        "\n"
    )
    assert mine == "Mine"
    assert "diagonal" in added


@pytest.mark.parametrize(
    ("data", "note"),
    [
        (text("1 2 3 4 5 6 7 8 9", rows(between=" ")[1:]), "row 1 looks like labels"),
        (text(f"{n}{row[1:]}" for n, row in enumerate(rows(), 1)), "column 1 looks like labels"),
        (text("15.1.2024", rows()[1:]), "row 1 looks like a date"),
    ],
)
def test_a_label_that_stands_in_for_a_row_gets_a_note(read, data, note):
    [record] = read(data)
    assert note in record.notes[0]


def test_a_sheet_with_a_row_missing_gets_a_note(read):
    data = text("Sudoku" + "," * 8, "," * 8, SHEET[:4], SHEET[5:]).encode()
    [record] = read_stream(BytesIO(data), "input", ReadOptions(), lambda puzzle: 0)
    assert "check for a missing row" in record.notes[0]


def test_a_whole_sheet_with_an_empty_row_is_read(read):
    [record] = read(text("Sudoku" + "," * 8, "," * 8, SHEET[1:]))
    assert (str(record.puzzle), record.notes) == ("." * 9 + A[9:], ())


def test_pencil_marks_on_a_sheet_are_read(read):
    [plain] = read(A)
    left = candidates_left(plain.puzzle.rules, plain.puzzle.givens)
    cells = [line_of(digits_of(mask)) or given for mask, given in zip(left, A, strict=True)]
    [record] = read(text(",".join(cells[at : at + 9]) for at in range(0, 81, 9)))
    assert record.marks[2] == left[2]
    [fault] = read(text(SHEET).replace("5,3,,", "5,3,124,"))
    assert "pencil marks on a sheet" in fault.cause


@pytest.mark.parametrize(
    "wrap",
    [
        lambda puzzles: {"name": "x", "data": {"puzzles": puzzles}},
        lambda puzzles: {"easy": puzzles, "solutions": [SOLVED] * len(puzzles)},
        lambda puzzles: dict(enumerate(puzzles)),
        lambda puzzles: [{"name": "x", "set": [{"puzzle": each} for each in puzzles]}],
    ],
)
def test_a_collection_may_be_longer_than_a_record(read_lines, monkeypatch, wrap):
    monkeypatch.setattr(limits, "RECORD_BYTES", 8000)
    assert read_lines(json.dumps(wrap([A, B] * 150), indent=1)) == [A, B] * 150


def test_a_box_of_another_size_is_named(read_lines):
    assert "but box='2x3' is for a 6x6 grid" in read_lines(A, box=(2, 3))[0]


@pytest.mark.parametrize("name", INPUT_FORMATS)
def test_each_input_format_is_taken(read_lines, name):
    data = {"yaml": f"puzzle: {A}"}.get(name, A if name in ("line", "sdm") else text(rows()))
    assert read_lines(data, input_format=name) == [A]


@pytest.mark.parametrize("format", FORMATS)
def test_a_format_says_truly_whether_it_keeps_a_game(read, format):
    marks = " ".join("126" if cell == 3 else "." for cell in range(81))
    (game,) = read(json.dumps({"version": 1, "puzzle": A, "entries": PLAYED, "marks": marks}))
    (back,) = read(b"".join(write([game], format)))
    assert keeps_progress(format) == (back.entries == game.entries and back.marks is not None)
