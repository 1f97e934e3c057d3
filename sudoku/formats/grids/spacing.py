"""Grids whose blanks are spaces, so that only its position tells a digit's column."""

import re

from sudoku.formats.grids.rows import BAR

_LARGEST_PITCH = 6


def cells_by_position(texts: list[str]) -> list[str] | None:
    """The cells of rows whose bars line up; None unless there is one way to place the digits."""
    size = len(texts)
    stacks = _stacks(texts)
    if not stacks or size % len(stacks):
        return None
    if len(stacks) == 1 and size < 9 and len(texts[0]) == size + 1:
        return None  # More likely a larger grid that has lost a row.
    width = size // len(stacks)
    if width == 1:
        columns = [[piece.strip() for piece in stack] for stack in stacks]
        if any(" " in cell for column in columns for cell in column):
            return None
    else:
        columns = _columns(stacks, width)
    rows = list(zip(*columns, strict=True))
    # A single gap in a full grid is a cell that was lost, not a blank.
    if width > 1 and sum("" in row for row in rows) < 2:
        return None
    cells = [cell for row in rows for cell in row]
    # Two grids that touch would otherwise pass for a larger one with narrower columns.
    has_large_digits = any(len(cell) > 1 or cell.isalpha() for cell in cells)
    return cells if size <= 9 or has_large_digits else None


def _stacks(texts: list[str]) -> list[list[str]]:
    """For each stretch between bars, its piece of every row."""
    rows = [BAR.split(text) for text in texts]
    if len(set(map(len, rows))) > 1:
        return []
    stacks = [list(stack) for stack in zip(*rows, strict=True)]
    framed = len(stacks) > 2 and not "".join(stacks[0] + stacks[-1]).strip()
    if framed:
        stacks = stacks[1:-1]
    elif len(stacks) > 1 and not any(piece.endswith(" ") for piece in stacks[-1]):
        full = max(map(len, [stacks[0][0], *stacks[-1]]))  # Trailing spaces have been trimmed.
        stacks[-1] = [piece.ljust(full) for piece in stacks[-1]]
    stacks = [stack for stack in stacks if any(stack)]  # A doubled bar has nothing in it.
    lined_up = all(len(set(map(len, stack))) == 1 for stack in stacks)
    return stacks if lined_up or len(stacks) == len(texts) else []


def _columns(stacks: list[list[str]], width: int) -> list[list[str]]:
    """The reading whose evenly spaced columns lie nearest to the middle of their stacks."""
    best: dict[int, list[list[list[str]]]] = {}
    for pitch in range(1, _LARGEST_PITCH + 1):
        fits = [_fit(stack, width, pitch) for stack in stacks]
        if all(columns for _, columns in fits):
            misfit = sum(misfit for misfit, _ in fits)
            best.setdefault(misfit, []).append([each for _, columns in fits for each in columns])
    readings = best[min(best)] if best else []
    return readings[0] if readings and all(each == readings[0] for each in readings) else []


def _fit(stack: list[str], width: int, pitch: int) -> tuple[int, list[list[str]]]:
    """The room that the best columns of this pitch leave over, and their cells."""
    pattern = r"\S" if pitch == 1 else r"\d\d|\S" if pitch > 2 else r"\S+"
    rows = [{word.end() - 1: word[0] for word in re.finditer(pattern, piece)} for piece in stack]
    used = set().union(*rows)
    if pitch == 2 and any(len(word) > 1 for row in rows for word in row.values()):
        return 0, []
    spare = len(stack[0]) - pitch * (width - 1) - 1
    starts = [
        start
        for start in range(min(spare, 2 * _LARGEST_PITCH) + 1)
        if used.issubset(range(start, start + pitch * width, pitch))
    ]
    if not starts:
        return 0, []
    start = min(starts, key=lambda start: abs(spare - 2 * start))
    columns = [[row.get(start + pitch * index, "") for row in rows] for index in range(width)]
    return abs(spare - 2 * start) + abs(spare - pitch), columns
