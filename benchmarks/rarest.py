"""How soon a generator finds the rarest puzzles from nothing, in CPU seconds on one thread.

python benchmarks/rarest.py sparsest --seeds 11
python benchmarks/rarest.py hardest --seeds 5 --limit 600 --algorithm genetic
"""

import argparse
from math import inf
from statistics import median
from time import process_time

from measure import machine

import sudoku

TARGETS = {"sparsest": {"clues": 17}, "hardest": {"rating": "10.5-11.9"}}


def seconds_for(seed, options):
    """The time to a puzzle, which SAT then proves unique. It is infinite after a miss."""
    started = process_time()
    try:
        made = sudoku.generate(
            algorithm=options.algorithm, seed=seed, timeout=options.limit, **TARGETS[options.target]
        )
    except sudoku.OutOfBudgetError as error:
        print(f"{seed}: missed after {process_time() - started:.1f} s; {error}", flush=True)
        return inf
    seconds, puzzle = process_time() - started, made.puzzle
    assert sudoku.Toolkit({"solver.algorithm": "sat"}).solve(puzzle).status == "unique"
    found = f"{puzzle} {puzzle.clue_count} clues, rated {sudoku.rate(puzzle).rating}"
    print(f"{seed}: {seconds:.1f} s {found}", flush=True)
    return seconds


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--algorithm", default="vicinity")
    parser.add_argument("--seeds", type=int, default=11, help="runs for the median")
    parser.add_argument("--limit", type=float, default=600, help="seconds by the clock for each")
    options = parser.parse_args()
    print(machine())
    times = [seconds_for(f"benchmark {seed}", options) for seed in range(options.seeds)]
    found = [seconds for seconds in times if seconds < inf]
    print(f"{len(found)} of {len(times)} found; median {median(times):.1f} s, counting misses")


if __name__ == "__main__":
    main()
