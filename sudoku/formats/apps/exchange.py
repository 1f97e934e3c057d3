"""Sudoku Exchange's links."""

import re
from urllib.parse import unquote

from sudoku.formats.apps.building import reporting_damage
from sudoku.formats.core import blank_runs
from sudoku.formats.core.cells import Context
from sudoku.model.records import Place, ReadOptions, Record


@reporting_damage("Sudoku Exchange link")
def read_link(link: str, place: Place) -> Record:
    board = unquote(re.findall(r"[?&]s=([^&#\s]*)", link)[0])
    if len(board) < 81 and board.isalnum() and not board.isdecimal():
        board = "".join(map(blank_runs.cells_for, board))
        if len(board) != 81:
            raise ValueError(board)
    cells = board.removesuffix(".") if len(board) == 82 else board
    return Context(place.source, ReadOptions()).record(cells, place.line)
