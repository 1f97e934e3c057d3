import json
import re

import pytest
from playwright.sync_api import expect

import sudoku

SMALL = "1..4.4.3..4.4..2"  # Its solution is 1324 2413 3241 4132.
NINE = ".....3.9.....7.213....5.6...962..38....61.72.1........3.9...8...5.......7.1.65..."


@pytest.mark.on_both
def test_a_game_from_the_first_mark_to_the_finish(user):
    user.open("play", SMALL)
    user.drag("r1c2", "r1c3")
    user.press("Corner", "3", "Centre", "2", "Colour", "red", "Digit")
    user.hears("r1c3", "empty, corner marks 3, centre marks 2, red")
    user.press("Undo", "Undo", "Redo")
    user.hears("r1c3", "empty, corner marks 3, centre marks 2")

    user.write("r2c1", "4")
    user.hears("r2c1", "4, in conflict")
    user.press("Check")
    user.sees("1 entry is wrong")
    user.hears("r1c2", "empty, corner marks 3, centre marks 2, wrong")
    user.audit()
    user.press("Rub out", "Fill marks")
    user.hears("r1c2", "empty, corner marks 3, centre marks 2 3")

    user.write("r1c3", "2")
    user.hears("r1c2", "empty, corner marks 3, centre marks 3")
    for entry in ["r1c2=3", "r2c1=2", "r2c3=1", "r3c1=3", "r3c2=2", "r3c4=1", "r4c2=1", "r4c3=1"]:
        user.write(*entry.split("="))
    user.sees("Not quite")
    user.press("3")
    user.sees("Solved!")


@pytest.mark.on_both
def test_a_hint_opens_in_three_stages_and_is_applied(user):
    (step,) = sudoku.hint(NINE).steps
    ((row, column, digit),) = step.placements
    cell = f"r{row}c{column}"
    user.open("play", NINE)
    user.write(cell, "Corner", str(digit % 9 + 1))  # As a list of candidates, this would be wrong.
    user.press("Hint")
    user.sees(sudoku.hint(NINE, level=1).steps[0].text)
    user.hears(cell, ".*pointed out")
    user.press("Name the technique", "Show the deduction")
    user.sees(step.text)
    expect(user.page.locator(".picture .inked")).to_be_visible()
    user.audit()
    user.press("Apply")
    user.hears(cell, digit)
    user.write("r9c9", "More", "Reveal the selected cell", "Apply")
    user.hears("r9c9", sudoku.solve(NINE).solution[-1])


@pytest.mark.on_both
def test_games_start_from_today_a_grade_a_paste_and_a_file(user):
    user.expects = ["status of 400"]
    user.open()
    user.sees("Moderate · 9×9")
    user.press("New")
    user.page.get_by_label("Gentle").check()
    user.page.get_by_label("Size").select_option("6")
    user.page.get_by_label("Variant").select_option("killer")
    user.audit()
    user.press("Start")
    user.sees("The digits in a cage do not repeat")

    user.press("New")
    user.page.get_by_label("Paste a puzzle").fill("1234 and no more")
    user.press("Open")
    expect(user.page.get_by_role("alert")).to_contain_text("puzzle")
    expect(user.page.locator("h1")).to_have_text("Killer sudoku")

    title = "<img src=x onerror=alert(1)> & co"
    documents = [{"version": 1, "title": name, "puzzle": SMALL} for name in ("First", title)]
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(documents).encode()}
    user.page.get_by_label("File").set_input_files(file)
    user.page.get_by_label("Which one?").select_option("1")
    user.press("Open it")
    expect(user.page.locator("h1")).to_have_text(title)
    user.press("New", re.compile("^Killer sudoku"))
    user.sees("Gentle · 6×6")


@pytest.mark.on_both
def test_a_photo_is_corrected_before_play(user):
    picture = {"name": "a.png", "mimeType": "image/png", "buffer": sudoku.draw(NINE, format="png")}
    user.open("play", SMALL)
    user.press("New")
    user.page.get_by_label("Photo").set_input_files(picture)
    user.sees("it has exactly one solution")
    expect(user.page.get_by_alt_text("Your photo")).to_be_visible()
    user.write("r1c1", "9")
    user.sees("it has no solution")
    user.press(sudoku.solve(NINE).solution[0], "Given ↔ entry", "Use this")
    expect(user.page.locator("dialog")).to_have_count(0)
    user.hears("r1c1", sudoku.solve(NINE).solution[0])
    user.hears("r1c6", "given 3")


@pytest.mark.on_both
def test_a_game_survives_a_reload_and_travels_by_link(user):
    user.open("play", SMALL)
    user.write("r1c2", "3")
    user.write("r2c1", "Corner", "2")
    user.page.reload()
    user.hears("r2c1", "empty, corner marks 2")

    first, user.page = user.page, user.context.new_page()
    user.open()
    user.write("r4c2", "1")
    user.page = first
    user.hears("r4c2", "1")
    user.press("Undo", "More", "Share and export")
    link = user.page.get_by_label("Link to this position").input_value()
    user.page.evaluate("localStorage.clear()")
    user.page = user.context.new_page()
    user.page.goto(link)
    user.hears("r1c2", "3")
    user.hears("r2c1", "empty, corner marks 2")
    user.hears("r4c2", "empty")
    user.page.goto(link[:-20])
    user.sees("This link is damaged")


def test_a_link_for_another_program_says_what_it_leaves_out_and_opens_again(user):
    user.open("play", NINE)
    user.write("r1c1", "2", "More", "Share and export")
    user.page.get_by_label("Export as").select_option("iss-link")
    user.press("Export")
    user.sees("Entries and pencil marks were left out")
    link = user.page.get_by_label("Interactive Sudoku Solver link").input_value()
    user.open("set", link)
    user.hears("r1c6", "given 3.*")


def test_the_keyboard_alone_will_do(user):
    def type_keys(keys):
        for key in keys.split():
            user.keys.press(key)

    user.open("play", SMALL)
    user.hears("r1c1", "given 1")
    type_keys("ArrowRight d Shift+ArrowRight Shift+Digit2 Control+Digit3 Control+Shift+Digit4")
    user.hears("r1c3", "empty, corner marks 2, centre marks 3, yellow")
    type_keys(". v Delete")
    user.hears("r1c2", "empty, centre marks 2")
    type_keys("Control+z [ ] Space ArrowUp 3")
    user.hears("r1c2", "empty, centre marks 2, yellow")
    user.hears("r4c3", "3")
    expect(user.cell("r4c3")).to_be_focused()
    type_keys("Enter")
    user.sees("1 mistake")
    type_keys("Control+a c Backspace Escape")
    for stage in "123":
        type_keys("?")
        user.sees(f"Hint {stage} of 3")
    type_keys("Enter Enter")
    user.sees("7 cells to go")
    type_keys("p")
    expect(user.cell("r1c1")).to_be_hidden()


def test_the_settings_choose_the_help_and_the_algorithms(user):
    user.open("play", SMALL)
    user.write("r1c2", "1")
    user.press("Settings")
    user.page.get_by_label("Show conflicts").uncheck()
    user.page.get_by_label("Show the timer").uncheck()
    expect(user.page.get_by_label("Solver")).to_contain_text("auto (from config.yaml)")
    user.page.get_by_label("Generator").select_option("constructive")
    user.audit()
    user.press("Close", "New")
    user.hears("r1c2", "1")
    expect(user.page.get_by_role("timer")).to_be_hidden()
    user.page.get_by_label("Size").select_option("4")
    with user.page.expect_response("**/generate") as made:
        user.press("Start")
    assert made.value.json()["algorithm"] == "constructive"


def test_a_stopped_server_and_full_storage_lose_no_game(user, serve):
    user.expects = ["ERR_CONNECTION"]
    with serve() as server, user.page.expect_request_finished(lambda it: "solve" in it.url):
        user.address = server.address
        user.open("play", SMALL)
        user.hears("r1c2", "empty")
        user.page.wait_for_load_state("networkidle")
    user.write("r1c2", "3", "Hint")
    user.sees("The server does not answer")
    user.press("Check")
    user.sees("No mistakes so far")

    with serve("--port", str(server.place.port)):
        user.page.reload()
        user.hears("r1c2", "3")
        user.fill_storage()
        user.write("r1c3", "2")
        user.sees("storage is full")
        user.open("learn")
        user.sees("Techniques")
        user.open("play")
        user.hears("r1c3", "2")


@pytest.mark.on_both
def test_the_player_is_one_file_that_needs_no_server(user, cli, tmp_path):
    title = "</script><b>Mine"
    cli("draw", ".324241332414132", "--title", title, "--output", "play.html")
    requests = []
    user.page.on("request", lambda request: requests.append(request.url))
    user.page.goto((tmp_path / "play.html").as_uri())
    expect(user.page.locator("h1")).to_have_text(title)
    user.write("r1c1", "1")
    user.sees("Solved!")
    assert len([url for url in requests if not url.startswith("data:")]) == 1
