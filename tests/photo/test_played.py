"""Pictures of games in progress: who wrote what, pencil marks, and cages."""

import csv
import json
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageFilter

import sudoku
from sudoku.model.digits import digits_of, line_of
from sudoku.model.errors import InputError
from tests.photo.pages import BLANKS, CELL, LINE, SOLUTION, Page
from training.strokes import written_digit

ENTRIES = {cell: SOLUTION[cell] for cell in BLANKS[::2]} | {BLANKS[0]: "1"}
"""Half of the blanks are filled, the first of them wrongly."""
MARKS = {
    cell: "".join(sorted({SOLUTION[cell], *Random(cell).sample("123456789", cell % 5)}))
    for cell in BLANKS
}


def entries_of(record):
    return {cell: str(digit) for cell, digit in enumerate(record.play.entries) if digit}


def marks_of(record):
    return {cell: line_of(digits_of(mask)) for cell, mask in enumerate(record.play.marks) if mask}


def played(page, **style):
    for cell, symbol in ENTRIES.items():
        page.write(cell, symbol, **style)
    return page


def pencilled(page, em=0.26, keypad=False, ink="#667"):
    for cell, marks in MARKS.items():
        for mark in marks:
            row, column = divmod(int(mark) - 1, 3)
            at = 0.2 + 0.3 * column, 0.2 + 0.3 * (2 - row if keypad else row)
            page.write(cell, mark, ink, em, at)
    return page


def by_hand(page, digits, height, ink, at=(0.5, 0.5)):
    rng = np.random.default_rng(1)
    for cell, symbol in digits.items():
        glyph = Image.fromarray(written_digit(int(symbol), rng))
        glyph = glyph.resize([round(n * height * CELL / glyph.height) for n in glyph.size])
        x, y = np.array(page.spot(cell, *at)) + rng.normal(0, 2, 2) - np.array(glyph.size) / 2
        page.image.paste(ink, (round(x), round(y)), glyph)
    return page


def photographed(page):
    pixels = np.asarray(page.ruled().filter(ImageFilter.GaussianBlur(0.6)))
    light = np.linspace(0.65, 0.95, len(pixels))
    return Image.fromarray((pixels * np.outer(light, light)[..., None]).astype(np.uint8))


@pytest.mark.parametrize(
    ("cue", "givens", "entries"),
    [
        ("colour", {}, {"ink": "#2860d0"}),
        ("colour", {"ink": "#2860d0"}, {}),
        ("colour", {}, {"ink": "#888"}),
        ("weight", {"bold": 1, "em": 0.65}, {}),
        ("size", {"em": 0.8}, {"em": 0.66}),
    ],
)
def test_entries_are_told_apart_by_their_style(scan, cue, givens, entries):
    record = scan(played(Page().fill(**givens), **entries).ruled())
    assert (record.play.told_apart_by, entries_of(record)) == (cue, ENTRIES)
    assert str(record.as_game().puzzle) == LINE
    assert record.puzzle.clue_count == 81 - len(BLANKS) + len(ENTRIES)


def test_the_chosen_cell_and_digit_of_a_fresh_puzzle_are_no_entries(scan):
    page = Page().fill(LINE.replace("8", "."))
    page.fill("".join(symbol if symbol == "8" else "." for symbol in LINE), ink="#2860d0")
    page.tint(0, "#2860d0")
    page.write(0, "5", "white")
    assert str(scan(page.ruled()).as_game().puzzle) == LINE


def test_shading_behind_the_givens_is_not_a_highlight(scan):
    page = Page(paper="#333", lines="#888")
    for cell in range(81):
        if LINE[cell] != "." or cell % 9 == 2:
            page.tint(cell, "#345" if LINE[cell] == "." else "#222")
    record = scan(played(page.fill(ink="white"), ink="white").ruled())
    assert (record.play.told_apart_by, entries_of(record)) == ("shading", ENTRIES)


@pytest.mark.parametrize(
    ("height", "ink"), [(0.85, "#223"), (0.42, "#237"), (0.7, "#c4c4c4")], ids=str
)
def test_a_page_full_of_large_or_small_or_faint_handwriting(scan, height, ink):
    entries = {cell: SOLUTION[cell] for cell in BLANKS} | {BLANKS[0]: "6"}
    record = scan(photographed(by_hand(Page(lines="#999").fill(), entries, height, ink)))
    assert (record.play.told_apart_by, entries_of(record)) == ("handwriting", entries)


def test_handwritten_marks_are_neither_entries_nor_candidates(scan):
    page = by_hand(Page().fill(), ENTRIES, 0.7, "#223")
    by_hand(page, dict.fromkeys(BLANKS[1::2], "2"), 0.27, "#223", at=(0.25, 0.25))
    record = scan(photographed(page))
    assert (entries_of(record), record.play.marks) == (ENTRIES, None)


def test_a_full_grid_of_tall_digits_between_faint_lines(scan):
    line = "123456456123231564564231312645645312"
    assert str(scan(Page(6, lines="#ddd").fill(line, em=1).ruled()).puzzle) == line


@pytest.mark.parametrize("keypad", [False, True])
def test_marks_that_keep_to_their_places(scan, keypad):
    record = scan(pencilled(Page().fill(), keypad=keypad).ruled())
    assert (str(record.puzzle), marks_of(record)) == (LINE, MARKS)


def test_marks_in_a_row_and_one_that_is_illegible(scan):
    page = Page().fill()
    for cell, marks in MARKS.items():
        page.write(cell, "#4" if cell == 2 else marks, "#36a", 0.28)
    record = scan(page.ruled())
    assert marks_of(record) == {cell: MARKS[cell] for cell in BLANKS[1:]}
    assert record.notes == ("the pencil marks in r1c3 could not be read, and are left out",)


def test_small_digits_among_marks(scan):
    record = scan(pencilled(Page().fill(em=0.4), em=0.22, ink="#4bf").ruled())
    assert (str(record.puzzle), marks_of(record)) == (LINE, MARKS)


def test_a_fix_keeps_an_entry_the_players(scan):
    page = played(Page().fill(), ink="#2860d0").ruled()
    record = scan(page, fixes=((1, 3, 4), (1, 4, 2)))
    assert entries_of(record) == ENTRIES | {2: "4", 3: "2"}


def test_what_each_function_takes_from_a_picture_with_a_wrong_entry(tmp_path):
    played(Page().fill(), ink="#2860d0").ruled().save(shot := tmp_path / "shot.png")
    everything = "".join(ENTRIES.get(cell, symbol) for cell, symbol in enumerate(LINE))
    with pytest.warns(UserWarning, match="not every entry agrees"):
        scanned, read, solved = sudoku.scan(shot), sudoku.read(shot), sudoku.solve(shot)
        checked = sudoku.check(LINE, progress=shot)
    assert (str(scanned.puzzle), scanned.givens, str(read)) == (everything, LINE, everything)
    saved = scanned.to_dict()
    assert (str(sudoku.read(saved)), sudoku.check(saved).mistakes) == (LINE, ((1, 3),))
    assert str(solved.solution) == SOLUTION
    assert checked.mistakes == ((1, 3),)


@pytest.fixture(scope="module")
def killer():
    return sudoku.generate(variants=["killer"], size=6, seed="cages").puzzle


def test_cages_are_refused_by_name_unless_the_rules_are_known(scan, killer):
    with pytest.raises(InputError, match="has cages"):
        scan(sudoku.draw(killer, format="png"))
    solved = sudoku.draw(killer, format="png", solution=True)
    with pytest.raises(InputError, match="has cages"):
        scan(solved)
    assert sudoku.check(killer, progress=solved).mistakes == ()


def test_the_reported_pictures(shared, container, scan):
    folder = shared / "data/reports"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        if not name.endswith((".png", ".jpg", ".gif", ".pdf")):
            continue
        data = (folder / name).read_bytes()
        if cause := expected.get("refuse_naming"):
            with pytest.raises(InputError, match=cause):
                scan(data)
        elif "puzzles" in expected:
            assert [str(scan(data).puzzle)] == expected["puzzles"], name
        else:
            found = container.checking().check(scan(data))
            cells = [list(found.record.puzzle.rules.coordinates(c)) for c in found.mistakes.cells]
            assert (str(found.record.puzzle), cells) == (expected["givens"], expected["mistakes"])


def test_real_filled_pages(shared, scan):
    folder = shared / "data/photos/filled"
    labels, told_apart, exact = (
        list(csv.reader((folder / "labels.csv").read_text().split()))[1:],
        0,
        0,
    )
    for name, givens, cells in labels:
        record = scan((folder / name).read_bytes())
        wrong = {cell for cell, symbol in enumerate(str(record.puzzle)) if symbol != cells[cell]}
        assert wrong <= set(record.doubtful), name
        told_apart += str(record.as_game().puzzle) == givens
        exact += not wrong
    assert told_apart >= 0.95 * len(labels) > 0
    assert exact >= 0.85 * len(labels)  # Another processor may round a close call the other way.
