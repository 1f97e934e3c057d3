"""The base of the scale's own techniques."""

from collections.abc import Iterator

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.model.position import Position
from sudoku.model.step import Step


class TwinnedTechnique(RatedTechnique):
    """A technique that has a twin of the same name in the compiled core."""

    def search(self, position: Position) -> Iterator[Step]:
        """What `find` yields, worked out in Python alone."""
        raise NotImplementedError

    def find(self, position: Position) -> Iterator[Step]:
        return self.search(position)
