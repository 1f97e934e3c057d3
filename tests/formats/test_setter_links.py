"""The text and links of ISS, SudokuMaker and SudokuPad."""

import json
import random
from io import BytesIO
from urllib.parse import quote

import pytest

from sudoku.formats.document import to_document
from sudoku.formats.reading import read_stream
from sudoku.formats.setters import fpuzzles, lz_string
from sudoku.formats.setters.iss.writing import to_link, to_text
from sudoku.model.digits import line_of
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Invalid, ReadOptions
from sudoku.model.rules import Rules
from sudoku.model.variants.catalogue import RULES
from tests.model.variants.instances import random_rule

BOXES = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]


def read(text):
    return list(read_stream(BytesIO(text.encode()), "input", ReadOptions()))


def rules_in(text):
    [record] = read(text)
    return to_document(record).get("rules")


def refusal(text):
    try:
        [item] = read(text)
    except InputError as error:
        return str(error)
    assert isinstance(item, Invalid)
    return item.cause


@pytest.mark.parametrize("name", RULES)
def test_iss_text_and_links_keep_the_solutions_of_each_rule(container, name):
    solver = container.solver()
    for seed in range(2):
        rules = Rules(4, constraints=[random_rule(name, random.Random(seed))])
        puzzle = Puzzle(rules, (1, *[0] * 15))
        [back] = read(to_link(puzzle) if seed else to_text(puzzle))
        assert solver.solve(back.puzzle, 100).found == solver.solve(puzzle, 100).found


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (".Cage~0~R1C1~R1C2", [{"killer": "r1c1 r1c2"}]),
        ("..AntiKing..Cage~0~R1C1~R1C2.", ["anti-king", {"killer": "r1c1 r1c2"}]),
        (".Shape~6x6.Whisper~R1C1~R1C2", [{"whispers": {"cells": "r1c1 r1c2", "value": 5}}]),
        (".PillArrow~2~R1C2~R1C1~R2C1", [{"arrow": {"cells": "r2c1", "circle": "r1c1 r1c2"}}]),
        (".GreaterThan~R1C2~R1C1~R2C2", [{"inequality": "r1c1 r1c2"}, {"inequality": "r2c2 r1c2"}]),
        (".XSum~C3~~7", [{"x-sum": {"value": 7, "column": 3, "side": "bottom"}}]),
        (".LittleKiller~9~R2C9", [{"little-killer": {"cells": "r2c9 r1c8", "sum": 9}}]),
        (".PairX~8H_xf8H_xf8H_B~_N~R1C1~R5C5", [{"nabner": "r1c1 r5c5"}]),
        (".~R1C1_1_3_5_7_9", [{"odd": "r1c1"}]),
        ("# A comment\n.AntiKing\n\n.Diagonal~1\n.Diagonal~-1", ["anti-king", "diagonal"]),
        (
            ".Replicate~F.V~R1C1~R2C1.End",
            [{"xv": {"cells": f"r1c{c} r2c{c}", "sum": 5}} for c in "13"],
        ),
    ],
)
def test_the_traps_of_iss_text(text, rules):
    assert rules_in(text) == rules


def test_iss_keeps_the_boxes_beside_a_jigsaw_unless_told_otherwise():
    jigsaw = ".Shape~4x4.Jigsaw~0001201122313233"
    beside, alone = (record.puzzle.rules for record in read(f"{jigsaw}\n{jigsaw}.NoBoxes"))
    assert (beside.box, len(beside.houses), alone.box, len(alone.houses)) == ((2, 2), 16, None, 12)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".Shape~6x6~0-5", "another digit range"),
        (".Shape~4x7", "a non-square grid"),
        (".Var~A~~1.Arrow~VA~R1C1", "extra cells (Var)"),
        (".Snake~R1C1", "does not have: Snake"),
        (".Or.V~R1C1~R1C2", "lacks its End"),
        (".Thermo~R1C1~RaC1", "Thermo: RaC1 is off the 9x9 grid"),
        (".NFA~Vg~~R1C1", "cut off"),
        (".Replicate~______________" * 4 + ".End" * 4, "more than 10,000 rules"),
    ],
)
def test_iss_text_is_refused_by_name(text, cause):
    assert cause in refusal(text)


def maker(*constraints, **more):
    cells = [{"value": 1, "given": True}, {"value": 2}, *[{}] * 14]
    constraints = [{"type": 0}, {"type": 1, "regions": BOXES}, *constraints]
    return {
        "formatVersion": "1.5.0",
        "puzzle": {"size": 4, "cells": cells, "constraints": constraints} | more,
    }


def maker_link(data):
    payload = lz_string.pack(json.dumps(data)).rstrip("=").replace("/", "-")
    return f"https://sudokumaker.app/?puzzle={quote(payload)}"


@pytest.mark.parametrize(
    ("entry", "rules"),
    [
        ({"type": 13, "disabled": True}, None),
        ({"type": 200, "clues": [{"value": 1, "edge": 9}]}, [{"difference": "r2c1 r2c2"}]),
        (
            {"type": 201, "clues": [{"value": 2, "edge": 5}], "negative": [2, 3]},
            [{"ratio": "r1c2 r2c2"}, {"banned-ratios": {"values": "2 3", "unless": "own-sign"}}],
        ),
        ({"type": 301, "cages": [{"cells": [0, 1], "value": 0}]}, [{"killer": "r1c1 r1c2"}]),
        (
            {"type": 303, "clues": [{"corner": 7, "digits": [3]}]},
            [{"quadruple": {"cells": "r1c2 r1c3 r2c2 r2c3", "digits": "3"}}],
        ),
        ({"type": 406, "lines": [[0, 1]], "groups": [20, 10]}, [{"parity-line": "r1c1 r1c2"}]),
        (
            {"type": 408, "bulbsWithArrows": [{"bulbCells": [5], "arrows": [[5, 6, 7]]}]},
            [{"arrow": {"cells": "r2c3 r2c4", "circle": "r2c2"}}],
        ),
        (
            {"type": 500, "clues": [{"value": 5, "outerCell": 3, "diagonal": 1}, {"outerCell": 1}]},
            [{"little-killer": {"cells": "r1c2 r2c1", "sum": 5}}],
        ),
        (
            {"type": 502, "clues": [{"value": 6, "outerCell": 17}]},
            [{"x-sum": {"value": 6, "row": 2, "side": "right"}}],
        ),
    ],
)
def test_sudokumaker_links_and_files(entry, rules):
    data = maker(entry)
    assert rules_in(maker_link(data)) == rules_in(json.dumps(data, indent=1)) == rules
    [record] = read(maker_link(data))
    assert (str(record.puzzle), record.entries, record.notes) == ("1" + "." * 15, None, ())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (maker({"type": 1000, "definition": {"name": "Snake"}}), "custom code (Snake)"),
        (maker({"type": 2003}, type="custom", width=4, height=4), "another digit range (1 to 9)"),
        (maker({"type": 9999}), "SudokuMaker's type 9999"),
        (maker({"type": 301}), "lacks the key 'cages'"),
        (maker({"type": 301, "cages": 5}), "a value of the wrong kind"),
    ],
)
def test_sudokumaker_is_refused_by_name(data, cause):
    assert cause in refusal(maker_link(data))


def pad_link(more):
    rows = "[[{v:1},,,],[,,,],[,,,],[,,,]]"
    boxes = [[divmod(cell, 4) for cell in range(16) if BOXES[cell] == box] for box in range(4)]
    text = f"{{ce:{rows},re:{json.dumps(boxes)},{more}}}"
    return f"https://sudokupad.app/scl{quote(lz_string.pack(text), safe='')}"


def test_sudokupad_gives_its_typed_part_and_says_what_it_left_out():
    cages = "{ce:[[0,0],[0,1]],v:3,unique:t,sum:3},{ce:[[3,0],[3,1]],v:7},{v:'title: It\\'s'}"
    link = pad_link(f"ca:[{cages}],l:[{{wp:[[0.5,0.5],[1.5,1.5]],c:#F}}],global:['antiking']")
    [record] = read(link)
    assert rules_in(link) == ["anti-king", {"killer": {"cells": "r1c1 r1c2", "sum": 3}}]
    assert (record.title, record.puzzle.rules.box, record.puzzle.clue_count) == ("It's", (2, 2), 1)
    assert record.notes[0].endswith("left out: 1 cage, 1 line")


def test_a_drawn_cage_is_a_labelled_guess_that_the_stored_solution_must_obey():
    cages = "{ce:[[3,0],[3,1]],v:7},{ce:[[2,0],[2,1]],v:6}"
    link = pad_link(f"ca:[{cages}],metadata:{{solution:1234341221434321}}")
    assert rules_in(link) == [{"killer": {"cells": "r4c1 r4c2", "sum": 7}}]
    guess, rest = read(link)[0].notes
    assert "a guess: 1 drawn cage" in guess and rest.endswith("left out: 1 cage")


def test_sudokupads_compact_form():
    [record] = read("https://sudokupad.app/scfADCQTDPL1I6i8B2TvAS6H8g2G9PSCNTFBNxtA**B*aMe*")
    assert (record.title, to_document(record)["rules"]) == ("A*B", ["diagonal"])
    assert str(record.puzzle).startswith("..3.2.6..9..3.5..1")


def f_puzzles(**keys):
    return json.dumps({"size": 4, "grid": [[{}] * 4] * 4, **keys})


@pytest.mark.parametrize("value", ["0", 0, "?"])
def test_an_f_puzzles_cage_of_nothing_has_no_sum(value):
    cage = {"cells": ["R1C1", "R1C2"], "value": value}
    assert rules_in(f_puzzles(killercage=[cage])) == [{"killer": "r1c1 r1c2"}]


def test_a_cage_marked_with_a_digital_root_is_a_labelled_guess():
    text = f_puzzles(cage=[{"cells": ["R1C1", "R1C2", "R1C3", "R1C4"], "value": "DR1"}])
    assert rules_in(text) == [
        {"multi-sum-killer": {"cells": "r1c1 r1c2 r1c3 r1c4", "sums": "1 10"}}
    ]
    (note,) = read(text)[0].notes
    assert "a guess" in note and "digital root" in note


@pytest.mark.parametrize(
    "item", [".Thermo~R1C1~R1C2", ".AntiConsecutive", ".Modular~2~R1C1~R1C2", ".StrictKropki"]
)
def test_iss_text_is_written_back_in_its_own_names(item):
    assert to_text(read(item)[0].puzzle) == f".Shape~9x9{item}"


def test_the_negative_ratio_bans_what_the_dots_show_in_both_directions():
    keys = {"negative": ["ratio"], "ratio": [{"cells": ["R1C1", "R1C2"], "value": "3"}]}
    assert {"banned-ratios": "3"} in rules_in(f_puzzles(**keys))
    assert fpuzzles.to_fpuzzles(read(f_puzzles(**keys))[0]).items() >= keys.items()


def test_what_sudokupad_keeps_in_f_puzzles_data_is_no_rule():
    note = {"cells": [], "value": "solution: 1234"}
    [record] = read(
        f_puzzles(metadata={"a": 1}, triggereffect=[1], negative=["foglight"], cage=[note])
    )
    assert (record.puzzle.rules.is_classic, record.notes) == (True, ())


def test_links_are_written_as_other_programs_read_them():
    text = "size: 9\nrules: [extra-region: r1c1 r2c4, whispers: {cells: r1c1 r1c2, value: 4}]"
    [record] = read(text)
    data = fpuzzles.to_fpuzzles(record)
    assert data["killercage"] == [{"cells": ["R1C1", "R2C4"]}] and "extraregion" not in data
    assert "orange" in data["ruleset"] and data["line"][0]["outlineC"] == "#FF9A00"
    assert "%" not in fpuzzles.to_link(record)


def test_the_shared_iss_puzzles_give_their_verdicts(shared, container):
    for line in (shared / "data/variants/iss.jsonl").read_text().splitlines():
        case = json.loads(line)
        if case["status"] == "refused":
            assert "does not have: " in refusal(case["input"])
            continue
        [record] = read(case["input"])
        outcome = container.solver().solve(record.puzzle)
        assert outcome.status() == case["status"], case["name"]
        if case["status"] == "unique" and case["solution"] and record.puzzle.rules.size < 10:
            assert line_of(outcome.solutions[0]) == case["solution"], case["name"]
        assert not isinstance(read(to_text(record.puzzle))[0], Invalid)


def test_centre_and_corner_marks_are_both_kept():
    first_row = [{}, {}, {"centerPencilMarks": [2], "cornerPencilMarks": [3]}, {}]
    cells = [{}, {}, {"candidates": 1 << 2, "cornerPencilMarks": 1 << 3}, *[{}] * 13]
    for text in (f_puzzles(grid=[first_row, *[[{}] * 4] * 3]), maker_link(maker(cells=cells))):
        assert read(text)[0].marks == (0, 0, 0b110, *[0] * 13)


def test_sudokupad_says_that_it_left_out_pencil_marks():
    cells = [[{"centremarks": [1, 2]}, {}, {}, {}], *[[{}] * 4] * 3]
    [record] = read(json.dumps({"cells": cells, "regions": [], "cellSize": 50}))
    assert record.notes[0].endswith("left out: its pencil marks")
