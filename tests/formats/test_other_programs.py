"""The links, codes and saved games of other programs, and home-made files."""

import base64
import json
import zlib

import pytest

import sudoku
from sudoku.formats.setters.fpuzzles import to_link
from sudoku.model.digits import line_of
from sudoku.model.records import Invalid
from sudoku.model.rules import classic
from tests.formats.examples import CELLS, MATRIX, SOLVED, ZEROED, A, framed, rows, text

OPEN = [[0] * 9 for _ in range(9)]
SHIFTED = [(cell - 1) % 81 // 9 for cell in range(81)]
"""A jigsaw's region for each cell: the rows, moved along by one."""
SOLO_A = "5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9"
SOLO_KILLER = "2x2k:p,aa_aaaaaa______a,6a5a6a5b5a9_4c"


def coach(**fields):
    packed = zlib.compress(json.dumps({"gridSize": 9, "givenDigits": ZEROED, **fields}).encode())
    return "SCv7_32_" + base64.b32hexencode(packed).decode().lower().rstrip("=")


def layer(kind, *cells, **parameters):
    segments = [{"cells": cells, "parameters": parameters}] if cells else []
    return {"type": kind, "settings": {}, "segments": segments}


def solo_save(*moves, played=None):
    fields = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", "Solo")]
    fields += [("PARAMS", "3x3db"), ("DESC", SOLO_A), ("STATEPOS", str((played or len(moves)) + 1))]
    fields += [("MOVE", move) for move in moves]
    return text(f"{key:8}:{len(value)}:{value}" for key, value in fields)


def ksudoku(graph='<graph order="9" type="sudoku"/>', history=""):
    values = "".join("_bcdefghij"[CELLS[n % 9 * 9 + n // 9]] for n in range(81))
    return (
        f'<?xml version="1.0"?>\n<!DOCTYPE ksudoku>\n<ksudoku>\n<game><puzzle>{graph}'
        f"<values>{values}</values></puzzle>\n<history>{history}</history></game>\n</ksudoku>\n"
    )


def custom_graph(inside, blocks=1):
    groups = f'<sudokugroups at="0" withblocks="{blocks}"/>'
    return ksudoku(f'<graph order="9" type="custom">{groups}{inside}</graph>')


def ipuz(*kinds, **fields):
    kind = ["http://ipuz.org/sudoku#1", *(f"http://ipuz.org/sudoku/{each}#1" for each in kinds)]
    return json.dumps({"version": "http://ipuz.org/v2", "kind": kind, "puzzle": MATRIX, **fields})


def backup(saved=(), **board):
    boards = [{"uid": 4, "initialBoard": ZEROED, "solvedBoard": SOLVED, **board}]
    return json.dumps({"backupSchemeVersion": 1, "boards": boards, "savedGames": saved}, indent=1)


def gnome(*more):
    cells = [
        {"position": divmod(cell, 9), "value": digit, "fixed": True, "earmarks": []}
        for cell, digit in enumerate(CELLS)
        if digit
    ]
    return json.dumps({"difficulty_category": "Easy", "cells": [*cells, *more]}, indent=4)


def table(cells, between="\n"):
    html = ("<tr>" + "".join(f"<td>{cell or '&nbsp;'}</td>" for cell in row) for row in cells)
    return f'<table class="grid">{between}{between.join(html)}{between}</table>'


def box(band, stack):
    return table([row[stack : stack + 3] for row in MATRIX[band : band + 3]])


TRIPLES = [f"{cell // 9 + 1}{cell % 9 + 1}{digit}" for cell, digit in enumerate(CELLS) if digit]
CLASSICS = {
    "sudoku.coach": f"https://sudoku.coach/de/solver/{coach()}",
    "sudoku.coach's code in prose": f"Try {coach()}. It is hard",
    "Sudoku Exchange": "https://sudokuexchange.com/play/?s=5NlQ19j9mGca3OIN1bWGk2m41TjS79&d=1",
    "Solo": f"3x3:{SOLO_A}",
    "Solo's link": f"see (https://example.org/puzzles/js/solo.html#3x3db%3A{SOLO_A})",
    "puzz.link": "http://pzv.jp/p.html?sudoku/9/9/53h7j6h195j98j6g8i6i34h8g3h17i2i6g6j28j419h5j8h79",
    "KSudoku": ksudoku(),
    "ipuz": ipuz(solution=[list(row) for row in rows(SOLVED)]),
    "ipuz as JSONP": f"ipuz({ipuz(boxes=True)})",
    "LibreSudoku": backup(),
    "GNOME Sudoku": gnome(),
    "HTML": f"<html><style>\ntd {{ width: 1em; }}\n</style>\n{table(MATRIX)}\n</html>",
    "HTML on one line": f"<html><body><h1>Puzzle 12</h1>{table(MATRIX, '')}</body></html>",
    "HTML with inputs": table([[f'<input value="{n or ""}">' for n in row] for row in MATRIX]),
    "HTML with a table for each box": table([[box(b, s) for s in (0, 3, 6)] for b in (0, 3, 6)]),
    "HTML with labels": table([["", *"ABCDEFGHI"], *([n, *r] for n, r in enumerate(MATRIX, 1))]),
    "HTML beside a calendar": table([range(n, n + 7) for n in (1, 8, 15, 22)]) + table(MATRIX),
    "HTML that lists puzzles": table([["level", "puzzle"], ["easy", A]]),
    "HTML that lays out a post": table([["Posted at 9:30", f"<pre>{text(rows())}</pre>"]]),
    "triples": " ".join(TRIPLES),
    "rows without quotes": f"A = [{', '.join(f'[{row}]' for row in rows())}]",
    "a frame with a side panel": text(f"{line}    w - up" for line in framed(blank=" ")),
    "lists beside the puzzle": json.dumps({"values": A, "info": {"singles": list(range(58))}}),
}


@pytest.mark.parametrize("name", CLASSICS)
def test_a_classic_is_read(read, name):
    (record,) = read(CLASSICS[name])
    assert (str(record.puzzle), record.puzzle.rules) == (A, classic(9))
    assert record.entries is record.marks is None


GAMES = {
    "sudoku.coach": coach(userDigits=f"004{'0' * 78}", userCellCandidates=f"0-0-0-68{'-0' * 77}"),
    "Solo": solo_save("R2,0,4", "P3,0,2", "P3,0,9", "P3,0,6", "P3,0,9", "R5,0,8", played=5),
    "KSudoku": ksudoku(
        history='<simple-event index="18" value="4"/><simple-event index="27" markers="010001000"/>'
    ),
    "ipuz": ipuz(saved=[[5, 3, 4, [2, 6], 0, 0, 0, 0, 0], *OPEN[1:]]),
    "LibreSudoku": backup(
        [{"uid": 4, "currentBoard": f"534{ZEROED[3:]}", "notes": "0,3,2;0,3,6;"}]
    ),
    "GNOME Sudoku": gnome(
        {"position": [0, 2], "value": 4, "fixed": False, "earmarks": []},
        {"position": [0, 3], "value": 0, "fixed": False, "earmarks": [2, 6]},
    ),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_keeps_its_entries_and_marks_apart(read, name):
    (record,) = read(GAMES[name])
    assert (str(record.puzzle), line_of(record.entries)) == (A, "..4" + "." * 78)
    assert record.marks == (0, 0, 0, 0b100010, *[0] * 77)


def test_hodoku_s_own_copy_keeps_its_deleted_candidates(read):
    (record,) = read(f":0000:x:{A}:113 213::")
    assert record.marks[2] == 0b1000


def clique(cells):
    return f'<clique size="9">{" ".join(str(c % 9 * 9 + c // 9) for c in cells)}</clique>'


REGIONS = [[cell for cell in range(81) if SHIFTED[cell] == n] for n in range(9)]
CAGE = {"rules": [{"killer": {"cells": "r1c3 r1c4", "sum": 10}}]}
DIAGONAL = {"rules": ["diagonal"]}
JIGSAW = {"regions": "".join(str(n + 1) for n in SHIFTED)}
CAGES = [{"sum": 10, "cells": [{"row": 0, "col": 2}, {"row": 0, "col": 3}]}]
VARIANTS = {
    "sudoku.coach's cage": (coach(givenConstraints=[layer("killer", 2, 3, sum=10)]), CAGE),
    "sudoku.coach's diagonals": (
        coach(givenConstraints=[layer("diagonalNegative"), layer("diagonalPositive")]),
        DIAGONAL,
    ),
    "sudoku.coach's lines": (
        coach(givenConstraints=[layer("renban", 2, 3), layer("odd", 5)]),
        {"rules": [{"renban": "r1c3 r1c4"}, {"odd": "r1c6"}]},
    ),
    "sudoku.coach's jigsaw": (coach(regions=SHIFTED), JIGSAW),
    "Solo's diagonals": (f"3x3x:{SOLO_A}", DIAGONAL),
    "SudokuWiki's jigsaw": (
        f"https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd={ZEROED}&jigmap={JIGSAW['regions']}",
        JIGSAW,
    ),
    "SudokuWiki's diagonals": ("X9B" + "".join(f"0{n}" if n else "ep" for n in CELLS), DIAGONAL),
    "KSudoku's cage": (custom_graph('<cage operator="4" value="10">18 27</cage>'), CAGE),
    "KSudoku's diagonals": (
        custom_graph(clique(range(0, 81, 10)) + clique(range(8, 73, 8))),
        DIAGONAL,
    ),
    "KSudoku's jigsaw": (custom_graph("".join(map(clique, REGIONS)), blocks=0), JIGSAW),
    "ipuz's cage": (ipuz("killersudoku", cages=[{"rect": [3, 1, 4, 1], "value": 10}]), CAGE),
    "ipuz's diagonals": (ipuz("diagonalsudoku"), DIAGONAL),
    "ipuz's jigsaw": (
        ipuz(zones=[{"cells": [[c % 9 + 1, c // 9 + 1] for c in cells]} for cells in REGIONS]),
        JIGSAW,
    ),
    "LibreSudoku's cage": (backup(type="Killer9x9", killerCages=json.dumps(CAGES)), CAGE),
    "HTML's column of rules": (table([["puzzle", "variant"], [A, "diagonal"]]), DIAGONAL),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_keeps_its_rules(read, name):
    data, rules = VARIANTS[name]
    ((found,), (expected,)) = read(data), read(json.dumps({"version": 1, "puzzle": A, **rules}))
    assert found.puzzle.givens == expected.puzzle.givens
    assert found.puzzle.rules.constraints == expected.puzzle.rules.constraints
    assert set(found.puzzle.rules.boxes) == set(expected.puzzle.rules.boxes)


def test_f_puzzles_data_is_read_on_any_site(read):
    (record,) = read(json.dumps({"version": 1, "puzzle": A, **CAGE}))
    data = to_link(record, "f-puzzles").partition("load=")[2]
    assert read(f"https://example.org/sudocle/fpuzzles{data}")[0].puzzle == record.puzzle


THREES = [sum(map(int, SOLVED[at : at + 3])) for at in range(0, 81, 3)]
"""The sums of a killer whose cages are the three cells of each row in each box."""
NAMES = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AA"]
KILLERS = {
    "colons": "3x3::k:" + "".join(f"{256 * THREES[c // 3] + c // 3}:" for c in range(81)),
    "SudokuWiki": "https://www.sudokuwiki.org/killersudoku.htm?bd={},{}".format(
        ("111222" * 14)[:81], "".join(f"{total:02}0000" for total in THREES)
    ),
    "Solo": f"3x3k:zzzc,bb{'db' * 8}b{'_' * 72},{''.join(f'{total}b' for total in THREES)}",
    "a map of names": text(
        ["|".join(NAMES[(row + c) // 3] for c in range(9)) for row in range(0, 81, 9)],
        ", ".join(f"{name}={total}" for name, total in zip(NAMES, THREES, strict=True)),
    ),
}


@pytest.mark.parametrize("name", KILLERS)
def test_a_killer_has_its_cages(read, name):
    (record,) = read(KILLERS[name])
    cages = [(cage.cells, cage.sum) for cage in record.puzzle.rules.constraints]
    assert cages == [((3 * n, 3 * n + 1, 3 * n + 2), total) for n, total in enumerate(THREES)]


@pytest.mark.parametrize(
    "game_id", [SOLO_KILLER, "3x2:2b5f5_1b6_1d3_2b3_2f1b2", "5jx:f1c2a5a4c3f,c__aaaa__caa_b_aabd"]
)
def test_what_solo_generates_has_one_solution(read, game_id):
    assert sudoku.count(read(game_id)[0].puzzle).count == 1


def samurai(blank, gap, between):
    def cell(row, column):
        for top, left in ((0, 0), (0, 12), (6, 6), (12, 0), (12, 12)):
            if 0 <= row - top < 9 and 0 <= column - left < 9:
                return A[(row - top) * 9 + column - left].replace(".", blank)
        return gap

    return text(between.join(cell(row, column) for column in range(21)) for row in range(21))


BOMB = base64.b32hexencode(zlib.compress(b" " * 10**7)).decode().lower().rstrip("=")
REFUSED = {
    "https://sudoku.coach/en/s/Aa00": "short link",
    "Try this one: https://tinyurl.com/example": "short link",
    "https://example.org/penpa-edit/#m=solve&p=ZZC7CsMwDEX3fEXx": "Penpa+",
    "https://example.org/js/solo.html#3x3%23123456": "only a seed",
    "https://puzz.link/p?nurikabe/5/5/g5k2o1k3g": "nurikabe",
    f"https://www.sudokuwiki.org/jigsaw.aspx?shape=4&bd={ZEROED}": "jigmap",
    coach()[:-9]: "cut off",
    f"SCv7_32_{BOMB}": "up to 1 MB",
    coach(givenConstraints=[layer("slingshot", 1)]): "'slingshot'",
    coach(givenConstraints=[layer("whisper", 1, 2, difference=4)]): "'whisper'",
    SOLO_KILLER.replace("k:", ":"): "no j or k",
    SOLO_KILLER.replace("6a5a", "b5a"): "the cage at r1c1 has 0 sums",
    f"3x3:{SOLO_A[:-2]}": "80 cells",
    KILLERS["colons"][:-30]: "cells, and its grid has 81",
    KILLERS["a map of names"].replace("AA=", "AB="): "killer's cages",
    "17 < < 12 < 9 ^ 14 <\n^ 3 < ^ 8 < ^ ^ 21": "killer's map",
    KILLERS["colons"].replace(":k:", ":k:9999999999", 1): "not a whole number",
    "https://example.org/a,b?load=N4IgzglgXgpiBcBO": "cut off",
    solo_save("R9,0,4"): "outside its 9x9 grid",
    ksudoku('<graph order="9" type="custom" specific-type="Samurai"/>'): "samurai",
    ipuz("calcudoku"): "'calcudoku'",
    ipuz(cages=[{"cells": [[1, 3]], "value": 4}], solution=[list(r) for r in rows(SOLVED)]): "fit",
    backup(type="Killer9x9"): "no cages",
    gnome({"position": [0, 2]}): "damaged",
    samurai("0", "0", ","): "samurai",
    samurai("", "", ";"): "samurai",
    samurai(".", ".", ""): "samurai",
    samurai(".", " ", " "): "samurai",
    json.dumps({"clues": {"1,3": 3, "2,2": 4}}): "listed by their cells",
}


@pytest.mark.parametrize("data", REFUSED, ids=REFUSED.values())
def test_what_is_not_read_is_refused_by_name(read, data):
    (fault,) = read(data)
    assert isinstance(fault, Invalid) and REFUSED[data] in fault.cause


def test_a_short_link_in_prose_does_not_spoil_the_grid_below(read_lines):
    assert read_lines(text("From https://tinyurl.com/example today:", rows())) == [A]


@pytest.mark.parametrize("per_line", [27, 3])
def test_27_triples_are_never_a_full_grid(read, per_line):
    (record,) = read(text(" ".join(TRIPLES[n : n + per_line]) for n in range(0, 27, per_line)))
    assert record.puzzle.clue_count == 27 and "list of clues" in record.notes[0]


def test_a_full_grid_in_threes_is_still_a_grid(read_lines):
    assert read_lines(" ".join(SOLVED[at : at + 3] for at in range(0, 81, 3))) == [SOLVED]
