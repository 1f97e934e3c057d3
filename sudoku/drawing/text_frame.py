"""The lines of a grid in text: the walls of its boxes, or those of its cages."""

from collections.abc import Sequence

from sudoku.drawing.scene import marks_of
from sudoku.model.marks import CageMark
from sudoku.model.rules import Rules

Spot = tuple[int, int]
"""A row and a column, which may lie outside the grid."""

# Each table has ASCII under False and Unicode under True.
# Indexed by the walls that meet: up 1, down 2, left 4, right 8.
_JOINTS = {False: " |||-+++-+++-+++", True: " │││─┘┐┤─└┌├─┴┬┼"}
# Indexed by what a line divides: cages 1, boxes 2. Boxes alone are dotted, as a cage goes on there.
_VERTICAL = {False: " |:#", True: " │┊┃"}
_HORIZONTAL = {False: " -.=", True: " ─┈━"}


def drawable_cages(rules: Rules) -> list[CageMark]:
    """The cages, unless some overlap, which walls cannot show."""
    cages = [mark for mark in marks_of(rules) if isinstance(mark, CageMark)]
    cells = [cell for cage in cages for cell in cage.cells]
    return cages if len(set(cells)) == len(cells) else []


class Frame:
    """The lines around cells of the given widths. A cage's label stands in its top wall."""

    def __init__(self, rules: Rules, widths: Sequence[int], roomy: bool, unicode: bool) -> None:
        """Neighbours share one space, unless they are `roomy` or a line may come between."""
        size = self._size = rules.size
        cages = drawable_cages(rules)
        self._labels = {divmod(min(cage.cells), size): cage.label for cage in cages}
        self._walled_in = _numbered([cage.cells for cage in cages] or rules.boxes, size)
        self._boxes = _numbered(rules.boxes, size) if cages else {}
        self._unicode = unicode
        stride = rules.box[1] if rules.box and not cages else 1
        self._has_line = [column % stride == 0 for column in range(size + 1)]
        self.padded = [roomy or has_line for has_line in self._has_line[1:]]
        self.widths = list(widths)
        for (_, column), label in self._labels.items():
            self.widths[column] = max(self.widths[column], len(label) - 2)

    def above(self, row: int) -> str | None:
        """The line above a row; None if it would be empty."""
        strokes = [self._divides((row - 1, column), (row, column)) for column in range(self._size)]
        if not any(strokes):
            return None
        parts = []
        for column, stroke in enumerate(strokes):
            width = 1 + self.widths[column] + self.padded[column]
            parts.append(self._joint(row, column) if self._has_line[column] else "")
            label = self._labels.get((row, column), "")
            parts.append(label.ljust(width, _HORIZONTAL[self._unicode][stroke]))
        return "".join(parts) + self._joint(row, self._size)

    def before(self, row: int, column: int) -> str:
        """What stands to the left of a cell, or at the end of its row."""
        stroke = self._divides((row, column - 1), (row, column))
        return _VERTICAL[self._unicode][stroke] if self._has_line[column] else ""

    def _divides(self, one: Spot, other: Spot) -> int:
        is_wall = self._walled_in.get(one) != self._walled_in.get(other)
        boxes = self._boxes.get(one), self._boxes.get(other)
        return is_wall + 2 * (None not in boxes and boxes[0] != boxes[1])

    def _joint(self, row: int, column: int) -> str:
        around = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)]
        up, right, down, left = map(self._divides, around, [*around[1:], around[0]])
        if left == right and not (up % 2 or down % 2) and (left or not up):
            return _HORIZONTAL[self._unicode][left]
        if up == down and not (left % 2 or right % 2):
            return _VERTICAL[self._unicode][up]
        walls = up % 2 + 2 * (down % 2) + 4 * (left % 2) + 8 * (right % 2)
        return _JOINTS[self._unicode][walls]


def _numbered(areas: Sequence[Sequence[int]], size: int) -> dict[Spot, int]:
    """The area of each cell of the grid; -1 for a cell in none."""
    numbers = {cell: number for number, area in enumerate(areas) for cell in area}
    return {divmod(cell, size): numbers.get(cell, -1) for cell in range(size * size)}
