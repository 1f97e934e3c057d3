"""Long inputs, slow inputs, the fast path and its twin, and the limits."""

import io
import json
import os
import random
import threading
import tracemalloc
from itertools import islice

import pytest

from sudoku import native
from sudoku.formats.core import limits
from sudoku.formats.lines import runs
from sudoku.formats.reading import read_stream
from sudoku.model.errors import InputError
from sudoku.model.records import Batch, Invalid, ReadOptions

A = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
ROWS = "".join(f"{A[start : start + 9]}\n" for start in range(0, 81, 9))


class Trickle(io.BytesIO):
    def __init__(self, data, step):
        super().__init__(data)
        self._step = step

    def read1(self, size=-1):
        return self.read(self._step)


class Endless:
    def __init__(self, start, repeated):
        self._chunks = iter([start.encode() + repeated.encode() * 50])
        self._chunk = repeated.encode() * 200

    def read(self, size):
        return next(self._chunks, self._chunk)


def items_of(stream):
    return read_stream(stream, "input", ReadOptions())


def flattened(items):
    records = (r for item in items for r in (item.records() if type(item) is Batch else [item]))
    return [(each.place.line, None if type(each) is Invalid else each.puzzle) for each in records]


def untidy_lines(chance, puzzle=A, solution=SOLVED):
    def line():
        cells = puzzle.replace(".", chance.choice("....0-_*x"))
        before = chance.choice(["", "", "", "12. ", "a,", '"', "#", "#D", "#3 ", ":", "[", "é "])
        after = chance.choice(
            ["", "", " 1.2", f",{solution}", f" {puzzle}", '",', "5", " # " + "x" * 40]
        )
        text = list(
            chance.choice([before + cells + after] * 8 + ["", "# note", "#Rule: x", "# type"])
        )
        if text and chance.random() < 0.2:
            text[chance.randrange(len(text))] = chance.choice(["", "Z", "0", ",", " ", "9", "G"])
        return "".join(text) + chance.choice(["\n", "\n", "\r\n", "\r"])

    return "".join(line() for _ in range(12)).encode()


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("", f"{A}\n"),
        ("# a list\r\n", f"{A.replace('.', '0')} 7.2/1.2/1.2 # hard\r\n\r\n# next\r\n"),
        ("", f"00015097c6c0 {A}  7.2\n"),
        ("quizzes,solutions\n", f"{A},{SOLVED}\n"),
        ("id;puzzle;solution;clues\n", f'7;"{A}";"{SOLVED}";30\n'),
        ("", f"{A}:1:{SOLVED}\r"),
        ("", "1.....2..3.....4\n"),
        ("", json.dumps({"puzzle": A, "solution": SOLVED, "seed": "x", "rating": 1.2}) + "\n"),
    ],
)
def test_plain_lines_come_in_batches(header, line):
    items = list(items_of(io.BytesIO((header + line * 500).encode())))
    assert sum(len(item.line_numbers) for item in items if type(item) is Batch) > 470
    assert len(flattened(items)) == 500


@pytest.mark.parametrize("seed", range(40))
def test_the_fast_path_reads_as_the_full_reader_does(seed, monkeypatch):
    data = f"{A}\n".encode() + untidy_lines(random.Random(seed))
    in_bulk = flattened(items_of(io.BytesIO(data)))
    assert flattened(items_of(Trickle(data, 7 + seed))) == in_bulk
    monkeypatch.setattr(runs.Run, "take", lambda *_: None)
    assert flattened(items_of(io.BytesIO(data))) == in_bulk


@pytest.mark.skipif(not native.available("lines"), reason="the compiled core is not in use")
@pytest.mark.parametrize("size", [4, 9, 16])
def test_the_compiled_scanner_equals_its_twin(size):
    from sudoku.native._lines import scan_lines

    chance = random.Random(size)
    solution = "123456789ABCDEFG"[:size] * size
    taken = 0
    for _ in range(150):
        puzzle = "".join(chance.choice([cell, "."]) for cell in solution)
        data, start = untidy_lines(chance, puzzle, solution), 0
        for line in data.splitlines(keepends=True):
            arguments = data, start, 5, size, ord(","), chance.choice([-1, -1, 0, 1])
            scan = scan_lines(*arguments)
            assert scan == runs.scan_lines(*arguments)
            start, taken = start + len(line), taken + bool(scan[0])
    assert taken > 100


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_character_may_be_split_between_reads(encoding):
    data = f"数独\r\n{A}\r\n\r\n{A}\u2028{A}".encode(encoding)
    assert [line for line, _ in flattened(items_of(Trickle(data, 1)))] == [2, 4, 5]


@pytest.mark.parametrize("text", [f"{A}\n", ROWS, f'{{"puzzle": "{A}"}}\n', "1.....2..3.....4\n"])
def test_a_pipe_is_answered_while_it_is_still_open(text):
    reading, writing = os.pipe()
    first = []
    with os.fdopen(reading, "rb") as stream:
        os.write(writing, text.encode())
        reader = threading.Thread(target=lambda: first.extend(islice(items_of(stream), 1)))
        reader.start()
        reader.join(20)
        answered = list(first)
        os.close(writing)
        reader.join()
    assert [item.puzzle.givens[0] for item in answered] == [5 if "5" in text else 1]


@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        ("", ROWS),
        ("", f"{ROWS}\n"),
        ("", "".join(",".join(row).replace(".", "") + "\n" for row in ROWS.split())),
        ("", "".join(",".join(row).replace(".", "") + "\n" for row in [*ROWS.split(), "." * 9])),
        ("[", f'{{"puzzle": "{A}"}}, '),
        ('{"puzzles": [\n', f'"{A}",\n'),
        ("<opensudoku>", f'<game data="{A}"/>'),
        ("", f"puzzle: {A}\n---\n"),
    ],
)
def test_endless_input_is_read_as_it_comes(start, repeated):
    puzzles = [str(item.puzzle) for item in islice(items_of(Endless(start, repeated)), 300)]
    assert puzzles == [A] * 300


def test_memory_does_not_grow_with_the_number_of_lines():
    tracemalloc.start()
    count = sum(len(b.line_numbers) for b in islice(items_of(Endless("", f"{A}\n")), 1, 150))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < count * len(A) / 2


LONG = limits.RECORD_BYTES + 10


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1" * LONG, "up to 1 MB"),
        (json.dumps({"note": "x" * LONG}), "up to 1 MB"),
        ("[" * 100_000, "32 levels"),
        ('{"a": ' * 40 + "1" + "}" * 40, "32 levels"),
    ],
    ids=["line", "string", "lists", "objects"],
)
def test_a_record_past_a_limit_is_refused_and_the_next_is_read(read_lines, text, message):
    fault, puzzle = read_lines(f'{text}\n{{"puzzle": "{A}"}}\n')
    assert message in fault
    assert puzzle == A


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        (
            f'<!DOCTYPE opensudoku [<!ENTITY a "{A}">]><opensudoku><game data="&a;"/>',
            "entities are not",
        ),
        ("<opensudoku>" + "<a>" * 40, "32 levels"),
        (f"<opensudoku><game data='{'1' * 2 * LONG}", "up to 1 MB"),
        ("<opensudoku><game", "the XML is damaged"),
    ],
    ids=["entity", "nesting", "attribute", "cut off"],
)
def test_unsafe_xml_is_refused(read_lines, xml, message):
    [fault] = read_lines(xml)
    assert message in fault


def test_code_is_not_evaluated(read_lines, tmp_path):
    trace = tmp_path / "trace"
    rows = [["0"] * 4 for _ in range(4)]
    rows[0][0] = f"open({str(trace)!r}, 'w')"
    [fault] = read_lines("board = [" + ", ".join(f"[{', '.join(row)}]" for row in rows) + "]")
    assert fault.startswith("input, line 1: ")
    assert not trace.exists()


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"\x1f\x8b\x08", "compressed"), (b"%PDF-1.4", "PDF"), (b"\x7fELF\0\0\0\0", "neither text")],
)
def test_other_kinds_of_file_are_named(read, data, message):
    with pytest.raises(InputError, match=message):
        read(data)


def test_a_named_solution_after_plain_lines_is_no_puzzle(cli):
    named = f"puzzle: {A}\nsolution: {SOLVED}\n"
    assert cli("convert", input=f"{A}\n{A}\n{named}{A}\n{named}").stdout == f"{A}\n" * 5
