"""What the ruled lines of a text grid say: jigsaw regions, and rows several lines tall."""

import re
from collections.abc import Sequence
from itertools import groupby

from sudoku.formats.core.groups import joined_by
from sudoku.formats.grids.rows import BAR, BARS, Kind, Line
from sudoku.model.rules import Rules


def tall_rows(lines: Sequence[Line]) -> list[Line]:
    """A line for each row of a grid that rules off every cell; none for any other grid."""
    groups = groupby(lines, lambda line: line.kind is Kind.ROW)
    bands = [
        band for is_row, group in groups if is_row and BAR.search((band := list(group))[0].text)
    ]
    rows = []
    for band in bands:
        pieces = [BAR.split(line.text)[1:-1] for line in band]
        if len(band) not in (2, 3) or any(len(each) != len(bands) for each in pieces):
            return []
        cells = map(_tall_cell, zip(*pieces, strict=True))
        bars = BAR.findall(band[0].text)
        text = bars[0] + "".join(cell + bar for cell, bar in zip(cells, bars[1:], strict=True))
        rows.append(band[0]._replace(text=text))
    return rows


def _tall_cell(pieces: Sequence[str]) -> str:
    """A digit stands alone in the middle of its cell; anything else is pencil marks."""
    content = "".join("".join(pieces).split())
    middle = pieces[len(pieces) // 2]
    centred = abs(len(middle.lstrip()) - len(middle.rstrip())) <= 1
    if not content or (len(content) == 1 and content == middle.strip() and centred):
        return content or "."
    return f"({content})"


def regions_drawn(rows: Sequence[Line], lines: Sequence[Line]) -> Rules | None:
    """The jigsaw that the walls show, or None if they do not enclose one."""
    size = len(rows)
    starts = [[word.start() for word in re.finditer(rf"[^\s{BARS}]+", row.text)] for row in rows]
    if any(len(row) != size for row in starts):
        return None
    open_edges = []
    ruled_lines = {line.number: line.text for line in lines if line.kind is not Kind.ROW}
    for index, (row, places) in enumerate(zip(rows, starts, strict=True)):
        below = ruled_lines.get(row.number + 1, "")
        for column, place in enumerate(places):
            cell = index * size + column
            if column and not BAR.search(row.text, places[column - 1], place):
                open_edges.append((cell - 1, cell))
            if index < size - 1 and not below[place : place + 1].strip():
                open_edges.append((cell, cell + size))
    regions = joined_by(open_edges, size)
    return Rules(size, regions=regions) if all(len(cells) == size for cells in regions) else None
