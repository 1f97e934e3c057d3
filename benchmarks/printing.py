"""How long a book takes: one that is generated, and those of 100 and 1,000 supplied puzzles.

python benchmarks/printing.py [--puzzles FILE] [--rounds N]
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import SUDOKU_DI, interleaved, machine, run

LEVELS = ("easy", "medium", "hard", "diabolical")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=Path, help="1,000 lines or more; by default generated")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    with TemporaryDirectory() as name:
        folder = Path(name)
        source = arguments.puzzles or folder / "generated.txt"
        if not arguments.puzzles:
            run([*SUDOKU_DI, "generate", "--count", "1000", "--seed", "1"], output=source)
        lines = [line for line in source.read_text().splitlines(True) if not line.startswith("#")]
        book = [*SUDOKU_DI, "book", "--output", folder / "book.pdf", "--page", "6x9in"]
        sections = [f"--section={level}:25" for level in LEVELS]
        commands = {"100 generated": [*book, *sections, "--seed", "1"]}
        for count in (100, 1000):
            (folder / f"{count}.txt").write_text("".join(lines[:count]))
            commands[f"{count} supplied"] = [*book, folder / f"{count}.txt"]
        runs = interleaved(commands, arguments.rounds)
    print(machine())
    for label, each in runs.items():
        if each.status:
            raise SystemExit(f"{label}: exit status {each.status}")
        print(f"{label:>14}: {each.wall:5.1f} s, {each.cpu:5.1f} s of CPU, {each.megabytes:.0f} MB")
    ratio = runs["1000 supplied"].cpu / runs["100 supplied"].cpu
    print(f"1,000 puzzles take {ratio:.1f} times the CPU time of 100")


if __name__ == "__main__":
    main()
