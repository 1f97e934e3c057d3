"""The scale's techniques for grids up to 11x11. Ratings are in tenths.

A position is its `digits` and `masks`; empty `masks` allow every digit. Long searches call
`check_time` about every 20 ms, and pass on what it raises.
"""

from collections.abc import Callable, Sequence

TECHNIQUES: list[str]

class Grid:
    def __init__(
        self,
        size: int,
        kinds: Sequence[int],
        houses: Sequence[Sequence[int]],
        peers: Sequence[Sequence[int]],
        constrained: Sequence[int],
        /,
    ) -> None:
        """`kinds` has each house's index in `SCAN_ORDER`."""

    def first(
        self,
        name: str,
        digits: Sequence[int],
        masks: Sequence[int],
        unique: bool,
        check_time: Callable[[], None] | None,
    ) -> tuple[int, int, list[tuple[int, int]]] | None:
        """A technique's first step: rating, its chains' origin, and what it places or removes."""

class Ladder:
    def __init__(self, grid: Grid, rungs: Sequence[tuple[str, int, bool, int]], /) -> None:
        """A rung: name, lowest rating, whether it rivals the one before, and most candidates."""

    def climb(
        self,
        digits: Sequence[int],
        masks: Sequence[int],
        unique: bool,
        ceiling: int,
        always_state: bool,
        check_time: Callable[[], None] | None,
    ) -> tuple[int, int, int, bool, bool, tuple[list[int], list[int]] | None]:
        """Apply the easiest step for as long as there is one up to `ceiling`.

        Gives the highest rating, its rung or -1, a bit for each rung used, whether the ceiling
        ended the climb, whether the position is broken, and its digits and masks. Those are None
        if it is broken, or if it is solved and not `always_state`.
        """
