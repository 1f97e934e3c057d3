"""The values that keywords may take, for a front end that offers them in menus."""

from collections.abc import Iterable

from sudoku.drawing.book.contents import PER_PAGE
from sudoku.drawing.book.printers import PRINTERS
from sudoku.drawing.language import language_codes
from sudoku.formats.writing import FORMATS, format_for
from sudoku.model.grades import Grade
from sudoku.model.request import Symmetry
from sudoku.model.rules import SIZES
from sudoku.model.variants.catalogue import WHOLE_GRID
from sudoku.views.view import Fields


def choice_fields(layouts: Iterable[str]) -> Fields:
    """`layouts` names the variants that are drawn afresh for each puzzle."""
    return {
        "grades": list(Grade),
        "sizes": list(SIZES),
        "variants": [*layouts, *WHOLE_GRID],
        "symmetries": list(Symmetry),
        "formats": {name: _suffix(name) for name in FORMATS if name != "parquet"},
        "per_page": PER_PAGE,
        "languages": language_codes(),
        "printers": {key: printer.name for key, printer in PRINTERS.items()},
    }


def _suffix(format: str) -> str:
    return f".{format}" if format_for(f"puzzle.{format}") == format else ".txt"
