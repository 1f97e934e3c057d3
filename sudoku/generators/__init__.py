"""Generating algorithms, one to a file."""

from typing import TYPE_CHECKING

from sudoku.lazy import submodules_of

if TYPE_CHECKING:  # The modules that containers.py names.
    from sudoku.generators import constructive, genetic, jigsaw, killer, removal  # noqa: F401
    from sudoku.generators import drawn as drawn
    from sudoku.generators import steering as steering
    from sudoku.generators import vicinity as vicinity
else:
    __getattr__ = submodules_of(__name__)
