"""Random jigsaw regions."""

from dataclasses import replace

from sudoku.generators.shapes import neighbours, reachable, solved_grid
from sudoku.model.budget import UNLIMITED, Budget, Meter
from sudoku.model.chance import Chance
from sudoku.model.digits import Grid
from sudoku.model.errors import UnsupportedError
from sudoku.model.feasibility import check_possible
from sudoku.model.primitives import AllDifferent
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import Generated, Request
from sudoku.model.rules import Rules
from sudoku.ports import Generator, Solver

_TRADES_PER_CELL = 40
_MOST_GRIDS = 50


class JigsawGenerator(Generator):
    """Draws connected regions, and has the inner generator set a puzzle on them.

    Many random layouts have no solution, which is slow to prove. So this starts from a solved grid
    with plain boxes, and reshapes the boxes only in ways that keep it solved.
    """

    def __init__(self, inner: Generator, filler: Generator, solver: Solver) -> None:
        self.name = inner.name
        self._inner = inner
        self._filler = filler
        self._solver = solver

    def generate(self, request: Request, chance: Chance, budget: Budget = UNLIMITED) -> Generated:
        meter = budget.start()
        rules = self._draw(request.rules, chance, meter)
        drawn = replace(request, rules=rules, layouts=request.layouts[1:])
        if not drawn.layouts:
            check_possible(drawn)
        return self._inner.generate(drawn, chance, meter.remaining())

    def _draw(self, plain: Rules, chance: Chance, meter: Meter) -> Rules:
        for attempt in range(_MOST_GRIDS):
            pieces = _Pieces(plain, solved_grid(self._filler, plain, chance, meter))
            for _ in range(_TRADES_PER_CELL * plain.cell_count):
                meter.spend()
                pieces.trade(chance)
            # Small and tightly ruled grids move little, so each attempt asks for less.
            if pieces.reshaped() > plain.size * (1 - (attempt + 0.5) / 10) and pieces.reshaped():
                regions = sorted(map(sorted, pieces.regions))
                rules = Rules(plain.size, None, regions, plain.constraints)
                solved = Puzzle(rules, tuple(pieces.grid))
                if self._solver.solve(solved, 1, meter.remaining()).found:
                    return rules
        raise UnsupportedError("no jigsaw regions were found that suit the other rules; drop one")


class _Pieces:
    """Regions, and a grid that solves them."""

    def __init__(self, plain: Rules, solution: Grid) -> None:
        self.grid = list(solution)
        self.regions = [set(box) for box in plain.boxes]
        self._plain = plain
        self._beside = neighbours(plain.size)
        self._region_of = {cell: region for region in self.regions for cell in region}
        self._peers: list[set[int]] = [set() for _ in solution]
        self._digits_swap = True
        for primitive in plain.primitives[len(plain.boxes) :]:
            if isinstance(primitive, AllDifferent):
                for cell in primitive.cells:
                    self._peers[cell].update(primitive.cells)
            else:
                self._digits_swap = False

    def reshaped(self) -> int:
        """How many regions are not a plain box."""
        return sum(tuple(sorted(region)) not in self._plain.boxes for region in self.regions)

    def trade(self, chance: Chance) -> None:
        """Try to have two regions exchange the cells that hold one digit."""
        cell = chance.below(len(self.grid))
        own, other = self._region_of[cell], self._region_of[chance.choice(self._beside[cell])]
        if own is other:
            self._swap_digits(cell, 1 + chance.below(self._plain.size))
            return
        twin = next(each for each in other if self.grid[each] == self.grid[cell])
        traded = own ^ {cell, twin}, other ^ {cell, twin}
        if not all(map(self._connected, traded)):
            return
        # Left to chance, regions thin out into snakes. Each inner border lost cuts the odds.
        lost = self._inner_borders(own, other) - self._inner_borders(*traded)
        if lost <= 0 or chance.below(4**lost) < 3**lost:
            own ^= {cell, twin}
            other ^= {cell, twin}
            self._region_of[cell], self._region_of[twin] = other, own

    def _swap_digits(self, cell: int, digit: int) -> None:
        """Exchange two digits in all the cells that this forces, which opens up new trades."""
        if not self._digits_swap or digit == self.grid[cell]:
            return
        total = digit + self.grid[cell]

        def forced(one: int) -> list[int]:
            wanted = total - self.grid[one]
            return [c for c in (*self._peers[one], *self._region_of[one]) if self.grid[c] == wanted]

        for each in reachable(cell, forced):
            self.grid[each] = total - self.grid[each]

    def _inner_borders(self, *regions: set[int]) -> int:
        return sum(len(r.intersection(self._beside[cell])) for r in regions for cell in r) // 2

    def _connected(self, cells: set[int]) -> bool:
        return reachable(min(cells), lambda cell: cells.intersection(self._beside[cell])) == cells
