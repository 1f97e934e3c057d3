"""`solve` on f-puzzles links, a whole process for each.

    python benchmarks/setter_links.py fpuzzles.jsonl

Each line holds `title`, `link`, `status` and, for a unique puzzle, `solution`.
"""

import argparse
import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measure import SUDOKU_DI, machine, run

BAD_INPUT = 2


def is_right(answer, case):
    if answer["status"] != case["status"]:
        return False
    return case["status"] != "unique" or answer["solution"] == case["solution"]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("links", type=Path)
    cases = [json.loads(line) for line in parser.parse_args().links.read_text().splitlines()]
    times = []
    with TemporaryDirectory() as folder:
        output = Path(folder) / "answer.jsonl"
        for case in cases:
            measured = run([*SUDOKU_DI, "solve", "--format", "jsonl", case["link"]], output)
            if measured.status == BAD_INPUT:
                continue
            if not is_right(json.loads(output.read_text()), case):
                raise SystemExit(f"wrong answer to {case['title']}")
            times.append(measured.cpu)
    print(machine())
    print(
        f"{len(times)} right, {len(cases) - len(times)} refused; "
        f"median {median(times):.2f} s, slowest {max(times):.2f} s of CPU"
    )


if __name__ == "__main__":
    main()
