"""The base class of our techniques: a place on the rating scale, and an optional compiled twin."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from sudoku.logic.techniques.twins import Outline, twins_for
from sudoku.model.position import Position
from sudoku.model.rules import Rules
from sudoku.model.step import Step
from sudoku.ports import Technique

T = TypeVar("T")


def raised(rating: float, tenths: int) -> float:
    return round(rating + tenths / 10, 1)


class RatedTechnique(Technique):
    """A subclass gives `name`, `title`, `ratings`, `search` and `explain`.

    If the compiled core has a technique of the same name, that twin is asked first, for speed.

    Any technique may also have `title_of(step)`, a closer name for one step, and
    `find_again(step, position)`, a quick `find` that looks only where that step lay.
    """

    ratings: tuple[float, float]
    """The lowest and the highest rating that its steps can have; for chains, in practice."""
    comparison_group: str | None = None
    """Neighbours in the order that share this label are all tried, and the easiest step wins."""
    for_ratings = True
    """False for one that only hints and explanations use."""
    most_candidates = 25**3
    """Larger positions are not searched, which bounds the work. No 9x9 grid has over 729."""

    def search(self, position: Position) -> Iterator[Step]:
        """What `find` yields, worked out in Python alone."""
        raise NotImplementedError

    def find(self, position: Position) -> Iterator[Step]:
        if not self.reaches(position):
            return
        twins = twins_for(position.rules)
        if twins is None or self.name not in twins.names:
            yield from self.search(position)
        elif outline := twins.first(self.name, position):
            yield from self._guided_search(position, outline)

    def rating(self, added_tenths: int = 0) -> float:
        """The rating of a step whose pattern adds so much to the lowest."""
        return raised(self.ratings[0], added_tenths) if added_tenths else self.ratings[0]

    def capped_rating(self, added_tenths: int) -> float:
        """The same, but no more than the technique's highest."""
        return min(self.ratings[1], self.rating(added_tenths))

    def suits(self, rules: Rules) -> bool:
        """Whether it can ever find a step under these rules."""
        return True

    def competes_with(self, other: "RatedTechnique") -> bool:
        return self.comparison_group is not None and self.comparison_group == other.comparison_group

    def reaches(self, position: Position) -> bool:
        """Whether the position is small enough to search. If not, `find` yields nothing."""
        return (
            position.rules.size**3 <= self.most_candidates
            or sum(map(int.bit_count, position.masks)) <= self.most_candidates
        )

    def _guided_search(self, position: Position, first: Outline) -> Iterator[Step]:
        """`search`, which may make use of knowing its first step."""
        return self.search(position)


@dataclass(frozen=True)
class _Snapshot:
    """A position as the key of a cache: equal to another with the same rules and candidates."""

    rules: Rules
    masks: tuple[int, ...]
    position: Position = field(compare=False)


def once_per_position(compute: Callable[[Position], T]) -> Callable[[Position], T]:
    """Keeps the latest result, as several techniques ask in turn about one position."""
    cached = lru_cache(maxsize=1)(lambda snapshot: compute(snapshot.position))
    return lambda position: cached(_Snapshot(position.rules, tuple(position.masks), position))
