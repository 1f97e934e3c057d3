"""An independent judge of solutions: the primitives' definitions, and no code of any solver."""

from dataclasses import dataclass

from sudoku.model.primitives import AllDifferent, Allowed, Automaton, LinearSum, PairTable
from sudoku.model.rules import Constraint


@dataclass(frozen=True)
class Bare(Constraint):
    """Primitives as a rule, so that tests can pose what no variant would."""

    name = "bare"
    demands: tuple

    def primitives(self, rules):
        return self.demands


def holds(primitive, grid):
    match primitive:
        case AllDifferent(cells):
            return len({grid[cell] for cell in cells}) == len(cells)
        case Allowed(cell, mask):
            return has(mask, grid[cell])
        case PairTable(first, second, table):
            return has(table[grid[first] - 1], grid[second])
        case LinearSum(cells, weights, total):
            return sum(grid[cell] * w for cell, w in zip(cells, weights, strict=True)) == total
        case Automaton(cells, layers):
            states = {0}
            for cell, moves in zip(cells, layers, strict=True):
                states = {to for at, mask, to in moves if at in states and has(mask, grid[cell])}
            return bool(states)


def has(mask, digit):
    return bool(mask >> (digit - 1) & 1)


def is_solution(puzzle, grid):
    rules = puzzle.rules
    return (
        len(grid) == rules.size**2
        and all(1 <= digit <= rules.size for digit in grid)
        and all(given in (0, digit) for given, digit in zip(puzzle.givens, grid, strict=True))
        and all(map(has, puzzle.candidates or (), grid))
        and all(holds(primitive, grid) for primitive in rules.primitives)
    )


def all_solutions(puzzle):
    """By brute force: every way to fill the houses, then each judged whole."""
    houses = [house.cells for house in puzzle.rules.houses]
    grid = list(puzzle.givens)
    blanks = [cell for cell, digit in enumerate(grid) if not digit]
    neighbours = {cell: {c for house in houses if cell in house for c in house} for cell in blanks}

    def fill(done):
        if done == len(blanks):
            yield tuple(grid)
            return
        cell = blanks[done]
        for digit in set(range(1, puzzle.rules.size + 1)) - {grid[c] for c in neighbours[cell]}:
            grid[cell] = digit
            yield from fill(done + 1)
        grid[cell] = 0

    return {each for each in fill(0) if is_solution(puzzle, each)}
