"""f-puzzles JSON, and the links that carry it."""

from sudoku.formats.setters.fpuzzles.reading import is_fpuzzles, read_fpuzzles, read_link
from sudoku.formats.setters.fpuzzles.writing import to_fpuzzles, to_link

__all__ = ["is_fpuzzles", "read_fpuzzles", "read_link", "to_fpuzzles", "to_link"]
