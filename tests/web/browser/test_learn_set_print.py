import json
import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import sudoku

SMALL = "1..4.4.3..4.4..2"
EMPTY = json.dumps({"version": 1, "size": 4})


@pytest.mark.on_both
def test_a_solve_is_stepped_through_both_ways(user):
    steps = sudoku.explain(SMALL).steps
    user.open("learn")
    user.page.get_by_label("Paste a puzzle").fill(SMALL)
    user.press("Open", "Next step", "Next step")
    user.sees(steps[1].text)
    user.press("Previous step")
    user.sees(steps[0].text)
    user.audit()
    user.keys.press("End")
    user.sees("The puzzle is solved.")


@pytest.mark.on_both
def test_a_technique_is_read_and_practised(user, server):
    user.open("learn")
    user.page.get_by_label("Find a technique").fill("naked")
    user.audit()
    user.touch(user.page.get_by_role("link", name=re.compile("^Naked Pair")))
    user.sees(server.ask("lesson", technique="naked-pair")[1]["answer"]["text"])
    with user.page.expect_response("**/lesson") as asked:
        user.press("Practise")
    user.sees("Find the Naked Pair")
    exercise = asked.value.json()
    row, column, digit = exercise["answer"]["eliminations"][0]
    right = sudoku.solve(exercise["position"]).solution[(row - 1) * 9 + column - 1]
    user.write(f"r{row}c{column}", right)
    user.sees(f"No: {right} cannot be ruled out")
    user.write(f"r{row}c{column}", str(digit))
    user.sees("Right!")


@pytest.mark.on_both
def test_a_puzzle_is_drawn_made_unique_tried_and_exported(user):
    user.open("set", EMPTY)
    user.sees("288 solutions")
    user.press("Thermometer")
    user.drag("r1c1", "r1c4")
    user.sees("12 solutions")
    user.hears("r2c1", "empty, centre marks 3 4")
    user.press("Killer")
    user.drag("r2c1", "r2c2")
    user.page.get_by_label("Sum", exact=True).fill("5")
    user.keys.press("Enter")
    user.sees("No solution")
    user.audit()
    user.page.get_by_role("switch", name="Thermometer").uncheck()
    user.sees("96 solutions")
    user.page.get_by_role("switch", name="Thermometer").check()
    user.page.get_by_label("Sum", exact=True).fill("7")
    user.keys.press("Enter")
    user.sees("12 solutions")
    user.press("Givens")
    user.write("r3c1", "4")
    user.sees("3 solutions")
    user.press("Add givens", "Add them")
    user.sees("One solution")
    user.hears("r3c1", "given 4.*")
    user.sees(re.compile("Spare, one at a time: .*the 7 cage at r2c1"))
    user.sees(re.compile(r"^\w+ · rated \d\.\d · needs [A-Z].* · pearl \d\.\d$"))

    user.page.reload()
    user.press("Export")
    user.page.get_by_label("Export as").select_option("yaml")
    exported = sudoku.solve(user.downloads("Export"))
    assert exported.status == "unique"
    assert exported.to_dict()["rules"] == [
        {"thermometer": "r1c1 r1c2 r1c3 r1c4"},
        {"killer": {"cells": "r2c1 r2c2", "sum": 7}},
    ]
    user.page.get_by_label("Export as").select_option("png")
    assert user.downloads("Export").startswith(b"\x89PNG")
    user.press("Close", "Play-test")
    user.sees("The digits on a thermometer rise")


def test_a_draft_is_finished_to_a_grade(user):
    user.open("set", json.dumps({"version": 1, "size": 9, "rules": [{"odd": "r1c1"}]}))
    user.press("Add givens")
    user.page.get_by_label("Gentle").check()
    user.press("Add them")
    user.sees(re.compile("^Gentle · rated"))


def test_a_draft_without_a_solution_is_told_its_repairs(user):
    user.open("set", "1324241332414133")
    user.sees("Any one of these leaves one solution: clearing r4c4 or r4c4=2")


def test_a_choice_of_rules_is_listed_and_kept(user):
    options = [{"odd": "r1c1"}, [{"thermometer": "r2c1 r2c2 r2c3"}, {"even": "r4c4"}]]
    user.open("set", json.dumps({"version": 1, "size": 4, "rules": [{"one-of": options}]}))
    user.sees("odd r1c1, or thermometer r2c1…r2c3 and even r4c4")
    user.write("r1c1", "2")
    user.hears("r1c1", "given 2")
    user.press("Export")
    user.page.get_by_label("Export as").select_option("json")
    assert sudoku.solve(user.downloads("Export")).to_dict()["rules"] == [{"any-of": options}]


def test_a_newer_edit_cancels_the_older_search(user):
    held = []
    user.page.route("**/solve", lambda route: held.append(route) if not held else route.continue_())
    with user.page.expect_request("**/solve"):
        user.open("set")
    with user.page.expect_event("requestfailed"):
        user.write("r1c1", "5")
    user.hears("r1c2", "empty, centre marks 1 2 3 4 6 7 8 9")


STROKES = {
    "whole-grid": [],
    "each-cell": [["r2c2"]],
    "border": [["r2c2", "r2c3"]],
    "corner": [["r2c2", "r3c3"]],
    "two-groups": [["r1c1", "r1c2"], ["r5c5", "r5c6"]],
    "groups": [["r1c1", "r1c2"], ["r5c5", "r5c6"]],
    "outside-diagonal": [["r1c2", "r2c3"]],
    "outside-row-or-column": [["r2c6", "r2c5"]],
}


def test_every_rule_of_the_catalogue_can_be_drawn(user):
    """This goes straight to the editor, as so many rules would take a minute by the mouse."""
    user.open("set", json.dumps({"version": 1, "size": 6}))
    user.press(re.compile("^All .* rules"))
    kinds = sudoku.rules(6)
    assert sorted(user.page.locator("dialog b").all_inner_texts()) == sorted(
        kind["title"] for kind in kinds
    )
    drawn = user.page.evaluate(
        """async (strokes) => {
            const { ask } = await import("./page/core/api.js");
            const { Board } = await import("./page/board/board.js");
            const drafts = await import("./page/set/draft.js");
            const { Draft, blankDesign, designOf, documentOf } = drafts;
            const { Editor } = await import("./page/set/editor.js");
            const { cellsIn } = await import("./page/set/placements.js");
            const kinds = await (await import("./page/set/palette.js")).kindsFor(6);
            const { layout } = await Draft.open();
            const found = [];
            for (const kind of kinds) {
                const draft = new Draft(blankDesign(6), layout, new AbortController().signal);
                const editor = new Editor(draft, new Board(layout), kinds);
                await editor.use(kind);
                for (const cells of strokes[kind.placement] ?? [["r2c2", "r2c3", "r2c4", "r2c5"]]) {
                    editor.board.selection.set(cellsIn(cells, 6));
                    await editor.place();
                }
                // A draft that is imported again has the same rule.
                const puzzle = documentOf(designOf(draft.layout, kinds));
                const again = (await ask("board", { puzzle })).document;
                if (JSON.stringify(again) !== JSON.stringify(draft.layout.document))
                    throw kind.name;
                found.push(again.rules[0]);
            }
            return found;
        }""",
        STROKES,
    )
    by_name = {each if isinstance(each, str) else next(iter(each)): each for each in drawn}
    assert list(by_name) == [kind["name"] for kind in kinds]
    assert by_name["arrow"]["arrow"] == {"cells": "r2c3 r2c4 r2c5", "circle": "r2c2"}
    assert by_name["little-killer"]["little-killer"]["cells"] == "r1c2 r2c3 r3c4 r4c5 r5c6"
    assert by_name["quadruple"]["quadruple"]["cells"] == "r2c2 r2c3 r3c2 r3c3"
    assert by_name["sandwich"]["sandwich"]["row"] == 2


def test_a_setter_needs_no_mouse(user):
    user.expects = ["status of 400"]
    user.open("set", EMPTY)
    user.button("Killer").press("Enter")
    for key in ["ArrowDown", "Shift+ArrowRight", "Enter"]:
        user.keys.press(key)
    expect(user.page.get_by_label("Cells", exact=True)).to_have_value("r1c1 r1c2")
    user.keys.press("3")
    user.sees("48 solutions")
    user.keys.press("Control+a")
    user.keys.press("Enter")
    user.sees("more than there are digits")
    user.keys.press("Control+z")
    user.sees("288 solutions")


@pytest.mark.on_both
def test_worksheets_are_previewed_and_downloaded(user):
    user.open("print")
    user.page.get_by_label("Worksheets").check()
    user.page.get_by_label("Title", exact=True).fill("Class <3>")
    user.page.get_by_label("Puzzles", exact=True).fill("5")
    user.sees("A sample")
    expect(user.page.get_by_alt_text("Page 1", exact=True)).to_be_visible()
    user.audit()
    user.press("Make the PDF")
    user.sees("5 puzzles on")
    for name in ("Download the PDF", "Answer key"):
        assert "Class <3>" in PdfReader(BytesIO(user.downloads(name))).pages[0].extract_text()


def test_a_second_volume_avoids_the_first_and_has_a_cover(user):
    user.open("print")
    user.press("Remove section 3", "Remove section 2")
    user.page.get_by_label("Puzzles", exact=True).fill("2")
    user.press("Make the PDF")
    first = user.downloads("Its puzzles")
    file = {"name": "one.jsonl", "mimeType": "text/plain", "buffer": first}
    user.page.get_by_label("Avoid earlier puzzles").set_input_files(file)
    user.page.get_by_text("More options").click()
    user.page.get_by_label("First number").fill("3")
    user.page.get_by_label("Printer").select_option("kdp")
    user.page.get_by_label("Back of the cover").fill("Two more")
    user.press("Make the PDF")
    assert "Two more" in PdfReader(BytesIO(user.downloads("Cover"))).pages[0].extract_text()
    assert len(set(map(str, sudoku.read_all(first + user.downloads("Its puzzles"))))) == 4
    pages = PdfReader(BytesIO(user.downloads("Download the PDF"))).pages
    assert any("Puzzle 4" in page.extract_text() for page in pages)


def test_a_draft_that_the_logic_cannot_finish_is_called_unrated(user):
    unrated = dict.fromkeys(("rating", "grade", "hardest")) | {"unrated": "our logic cannot finish"}
    user.page.route("**/api/v1/rate", lambda route: route.fulfill(body=json.dumps(unrated) + "\n"))
    user.open("set", "1234341221434...")
    user.sees("Not rated: our logic cannot finish")
