from collections.abc import Sequence

class Clashes:
    def __init__(self, size: int, clashes: Sequence[Sequence[int]]) -> None: ...
    def repair(
        self,
        open_cells: list[int],
        ruled_out: list[int],
        longest_bar: int,
        weighing: int,
        steps: int,
        seed: int,
    ) -> list[int] | None: ...
