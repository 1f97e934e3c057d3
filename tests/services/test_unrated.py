"""A variant that the logic cannot finish has no difficulty, wherever it is shown."""

import csv
import io

import pytest

import sudoku
from features.steps.pdf_pages import Pdf
from sudoku.formats.datasets import describe, text_of
from sudoku.logic.rater import ScaleRater
from sudoku.model.results import Rating

KILLER = {"size": 6, "variants": ["killer"], "seed": 1}


@pytest.fixture
def novice():
    """A toolkit that knows only the first two techniques."""
    toolkit = sudoku.Toolkit()
    toolkit.container.techniques.override(toolkit.container.techniques()[:2])
    return toolkit


def test_a_generated_one_has_no_rating(novice):
    made = novice.generate(rate=True, **KILLER)
    assert (made.rating, made.difficulty) == (None, None)
    assert made.to_dict().items() >= {"rating": None, "difficulty": None}.items()
    assert sudoku.generate(rate=True, **KILLER).difficulty


def test_a_data_set_keeps_its_columns(novice):
    generating = novice.container.generating()
    order = generating.order(2, rate=True, **KILLER)
    table = b"".join(text_of(generating.batches(order), "csv", describe(order, "removal")))
    rows = list(csv.DictReader(io.StringIO(table.decode())))
    assert [(row["rating"], row["difficulty"]) for row in rows] == [("", "")] * 2


def test_what_the_first_scale_leaves_is_rated_with_every_technique():
    class Baffled(ScaleRater):
        def rate(self, puzzle, ceiling=None, budget=None):
            return Rating(9.5, None, frozenset(), solved=False)

    toolkit = sudoku.Toolkit()
    toolkit.container.first_scale_rater.override(Baffled([]))
    made = toolkit.generate(rating="9.0-20", timeout=10, **KILLER)
    assert made.rating == sudoku.rate(made.puzzle).rating < 9.5


def test_a_book_prints_it_without_a_level(novice):
    killer = sudoku.generate(**KILLER).puzzle
    easy = sudoku.generate(size=6, clues=30, seed=2).puzzle
    text = Pdf(novice.book([killer, easy]).pdf).text().lower()
    assert "killer" in text and "easy" in text
    assert not any(word in text for word in ("diabolical", "extreme", "2 easy puzzles"))


@pytest.mark.parametrize("section", ["diabolical:1", "extreme:1", "1.0-20:1"])
def test_no_section_of_a_level_takes_it(novice, section):
    with pytest.raises(sudoku.InputError, match="only 0"):
        novice.book([sudoku.generate(**KILLER).puzzle], sections=[section])
