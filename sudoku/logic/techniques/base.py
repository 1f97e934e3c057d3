"""What the rater needs to know of a technique."""

from sudoku.model.position import Position
from sudoku.model.rules import Rules
from sudoku.ports import Technique


class RatedTechnique(Technique):
    """A technique with a place on the rating scale."""

    ratings: tuple[float, float]
    """The lowest and the highest rating that its steps can have."""
    contest: str | None = None
    """Neighbours in the order that share this label are all tried, and the easiest step wins."""
    for_ratings = True
    """False for one that only hints and explanations use."""

    def suits(self, rules: Rules) -> bool:
        """Whether it can ever find a step under these rules."""
        return True

    def reaches(self, position: Position) -> bool:
        """Whether the position is small enough to search. If not, `find` yields nothing."""
        return True
