"""What rules declare about themselves, and all that derives from it."""

import json
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest

from sudoku.formats.core.rule_names import is_rule_key
from sudoku.formats.reading import read_stream
from sudoku.formats.rule_entries import rules_from
from sudoku.model.errors import InputError
from sudoku.model.records import Invalid, ReadOptions
from sudoku.model.rules import SIZES, Rules
from sudoku.model.variants import rules_for
from sudoku.model.variants.catalogue import RULES, describe_rules, rule_named
from tests.formats.examples import SOLVED, A

ENTRIES = {entry["name"]: entry for entry in describe_rules()}
# The cells that an editor's user would pick for each placement.
PICKS = {
    "line": ["r1c2 r1c3 r1c4"],
    "cells": ["r1c1 r1c2"],
    "each-cell": ["r1c1"],
    "border": ["r1c1 r1c2"],
    "corner": ["r1c1 r1c2 r2c1 r2c2"],
    "circle-and-line": ["r1c2 r1c3", "r1c1"],
    "two-groups": ["r1c1 r1c2", "r5c5 r5c6"],
    "outside-diagonal": ["r2c1 r1c2"],
}


def placed_by_an_editor(entry, end):
    """A document's entry, made from the description alone, with each number at one limit."""
    picks, values = iter(PICKS.get(entry["placement"], [])), {}
    for field in entry["fields"]:
        if field["type"] == "cells":
            values[field["name"]] = next(picks, "r5c5")
        elif field["type"] == "groups":
            values[field["name"]] = ["r1c1 r1c2", "r5c5 r5c6"]
        elif field["type"] in ("text", "rules"):
            if field["required"]:
                values[field["name"]] = field["example"]
        elif field["type"] == "choice":
            values[field["name"]] = field["choices"][0]["value"]
        elif field["type"] == "digits":
            values[field["name"]] = [1] * min(field[end], 4)
        else:
            values[field["name"]] = field[end]
    if entry["placement"] == "outside-row-or-column":
        del values["column"]
    return {entry["name"]: values}


def read_one(fields):
    [item] = read_stream(BytesIO(json.dumps(fields).encode()), "input", ReadOptions())
    return item


@pytest.mark.parametrize("size", SIZES)
def test_the_catalogue_is_json(size):
    assert json.loads(json.dumps(describe_rules(size))) == describe_rules(size)


def test_a_rule_is_described_for_the_size_asked():
    [whispers] = (entry for entry in describe_rules(6) if entry["name"] == "whispers")
    cells = {"type": "cells", "min": 1, "max": None, "ordered": True, "repeats": True}
    assert whispers == {
        "name": "whispers",
        "title": "Whispers",
        "other_names": ["german-whispers"],
        "whole_grid": False,
        "placement": "line",
        "fields": [
            {"name": "cells", "required": True, "default": None, **cells},
            {
                "name": "value",
                "required": False,
                "default": 3,
                "type": "number",
                "min": 1,
                "max": 5,
            },
        ],
        "line_style": {"colour": "#74d183", "width": 0.19, "start": "plain", "end": "plain"},
        "wording": "Neighbours on a green line differ by at least 3.",
        "fpuzzles": {"key": "whispers", "listed_as": None},
    }


@pytest.mark.parametrize("end", ["min", "max"])
@pytest.mark.parametrize("name", RULES)
def test_an_editor_can_place_each_rule_from_its_description(name, end):
    [rule] = rules_from([placed_by_an_editor(ENTRIES[name], end)], 9)
    assert type(rule) is RULES[name]
    assert len(Rules(9, constraints=[rule]).primitives) > 27


@pytest.mark.parametrize("name", RULES)
def test_each_name_means_its_rule_everywhere(name):
    entry = ENTRIES[name]
    [values] = placed_by_an_editor(entry, "min").values()
    for other in (name, *entry["other_names"]):
        assert rule_named(other) is rule_named(other.upper()) is RULES[name]
        assert rules_from([{other: values}], 9) == rules_from([{name: values}], 9)
        beside = read_one({"puzzle": A, other: True})
        if entry["whole_grid"]:
            assert beside.puzzle.rules == rules_for(9, None, [other]) == rules_for(9, None, [name])
        elif other == name and RULES[name].name_is_common_word:
            assert beside.puzzle.rules.is_classic
        else:
            assert isinstance(beside, Invalid) and is_rule_key(other)
            assert other.endswith("s") or is_rule_key(f"{other}s")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"ratio": "r1c1"}, "has 1 cells; it needs 2"),
        ({"killer": "r1c1 r1c2 r1c3 r1c4 r2c1"}, "5 cells, more than there are digits"),
        ({"arrow": {"cells": "r3c3", "circle": "r1c1 r1c2 r1c3 r1c4 r2c4"}}, "circle, more than 4"),
        ({"arrow": {"cells": "r3c3", "circle": ""}}, "the arrow's circle has no cells"),
        ({"xv": {"cells": "r1c1 r1c2", "sum": 7}}, r"must be 10 \(X\) or 5 \(V\)"),
        ({"quadruple": {"cells": "r1c1 r1c2 r2c1 r2c2", "digits": 5}}, "digits from 1 to 4"),
        ({"sandwich": {"sum": 2, "row": 5}}, "has the row 5; it must be from 1 to 4"),
        ({"sandwich": 5}, "takes sum, row, column, not '5'"),
    ],
)
def test_a_field_is_held_to_its_limits(entry, message):
    with pytest.raises(InputError, match=message):
        Rules(4, constraints=rules_from([entry], 4))


def test_a_sum_that_no_cage_makes_is_left_to_the_solver():
    assert Rules(4, constraints=rules_from([{"killer": {"cells": "r1c1", "sum": 99}}], 4))


def test_the_reprs_in_stored_fingerprints_stay():
    for line in (Path(__file__).parent / "reprs.jsonl").read_text().splitlines():
        entry, expected = json.loads(line)
        assert repr(rules_from([entry], 9)[0]) == expected


@pytest.mark.parametrize("name", RULES)
def test_the_manual_has_each_rule(name):
    manual = (Path(__file__).parents[3] / "docs/variants.md").read_text()
    assert re.search(rf"(?m)^\|.*`{name}`", manual)


@pytest.mark.parametrize(
    "text",
    [
        A,
        json.dumps({"puzzle": A, "solution": SOLVED, "rating": 1.2}),
        f"id,puzzle,solution\n1,{A},{SOLVED}",
        f"version: 1\nsize: 9\npuzzle: {A}",
    ],
)
def test_a_classic_puzzle_does_not_load_the_catalogue(text):
    program = "import sudoku, sys; sudoku.solve(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program, text], text=True).split()
    assert [name for name in loaded if ".variants." in name] == []
