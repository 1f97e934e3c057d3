"""The slowest verdict of each solver on grids that defeat plain backtracking.

    python benchmarks/stress.py --classic classic.txt --diagonal diagonal.txt

Each line is `PUZZLE VERDICT`. Times are CPU seconds inside one process, set-up included.
"""

import argparse
from pathlib import Path
from time import process_time

from measure import machine

from sudoku.bootstrap import default_settings, wire
from sudoku.model.budget import Budget
from sudoku.model.digits import grid_of
from sudoku.model.puzzle import Puzzle
from sudoku.model.variants import rules_for


def cases(path, variants):
    rules = rules_for(9, None, variants)
    for line in path.read_text().splitlines() if path else ():
        text, verdict = line.split()
        yield Puzzle(rules, grid_of(text)), verdict


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--classic", type=Path)
    parser.add_argument("--diagonal", type=Path)
    parser.add_argument("--solvers", nargs="+", default=["auto", "propagation", "dlx", "sat"])
    options = parser.parse_args()
    puzzles = [*cases(options.classic, []), *cases(options.diagonal, ["diagonal"])]
    if not puzzles:
        parser.error("name a file of puzzles")
    print(machine())
    for name in options.solvers:
        solver = wire(default_settings()).solver.providers[name]()
        seconds, guesses, right = [], [], 0
        for puzzle, verdict in puzzles:
            started = process_time()
            outcome = solver.solve(puzzle, 2, Budget(seconds=60))
            seconds.append(process_time() - started)
            guesses.append(outcome.guesses)
            right += outcome.status() == verdict
        print(
            f"{name:12} {right}/{len(puzzles)} right; slowest {max(seconds):.3f} s; "
            f"all {sum(seconds):.2f} s; most guesses {max(guesses):,}"
        )


if __name__ == "__main__":
    main()
