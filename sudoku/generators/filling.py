"""Random complete grids."""

from sudoku.model.chance import Chance
from sudoku.model.digits import Grid, digits_of
from sudoku.model.rules import Rules


def fill_in_order(rules: Rules, chance: Chance, backtrack: bool = True) -> Grid | None:
    """Fill cell by cell from what the row, column and box still allow; None at a dead end."""
    size, cell_count = rules.size, rules.cell_count
    box_of = {cell: box for box, cells in enumerate(rules.boxes) for cell in cells}
    rows, columns, boxes = ([rules.all_digits] * size for _ in range(3))
    grid = [0] * cell_count
    untried = [0] * cell_count
    cell = 0
    while 0 <= cell < cell_count:
        row, column, box = cell // size, cell % size, box_of[cell]
        if grid[cell]:
            change = 1 << grid[cell] - 1
        else:
            change = 0
            untried[cell] = rows[row] & columns[column] & boxes[box]
        if untried[cell]:
            grid[cell] = chance.choice(digits_of(untried[cell]))
            chosen = 1 << grid[cell] - 1
            untried[cell] ^= chosen
            change ^= chosen
            cell += 1
        elif backtrack:
            grid[cell] = 0
            cell -= 1
        else:
            return None
        rows[row] ^= change
        columns[column] ^= change
        boxes[box] ^= change
    return tuple(grid) if cell > 0 else None
