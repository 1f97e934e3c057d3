"""Making a book: from what the user asks for to the bytes of its files.

`keys` and `description` read the user's values, and `order` gathers them in a `BookOrder`.
`printing` has the service. It fills `sections` with `puzzles`, or a lesson with positions, and
hands them to `sudoku.drawing.book` for layout.
"""

from typing import TYPE_CHECKING

from sudoku.lazy import submodules_of

if TYPE_CHECKING:  # The modules that containers.py names.
    from sudoku.services.books import printing  # noqa: F401
else:
    __getattr__ = submodules_of(__name__)
