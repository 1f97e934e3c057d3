import random
import subprocess
import sys
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path as FilePath
from xml.etree import ElementTree

import pypdfium2
import pytest
import reportlab
from PIL import Image, ImageChops, ImageFilter

from features.steps.pdf_pages import Pdf
from sudoku.drawing.cell_outlines import outlines
from sudoku.drawing.figure import Circle, Path, Text
from sudoku.drawing.grid import draw_scene
from sudoku.drawing.pen import Pen
from sudoku.drawing.pictures import figure_of, picture
from sudoku.drawing.scene import Scene
from sudoku.drawing.walkthrough import walk_html
from sudoku.model.digits import grid_of
from sudoku.model.errors import InputError
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.rules import Rules
from sudoku.model.step import Candidate, Chain, Claim, Link, Step
from sudoku.model.variants import cells, dots, houses, lines, sums

SMALL = Puzzle(Rules(4), grid_of("1.....2..3.....4"))
AWKWARD_TITLE = "<b>R&D</b> «Été» Судоку"
VISIBLE_RULES = [
    houses.Diagonal(),
    houses.ExtraRegion((7, 8, 13, 14)),
    sums.Killer((0, 1, 6), 9),
    sums.Arrow((3, 4), (2,)),
    sums.Arrow((16, 17), (9, 10)),
    sums.LittleKiller((1, 6), 7),
    lines.Thermometer((12, 18, 25)),
    lines.Palindrome((30, 31, 32)),
    lines.Between((33, 34, 35)),
    lines.Renban((19, 20)),
    lines.Whispers((21, 22)),
    lines.RegionSum((26, 27)),
    dots.Difference((4, 5)),
    dots.Ratio((4, 5)),
    dots.Ratio((5, 11), 3),
    dots.XV((23, 29), 5),
    cells.Odd((24,)),
    cells.Even((24,)),
    cells.Minimum((28,)),
    cells.Maximum((28,)),
    cells.Quadruple((14, 15, 20, 21), (1, 2, 3)),
]


def blank(*constraints):
    return Scene(Puzzle(Rules(6, constraints=constraints), (0,) * 36))


def shapes_of(scene):
    """The grid alone, with cells 100 points wide."""
    pen = Pen(scene.puzzle.rules.size, 0, 0, 100)
    draw_scene(pen, scene)
    return pen.shapes


def cell_at(x, y):
    return int(y // 100) * 4 + int(x // 100)


def test_outlines_enclose_exactly_their_cells():
    chance = random.Random(1)
    for _ in range(200):
        chosen = set(chance.sample(range(25), chance.randint(1, 24)))
        loops = outlines(chosen, 5, inset=0.1)
        sides = [side for loop in loops for side in zip(loop, [*loop[1:], loop[0]], strict=True)]
        for cell in range(25):
            x, y = cell % 5 + 0.5, cell // 5 + 0.5
            crossed = sum(a[0] > x and (a[1] < y) != (b[1] < y) for a, b in sides)
            assert crossed % 2 == (cell in chosen)


def test_every_visible_rule_looks_different():
    drawings = [shapes_of(blank()), *(shapes_of(blank(rule)) for rule in VISIBLE_RULES)]
    assert len(set(map(repr, drawings))) == len(VISIBLE_RULES) + 1


def test_png_and_pdf_show_the_same_picture():
    scene = blank(*VISIBLE_RULES)
    png = Image.open(BytesIO(picture(scene, "png"))).convert("L")
    pdf = pypdfium2.PdfDocument(picture(scene, "pdf"))[0].render(scale=2).to_pil().convert("L")
    grid = (0, 0, png.width, png.width)
    blurred = [image.crop(grid).filter(ImageFilter.GaussianBlur(3)) for image in (png, pdf)]
    assert png.getextrema() == (0, 255)
    assert ImageChops.difference(*blurred).getextrema()[1] < 40


def test_givens_entries_and_pencil_marks_differ_without_colour():
    scene = Scene(SMALL, entries=grid_of(".2" + "." * 14), marks=[0, 0, 0b1100] + [0] * 13)
    written = [
        (cell_at(text.x, text.y), text.text, text.bold, text.size > 50)
        for text in shapes_of(scene)
        if isinstance(text, Text)
    ]
    assert sorted(written)[:4] == [
        (0, "1", True, True),
        (1, "2", False, True),
        (2, "3", False, False),
        (2, "4", False, False),
    ]


def test_a_chain_has_an_arrow_for_each_link_and_strikes_what_it_removes():
    claims = [Claim((1,), 4, False), Claim((4,), 4, True), Claim((8,), 4, False)]
    chain = Chain(claims[0], (Link((claims[0],), claims[1]), Link((claims[1],), claims[2])))
    step = Step("any", 1, eliminations=(Candidate(10, 1),), chains=(chain,))
    scene = Scene(SMALL, marks=Position(SMALL).masks, step=step)
    strokes = [shape for shape in shapes_of(scene) if isinstance(shape, Path) and not shape.closed]
    arrows = [
        (cell_at(*path.points[0]), cell_at(*path.points[-1]), bool(path.stroke.dash))
        for path in strokes
        if len(path.points) > 2
    ]
    assert arrows == [(1, 4, False), (4, 8, True)]
    assert [cell_at(*path.points[0]) for path in strokes if path.stroke.round] == [10]
    key = {shape.text for shape in figure_of(scene).shapes if isinstance(shape, Text)}
    assert key >= {"suppose false", "then true", "then false", "removed"}


def test_a_pattern_rings_only_its_own_candidates():
    step = Step("any", 1, cells=(1, 2), digits=(2,))
    shapes = shapes_of(Scene(SMALL, marks=Position(SMALL).masks, step=step))
    assert [cell_at(ring.x, ring.y) for ring in shapes if isinstance(ring, Circle)] == [1]


def test_svg_is_well_formed_whatever_the_title():
    drawn = picture(Scene(SMALL, title="]]>\x00\x1b\udc80 '\" 数独"), "svg")
    assert ElementTree.fromstring(drawn).find(".//{*}text").text == "]]> '\" 数独"


def test_svg_needs_no_other_package():
    script = (
        "import sys; sys.modules.update(reportlab=None, PIL=None)\n"
        "from sudoku.drawing.pictures import Scene, picture\n"
        "from sudoku.model.puzzle import Puzzle, Rules\n"
        "print(picture(Scene(Puzzle(Rules(4), [1] * 16)), 'svg').count(b'>1<'))"
    )
    root = FilePath(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root).strip() == b"16"


def test_a_long_title_wraps_within_the_picture():
    (page,) = Pdf(picture(Scene(SMALL, title="W" * 30 + " wide " * 9), "pdf")).pages
    assert max(char["x1"] for char in page.chars) < page.width
    assert page.extract_text().count("W") == 30


@pytest.mark.parametrize("form", ["png", "pdf"])
def test_the_users_font_is_held_to_its_own_characters(form):
    latin_only = FilePath(reportlab.__file__).parent / "fonts" / "Vera.ttf"
    assert picture(Scene(SMALL, title="Été"), form, latin_only) != picture(
        Scene(SMALL, title="Été"), form
    )
    with pytest.raises(InputError, match=r"Vera.ttf has no 'С' \(U\+0421"):
        picture(Scene(SMALL, title="Судоку"), form, latin_only)


@pytest.mark.parametrize("data", [b"", b"OTTO" + bytes(99), b"\0\1\0\0\0\x09damaged"])
def test_a_file_that_is_no_truetype_font_is_refused(tmp_path, data):
    (tmp_path / "my.ttf").write_bytes(data)
    with pytest.raises(InputError, match=r"my\.ttf cannot be embedded"):
        picture(Scene(SMALL), "pdf", tmp_path / "my.ttf")


def test_the_walk_keeps_text_as_text_and_links_only_to_itself():
    tags, texts = [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = texts.append
    stops = [(Scene(SMALL), "<i>one", "1 < 2 <script>"), (Scene(SMALL), "two", "")]
    parser.feed(walk_html(AWKWARD_TITLE, stops))
    names = [tag for tag, _ in tags]
    assert {AWKWARD_TITLE, "<i>one", "1 < 2 <script>"} <= set(texts)
    assert names.count("svg") == 2 and not {"b", "i", "script", "img"} & set(names)
    targets = {f"#{attributes['id']}" for _, attributes in tags if "id" in attributes}
    assert {attributes["href"] for tag, attributes in tags if tag == "a"} == targets
