"""Where on a sheet a square grid can lie."""

from typing import NamedTuple

from sudoku.model.rules import SIZES


class Window(NamedTuple):
    top: int
    left: int
    size: int


class Sheet:
    """The cells that no grid has taken yet, as a mask of columns for each row.

    For each cell, `least_sizes` has the smallest grid that holds it:
    None if it is empty, -1 for text.
    """

    def __init__(
        self, least_sizes: list[list[int | None]], size: int | None, is_text: bool
    ) -> None:
        self._least_sizes = least_sizes
        self._size = size
        self._is_text = is_text
        self._values = [
            _mask([least_size is not None and least_size >= 0 for least_size in row])
            for row in least_sizes
        ]
        self._texts = [_mask([least_size == -1 for least_size in row]) for row in least_sizes]
        for index, texts in enumerate(self._texts):
            values = self._values[index]
            if values.bit_count() == 1 and values & texts << 1 and texts.bit_count() <= 2:
                self._values[index] = 0  # The number of a title, as in "Puzzle, 12".
        self._first_row = 0

    def first_value(self) -> tuple[int, int] | None:
        while self._first_row < len(self._values):
            if values := self._values[self._first_row]:
                return self._first_row, (values & -values).bit_length() - 1
            self._first_row += 1
        return None

    def windows_around(self, row: int, column: int) -> list[Window]:
        """The squares around a value that cut through no group of values, and hold the most."""
        best: list[Window] = []
        most = (0, 0)
        for size in self._sizes_near(row, column):
            for top in range(max(0, row - size + 1), row + 1):
                for left in range(max(0, column - size + 1), column + 1):
                    window = Window(top, left, size)
                    score = self._score(window)
                    if score[0] and score >= most:
                        best, most = [*best, window] if score == most else [window], score
        return best

    def clear(self, window: Window) -> None:
        """Take the window's values; no other grid may overlap it."""
        top, left, size = window
        columns = (1 << size) - 1 << left
        for row in range(top, min(top + size, len(self._values))):
            self._values[row] &= ~columns
            self._texts[row] |= columns * (size > 1)

    def is_stray(self, row: int, column: int) -> bool:
        """Whether a value is alone in its row, and too far from others to be a grid's."""
        nearby = self._values[row + 1 : row + 4]
        return self._values[row] == 1 << column and (len(nearby) < 3 or not all(nearby))

    def clear_cluster(self, row: int) -> int:
        """Take the rows of a damaged grid, and return the last of them."""
        last = row
        for index in range(row, len(self._values)):
            if self._values[index]:
                self._values[index], last = 0, index
            elif index - row >= 8:
                break
        return last

    def _sizes_near(self, row: int, column: int) -> list[int]:
        """The sizes that suit the values nearby, the likeliest first."""
        if self._size:
            return [self._size]
        reach = SIZES[-1]
        nearby = {
            least_size
            for least_sizes in self._least_sizes[row : row + reach]
            for least_size in least_sizes[max(0, column - reach) : column + reach]
            if least_size
        }
        sizes = [size for size in SIZES if not nearby.isdisjoint((size, size - 1))]
        sizes = [max(nearby | {4}), 9, *sizes, *([reach] if 16 in nearby else [])]
        return list(dict.fromkeys(sizes))

    def _score(self, window: Window) -> tuple[int, int]:
        """Higher for more values held, and then for fewer texts; (0, 0) if no grid can lie here."""
        top, left, size = window
        rows = range(top, min(top + size, len(self._values)))
        if self._is_text and (
            len(rows) < size or any(len(self._least_sizes[row]) < left + size for row in rows)
        ):
            return 0, 0
        columns = (1 << size) - 1 << left
        if self._cuts_through(window, columns):
            return 0, 0
        held = sum((self._values[row] & columns).bit_count() for row in rows)
        texts = sum((self._texts[row] & columns).bit_count() for row in rows)
        largest = max(
            least_size or 0
            for row in rows
            for least_size in [0, *self._least_sizes[row][left : left + size]]
        )
        filled = held == size * size
        suits = self._size or filled or largest >= min(size - 2, 16) or (size == 9 and held < 9)
        if not suits or texts > 2 or (held < 4 and not self._size) or (size < largest and size < 9):
            return 0, 0
        return held, -texts

    def _cuts_through(self, window: Window, columns: int) -> bool:
        top, _, size = window
        sides = (columns << 1 | columns >> 1) & ~columns
        if any(values & sides for values in self._values[top : top + size]):
            return True
        below = self._values[top + size : top + 2 * size]
        if not below or not below[0] & columns:
            return False
        # Grids may be stacked with nothing between them.
        end = top + size
        while end < len(self._values) and self._values[end] & columns:
            end += 1
        return bool((end - top) % size)


def _mask(flags: list[bool]) -> int:
    return sum(1 << column for column, flag in enumerate(flags) if flag)
