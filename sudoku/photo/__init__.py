"""From a photo or a screenshot to a puzzle. Needs the `photo` extra.

Start at `scanner`, then `reading`. docs/photos.md says which module does each stage.
"""

from typing import TYPE_CHECKING

from sudoku.lazy import submodules_of

if TYPE_CHECKING:  # The modules that containers.py names.
    from sudoku.photo import reader, scanner  # noqa: F401
else:
    __getattr__ = submodules_of(__name__)
