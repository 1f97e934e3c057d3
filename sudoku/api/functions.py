"""The functions of `import sudoku`: those of a `Toolkit` with the default settings."""

from sudoku.api.toolkit import Toolkit

_default = Toolkit()


read = _default.read
read_all = _default.read_all
solve = _default.solve
solve_batch = _default.solve_batch
count = _default.count
generate = _default.generate
generate_many = _default.generate_many
rate = _default.rate
hint = _default.hint
explain = _default.explain
draw = _default.draw
