"""How many published variants `explain` finishes, with what, and in how many steps.

python benchmarks/variant_logic.py variants/iss.jsonl [--timeout SECONDS] [--every N]
"""

import argparse
import json
import time
import warnings
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

import sudoku

SHORT_CONTRADICTIONS = 5.0
FORCING_CHAINS = 7.5
BUSY_MACHINE = 2
"""The limit is on CPU time, so the clock may run this many times as long."""


class Solve(NamedTuple):
    finished: bool
    steps: int
    hardest: float


def solves(corpus: Path, timeout: float, every: int) -> Iterator[Solve]:
    rows = map(json.loads, corpus.read_text("utf-8").splitlines())
    for row in [each for each in rows if each["published"] and each["status"] == "unique"][::every]:
        start = time.process_time()
        told = sudoku.explain(row["input"].encode(), timeout=BUSY_MACHINE * timeout)
        check(told, row)
        hardest = max((step.rating for step in told.steps), default=0.0)
        ending, seconds = told.to_dict()["ending"], time.process_time() - start
        print(f"{row['name'][:40]:40} {ending:8} {len(told.steps):4} {hardest:4} {seconds:5.1f} s")
        yield Solve(told.solved and seconds <= timeout, len(told.steps), hardest)


def check(told: sudoku.Explanation, row: dict[str, str]) -> None:
    size, solution = told.puzzle.rules.size, row["solution"]
    for step in told.steps if solution else ():
        for changes, is_true in (step.placements, True), (step.eliminations, False):
            for r, c, digit in changes:
                if (solution[(r - 1) * size + c - 1] == str(digit)) != is_true:
                    raise SystemExit(f"{row['name']}: this contradicts the solution: {step.text}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--timeout", type=float, default=30.0)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth puzzle")
    given = parser.parse_args()
    warnings.simplefilter("ignore")
    tried = list(solves(given.corpus, given.timeout, given.every))
    finished = [each for each in tried if each.finished]
    print(f"finished: {len(finished)} of {len(tried)}")
    for name, limit in ("forcing chain", FORCING_CHAINS), ("contradiction", SHORT_CONTRADICTIONS):
        print(f"without a {name}: {sum(each.hardest < limit for each in finished)}")
    print(f"median steps: {median(each.steps for each in finished)}")


if __name__ == "__main__":
    main()
