"""The outline of a set of cells, in cell widths from the grid's top left corner."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from sudoku.drawing.figure import Point

_Corner = tuple[int, int]
_Edge = tuple[_Corner, _Corner]
"""Its start and its direction. The cells lie on its right."""


def outlines(cells: Iterable[int], size: int, inset: float = 0) -> list[list[Point]]:
    """The corners of each closed loop, `inset` inside the cells' edges.

    The first loop starts at the top left corner of the first cell, and sets off to the right.
    """
    edges = _border(cells, size)
    loops = []
    while edges:
        start = min(edges, key=lambda edge: (edge[0][1], edge[0][0], edge[1] != (1, 0)))
        loop = [start]
        while (edge := _following(loop[-1], edges)) != start:
            loop.append(edge)
        edges -= set(loop)
        loops.append(list(_corners(loop, inset)))
    return loops


def _corners(loop: list[_Edge], inset: float) -> Iterator[Point]:
    for (_, (before_x, before_y)), ((x, y), (dx, dy)) in pairwise([loop[-1], *loop]):
        if (dx, dy) != (before_x, before_y):
            yield x - (dy + before_y) * inset, y + (dx + before_x) * inset


def _border(cells: Iterable[int], size: int) -> set[_Edge]:
    inside = {(cell % size, cell // size) for cell in cells}
    sides = (((0, 0), (1, 0)), ((1, 0), (0, 1)), ((1, 1), (-1, 0)), ((0, 1), (0, -1)))
    return {
        ((x + right, y + down), (dx, dy))
        for x, y in inside
        for (right, down), (dx, dy) in sides
        if (x + dy, y - dx) not in inside
    }


def _following(edge: _Edge, edges: set[_Edge]) -> _Edge:
    """Turning right first keeps apart cells that touch only at a corner."""
    (x, y), (dx, dy) = edge
    end = (x + dx, y + dy)
    return next((end, turn) for turn in ((-dy, dx), (dx, dy), (dy, -dx)) if (end, turn) in edges)
