"""How fast plain lines are read, and that time grows in step with the input while memory does not.

python benchmarks/reading.py PUZZLES.txt
"""

import io
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from time import process_time

from measure import SUDOKU_DI, interleaved, machine

from sudoku.formats.reading import read_stream
from sudoku.model.records import Batch, ReadOptions

MILLION = 1_000_000
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
LAYOUTS = {
    "plain lines": ("", "{puzzle}\n"),
    "zeros, CRLF": ("", "{zeroed}\r\n"),
    "comments": ("# a list\n", "{puzzle} # medium\n"),
    "hash, puzzle, rating": ("", "00015097c6c0 {zeroed}  7.2\n"),
    "data set": ("id,puzzle,solution,clues\n", f"7,{{puzzle}},{SOLUTION},24\n"),
    "JSON Lines": ("", f'{{{{"puzzle": "{{puzzle}}", "solution": "{SOLUTION}", "index": 7}}}}\n'),
}


def lines(puzzles: list[str], layout: str, count: int) -> bytes:
    chosen = islice(cycle(puzzles), count)
    return "".join(layout.format(puzzle=p, zeroed=p.replace(".", "0")) for p in chosen).encode()


def nanoseconds_a_line(data: bytes) -> float:
    started = process_time()
    items = read_stream(io.BytesIO(data), "input", ReadOptions())
    count = sum(len(item.line_numbers) if isinstance(item, Batch) else 1 for item in items)
    return (process_time() - started) / count * 1e9


def compare_layouts(puzzles: list[str]) -> None:
    for name, (header, layout) in LAYOUTS.items():
        data = header.encode() + lines(puzzles, layout, MILLION // 10) * 10
        print(f"{name:22} {min(nanoseconds_a_line(data) for _ in range(5)):6.0f} ns a line")


def compare_lengths(puzzles: list[str], folder: Path) -> None:
    block = lines(puzzles, "{puzzle}\n", 1000)
    commands = {}
    for count in (1, MILLION, 10 * MILLION):
        path = folder / f"{count}.txt"
        with path.open("wb") as file:
            file.writelines([block] * (count // 1000) or block.splitlines(keepends=True)[:1])
        commands[f"{count:,} lines"] = [*SUDOKU_DI, "convert", "--format", "line", path]
    runs = interleaved(commands)
    for name, run in runs.items():
        print(f"convert {name:17} {run.cpu:6.2f} s of CPU  {run.megabytes:4.0f} MB")
    start_up, short, long = (run.cpu for run in runs.values())
    print(f"ten times the lines: {long / short:.1f} times the CPU", end=", ")
    print(f"or {(long - start_up) / (short - start_up):.1f} without start-up")


def main() -> None:
    with Path(sys.argv[1]).open() as file:
        puzzles = [line[:81].replace("0", ".") for line in islice(file, 10_000)]
    print(machine())
    # First, while this process is small: a child's peak memory starts from its parent's.
    with tempfile.TemporaryDirectory() as folder:
        compare_lengths(puzzles, Path(folder))
    compare_layouts(puzzles)


if __name__ == "__main__":
    main()
