"""A rule past a limit that the manual states is refused, and the limit is named."""

import json

import pytest

import sudoku

CELLS = [f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10)]


def line(count):
    return " ".join((CELLS * 13)[:count])


def nested(depth):
    return {"any-of": [{"odd": "r1c1"}, nested(depth - 1)]} if depth else {"even": "r1c2"}


@pytest.mark.parametrize(
    ("rule", "limit"),
    [
        ({"pair-table": {"cells": line(1001), "allow": "12"}}, "1,?000"),
        ({"pair-table": {"cells": line(101), "allow": "12", "all_pairs": True}}, "100"),
        ({"weighted-sum": {"cells": line(1001), "sum": 5}}, "1,?000"),
        ({"weighted-sum": {"cells": line(2), "sum": 5, "weights": "1001 1"}}, "1,?000"),
        ({"equal-sums": [line(81)] * 13}, "1,?000"),
        ({"regex": {"cells": line(1001), "pattern": ".*"}}, "1,?000"),
        ({"regex": {"cells": line(2), "pattern": "(1{99}){99}"}}, "4,?096"),
        ({"regex": {"cells": line(60), "pattern": ".*1.{20}"}}, "1,?000,?000"),
        (
            {
                "automaton": {
                    "cells": line(2),
                    "moves": [f"s{n} 1 s{n + 1}" for n in range(4097)],
                    "accept": "s2",
                }
            },
            "4,?096",
        ),
        ({"any-of": [{"odd": "r1c1"}] * 501}, "500"),
        (nested(7), "at most 6 deep"),
    ],
    ids=lambda each: each if isinstance(each, str) else next(iter(each)),
)
def test_a_rule_past_its_limit_is_refused(rule, limit):
    document = json.dumps({"version": 1, "size": 9, "rules": [rule]})
    with pytest.raises((sudoku.InputError, sudoku.UnsupportedError), match=limit):
        sudoku.count(document.encode(), limit=1, timeout=5)
