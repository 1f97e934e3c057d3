"""What is written is read back the same."""

import csv
import io
import random
from dataclasses import replace

import pytest

from sudoku.formats.writing import FORMATS, format_for, keeps_progress, write
from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import UnsupportedError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Batch, Invalid, Place, ReadOptions, Record
from sudoku.model.rules import SIZES, Rules, classic
from sudoku.model.variants import rules_for

PLACE = Place("test")
WITH_ANY_RULES = {
    "jsonl",
    "json",
    "yaml",
    "fpuzzles",
    "fpuzzles-link",
    "sudokupad-link",
    "iss",
    "iss-link",
}


def solution(rules, chance):
    size, (height, width) = rules.size, rules.box
    digits = chance.sample(range(1, size + 1), size)
    return [
        digits[(r % height * width + r // height + c) % size]
        for r in range(size)
        for c in range(size)
    ]


def record(rules, chance, share=0.45, **more):
    givens = [digit * (chance.random() < share) for digit in solution(rules, chance)]
    return Record(Puzzle(rules, givens), PLACE, **more)


def written(records, format, stated=None):
    return b"".join(write(records, format, stated))


def cases(sizes):
    pairs = [(f, size) for f in FORMATS for size in sizes if f != "opensudoku" or size == 9]
    return [(format, size) for format, size in pairs if size <= 16 or "iss" not in format]


@pytest.mark.parametrize(("format", "size"), cases(SIZES))
def test_every_format_and_size(read, format, size):
    chance = random.Random(f"{format} {size}")
    shares = [0.45] if format.endswith("link") and size > 9 else [0.45, 0, 1, 0.1]
    records = [record(classic(size), chance, share) for share in shares]
    back = read(written(records, format))
    assert [getattr(each, "puzzle", each) for each in back] == [each.puzzle for each in records]


@pytest.mark.parametrize("format", [f for f in FORMATS if "fpuzzles" not in f and "link" not in f])
def test_a_long_file_is_read_back(read, format):
    chance = random.Random(format)
    records = [record(classic(9), chance) for _ in range(230)]
    assert [each.puzzle for each in read(written(records, format))] == [r.puzzle for r in records]


@pytest.mark.parametrize("format", FORMATS)
def test_a_batch_is_written_like_its_records(format):
    lines = [str(record(classic(9), random.Random(seed)).puzzle) for seed in range(3)]
    batch = Batch(classic(9), "".join(f"{line}\n" for line in lines).encode(), "test", range(3))
    assert written([batch], format) == written(batch.records(), format)


@pytest.mark.parametrize("symbols", ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP", "abcdefghijklmnop"])
@pytest.mark.parametrize(
    "format", ["line", "grid", "jsonl", "csv", "sdk", "sdm", "ss", "pencil-marks"]
)
def test_an_alphabet_is_kept(read, format, symbols):
    original = record(classic(16), random.Random(1), symbols=symbols)
    [back] = read(written([original], format))
    assert (back.puzzle, back.symbols) == (original.puzzle, symbols)


@pytest.mark.parametrize("format", [f for f in FORMATS if keeps_progress(f)])
def test_a_saved_game_keeps_givens_entries_and_marks_apart(read, format):
    chance = random.Random(format)
    start = record(classic(9), chance)
    entries = [
        0 if g or chance.random() < 0.6 else chance.randint(1, 9) for g in start.puzzle.givens
    ]
    taken = map(max, start.puzzle.givens, entries)
    marks = [0 if digit else chance.choice([0, 4, 5, 273]) for digit in taken]
    game = replace(start, entries=tuple(entries), marks=tuple(marks))
    back = [(each.puzzle, each.entries, each.marks) for each in read(written([game] * 2, format))]
    assert back == [(game.puzzle, game.entries, game.marks)] * 2


@pytest.mark.parametrize("format", ["line", "grid", "jsonl", "yaml", "csv", "pencil-marks"])
def test_a_sukaku_keeps_its_candidates(read, format):
    chance = random.Random(format)
    givens = record(classic(9), chance, 0.3).puzzle.givens
    puzzle = Puzzle(classic(9), givens, [chance.randint(1, 511) for _ in givens])
    puzzle = replace(
        puzzle, candidates=[511 if g else m for g, m in zip(givens, puzzle.candidates, strict=True)]
    )
    [back] = read(written([Record(puzzle, PLACE)], format))
    assert back.puzzle.masks() == puzzle.masks()


@pytest.mark.parametrize("format", ["grid", "pencil-marks", "jsonl"])
def test_a_sukaku_keeps_its_players_marks(read, format):
    puzzle = Puzzle(classic(9), (0,) * 81, (0b111, *[511] * 80))
    game = Record(puzzle, PLACE, marks=(0b11, 0b110, *[0] * 79))
    [back] = read(written([game], format))
    assert (back.puzzle, back.marks) == (puzzle, game.marks)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "rules",
    [
        rules_for(9, None, ["diagonal"]),
        classic(6, (3, 2)),
        Rules(4, regions=[(0, 1, 2, 4), (3, 5, 6, 7), (8, 9, 12, 13), (10, 11, 14, 15)]),
    ],
    ids=["diagonal", "tall boxes", "jigsaw"],
)
def test_rules_are_kept_or_refused(read, format, rules):
    puzzle = Puzzle(rules, (1,) + (0,) * (rules.cell_count - 1))
    try:
        data = written([Record(puzzle, PLACE)], format)
    except UnsupportedError as refusal:
        assert format not in WITH_ANY_RULES
        assert "jsonl" in str(refusal)
    else:
        assert [each.puzzle for each in read(data)] == [puzzle]


def test_a_line_may_leave_out_rules_that_the_user_states():
    puzzle = Puzzle(rules_for(4, None, ["diagonal"]), (0,) * 16)
    stated = ReadOptions(variants=("diagonal",))
    assert written([Record(puzzle, PLACE)], "line", stated) == b"." * 16 + b"\n"
    with pytest.raises(UnsupportedError, match=r"sdm format cannot hold .*diagonal"):
        written([Record(puzzle, PLACE)], "sdm", stated)


TITLES = ["=1+1", "+cmd", "-2", "@SUM(A1)", "'quoted", "007", 'a, "b"; c', "<&>", "数独", "1" * 81]


@pytest.mark.parametrize("format", ["csv", "jsonl", "yaml", "sdk", "opensudoku"])
def test_titles_are_kept(read, format):
    records = [record(classic(9), random.Random(title), title=title) for title in TITLES]
    assert [each.title for each in read(written(records, format))] == TITLES


@pytest.mark.parametrize("format", ["grid", "pencil-marks"])
def test_a_title_is_not_read_back_as_a_puzzle(read, format):
    records = [record(classic(9), random.Random(title), title=title) for title in TITLES]
    assert [each.puzzle for each in read(written(records, format))] == [r.puzzle for r in records]


def test_csv_holds_no_formula_and_no_number():
    full = record(classic(9), random.Random(1), share=1)
    records = [replace(full, title=title) for title in TITLES]
    records.append(replace(full, puzzle=full.puzzle.with_digit(40, 0), title="two\nlines"))
    _, *table = csv.reader(io.StringIO(written(records, "csv").decode()))
    assert len(table) == len(records)
    for field in (field for row in table for field in row):
        assert field[0] not in "=+-@"
        with pytest.raises(ValueError, match="could not convert"):
            float(field)


@pytest.mark.parametrize(
    ("format", "size"),
    [(f, n) for f, n in cases([4, 6, 9, 16]) if "link" not in f and f not in ("fpuzzles", "iss")],
)
def test_a_file_with_one_cell_deleted_is_an_error(read, format, size):
    chance = random.Random(f"{format} {size}")
    original = record(classic(size), chance)
    text = written([original], format).decode()
    start = {"opensudoku": "data=", "yaml": "puzzle"}.get(format, "")
    symbols = SYMBOLS[:size] + ".0"
    places = [at for at in range(text.index(start), len(text)) if text[at] in symbols]
    if format == "sdk":
        places = places[-size * size :]
    for at in chance.sample(places, 12):
        before, after = text[:at].rstrip(symbols), text[at:].lstrip(symbols)
        damaged = before + after if format == "pencil-marks" else text[:at] + text[at + 1 :]
        damaged = damaged.replace("()", "")
        assert all(isinstance(item, Invalid) for item in read(damaged)), damaged


@pytest.mark.parametrize(("name", "format"), [("a.SDK", "sdk"), ("a.yml", "yaml"), ("a.doc", None)])
def test_an_extension_names_its_format(name, format):
    assert format_for(name) == format
