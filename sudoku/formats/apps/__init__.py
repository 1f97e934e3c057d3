"""The links, codes and saved games of other programs, one program to a file."""

from typing import TYPE_CHECKING

from sudoku.lazy import submodules_of

if TYPE_CHECKING:  # The modules that are loaded at first use.
    from sudoku.formats.apps import (  # noqa: F401
        cage_map,
        coach,
        colon_killer,
        exchange,
        gnome,
        ipuz,
        ksudoku,
        libresudoku,
        opensudoku,
        puzzlink,
        sdku,
        solo,
        sudokuwiki,
        unread,
    )
else:
    __getattr__ = submodules_of(__name__)
