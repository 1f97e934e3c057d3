# The twins of sudoku/logic/diagrams.py and of techniques/variants/trials.py, which say more.
from collections.abc import Sequence

from sudoku.logic import diagrams

class Diagram(diagrams.Diagram): ...
class Demands(diagrams.Demands): ...

class Setting:
    def __init__(
        self,
        options: Sequence[int],
        peers: Sequence[Sequence[int]],
        houses: Sequence[tuple[Sequence[int], int]],
        first: Sequence[tuple[Sequence[int], diagrams.Diagram | None]],
        further: Sequence[tuple[Sequence[int], diagrams.Diagram | None]],
    ) -> None: ...
    def failing_round(self, cell: int, digit: int, most_rounds: int) -> int | None: ...
