"""The JSON API of a real server."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

import sudoku
from sudoku.api.sources import FilePath, Source
from sudoku.services.books.keys import BOOK_KEYS
from sudoku.web.keywords import arguments_from, keywords_of
from sudoku.web.routes import ROUTES

PUZZLE = "1..4.4.3..4.4..2"


@pytest.mark.parametrize("route", ["solve", "count", "rate", "hint", "explain", "check"])
def test_a_reply_is_the_result_of_the_python_function(server, route):
    assert server.ask(route, puzzle=PUZZLE) == (200, getattr(sudoku, route)(PUZZLE).to_dict())


def test_generate_gives_one_puzzle_or_a_list(server):
    made = [each.to_dict() for each in sudoku.generate_many(2, size=4, seed=7)]
    assert server.ask("generate", size=4, seed=7) == (200, made[0])
    assert server.ask("generate", size=4, seed=7, count=2) == (200, {"results": made})


@pytest.mark.parametrize(
    "puzzle",
    [
        {"size": 4, "version": 1, "puzzle": PUZZLE},
        [[1, 0, 0, 4], [0, 4, 0, 3], [0, 0, 4, 0], [4, 0, 0, 2]],
        {"base64": b64encode(PUZZLE.encode("utf-16")).decode()},
    ],
)
def test_a_puzzle_may_be_a_document_or_rows_or_a_file(server, puzzle):
    assert server.ask("solve", puzzle=puzzle)[1]["solution"] == "1324241332414132"


def test_a_keyword_that_names_a_file_is_out_of_reach():
    def method(
        self,
        puzzle: Source,
        output: FilePath | None = None,
        *,
        fonts: Iterable[Path] = (),
        level: int | None = None,
        **anything: object,
    ):
        pass

    keywords = keywords_of(method)
    assert list(keywords) == ["puzzle", "level"]
    assert arguments_from({"puzzle": "a.txt"}, keywords) == {"puzzle": b"a.txt"}


@pytest.mark.parametrize(
    ("route", "key", "others"),
    [
        ("solve", "puzzle", {}),
        ("hint", "progress", {"puzzle": PUZZLE}),
        ("read", "source", {}),
        ("convert", "source", {}),
        ("convert", "exclude", {"source": PUZZLE}),
        ("book", "puzzles", {}),
        ("book", "exclude", {"size": 4, "count": 1}),
        ("generate", "draft", {}),
        ("generate", "pattern", {"size": 4, "timeout": 1}),
    ],
)
def test_request_text_is_never_a_path(server, route, key, others):
    (file := server.folder / "mine.txt").write_text(PUZZLE)
    assert server.ask(route, **{key: PUZZLE}, **others)[0] in (200, 422)
    assert server.ask(route, **{key: str(file)}, **others)[0] == 400


@pytest.mark.parametrize(
    ("route", "keys", "cause"),
    [
        ("solve", {}, "needs the key 'puzzle'"),
        ("solve", {"puzzle": PUZZLE, "frist": True}, "did you mean 'first'?"),
        ("solve", {"puzzle": 5}, "'puzzle' must be text"),
        ("solve", {"puzzle": {"base64": "!"}}, "Base64"),
        ("solve", {"puzzle": PUZZLE, "timeout": 121}, "at most 120 seconds"),
        ("solve", {"puzzle": PUZZLE, "timeout": float("nan")}, "must be a number"),
        ("solve", {"puzzle": PUZZLE, "variants": [1]}, "each is text"),
        ("count", {"puzzle": PUZZLE, "limit": True}, "a whole number"),
        ("count", {"puzzle": PUZZLE, "limit": 10**30}, "a whole number"),
        ("generate", {"count": 1001}, "from 1 to 1,000"),
        ("draw", {"puzzle": PUZZLE, "output": "x.svg"}, "unknown key 'output'"),
        ("draw", {"puzzle": PUZZLE, "font": "x.ttf"}, "unknown key 'font'"),
        ("book", {"sections": [{"puzzles": "mine.txt"}]}, "unknown key of a section"),
        ("book", {}, '"sections": "easy:25"'),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(server, route, keys, cause):
    status, reply = server.ask(route, **keys)
    assert (status, reply["kind"]) == (400, "bad_request")
    assert cause in reply["error"]


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "/api/v1/solve", "{", 400),
        ("POST", "/api/v1/solve", "[]", 400),
        ("POST", "/api/v1/solve", "[" * 100_000, 400),
        ("POST", "/api/v1/solve", " " * (2**20 + 1), 413),
        ("GET", "/api/v1/solve", None, 405),
        ("POST", "/api/v1/unsolve", "{}", 404),
        ("GET", "/page/../app.py", None, 404),
    ],
    ids=range(7),
)
def test_every_refusal_is_json(server, method, path, body, status):
    response = server.fetch(method, path, body)
    assert response.status == status
    assert json.loads(response.data)["error"]


def test_a_remedy_is_worded_for_programs_and_for_people(server):
    status, reply = server.ask("draw", puzzle="." * 16, solution=True)
    assert (status, reply["kind"]) == (422, "several_solutions")
    assert "/api/v1/check shows" in reply["error"]
    assert "the Set screen shows" in reply["plain"]


def test_the_description_has_every_route_with_its_keys(server):
    paths = json.loads(server.fetch("GET", "/api/v1/openapi.json").data)["paths"]
    assert set(paths) == {f"/api/v1/{name}" for name in (*ROUTES, "openapi.json")}
    hint = paths["/api/v1/hint"]["post"]
    request = hint["requestBody"]["content"]["application/json"]["schema"]
    assert request["required"] == ["puzzle"]
    assert request["properties"]["level"] == {"type": "integer"}
    reply = hint["responses"]["200"]["content"]["application/json"]["schema"]
    assert set(reply["properties"]) == {*sudoku.hint(PUZZLE).to_dict(), "slides", "closing"}
    assert json.loads(server.fetch("GET", "/api/v1/rules?size=6").data) == {
        "results": json.loads(json.dumps(sudoku.rules(6)))
    }


def test_a_book_reports_its_progress(server):
    keys = json.dumps({"sections": ["easy:2"], "seed": 1, "page": "A5"})
    response = server.fetch("POST", "/api/v1/book", keys, Accept="application/x-ndjson")
    *reports, book = map(json.loads, response.data.splitlines())
    assert reports[0] == {"stage": "Generating", "done": 0, "total": 2}
    assert b64decode(book["pdf"]) == sudoku.book(**json.loads(keys)).pdf


def test_a_book_takes_every_key_of_a_description_but_fonts_and_translations():
    left_out = BOOK_KEYS.keys() - ROUTES["book"].keywords.keys()
    assert left_out == {"version", "font", "bold_font", "translation"}


def test_a_second_volume_goes_on_from_the_first(server):
    keys = {"count": 2, "seed": 1, "page": "A5", "save_puzzles": True}
    first = server.ask("book", **keys)[1]["saved_puzzles"]
    (file := server.folder / "preface.txt").write_text("Not this")
    _, second = server.ask("book", **keys, exclude=first, first_number=3, preface=str(file))
    both = (first + second["saved_puzzles"]).encode()
    assert len(set(map(str, sudoku.read_all(both)))) == 4
    text = "".join(
        page.extract_text() for page in PdfReader(BytesIO(b64decode(second["pdf"]))).pages
    )
    assert "Puzzle 4" in text
    assert "Not this" not in text
    assert "preface.txt" in text.replace("\n", "")
