"""What release 1 wrote, and what was written against it, still works. 1/ never changes."""

import json
import runpy
import shutil
from pathlib import Path

import pandas
import pytest

import sudoku
from features.steps.pdf_pages import Pdf

KEPT = Path(__file__).parent / "1"

SOLUTIONS = {
    "rules.yaml": "123456456123231564564231312645645312",
    "game.json": "WRODODWRRODWDWRO",
    "jigsaw.yaml": "631254452136324615165342516423243561",
    "boxes.json": "651324246513132465465132314256523641",
}
DATA_SETS = {
    "rated.csv": "--rate --distinct",
    "killers.jsonl": "--size 4 --variant killer --difficulty medium",
    "medium.parquet": "--difficulty medium --symmetry rotational",
}


def contents(path):
    return pandas.read_parquet(path).to_dict() if path.suffix == ".parquet" else path.read_text()


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_document_opens_whole(cli, name):
    assert cli("solve", KEPT / name).output == f"{SOLUTIONS[name]}\n"
    assert cli("convert", KEPT / name, "--output", name).output == ""
    assert Path(name).read_text("utf-8") == (KEPT / name).read_text("utf-8")


@pytest.mark.parametrize("name", DATA_SETS)
def test_a_data_set_opens_whole(cli, name):
    answers = [
        json.loads(line) for line in cli("solve", KEPT / name, "--format=jsonl").stdout.splitlines()
    ]
    assert [each["status"] for each in answers] == ["unique"] * 3
    assert all(each["solution"] in str(contents(KEPT / name)) for each in answers)


@pytest.mark.parametrize("name", DATA_SETS)
def test_a_finished_data_set_is_known_to_be_complete(cli, name):
    for each in filter(Path.exists, [KEPT / name, KEPT / f"{name}.meta.json"]):
        shutil.copy(each, ".")
    result = cli(f"generate --count 3 {DATA_SETS[name]} --output {name} --resume")
    assert result.output == f"{name} is already complete.\n"


@pytest.mark.parametrize("name", DATA_SETS)
def test_an_interrupted_data_set_ends_as_the_unbroken_one_did(cli, name):
    shutil.copy(KEPT / f"{name}.partial", ".")
    result = cli(f"generate --count 3 {DATA_SETS[name]} --output {name} --resume")
    assert result.output == "Seed: 1\n"
    assert contents(Path(name)) == contents(KEPT / name)


def test_a_book_description_gives_the_same_puzzles_on_the_same_pages(cli):
    """Within a section, variants may change places: their effort now counts the rules' steps."""
    cli("book", KEPT / "book.yaml", "--output", "book.pdf")
    answers = Pdf(Path("book.pdf").read_bytes()).answers()
    found = [f"{each.caption.split(maxsplit=2)[2]} {each.cells}" for each in answers]
    assert sorted(found) == sorted((KEPT / "book.txt").read_text().splitlines())


def test_its_config_file_is_still_followed():
    toolkit = sudoku.Toolkit(config=KEPT / "settings.yaml")
    made = toolkit.generate(seed=1)
    assert str(made.puzzle).startswith("..1..4....5.6..9.......98.7894............3.2..7...5")
    assert (made.algorithm, toolkit.solve(made.puzzle).algorithm) == ("genetic", "dlx")


def test_a_program_prints_what_it_printed(capsys):
    runpy.run_path(str(KEPT / "program.py"))
    assert capsys.readouterr().out == (KEPT / "program.txt").read_text()
