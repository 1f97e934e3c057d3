"""What the rater needs to know of a technique."""

from sudoku.model.position import Position
from sudoku.model.rules import Rules
from sudoku.ports import Technique


class RatedTechnique(Technique):
    """A technique with a place on the rating scale."""

    ratings: tuple[float, float]
    """The lowest and the highest rating that its steps can have; for chains, in practice."""
    contest: str | None = None
    """Neighbours in the order that share this label are all tried, and the easiest step wins."""
    for_ratings = True
    """False for one that only hints and explanations use."""
    most_candidates = 25**3
    """Larger positions are not searched, which bounds the work. No 9x9 grid has over 729."""

    def suits(self, rules: Rules) -> bool:
        """Whether it can ever find a step under these rules."""
        return True

    def rivals(self, other: "RatedTechnique") -> bool:
        return self.contest is not None and self.contest == other.contest

    def reaches(self, position: Position) -> bool:
        """Whether the position is small enough to search. If not, `find` yields nothing."""
        return (
            position.rules.size**3 <= self.most_candidates
            or sum(map(int.bit_count, position.masks)) <= self.most_candidates
        )
