"""The formats of setters' programs: f-puzzles, SudokuPad, SudokuMaker and ISS."""

from typing import TYPE_CHECKING

from sudoku.lazy import submodules_of

if TYPE_CHECKING:  # The modules that are loaded at first use.
    from sudoku.formats.setters import fpuzzles, iss, sudokumaker, sudokupad  # noqa: F401
else:
    __getattr__ = submodules_of(__name__)
