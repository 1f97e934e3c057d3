"""Variant puzzles keep their rules through every format, and through what a person does to it."""

import csv
import io
import json
import random
from dataclasses import replace

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
import yaml

from sudoku.formats.document import to_document
from sudoku.formats.writing import WITH_RULES, write
from sudoku.model.digits import grid_of
from sudoku.model.errors import InputError, UnsupportedError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Invalid, Place, Record
from sudoku.model.rules import Rules
from sudoku.model.variants import rules_for
from sudoku.model.variants.catalogue import PLACED, RULES
from sudoku.model.variants.declaration import fields_of
from tests.formats.examples import SOLVED, A, B

JIGSAW = [[(cell + 1) % 81 for cell in range(row * 9, row * 9 + 9)] for row in range(9)]
SWITCHES = ["diagonal", "windoku", "anti-knight", "anti-king", "non-consecutive"]
TITLES = ["Week 12", "Sudoku puzzles", "My puzzles, 2024", "Rules inside", "12", "Rätsel"]
OTHER_NAMES = {
    "puzzle": ["Puzzle", " PUZZLE ", "Sudoku grid", "Rätsel", "start", "quizzes"],
    "solution": ["Solution", "answer", "Lösung"],
    "index": ["#", "No.", "", "Unnamed: 0"],
    "rules": ["Rules", "rule", "Regeln", "constraints", "extra rules", "variant", "type"],
}


def some_rule(chance):
    kind = chance.choice(list(RULES.values()))
    try:
        rule = kind(**{f.name: f.type.example(9) for f in fields_of(kind) if f.required})
        return Rules(9, constraints=[rule]).constraints[0]
    except InputError:
        return PLACED["killer"](cells=(0, 1), sum=8)


def some_puzzles(chance, by_name=False):
    def rules():
        if by_name or chance.random() < 0.2:
            return rules_for(9, None, chance.sample(SWITCHES, chance.randrange(3)))
        return Rules(9, None, JIGSAW if chance.random() < 0.2 else None, [some_rule(chance)])

    lines = chance.choices([A, B] if by_name else [A, B, "." * 81], k=4)
    return [Puzzle(rules(), grid_of(line.encode())) for line in lines]


def data_set(puzzles, by_name):
    """Rows as `generate` writes them, or as a person would list the rules."""
    rows = [["puzzle", "solution", "index", "rules"]]
    for index, puzzle in enumerate(puzzles):
        fields = to_document(Record(puzzle, Place("")))
        line = fields.pop("puzzle")
        names = ", ".join(rule.name for rule in puzzle.rules.constraints)
        rows.append(
            [line, SOLVED, str(index), names if by_name else json.dumps(fields) * bool(fields)]
        )
    return rows


def with_columns_changed(rows, chance):
    order = chance.sample(range(4), 4) if chance.random() < 0.5 else range(4)
    header = [chance.choice(OTHER_NAMES[n]) if chance.random() < 0.4 else n for n in rows[0]]
    return [[row[at] for at in order] for row in [header, *rows[1:]]]


def with_rows_added(rows, chance):
    rows = list(rows)
    for _ in range(chance.randrange(3)):
        rows.insert(chance.randint(0, len(rows)), chance.choice([[], [""] * 4]))
    for title in chance.sample(TITLES, chance.randrange(3)):
        rows.insert(0, [title, "", "", ""][: chance.choice([1, 4])])
    margin = [""] * chance.choice([0, 0, 1])
    return [margin + row if row else row for row in rows]


def as_csv(rows, chance):
    text = io.StringIO()
    quoting = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(text, delimiter=chance.choice(",;\t|"), quoting=quoting).writerows(rows)
    return text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


def as_workbook(rows, chance):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def as_parquet(rows, chance):
    table = pyarrow.table(list(zip(*rows[1:], strict=True)), rows[0])
    pyarrow.parquet.write_table(table, data := io.BytesIO())
    return data.getvalue()


def as_json_lines(rows, chance):
    return "".join(f"{json.dumps(dict(zip(rows[0], row, strict=True)))}\n" for row in rows[1:])


def outcome(items, puzzles):
    """`same`, or `told` if every difference comes with an error or a note."""
    records = [item for item in items if isinstance(item, Record)]
    if [record.puzzle for record in records] == puzzles and len(records) == len(items):
        return "same"
    assert all(record.notes or record.puzzle in puzzles for record in records)
    assert len(items) >= len(puzzles) or any(isinstance(item, Invalid) for item in items)
    for item, puzzle in zip(items, puzzles, strict=False) if len(items) == len(puzzles) else ():
        assert isinstance(item, Invalid) or item.notes or item.puzzle == puzzle
    return "told"


@pytest.mark.parametrize("by_name", [False, True])
@pytest.mark.parametrize(
    ("save", "count"), [(as_csv, 300), (as_workbook, 15), (as_parquet, 30), (as_json_lines, 40)]
)
def test_an_edited_data_set_keeps_its_rules(read, save, count, by_name):
    for seed in range(count):
        chance = random.Random(seed)
        puzzles = some_puzzles(chance, by_name)
        rows = with_columns_changed(data_set(puzzles, by_name), chance)
        has_unknown_name = by_name and "Regeln" in rows[0]
        if save in (as_csv, as_workbook):
            rows = with_rows_added(rows[not by_name and chance.random() < 0.2 :], chance)
        found = outcome(read(save(rows, chance)), puzzles)
        assert found == "same" or has_unknown_name, (seed, rows)


@pytest.mark.parametrize("between", ["------,-----", "=======", "2024", "Week 1", ","])
@pytest.mark.parametrize("name", ["rules", "type", "extra rules"])
@pytest.mark.parametrize("delimiter", ",\t|")
def test_a_line_under_the_header_loses_no_rules(read, delimiter, name, between):
    (record,) = read(f"puzzle,{name}\n{between}\n{A},windoku\n".replace(",", delimiter))
    assert record.puzzle.rules == rules_for(9, None, ["windoku"])


@pytest.mark.parametrize("dump", [json.dumps, yaml.safe_dump])
def test_whole_numbers_may_have_a_point(read, dump):
    rules = [{"killer": {"cells": "r1c3 r1c4", "sum": 10.0}}]
    (record,) = read(dump({"version": 1.0, "size": 9.0, "puzzle": A, "rules": rules}))
    assert record.puzzle.rules.constraints == (PLACED["killer"](cells=(2, 3), sum=10),)


@pytest.mark.parametrize(
    ("digits", "is_refused"), [("0-3", True), ("2 to 5", True), ("1-4", False)]
)
def test_another_range_of_digits_is_refused(read, digits, is_refused):
    (item,) = read(f"version: 1\nsize: 4\ndigits: {digits}\nrules: [diagonal]\n")
    assert ("digit ranges other than 1 to 4" in str(item)) == is_refused


def edited(text, chance):
    lines = text.splitlines()
    if chance.random() < 0.5:
        lines.insert(0, chance.choice(["Week 12 puzzles", "# Week 12", "Try these:"]))
    for _ in range(chance.randrange(3)):
        lines.insert(chance.choice([0, len(lines)]), "")
    return chance.choice(["\n", "\r\n", "\r"]).join(lines)


@pytest.mark.parametrize("format", WITH_RULES)
def test_an_edited_file_keeps_its_rules(read, format):
    variants = 0
    for seed in range(12):
        chance = random.Random(seed)
        puzzle = some_puzzles(chance)[0]
        try:
            data = b"".join(write([Record(puzzle, Place(""))], format))
        except UnsupportedError:
            continue
        (written,) = read(data)
        assert written.puzzle.rules.is_classic == puzzle.rules.is_classic, seed
        (back,) = read(edited(data.decode(), chance))
        assert replace(back, place=written.place) == written, seed
        variants += not puzzle.rules.is_classic
    assert variants >= 3


@pytest.mark.parametrize("dump", [json.dumps, lambda d: json.dumps(d, indent=2), yaml.safe_dump])
def test_a_document_with_other_keys_keeps_its_rules_or_says_why_not(read, dump):
    for seed in range(60):
        chance = random.Random(seed)
        puzzles = some_puzzles(chance)[:1]
        fields = list(to_document(Record(puzzles[0], Place(""))).items())
        chance.shuffle(fields)
        dropped = chance.choice(["version", "size", None])
        renamed = {"rules": chance.choice(["rules", "rulse", *OTHER_NAMES["rules"]])}
        document = {renamed.get(key, key): value for key, value in fields if key != dropped}
        found = outcome(read(dump(document)), puzzles)
        assert found == "same" or renamed["rules"] != "rules", seed
