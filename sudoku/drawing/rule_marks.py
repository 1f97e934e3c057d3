"""The marks by which rules show on the grid, in the shapes that players are used to."""

from collections.abc import Iterable
from itertools import pairwise
from math import cos, pi, sin

from sudoku.drawing.cell_outlines import outlines
from sudoku.drawing.figure import BLACK, WHITE, Stroke
from sudoku.drawing.outside_clues import diamond, draw_outside
from sudoku.drawing.pen import Pen, arrowhead, towards
from sudoku.model.marks import (
    THIN_LINE,
    BorderMark,
    CageMark,
    CellMark,
    DiagonalMark,
    LineMark,
    Mark,
    OutsideMark,
    ShadeMark,
)

_LABEL_SIZE = 0.27

_SHADES = ("#dedede", "#cfe3f5", "#f7e7bd", "#d3ebcd", "#ecd3e8", "#c4c4c4", "#fbd9c9")
_THIN = Stroke(THIN_LINE.colour, THIN_LINE.width, round=True)
_FINE = Stroke(BLACK, 0.022)
_CAGE = Stroke("#222222", 0.02, dash=0.075)
_CAGE_INSET, _INNER_CAGE_INSET = 0.095, 0.33
_RING = 0.39
_SHAPE_GREY = "#d0d0d0"


def draw_shades(pen: Pen, marks: Iterable[Mark]) -> None:
    for mark in marks:
        if isinstance(mark, ShadeMark):
            pen.tint(mark.cells, _SHADES[mark.group % len(_SHADES)])
        elif isinstance(mark, CellMark) and mark.shape == "tint" and mark.colour:
            pen.tint(mark.cells, mark.colour)


def draw_under_grid(pen: Pen, marks: list[Mark]) -> None:
    lines = [mark for mark in marks if isinstance(mark, LineMark)]
    for line in sorted(lines, key=lambda line: -line.style.width):
        _line(pen, line)
    for mark in marks:
        if isinstance(mark, DiagonalMark):
            top, bottom = (0, pen.size) if mark.falling else (pen.size, 0)
            pen.line([(top, 0), (bottom, pen.size)], Stroke("#b0b0b0", 0.035))
        elif isinstance(mark, CellMark):
            _cell_shape(pen, mark)


def draw_over_grid(pen: Pen, marks: list[Mark]) -> None:
    _cages(pen, list(dict.fromkeys(mark for mark in marks if isinstance(mark, CageMark))))
    _badges(pen, marks)
    corners: dict[int, list[str]] = {}
    spots: dict[tuple[int, int], list[OutsideMark]] = {}
    for mark in dict.fromkeys(marks):
        match mark:
            case BorderMark():
                _border(pen, mark)
            case CellMark(cells, label=label) if label:
                corners.setdefault(cells[0], []).append(label)
            case OutsideMark(row, column):
                spots.setdefault((row, column), []).append(mark)
    for cell, labels in corners.items():
        x, y = pen.centre(cell)
        pen.text((x + 0.38, y + 0.29), " ".join(labels), 0.22, bold=True, anchor="end")
    for clues in spots.values():
        draw_outside(pen, clues)


def _badges(pen: Pen, marks: list[Mark]) -> None:
    """A line's letter goes between its first two cells that have no dot or other letter there."""
    taken = {pen.centre(*mark.cells) for mark in marks if isinstance(mark, BorderMark)}
    for line in marks:
        if not isinstance(line, LineMark) or not line.badge:
            continue
        steps = [(a, b) for a, b in pairwise(line.cells) if _touch(pen, a, b)]
        if line.style.start != "plain":
            steps = steps[1:] + steps[:1]
        x, y = pen.centre(line.cells[0])
        points = [pen.centre(*step) for step in steps] + [(x + 0.3, y + 0.32), (x - 0.3, y + 0.32)]
        x, y = next((point for point in points if point not in taken), points[0])
        taken.add((x, y))
        reach = 0.05 + 0.07 * len(line.badge)
        corners = [
            (x + dx * reach, y + dy * 0.125) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        pen.polygon(corners, Stroke("#555555", 0.015), WHITE)
        pen.text((x, y), line.badge, 0.21, bold=True)


def _touch(pen: Pen, one: int, other: int) -> bool:
    return max(abs(a - b) for a, b in zip(pen.centre(one), pen.centre(other), strict=True)) == 1


def _line(pen: Pen, line: LineMark) -> None:
    points, style = [pen.centre(cell) for cell in line.cells], line.style
    stroke = Stroke(style.colour, style.width, round=True)
    if style.end == "arrowhead" and len(points) > 1:
        points[-1] = towards(points[-1], points[-2], 0.06)
        pen.line(arrowhead(points[-2], points[-1], 0.26), stroke)
    pen.line(points if len(points) > 1 else points * 2, stroke)
    for point, ending in ((points[0], style.start), (points[-1], style.end)):
        if ending == "bulb":
            pen.circle(point, _RING, None, stroke.colour)
        elif ending == "ring":
            pen.circle(point, _RING, stroke._replace(width=_THIN.width), WHITE)
        elif ending == "diamond":
            pen.polygon(diamond(point, 0.47), stroke._replace(width=_THIN.width), WHITE)


def _cell_shape(pen: Pen, mark: CellMark) -> None:
    if mark.shape == "ring" and len(mark.cells) > 1:
        spine = [pen.centre(cell) for cell in sorted(mark.cells)]
        pen.line(spine, _THIN._replace(width=2 * _RING + _THIN.width))
        pen.line(spine, Stroke(WHITE, 2 * _RING - _THIN.width, round=True))
        return
    for x, y in map(pen.centre, mark.cells):
        if mark.shape == "ring":
            pen.circle((x, y), _RING, _THIN, WHITE)
        elif mark.shape == "dashed-ring":
            turns = [step * pi / 16 for step in range(32)]
            ring = [(x + _RING * cos(turn), y + _RING * sin(turn)) for turn in turns]
            pen.polygon(ring, Stroke("#444444", 0.035, dash=0.11), None)
        elif mark.shape == "spot":
            pen.circle((x, y), 0.27, None, mark.colour)
        elif mark.shape == "disc":
            pen.circle((x, y), _RING, None, _SHAPE_GREY)
        elif mark.shape == "square":
            pen.square((x, y), 0.36, None, _SHAPE_GREY)
        elif mark.shape in ("inward", "outward"):
            pen.square((x, y), 0.5, None, "#e6e6e6")
            reach = 0.45 if mark.shape == "outward" else 0.35
            for dx, dy in ((cos(turn * pi / 2), sin(turn * pi / 2)) for turn in range(4)):
                tail, tip = (x + dx * 0.4, y + dy * 0.4), (x + dx * reach, y + dy * reach)
                pen.line(arrowhead(tail, tip, 0.14, 0.9), Stroke("#444444", 0.028, round=True))


def _cages(pen: Pen, cages: list[CageMark]) -> None:
    """A cage that overlaps larger ones lies inside them, clear of their labels."""
    covered: set[int] = set()
    for cage in sorted(cages, key=lambda cage: -len(cage.cells)):
        _cage(pen, cage, _CAGE_INSET if covered.isdisjoint(cage.cells) else _INNER_CAGE_INSET)
        covered.update(cage.cells)


def _cage(pen: Pen, cage: CageMark, inset: float) -> None:
    loops = outlines(cage.cells, pen.size, inset)
    if cage.label:
        # The outline stops short of the corner, to leave room for the label on any background.
        (x, y), *corners = loops.pop(0)
        size = min(_LABEL_SIZE, max(1.35 / len(cage.label), 0.16))
        room = min(0.58 * size * len(cage.label) + 0.02, 0.8)
        pen.line([(x + room, y), *corners, (x, y + 0.26)], _CAGE)
        pen.text((x - 0.01, y + 0.11), cage.label, size, anchor="start")
    for loop in loops:
        pen.polygon(loop, _CAGE, None)


def _border(pen: Pen, mark: BorderMark) -> None:
    x, y = point = pen.centre(*mark.cells)
    if len(mark.cells) > 2:
        _corner_circle(pen, mark)
    elif mark.shape == "chevron":
        smaller, larger = map(pen.centre, mark.cells)
        pen.circle(point, 0.15, None, WHITE)
        tip = towards(point, smaller, 0.09)
        pen.line(arrowhead(larger, tip, 0.22), Stroke(BLACK, 0.04, round=True))
    elif mark.shape == "text":
        pen.circle(point, 0.17, None, WHITE)
        pen.text(point, mark.label, 0.34, bold=True)
    else:
        fill, ink = (BLACK, WHITE) if mark.shape == "black" else (WHITE, BLACK)
        pen.circle(point, 0.17 if mark.label else 0.115, _FINE, fill)
        if mark.label:
            pen.text((x, y), mark.label, _LABEL_SIZE, bold=True, colour=ink)


def _corner_circle(pen: Pen, mark: BorderMark) -> None:
    x, y = pen.centre(*mark.cells)
    values = mark.label.split()
    rows = [values] if len(values) < 3 else [values[:2], values[2:]]
    pen.circle((x, y), 0.3, _FINE, WHITE)
    for index, row in enumerate(rows):
        pen.text((x, y + (index - (len(rows) - 1) / 2) * 0.23), " ".join(row), 0.25)
