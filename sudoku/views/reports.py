"""What is said when a file has been written."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from sudoku.model.messages import listed
from sudoku.views.view import counted

if TYPE_CHECKING:
    from sudoku.services.books.printing import Printed
    from sudoku.services.converting import Tally


def conversion_report(tally: "Tally") -> Iterator[str]:
    """What was dropped as the user asked."""
    if tally.excluded:
        yield f"Excluded {counted(tally.excluded, 'puzzle')}."
    if tally.duplicates:
        yield f"Dropped {counted(tally.duplicates, 'duplicate')}."


def conversion_warnings(tally: "Tally", format: str) -> Iterator[str]:
    if tally.games_reset:
        yield f"Entries and pencil marks were left out: the {format} format has only the givens."
    if tally.short_of_disguises:
        puzzles = counted(tally.short_of_disguises, "puzzle")
        yield f"The rules allow fewer disguises than were asked for, for {puzzles}."


def book_report(printed: "Printed", files: Sequence[Path]) -> str:
    seed = f", from the seed {printed.seed}" if printed.seed else ""
    puzzles, pages = counted(printed.puzzles, "puzzle"), counted(printed.pages, "page")
    return f"Wrote {listed(files)}: {puzzles} on {pages}{seed}."
