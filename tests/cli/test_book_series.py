"""Languages, series, printers, covers and lessons."""

import ast
import json
import re
from pathlib import Path

import polib
import pypdfium2
import pytest

import sudoku
from features.steps.pdf_pages import Pdf
from sudoku.drawing.book.contents import Entry
from sudoku.drawing.book.rules_page import JIGSAW, LEVELS
from sudoku.drawing.evidence import _IN_LEGEND
from sudoku.drawing.language import language_codes, language_named
from sudoku.drawing.typeface import Typeface
from sudoku.model.budget import Budget
from sudoku.model.digits import grid_of
from sudoku.model.variants.catalogue import describe_rules
from sudoku.services.books.examples import examples_of
from sudoku.services.books.keys import technique_titles

SOURCE = Path(sudoku.__file__).parent
TRANSLATED = language_codes()[1:]
SOLUTION = "123456456123231564564231312645645312"


def read(name="book.pdf"):
    return Pdf(Path(name).read_bytes())


def said_in_the_source():
    for file in [*SOURCE.glob("drawing/**/*.py"), *SOURCE.glob("services/books/*.py")]:
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            is_said = isinstance(call, ast.Call) and ast.unparse(call.func).endswith("say")
            if is_said and isinstance(call.args[0], ast.Constant):
                yield call.args[0].value


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_has_every_sentence_rule_and_technique(code):
    language, sentences = language_named(code), [*said_in_the_source(), JIGSAW]
    assert len(sentences) > 40
    signs = [badge.meaning for badge in _IN_LEGEND]
    for english in [*sentences, *signs, *LEVELS, *LEVELS.values(), *technique_titles().values()]:
        language.say(english)
    for rule in (rule for size in (4, 6, 9, 16) for rule in describe_rules(size)):
        language.rule(rule["title"]), language.rule(rule["wording"])
    assert not language.untranslated


def test_a_translated_rule_keeps_what_the_setter_wrote():
    english = "Lines marked b: neighbours, in order, are one of 12 21 2A."
    german = "Linien mit b: Nachbarn bilden der Reihe nach eines der Paare 12 21 2A."
    assert language_named("de").rule(english) == german


def test_a_french_book_has_a_space_before_each_colon(cli):
    Path("book.yaml").write_text("sections: [{size: 6, count: 1}, gentle:1]")
    cli("book book.yaml -o book.pdf --seed 1 --language fr")
    before_colons = re.findall("(.):", read().text())
    assert len(before_colons) > 3 and "".join(before_colons).isspace()


def test_both_kinds_of_dot_stand_under_one_name(cli):
    cli("book -o book.pdf --count 1 --size 6 --variant kropki --seed 1")
    rules = read().text(read().bookmarks()["How to play"])
    assert (rules.count("Kropki"), "white dot" in rules, "black dot" in rules) == (1, True, True)


@pytest.mark.parametrize("page", ["A4", "Letter"])
def test_a_lesson_has_four_positions_to_a_page(cli, page):
    cli(f"book -o book.pdf --lesson naked-pair --count 4 --seed 1 --page {page}")
    assert read().text(read().bookmarks()["Practice"]).count("Position") == 4


@pytest.mark.parametrize("code", TRANSLATED)
def test_translations_keep_their_placeholders_and_can_be_printed(code):
    for entry in polib.pofile(str(SOURCE / "drawing" / "languages" / f"{code}.po")):
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert set(re.findall(r"{\w+}", text)) == set(re.findall(r"{\w+}", entry.msgid))
            assert Typeface().width(text, 10, bold=False) > 0


@pytest.mark.parametrize("kind", ["--printer kdp --page A5", "--worksheet"])
def test_a_german_book_has_no_word_of_the_english_one(cli, kind):
    Path("book.yaml").write_text(
        "sections: [{grade: gentle, count: 2}, {size: 6, count: 1, variants: [killer, diagonal]}]"
    )
    words = {}
    for code in ("en", "de"):
        result = cli(f"book book.yaml -o book.pdf --seed 1 --language {code} {kind}")
        assert "left in English" not in result.stderr
        words[code] = set(re.findall(r"[^\W\d]{2,}", read().text()))
    assert words["en"] & words["de"] <= {"Sudoku", "in", "so", "Name"}


def test_a_catalogue_of_ones_own_is_used_and_its_gaps_are_named(cli):
    Path("nl.po").write_text('msgid "Contents"\nmsgstr "Inhoud {"\n')
    result = cli("book -o book.pdf --count 1 --translation nl.po")
    assert "Inhoud {" in read().text()
    assert "left in English, as the catalogue lacks it: How to play" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_users_text_is_read_as_editors_save_it(cli, encoding):
    Path("end.txt").write_bytes("Grüße <b>\r\nEins\r\nzwei\r\n\r\ndrei\r\n".encode(encoding))
    cli("book -o book.pdf --count 1 --afterword end.txt")
    assert "Grüße <b> Eins zwei drei" in read().text()


def test_volumes_from_one_seed_share_no_solution(cli):
    solutions = set()
    for volume in range(3):
        earlier = " ".join(f"--exclude {each}.jsonl" for each in range(volume))
        cli(f"book -o book.pdf --count 4 --seed 1 --save-puzzles {volume}.jsonl {earlier}")
        saved = cli(f"convert {volume}.jsonl --format line").stdout.split()
        assert saved == [grid.cells for grid in read().puzzles()]
        solutions |= {grid.cells for grid in read().answers()}
    assert len(solutions) == 12


def test_supplied_puzzles_with_one_solution_are_noted_or_excluded(cli):
    Path("mine.txt").write_text(f".{SOLUTION[1:]}\n..{SOLUTION[2:]}\n")
    result = cli("book mine.txt -o book.pdf")
    assert "mine.txt, line 2 has the same solution as mine.txt, line 1" in result.stderr
    Path("old.txt").write_text(f"...{SOLUTION[3:]}\n")
    assert cli("book mine.txt -o book.pdf --exclude old.txt").exit_code == 2


def test_supplied_puzzles_are_picked_and_labelled_by_grade(cli):
    made = [
        cli(f"generate --grade {grade} --seed 1 --format line") for grade in ("tough", "gentle")
    ]
    Path("mine.txt").write_text("".join(result.stdout for result in made))
    cli("book mine.txt -o book.pdf --by-grade")
    assert [grid.caption for grid in read().puzzles()] == ["Puzzle 1 Gentle", "Puzzle 2 Tough"]
    cli("book mine.txt -o book.pdf --section tough:1")
    assert [grid.cells for grid in read().puzzles()] == made[0].stdout.split()


def test_a_technique_section_needs_that_technique(cli):
    cli("book -o book.pdf --section xy-wing:2 --seed 1 --save-puzzles made.txt")
    rated = cli("rate made.txt --format jsonl").stdout.splitlines()
    assert [json.loads(line)["hardest"] for line in rated] == ["xy-wing"] * 2


@pytest.mark.parametrize(("count", "has_spine_text"), [(2, False), (110, True)])
def test_a_cover_has_its_blurb_and_spine_text_if_it_is_thick_enough(cli, count, has_spine_text):
    Path("blurb.txt").write_text("No guessing is needed.")
    cover = "--printer kdp --cover c.pdf --blurb blurb.txt --author Desk"
    cli(f"book -o book.pdf --section beginner:{count} --per-page 1 --page 6x9in {cover}")
    assert "No guessing is needed." in read("c.pdf").text()
    picture = pypdfium2.PdfDocument("c.pdf")[0].render(scale=2).to_pil()
    spine = picture.crop((picture.width // 2 - 1, 9, picture.width // 2, picture.height - 9))
    assert (len(spine.getcolors(9999)) > 1) == has_spine_text


def test_a_blurb_without_a_cover_gets_a_note(cli):
    Path("blurb.txt").write_text("No guessing is needed.")
    result = cli("book -o book.pdf --count 1 --printer kdp --blurb blurb.txt")
    assert "--blurb was not used: it is for a --cover" in result.stderr


def test_the_example_of_a_rule_obeys_it(container):
    made = sudoku.generate(variants=["thermometer", "arrow"], size=6, seed=1)
    entry = Entry(made.puzzle, grid_of(made.solution.encode()))
    examples = examples_of([entry], container.auto(), Budget())
    assert len(examples) == 2
    for example in examples.values():
        assert all(example.puzzle.givens[cell] for cell in example.cells)
        assert sudoku.count(example.puzzle, limit=1).count == 1


def test_ingram_gets_its_margins_and_its_fewest_pages(cli):
    result = cli(
        "book -o book.pdf --count 2 --page 5x8in --printer ingram --cover c.pdf --spine 1in"
    )
    assert "on 18 pages" in result.stderr
    assert min(read().margins()) >= 0.5


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--count 1 --cover c.pdf", "--cover needs --printer"),
        ("--count 1 --printer kdp --cover book.pdf", "named for two"),
        ("--count 1 --printer kdp --page 12x12in", "KDP prints pages 4 to 8.5 in wide"),
        ("--count 1 --printer lulu", "printer"),
        ("--count 1 --language xx", "language"),
        ("--count 1 --first-number 0", "not a whole number"),
        ("--count 1 --preface none.txt", "none.txt"),
        ("--count 1 --translation none.po", "none.po"),
        ("--count 1 --save-puzzles saved.pdf", "end its name in .jsonl"),
        ("--count 1 --worksheet --printer kdp", "--printer does not go with --worksheet"),
        ("--lesson x-wing --section easy:1", "does not go with --lesson"),
        ("--lesson x-wnig", "x-wing"),
        ("--section gentel:1", "gentle"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_its_cause(cli, words, cause):
    result = cli(f"book -o book.pdf {words}")
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
    assert not list(Path().glob("*.pdf"))
