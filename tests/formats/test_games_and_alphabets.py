"""Givens, entries and pencil marks; other alphabets and sizes; and the options."""

import io
import json

import pytest

from sudoku.formats.core.pencilmarks import candidates_left
from sudoku.formats.reading import read_stream
from sudoku.model.digits import SYMBOLS, digits_of, grid_of, line_of
from sudoku.model.errors import InputError
from sudoku.model.records import ReadOptions
from sudoku.model.rules import classic

A = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
LEFT = candidates_left(classic(9), grid_of(A))
WORDS = [
    cell if cell != "." else line_of(digits_of(mask)) for cell, mask in zip(A, LEFT, strict=True)
]
LARGE = "".join(
    SYMBOLS[(r % 4 * 4 + r // 4 + c) % 16] if (r * 7 + c * 5) % 3 else "."
    for r in range(16)
    for c in range(16)
)


def rows(cells, between=""):
    size = round(len(cells) ** 0.5)
    return "".join(between.join(cells[at : at + size]) + "\n" for at in range(0, len(cells), size))


def changed(cells, **at):
    return [at.get(f"r1c{index + 1}", cell) for index, cell in enumerate(cells)]


def forum(words):
    boxes = [" ".join(words[at : at + 3]) for at in range(0, 81, 3)]
    lines = ["| {} | {} |{} |".format(*boxes[at : at + 3]) for at in range(0, 27, 3)]
    rule = ".-------------.-----------.----------."
    return "\n".join(
        [rule, *lines[:3], rule, *lines[3:6], rule, *lines[6:], rule.replace(".", "'"), ""]
    )


def starred(cells):
    return "*-----------*\n" + rows(cells) + "*-----------*\n\n"


def base(number, radix):
    return "".join("0123456789abcdefghijklmnopqrstuvwxyz"[d] for d in divmod(number, radix))


def opensudoku(version, entry, marks, nothing):
    cells = [f"0|{nothing}|1|" if cell == "." else f"{cell}|{nothing}|0|" for cell in A]
    data = "".join(changed(cells, r1c3=entry, r1c4=marks))
    return f'<opensudoku version="2"><game data="version: {version}\n{data}"/></opensudoku>'


PLAYED = changed(A, r1c3="4")
WIKI = "https://www.sudokuwiki.org/sudoku.htm?bd="
GAMES = {
    "sdk": f"[Puzzle]\n{rows(A)}[State]\n{rows(PLAYED)}[PencilMarks]\n"
    + rows(changed([""] * 81, r1c4="26"), ",")
    + f"[Colours]\n{rows('1' * 81)}",
    "sdk, marks first": f"[Puzzle]\n{rows(A)}[PencilMarks]\n"
    + rows(changed([""] * 81, r1c4="26"), ",")
    + f"[State]\n{rows(PLAYED)}",
    "sdx": rows(changed(WORDS, r1c3="u4"), " "),
    "simple sudoku": starred(A) + starred(PLAYED) + forum(changed(WORDS, r1c3="4")),
    "grid, then marks": rows(A) + "\nHere is where I am:\n" + forum(changed(WORDS, r1c3="4")),
    "marks, then line": forum(changed(WORDS, r1c3="4")) + A,
    "hodoku": f":0000:1:{''.join(changed(A, r1c3='+4'))}:116:::",
    "opensudoku 1": opensudoku(1, "4|-|1|", "0|2,6,|1|", "-"),
    "opensudoku 2": opensudoku(2, "4|0||1|", "0|34||1|", "0"),
    "opensudoku 3": opensudoku(3, "4|0|1|", "0|34|1|", "0"),
    "sudokuwiki": WIKI
    + "".join(
        changed(
            [base(1022 if c == "." else (1 << int(c)) + 1, 32) for c in A], r1c3="0g", r1c4="24"
        )
    ),
    "sudokuwiki S9B": f"{WIKI}S9B"
    + "".join(
        changed(["ep" if c == "." else f"0{c}" for c in A], r1c3="0d", r1c4=base(34 + 18, 36))
    ),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_is_one_puzzle_with_entries_and_marks(read, name):
    [game] = read(GAMES[name])
    assert str(game.puzzle) == A
    assert game.puzzle.candidates is None
    assert line_of(game.entries) == "..4".ljust(81, ".")
    assert digits_of(game.marks[3]) == [2, 6]


def test_a_state_that_changes_a_given_is_damaged(read_lines):
    [fault] = read_lines(f"[Puzzle]\n{rows(A)}[State]\n{rows(changed(A, r1c2='4'))}")
    assert "changes the given in r1c2" in fault


def test_a_last_candidate_is_a_mark_and_posters_flags_are_dropped(read):
    [game] = read(forum(changed(WORDS, r1c4="#26", r1c7="*1489")))
    assert (str(game.puzzle), game.marks) == (A, LEFT)


def test_a_given_that_was_not_rubbed_out_of_a_peer_stays_a_given(read_lines):
    assert read_lines(forum(changed(WORDS, r1c3="1245"))) == [A]


@pytest.mark.parametrize("several", [False, True])
def test_marks_are_clues_only_if_the_placed_digits_leave_several_solutions(several):
    stream = io.BytesIO(forum(changed(WORDS, r1c3="12")).encode())
    [game] = read_stream(stream, "input", ReadOptions(), count_solutions=lambda _: 1 + several)
    assert (game.puzzle.candidates or game.marks)[2] == 0b11
    assert (game.marks is None, bool(game.notes)) == (several, several)


@pytest.mark.parametrize("blank", ".0")
@pytest.mark.parametrize("layout", ["line", "rows", "groups"])
def test_a_sukaku_limits_each_cell(read, blank, layout):
    groups = ["".join(d if d in word else blank for d in "123456789") for word in WORDS]
    [record] = read(
        {"line": "".join(groups), "rows": rows(groups), "groups": rows(groups, " ")}[layout]
    )
    assert [line_of(digits_of(mask)) for mask in record.puzzle.masks()] == WORDS


@pytest.mark.parametrize(
    ("symbols", "blank"),
    [
        ("0123456789ABCDEF", "-"),
        ("0123456789ABCDEF", "."),
        ("ABCDEFGHIJKLMNOP", "-"),
        (SYMBOLS, "0"),
    ],
)
@pytest.mark.parametrize("between", [None, "", " ", ","])
def test_the_large_alphabets(read, symbols, blank, between):
    line = LARGE.translate(str.maketrans(f"{SYMBOLS[:16]}.", symbols[:16] + blank))
    [record] = read(line if between is None else f"1\n{rows(line, between)}")
    assert (str(record.puzzle), record.symbols) == (LARGE, symbols)


@pytest.mark.parametrize(("blank", "between"), [("0", " "), (".", " "), ("", ","), ("0", ";")])
def test_numbers_up_to_16(read_lines, blank, between):
    assert read_lines(rows([str(n or blank) for n in grid_of(LARGE)], between)) == [LARGE]


def test_a_few_zeros_with_no_other_blank_need_symbols(read_lines):
    line = "".join(SYMBOLS[(r % 4 * 4 + r // 4 + c) % 16] for r in range(16) for c in range(16))
    line = line.replace("G", "0", 5).replace("G", "F")
    assert "symbols='0123456789ABCDEF'" in read_lines(line)[0]
    assert read_lines(line, symbols=SYMBOLS[:16]) == [line.replace("0", ".")]


def test_sixteen_short_lines_are_sixteen_puzzles_unless_told(read):
    text = rows("1.....2..3.....4" * 16)
    assert [each.puzzle.rules.size for each in read(text)] == [4] * 16
    assert [each.puzzle.rules.size for each in read(text, size=16)] == [16]
    assert [each.puzzle.rules.size for each in read(text, input_format="grid")] == [16]


def test_boxes_come_from_bars_objects_or_the_option(read):
    line = "1.......1".ljust(36, ".")
    barred = "".join(f"{row[:2]}|{row[2:4]}|{row[4:]}\n" for row in rows(line).split())
    assert "box='3x2'" in read(line)[0].notes[0]
    for [record] in (
        read(barred),
        read(json.dumps({"box": "3x2", "numbers": line})),
        read(line, box=(3, 2)),
    ):
        assert (record.puzzle.rules.box, record.notes) == ((3, 2), ())


def test_a_word_puzzle_needs_its_symbols(read_lines):
    line = A.translate(str.maketrans("123456789", "WORDPLAYS"))
    assert "`symbols`" in read_lines(line)[0]
    assert (
        read_lines(line, symbols="WORDPLAYS") == read_lines(rows(line), symbols="WORDPLAYS") == [A]
    )


def test_a_link_to_a_diagonal_puzzle_keeps_its_rule(read):
    [record] = read(f"https://www.sudokuwiki.org/SudokuX.aspx?bd={A.replace('.', '0')}")
    assert [rule.name for rule in record.puzzle.rules.constraints] == ["diagonal"]


def test_options_that_do_not_fit_are_named(read, read_lines):
    assert "9x9, but `size` is 6" in read_lines(A, size=6)[0]
    with pytest.raises(InputError, match="did you mean 'grid'"):
        read(A, input_format="gird")
    with pytest.raises(InputError, match="9 different symbols"):
        read(A, symbols="AABCDEFGH")
