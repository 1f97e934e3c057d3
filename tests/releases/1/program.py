"""A program written against release 1. program.txt is what it printed there."""

import dataclasses

import sudoku

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SMALL = "1..4.4.3..4.4..2"


def show(result, *names):
    print(*(getattr(result, name) for name in names))


show(sudoku.solve(LINE), "puzzle", "status", "solution")
show(sudoku.solve("." * 16, first=True), "status")
show(sudoku.count("." * 16), "count", "complete")
show(sudoku.solve_batch([SMALL, "11" + "." * 14]), "solutions")
show(sudoku.rate(LINE), "rating", "difficulty", "hardest", "effort", "solved")
show(sudoku.hint(SMALL, progress="12.4.4.3..4.4..2"), "mistakes", "solved")
for step in sudoku.explain(SMALL).steps:
    show(step, "technique", "rating", "placements", "eliminations")
print(sudoku.read(SMALL, variants=["diagonal"]).rules.size, *sudoku.read_all(f"{LINE}\n{LINE}"))
print(sudoku.draw(SMALL, format="png")[1:4], dataclasses.asdict(sudoku.count(SMALL))["count"])

for wishes in [
    {},
    {"difficulty": "medium", "symmetry": "rotational"},
    {"size": 6, "clues": (12, 14), "box": "3x2"},
    {"size": 6, "variants": ["killer"], "difficulty": "hard"},
    {"size": 6, "variants": ["jigsaw", "anti-king"]},
    {"size": 6, "variants": ["non-consecutive"], "rating": "2.4-3.0"},
]:
    made = sudoku.generate(seed="2027-01-01", **wishes)
    show(made, "puzzle", "solution", "algorithm", "seed", "index", "rating", "difficulty")
for made in sudoku.generate_many(3, seed=7, size=4, distinct=True):
    show(made, "puzzle", "index")

for mistake in [lambda: sudoku.read("nonsense"), lambda: sudoku.rate("." * 16)]:
    try:
        mistake()
    except sudoku.SudokuError as error:
        print(type(error).__name__)


class Pessimist(sudoku.Solver):
    name = "pessimist"

    def supports(self, rules):
        return True

    def solve(self, puzzle, limit=2, budget=None):
        return sudoku.Outcome(0, (), exhausted=False, guesses=0, algorithm=self.name)


class Flatterer(sudoku.Rater):
    def rate(self, puzzle, ceiling=None, budget=None):
        return sudoku.Rating(7.7, "flattery", frozenset(["flattery"]), True)

    def rating_range(self, technique):
        return 7.7, 7.7


toolkit = sudoku.Toolkit({"solver.algorithm": "dlx", "generator": {"algorithm": "constructive"}})
show(toolkit.solve(SMALL), "algorithm")
show(toolkit.generate(seed=1, size=6), "puzzle", "algorithm")
with toolkit.container.solver.override(Pessimist()):
    show(toolkit.solve(SMALL), "status", "algorithm")
toolkit = sudoku.Toolkit()
with toolkit.container.rater.override(Flatterer()):
    show(toolkit.rate(LINE), "rating", "difficulty", "hardest")
    show(toolkit.generate(seed=1, difficulty="diabolical"), "puzzle", "rating")
