"""The rules by name. A new rule is a class in its family's file and a line here."""

from sudoku.model.rules import Constraint
from sudoku.model.variants import cells, chess, dots, houses, lines, sums


def _by_name(*kinds: type[Constraint]) -> dict[str, type[Constraint]]:
    return {kind.name: kind for kind in kinds}


WHOLE_GRID = _by_name(
    houses.Diagonal,
    houses.FallingDiagonal,
    houses.RisingDiagonal,
    houses.Windoku,
    houses.DisjointGroups,
    chess.AntiKnight,
    chess.AntiKing,
    dots.NonConsecutive,
    dots.NegativeRatio,
    dots.NegativeXV,
)

PLACED = _by_name(
    houses.ExtraRegion,
    sums.Killer,
    sums.Arrow,
    sums.LittleKiller,
    sums.Sandwich,
    dots.Difference,
    dots.Ratio,
    dots.XV,
    lines.Thermometer,
    lines.Palindrome,
    lines.Between,
    lines.Renban,
    lines.Whispers,
    lines.RegionSum,
    cells.Odd,
    cells.Even,
    cells.Minimum,
    cells.Maximum,
    cells.Quadruple,
    cells.Clone,
)
