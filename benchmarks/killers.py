"""Hard killers, proved unique by us and by Interactive Sudoku Solver.

    python benchmarks/killers.py killers.jsonl --iss PATH/TO/Interactive-Sudoku-Solver

Each line holds `puzzle` (f-puzzles JSON), `iss` (the peer's notation) and `solution`. Each side
solves them all in one process. A puzzle's time is CPU seconds, from its text to its verdict.
"""

import argparse
import json
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from measure import SUDOKU_DI, machine, run

from sudoku.bootstrap import container_for, default_settings
from sudoku.formats.setters.fpuzzles import read_fpuzzles
from sudoku.model.digits import line_of
from sudoku.model.records import Place

# Node compiles on other threads, so the peer is charged the lesser of its CPU and wall time.
PEER_SCRIPT = """
const solver = await makeSolver();
for (const puzzle of %s) {
  const cpu = process.cpuUsage(), wall = performance.now();
  const count = solver.countSolutions(puzzle, 2);
  const {user, system} = process.cpuUsage(cpu);
  const seconds = Math.min((user + system) / 1e6, (performance.now() - wall) / 1e3);
  process.stdout.write(`timed ${count} ${seconds}\\n`);
}
return [];
"""


def our_times(cases):
    solver = container_for(default_settings()).solver()
    for number, case in enumerate(cases, 1):
        started = process_time()
        outcome = solver.solve(read_fpuzzles(case["puzzle"], Place("killers", number)).puzzle)
        yield process_time() - started
        if outcome.status() != "unique" or line_of(outcome.solutions[0]) != case["solution"]:
            raise SystemExit(f"our answer to puzzle {number} is wrong")


def our_whole_process(cases, folder):
    puzzles, answers = folder / "killers.jsonl", folder / "answers.txt"
    puzzles.write_text("".join(json.dumps(case["puzzle"]) + "\n" for case in cases))
    measured = run([*SUDOKU_DI, "solve", "--format", "line", puzzles], answers)
    if answers.read_text().splitlines() != [case["solution"] for case in cases]:
        raise SystemExit("the command line's answers are wrong")
    return measured.cpu


def peer_results(texts, checkout, folder):
    """For each puzzle, the peer's count of solutions (up to two) and its seconds."""
    script = folder / "puzzles.js"
    script.write_text(PEER_SCRIPT % json.dumps(texts))
    command = ["node", checkout / "tools/debug/run_sandbox.js", "--file", script]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rows = [line.split() for line in output.splitlines() if line.startswith("timed ")]
    return [(int(count), float(seconds)) for _, count, seconds in rows]


def peer_times(cases, checkout, folder):
    results = peer_results([case["iss"] for case in cases], checkout, folder)
    if [count for count, _ in results] != [1] * len(cases):
        raise SystemExit("the peer did not prove every puzzle unique")
    return [seconds for _, seconds in results]


def report(name, times):
    print(
        f"{name:10} total {sum(times):.2f} s; median {median(times) * 1000:.1f} ms; "
        f"slowest {max(times):.2f} s"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("killers", type=Path)
    parser.add_argument("--iss", type=Path, help="a checkout of Interactive Sudoku Solver")
    options = parser.parse_args()
    cases = [json.loads(line) for line in options.killers.read_text().splitlines()]
    print(f"{machine()}; {len(cases)} killers")
    ours = list(our_times(cases))
    report("sudoku-di", ours)
    with TemporaryDirectory() as folder:
        if options.iss:
            theirs = peer_times(cases, options.iss, Path(folder))
            report("ISS", theirs)
            print(
                f"our share of its time: total {sum(ours) / sum(theirs):.2f}; "
                f"median {median(ours) / median(theirs):.2f}"
            )
        print(f"`solve`, whole process: {our_whole_process(cases, Path(folder)):.2f} s")


if __name__ == "__main__":
    main()
