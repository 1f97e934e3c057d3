import json
import random

import pytest

from sudoku.formats.document import read_document, to_document
from sudoku.formats.setters import fpuzzles, lz_string
from sudoku.formats.setters.fpuzzles.rules import FLAGS, PLACED
from sudoku.formats.yaml_text import load_yaml
from sudoku.model.digits import line_of
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, ReadOptions, Record
from sudoku.model.rules import Rules

HERE = Place("test")
EMPTY = {"size": 4, "grid": [[{}] * 4] * 4}


def from_yaml(text):
    return read_document(load_yaml(text)[0], HERE, ReadOptions())


def test_lz_string_round_trip():
    chance = random.Random(1)
    for length in range(0, 600, 7):
        text = "".join(chance.choices('ab{}":1', k=length))
        assert lz_string.unpack(lz_string.pack(text), 1000) == text


def test_lz_string_starts_as_f_puzzles_links_do():
    assert lz_string.pack('{"size":9}').startswith("N4Ig")


def test_a_link_may_not_unpack_without_bound():
    bomb = lz_string.pack('{"size":' + " " * 30_000)
    with pytest.raises(InputError, match="more than 10,000 characters"):
        lz_string.unpack(bomb, 10_000)


def test_a_link_survives_the_usual_mangling():
    record = Record(Puzzle(Rules(4), (1,) + (0,) * 15), HERE)
    texts = (json.dumps(fpuzzles.to_fpuzzles(record) | {"author": str(7**n)}) for n in range(9999))
    payload = next(p for p in map(lz_string.pack, texts) if "//" in p and "+" in p)
    for link in (
        f"f-puzzles.com/?load={payload.rstrip('=')}",
        f"https://www.f-puzzles.com/?load={payload.replace('+', ' ')}",
        f"https://sudokupad.app/fpuzzles{payload.replace('//', '/', 1)}?setting-nogrid=1",
        f"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{payload}",
    ):
        assert fpuzzles.read_link(link, HERE).puzzle == record.puzzle
    with pytest.raises(InputError, match="cut off"):
        fpuzzles.read_link(f"f-puzzles.com/?load={payload[:-12]}", HERE)


def test_entries_marks_and_boxes_are_kept():
    puzzle = Puzzle(Rules(6, (3, 2)), (1,) + (0,) * 35, (63, 6) + (63,) * 34)
    record = Record(puzzle, HERE, entries=(0, 2) + (0,) * 34, marks=(0, 0, 12) + (0,) * 33)
    assert fpuzzles.read_fpuzzles(fpuzzles.to_fpuzzles(record), HERE) == record
    assert read_document(to_document(record), HERE, ReadOptions()) == record


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"negative": ["sandwich"]}, "does not have: negative sandwich"),
        ({"killercage": [{"cells": ["R1C1"], "value": "<9"}]}, "killercage 1: '<9' is not a whole"),
        ({"grid": [[{"region": 3}, {}, {}, {}]] + [[{}] * 4] * 3}, "region 1, .* has 3 cells"),
        ({"grid": [[{"value": 7}] * 4] * 4}, "r1c1 holds '7'"),
        ({"size": 9}, "9 rows of 9 cells"),
    ],
)
def test_a_broken_fpuzzles_puzzle_is_named(change, message):
    with pytest.raises(InputError, match=message):
        fpuzzles.read_fpuzzles(EMPTY | change, HERE)


def test_no_shape_of_json_gets_past_as_a_traceback():
    chance = random.Random(2)
    atoms = [None, True, 0, 3, -1, 1.5, "", "X", "R1C1", "R0C2", "R2C2", "r4c4 r3c3", "DR", "7"]
    keys = ["cell", "cells", "lines", "value", "values", "direction", "cloneCells", "sum", "circle"]

    def junk(depth):
        kind = chance.randrange(4) if depth else 0
        if kind == 0:
            return chance.choice(atoms)
        if kind == 1:
            return {key: junk(depth - 1) for key in chance.sample(keys, 4)}
        return [junk(depth - 1) for _ in range(chance.randrange(3))]

    refused = 0
    for _ in range(3000):
        key = chance.choice([*PLACED, *FLAGS, "negative", "line", "size"])
        own = chance.choice(["rules", "regions", "puzzle", "box", "marks", "entries", "symbols"])
        rule = {chance.choice(["killer", "arrow", "sandwich", "quadruple"]): junk(2)}
        for read in (
            lambda key=key: fpuzzles.read_fpuzzles(EMPTY | {key: junk(4)}, HERE),
            lambda own=own: read_document({"size": 4, own: junk(3)}, HERE, ReadOptions()),
            lambda rule=rule: read_document({"size": 4, "rules": [rule]}, HERE, ReadOptions()),
        ):
            try:
                assert read().puzzle.rules.primitives
            except InputError:
                refused += 1
    assert refused > 3000


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2\nsize: 4", "format version 2"),
        ("version: 1\nsize: 4\nrule: [diagonal]", "did you mean 'rules'"),
        ("size: 4\nrules: [termo: r1c1 r1c2]", "rule 1: unknown rule 'termo'"),
        ("size: 4\nrules: [killer: {cells: r1c1, total: 3}]", "takes cells, sum, not 'total'"),
        ("size: 4\nrules: [xv: r1c1 r1c2]", "xv needs 'sum'"),
        ("size: 4\nrules: [killer: r1c1 r1c1]", "the cage at r1c1 lists a cell twice"),
        ("regions: AAAA BBBB CCCC DDDC", "region C has 5 cells"),
        ("version: 1\nsize: 4\npuzzle: 123", "puzzle has 3 cells"),
        ("a: &x [1]\nb: *x", "alias"),
    ],
)
def test_a_broken_document_is_named(text, message):
    with pytest.raises(InputError, match=message):
        from_yaml(text)


def test_yaml_never_takes_a_puzzle_for_a_number():
    assert str(from_yaml("version: 1\npuzzle: 0030000000000001").puzzle) == "..3............1"


def test_shared_links_give_their_recorded_verdicts(shared, container):
    solver = container.solver()
    for line in (shared / "data/variants/fpuzzles.jsonl").read_text().splitlines():
        case = json.loads(line)
        outcome = solver.solve(fpuzzles.read_link(case["link"], HERE).puzzle)
        assert outcome.status() == case["status"], case["title"]
        if case["status"] == "unique":
            assert line_of(outcome.solutions[0]) == case["solution"]


def test_a_sandwich_is_written_where_it_is_drawn():
    clues = {
        "sandwichsum": [{"cell": "R1C5", "value": "5"}],
        "littlekillersum": [{"cell": "R1C0", "direction": "DR", "value": "8"}],
    }
    record = fpuzzles.read_fpuzzles(EMPTY | clues, HERE)
    rules, written = record.puzzle.rules, fpuzzles.to_fpuzzles(record)
    [mark] = next(rule for rule in rules.constraints if rule.name == "sandwich").marks(rules)
    assert written["sandwichsum"][0]["cell"] == f"R{mark.row + 1}C{mark.column + 1}"
    assert fpuzzles.read_fpuzzles(written, HERE).puzzle == record.puzzle
