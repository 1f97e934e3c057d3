"""What browsers hold and what links carry. The samples of version 1 must never be changed."""

import json
import re
import zlib
from base64 import urlsafe_b64encode

import pytest
from playwright.sync_api import expect

PREFIX = "sudoku-di/1/"
GAME = "game/1ilo9s8po6yi9"
VERSION_1 = {
    GAME: """{"id": "1ilo9s8po6yi9", "title": "Kept", "grade": "gentle",
        "document": {"version": 1, "size": 4, "puzzle": "1..4.4.3..4.4..2"},
        "cells": [[0,0,0,0],[3,0,0,0],[0,0,0,0],[0,0,0,0],[0,2,6,2],[0,0,0,0],[0,0,0,0],[0,0,0,0],
                  [0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],
        "past": [[[1,[0,0,0,0],[3,0,0,0]]]], "future": [[[2,[0,0,0,0],[2,0,0,0]]]],
        "solved": false, "played": 1798200000000}""",
    "clock/1ilo9s8po6yi9": "3600",
    "preferences": """{"theme": "dark", "conflicts": false, "matching": true, "cleaning": false,
        "fixedMarks": true, "timer": true, "flipped": true, "solver": "auto",
        "generator": "constructive", "grade": "tough", "size": 6, "variant": "killer"}""",
    "draft": """{"version": 1, "size": 4, "title": "Half done",
        "givens": [1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],
        "rules": [{"name": "killer", "values": {"cells": "r2c1 r2c2", "sum": "7"}},
                  {"name": "renban", "values": {"cells": "r4c1 r4c2"}, "off": true}]}""",
    "edits": '[{"size": 4, "givens": [0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2], "rules": []}]',
    "tools": '["renban", "killer", "odd"]',
    "book": """{"kind": "book", "title": "Mine", "subtitle": "Two", "author": "Me", "page": "A4",
        "sections": [{"level": "any", "count": 2, "size": 4, "variant": "diagonal"}],
        "imprint": "2027", "preface": "Hello", "blurb": "Buy", "spine": "0.4in",
        "first_number": "11", "per_page": "2", "symbols": "letters", "language": "de",
        "printer": "kdp", "lesson": "swordfish", "positions": "4", "large_print": true,
        "allow_disguises": true, "seed": "abc"}""",
}
LINK_1 = (
    "eJy1ibEKwyAURf_lzg-JJnTwNzqKQ4kPKkhTNOmg-O-1CaQUkrHc4R7OKXhxTH56QEvCc8k5MHT5scnn5oZvhhRi"
    "aOu3EwqE2c9rut5vkV0TcQmcoE3B5FwLUY4K1VbCyCF8iulonSXT79QdkqILqdP6H7L1DQyKSNc"
)


def store(user, values, prefix=PREFIX):
    """From an empty page at the server's address, so that ours has not yet run."""
    user.page.route("**/book", lambda route: None)  # No test here needs to wait for a sample.
    empty = '<link rel="icon" href="data:,">'
    user.page.route("**/empty", lambda route: route.fulfill(body=empty, content_type="text/html"))
    user.page.goto(f"{user.address}empty")
    for key, text in values.items():
        user.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [prefix + key, text])


def stored(user):
    return user.page.evaluate("({...localStorage})")


def holds(user, **values):
    for label, value in values.items():
        expect(user.page.get_by_label(label.replace("_", " "), exact=True)).to_have_value(value)


def test_all_that_version_1_stores_opens_whole(user):
    store(user, VERSION_1)
    user.open()
    expect(user.page.locator(".names")).to_have_text("KeptGentle · 4×4 · Classic")
    expect(user.page.get_by_role("timer")).to_contain_text("1:00:")
    user.hears("r2c1", "empty, corner marks 2, centre marks 2 3, red")
    user.press("Redo")
    user.hears("r1c3", "2")
    user.press("Undo", "Undo")
    user.hears("r1c2", "empty")
    user.press("Settings")
    holds(user, Theme="dark", Solver="auto", Generator="constructive")
    assert [each.is_checked() for each in user.page.get_by_role("switch").all()] == [
        *(False, True, False, True, True, True)
    ]
    user.press("Close", "New")
    holds(user, Size="6", Variant="killer")
    expect(user.page.get_by_label("Tough")).to_be_checked()

    user.open("set")
    holds(user, Title="Half done")
    user.hears("r1c1", "given 1")
    expect(user.page.get_by_role("switch", name="Killer r2c1 r2c2 · sum 7")).to_be_checked()
    expect(user.page.get_by_role("switch", name="Renban r4c1 r4c2")).not_to_be_checked()
    user.press("Odd", "Undo")
    user.hears("r4c4", "given 2")

    with user.page.expect_request("**/book") as sample:
        user.open("print")
    kept, asked = json.loads(VERSION_1["book"]), sample.value.post_data_json
    same = ["title", "subtitle", "author", "page", "imprint", "preface", "symbols", "language"]
    assert all(asked[key] == kept[key] for key in [*same, "large_print", "allow_disguises", "seed"])
    assert asked["sections"] == [{"level": "any", "count": 2, "size": 4, "variants": ["diagonal"]}]
    holds(user, First_number="11", To_a_page="2", Back_of_the_cover="Buy", Spine="0.4in")
    expect(user.page.get_by_label("Printer")).to_have_value("kdp")
    user.page.get_by_label("Lesson").check()
    holds(user, Technique="swordfish", Positions="4")
    assert stored(user).keys() == {PREFIX + key for key in VERSION_1}
    expect(user.page.locator(".banner")).to_have_count(0)


def test_a_game_is_resumed_even_if_the_server_spells_its_document_anew(user):
    rules = '"rules": [{"odd": ["r1c1"]}], '
    store(user, {GAME: VERSION_1[GAME].replace('"size"', rules + '"size"')})
    user.open()
    user.hears("r1c2", "3.*")


def test_a_link_of_version_1_opens_whole(user):
    user.open(f"play?link={LINK_1}")
    expect(user.page.locator("h1")).to_have_text("Shared")
    user.sees("odd")
    user.hears("r1c1", "given 1")
    user.hears("r1c2", "3")
    user.hears("r2c1", "empty, corner marks 2, centre marks 2 3, red")


def test_a_newer_or_damaged_link_says_so(user):
    for linked, words in [
        ({"version": 2, "grid": []}, "from a newer sudoku-di"),
        ({"version": 1, "puzzle": "1..4.4.3..4.4..2", "cells": [[3, 0, 0, 0]]}, "is damaged"),
        ({"version": 3}, "from a newer sudoku-di"),
        ({"puzzle": "1..4.4.3..4.4..2"}, "is damaged"),
    ]:
        packed = urlsafe_b64encode(zlib.compress(json.dumps(linked).encode()))
        user.open(f"play?link={packed.decode().rstrip('=')}")
        user.sees(words)


DAMAGED = {
    "cut short": {key: text[:-1] for key, text in VERSION_1.items()} | {"clock/1ilo9s8po6yi9": ""},
    "of another shape": {
        GAME: VERSION_1[GAME].replace("[[[1,", "[[[99,"),
        "clock/1ilo9s8po6yi9": '"an hour"',
        "preferences": '{"size": "six"}',
        "draft": VERSION_1["draft"].replace("killer", "a-newer-rule"),
        "edits": "[7]",
        "tools": '{"0": "odd"}',
        "book": '{"sections": [{"level": "any"}]}',
    },
}


@pytest.mark.parametrize("damaged", DAMAGED.values(), ids=DAMAGED)
def test_what_cannot_be_read_is_set_aside_and_offered(user, damaged):
    user.expects = ["status of 400"]
    store(user, damaged)
    user.open("play", "1..4.4.3..4.4..2")
    user.write("r1c2", "3")
    user.open("set")
    user.write("r1c1", "5")
    user.hears("r1c1", "given 5")
    user.open("print")
    user.page.get_by_label("Worksheets").check()
    user.page.reload()
    user.sees("Some saved data cannot be read")
    user.audit()
    offered = json.loads(user.downloads("Download it"))
    assert {re.sub(r".*unreadable/\d+/", "", key): text for key, text in offered.items()} == damaged
    user.press("Delete it")
    assert not offered.keys() & stored(user).keys()


def test_a_game_that_the_server_cannot_read_does_not_block_play(user):
    user.expects = ["status of 400"]
    newer = VERSION_1[GAME].replace('"version": 1', '"version": 2')
    store(user, {GAME: newer})
    user.open()
    user.sees("Moderate · 9×9")
    user.sees("cannot be read (game)")
    assert newer in stored(user).values()


def test_what_cannot_be_moved_is_not_overwritten(user):
    store(user, {"preferences": "{" * 1000})
    user.fill_storage()
    user.open("learn")
    user.sees("cannot be read (preferences)")
    user.press("Settings")
    user.page.get_by_label("Show conflicts").uncheck()
    user.sees("storage is full")
    assert stored(user)[PREFIX + "preferences"] == "{" * 1000


def test_the_data_of_a_newer_version_is_left_alone(user):
    store(user, VERSION_1, "sudoku-di/2/")
    user.open("play", "1..4.4.3..4.4..2")
    user.sees("A newer sudoku-di has saved work")
    user.write("r1c3", "2")
    assert stored(user).items() >= {(f"sudoku-di/2/{k}", text) for k, text in VERSION_1.items()}
