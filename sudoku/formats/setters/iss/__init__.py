"""The text and links of Interactive Sudoku Solver (ISS)."""

from typing import TYPE_CHECKING

from sudoku.lazy import submodules_of

if TYPE_CHECKING:  # The modules that are loaded at first use.
    from sudoku.formats.setters.iss import reading, writing  # noqa: F401
else:
    __getattr__ = submodules_of(__name__)
