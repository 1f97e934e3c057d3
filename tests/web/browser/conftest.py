"""The page in Chromium, at the size of a desktop and of a phone."""

import os
import re
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect, sync_playwright

from sudoku.bootstrap import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
IS_REQUIRED = bool(os.environ.get("SUDOKU_DI_REQUIRE_BROWSER"))
DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 760}, "color_scheme": "light"},
    "phone": {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark", "has_touch": True},
}


class User:
    """Someone at the page, with a mouse or with a finger. Cells are named as in `r3c4`."""

    def __init__(self, context, address, by_touch):
        self.context, self.address, self.by_touch = context, address, by_touch
        self.page = context.new_page()
        self.keys = self.page.keyboard

    def open(self, screen="", puzzle=None):
        self.page.goto(f"{self.address}#{screen}" + (f"?puzzle={quote(puzzle)}" if puzzle else ""))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str)).last

    def press(self, *names):
        for name in names:
            self.touch(self.button(name))

    def touch(self, element):
        element.tap() if self.by_touch else element.click()

    def cell(self, name):
        label = "Row {} column {},".format(*re.findall(r"\d+", name))
        return self.page.locator(f'[role=gridcell][aria-label^="{label}"]').last

    def write(self, name, *keys):
        """Select a cell, and press buttons such as a mode and a digit."""
        self.touch(self.cell(name))
        self.press(*keys)

    def drag(self, *names):
        self.cell(names[0]).scroll_into_view_if_needed()
        boxes = [self.cell(name).bounding_box() for name in names]
        points = [{"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes]
        if self.by_touch:
            screen = self.context.new_cdp_session(self.page)
            kinds = ["touchStart", *["touchMove"] * len(points[1:]), "touchEnd"]
            for kind, touches in zip(kinds, [*([each] for each in points), []], strict=True):
                screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
            return
        self.page.mouse.move(**points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(**point)
        self.page.mouse.up()

    def hears(self, name, words):
        """All that a screen reader says of a cell, after its place."""
        label = re.compile(rf"^Row \d+ column \d+, {words}$")
        expect(self.cell(name)).to_have_attribute("aria-label", label)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def downloads(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.path().read_bytes()

    def fill_storage(self):
        self.page.evaluate("""() => {
            for (let size = 1 << 22, n = 0; size; n++)
                try { localStorage[n] = "x".repeat(size) } catch { size >>= 1 }
        }""")

    def audit(self):
        """Nothing is wider than the window, and axe-core finds nothing serious."""
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if AXE.exists() or IS_REQUIRED:
            if not self.page.evaluate("'axe' in window"):
                self.page.evaluate(AXE.read_text("utf-8"))
            found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            serious = [each for each in found if each["impact"] in ("serious", "critical")]
            assert not [(each["id"], each["nodes"][0]["html"]) for each in serious]


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("SUDOKU_DI_BROWSER") or next(filter(None, map(shutil.which, names)), None)
    if not path:
        leave = pytest.fail if IS_REQUIRED else pytest.skip
        leave("the browser tests were skipped: install Chromium, or set SUDOKU_DI_BROWSER")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def device():
    return "desktop"


@pytest.fixture
def user(browser, server, device):
    """A test fails on any error in the console, but for the failed requests that it `expects`."""
    with browser.new_context(**DEVICES[device], reduced_motion="reduce") as context:
        errors = []
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda event: errors.append(event.error.stack))
        user = User(context, server.address, by_touch=device == "phone")
        user.expects = ()
        yield user
        assert not [each for each in errors if not any(part in each for part in user.expects)]


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("on_both"):
        metafunc.parametrize("device", DEVICES)
