"""Variant puzzles of every kind, solved by us and by Interactive Sudoku Solver.

    python benchmarks/variants.py iss.jsonl --iss PATH/TO/Interactive-Sudoku-Solver

Each line holds `name`, `input` (the peer's notation), `status` and `solution`. Each side solves
them all in one process. A puzzle's time is CPU seconds, from its text to its verdict.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from killers import peer_results, report
from measure import machine

from sudoku.bootstrap import container_for, default_settings
from sudoku.formats.setters.iss.reading import read_puzzle
from sudoku.model.records import Place

COUNTS = {"none": 0, "unique": 1, "multiple": 2}
SLOW_SECONDS, SLOW_RATIO = 0.5, 3


def our_times(cases):
    solver = container_for(default_settings()).solver()
    for case in cases:
        started = process_time()
        outcome = solver.solve(read_puzzle(case["input"], Place(case["name"])).puzzle)
        yield process_time() - started
        if outcome.status() != case["status"] or not is_recorded_solution(outcome, case):
            raise SystemExit(f"our answer to {case['name']} is wrong")


def is_recorded_solution(outcome, case):
    """The peer writes the digits of a large grid as letters from A."""
    if case["status"] != "unique" or not case["solution"]:
        return True
    first = "1" if len(case["solution"]) <= 81 else "A"
    return (
        "".join(chr(ord(first) + digit - 1) for digit in outcome.solutions[0]) == case["solution"]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--iss", type=Path, help="a checkout of Interactive Sudoku Solver")
    options = parser.parse_args()
    cases = [json.loads(line) for line in options.puzzles.read_text().splitlines()]
    cases = [case for case in cases if case["status"] in COUNTS]
    print(f"{machine()}; {len(cases)} puzzles")
    report("sudoku-di", ours := list(our_times(cases)))
    if not options.iss:
        return
    with TemporaryDirectory() as folder:
        results = peer_results([case["input"] for case in cases], options.iss, Path(folder))
    if [count for count, _ in results] != [COUNTS[case["status"]] for case in cases]:
        raise SystemExit("the peer's verdicts differ")
    report("ISS", theirs := [seconds for _, seconds in results])
    print(f"our share of its time: {sum(ours) / sum(theirs):.2f}")
    for own, peer, case in sorted(zip(ours, theirs, cases, strict=True), key=lambda t: -t[0])[:10]:
        verdict = "  far behind" * (own > max(SLOW_SECONDS, SLOW_RATIO * peer))
        print(f"  {own:.2f} s against {peer:.2f} s: {case['name']}{verdict}")


if __name__ == "__main__":
    main()
