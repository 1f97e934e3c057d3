"""Classic 9x9 speed, whole process and one thread, beside tdoku and Schoku.

    python benchmarks/speed.py DATA/speed --tdoku DRIVER --schoku SCHOKU

docs/performance.md gives the method, and says what the tdoku driver must do.
"""

import argparse
import compileall
import re
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from measure import SUDOKU_DI, Command, Run, machine, run

# Enough of each corpus to keep our fastest path busy for about a second.
SIZES = {
    "17-clue": 3_000_000,
    "minimal": 3_000_000,
    "top1465": 1_000_000,
    "hardest-11": 150_000,
    "many-solutions": 2_000_000,
    "generating": 100_000,
}
# Files are handled in blocks, as a child's peak memory is never reported below this process's.
BLOCK = 10_000
MINIMALITY_SAMPLE = 500


class Entrant(NamedTuple):
    """A command, and a check that raises `SystemExit` unless its standard output is right."""

    command: Command
    check: Callable[[Path], None]


def require(condition, failure: str) -> None:
    if not condition:
        raise SystemExit(f"wrong answer: {failure}")


def blocks(path: Path, width: int = 82) -> Iterator[np.ndarray]:
    """The lines of a file, as rows of characters."""
    with path.open("rb") as file:
        while data := file.read(BLOCK * width):
            require(len(data) % width == 0, f"a line of {path.name} has the wrong length")
            yield np.frombuffer(data, np.uint8).reshape(-1, width)


def shuffled(random: np.random.Generator, items: int, *shape: int) -> np.ndarray:
    return random.permuted(np.tile(np.arange(items), (*shape, 1)), axis=-1)


def disguised(puzzles: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Each puzzle relabelled, permuted and perhaps transposed in its own random way."""
    count = len(puzzles)
    rows, columns = (
        (3 * shuffled(random, 3, count)[:, :, None] + shuffled(random, 3, count, 3)).reshape(-1, 9)
        for _ in range(2)
    )
    cells = 9 * rows[:, :, None] + columns[:, None, :]
    cells = np.where(random.random((count, 1, 1)) < 0.5, cells, cells.transpose(0, 2, 1))
    digits = np.maximum(puzzles[:, :81], ord("0")) - ord("0")
    digits = np.take_along_axis(digits, cells.reshape(-1, 81), axis=1)
    labels = np.insert(shuffled(random, 9, count) + ord("1"), 0, ord("."), axis=1).astype(np.uint8)
    return np.insert(np.take_along_axis(labels, digits, axis=1), 81, ord("\n"), axis=1)


def write_copies(corpus: Path, count: int, target: Path, random: np.random.Generator) -> None:
    puzzles = np.concatenate(list(blocks(corpus)))
    with target.open("wb") as file:
        for start in range(0, count, BLOCK):
            picks = random.integers(len(puzzles), size=min(BLOCK, count - start))
            file.write(disguised(puzzles[picks], random).tobytes())


def check_solutions(puzzles: Path, answers: Path, before: int = 0, after: bytes = b"\n") -> None:
    """Each line must be `before` characters, a solution of its puzzle, and `after`."""
    width = before + 81 + len(after)
    require(answers.stat().st_size * 82 == puzzles.stat().st_size * width, "lines are missing")
    for asked, lines in zip(blocks(puzzles), blocks(answers, width), strict=True):
        givens, grids = asked[:, :81], lines[:, before : before + 81]
        require((lines[:, before + 81 :] == list(after)).all(), "a verdict is wrong")
        require(((givens == grids) | (givens == ord("."))).all(), "a given was changed")
        # The axes are puzzle, band, row in the band, stack, and column in the stack.
        bits = (np.uint16(1) << (grids - ord("1"))).reshape(-1, 3, 3, 3, 3).T.copy().T
        for house in ((3, 4), (1, 2), (2, 4)):
            require((np.bitwise_or.reduce(bits, axis=house) == 511).all(), "a house lacks a digit")


class Contest:
    """The programs that take part, and a folder for their files."""

    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.tdoku, self.schoku, self.rounds = options.tdoku, options.schoku, options.rounds
        self.folder = folder
        self.ours = {}
        for path in options.paths:
            settings = folder / f"{path}.yaml"
            settings.write_text(f"solver:\n  cpu_path: {path}\nrunner:\n  jobs: 1\n")
            command = [*SUDOKU_DI, "--config", settings]
            if run([*command, "solve", "1.....2..3.....4"]).status != 2:
                self.ours[path] = command

    def solving(self, puzzles: Path, count: int, several: bool) -> dict[str, Entrant]:
        solutions = self.folder / "schoku.txt"

        def check_ours(output: Path) -> None:
            check_solutions(puzzles, output, after=b" multiple\n" if several else b"\n")

        def check_tdoku(output: Path) -> None:
            require(
                output.read_bytes() == (b"2\n" if several else b"1\n") * count, "tdoku's counts"
            )

        def check_schoku(output: Path) -> None:
            check_solutions(puzzles, solutions, before=82)
            solutions.unlink()
            tally = re.search(r"(\d+) +puzzles had more than one", output.read_text())
            require((int(tally[1]) if tally else 0) == count * several, "Schoku's tally")

        entrants = {
            path: Entrant([*command, "solve", puzzles], check_ours)
            for path, command in self.ours.items()
        }
        if self.tdoku:
            entrants["tdoku"] = Entrant([self.tdoku, "solve", puzzles], check_tdoku)
        if self.schoku:
            command = [self.schoku, "-t1", "-rM", puzzles, solutions]
            entrants["Schoku"] = Entrant(command, check_schoku)
        return entrants

    def generating(self, count: int) -> dict[str, Entrant]:
        request = ["generate", "--seed", "speed", "--count", str(count)]

        def check(output: Path) -> None:
            require(output.stat().st_size == 82 * count, "puzzles are missing")
            require(self._uniques(output) == count, "a puzzle is not unique")
            with output.open() as file:
                sample = file.read(82 * MINIMALITY_SAMPLE).splitlines(keepends=True)
            reduced = self.folder / "reduced.txt"
            reduced.write_text("".join(each for line in sample for each in _less_a_clue(line)))
            require(self._uniques(reduced) == 0, "a puzzle is not minimal")

        entrants = {path: Entrant([*ours, *request], check) for path, ours in self.ours.items()}
        if self.tdoku:  # It is handed its full grids, while we fill our own on the clock.
            puzzles, grids = self.folder / "puzzles.txt", self.folder / "grids.txt"
            run([*SUDOKU_DI, *request], puzzles)
            run([*SUDOKU_DI, "solve", puzzles], grids)
            entrants["tdoku"] = Entrant([self.tdoku, "minimise", grids], check)
        return entrants

    def race(self, entrants: dict[str, Entrant]) -> dict[str, list[Run]]:
        """Run the entrants in turn, round after round, checking every output."""
        runs = {name: [] for name in entrants}
        output = self.folder / "output.txt"
        for _ in range(self.rounds):
            for name, entrant in entrants.items():
                runs[name].append(run(entrant.command, output))
                entrant.check(output)
        return runs

    def _uniques(self, puzzles: Path) -> int:
        judge = [self.tdoku, "solve"] if self.tdoku else [*SUDOKU_DI, "count", "--limit", "2"]
        counts = subprocess.run([*judge, puzzles], capture_output=True, check=True)
        return counts.stdout.count(b"1")


def _less_a_clue(line: str) -> Iterator[str]:
    return (f"{line[:cell]}.{line[cell + 1 :]}" for cell in range(81) if line[cell] != ".")


def report(task: str, count: int, runs: dict[str, list[Run]]) -> None:
    """A table row for each entrant. A ratio is the median over rounds of that round's ratio."""
    for name, own in runs.items():
        ratios = [
            f"{median(peer.cpu / run.cpu for peer, run in zip(runs[rival], own, strict=True)):.1f}×"
            if rival in runs and rival != name
            else ""
            for rival in ("tdoku", "Schoku")
        ]
        rate = count / median(run.cpu for run in own)
        memory = max(run.megabytes for run in own)
        print(
            f"| {task} | {name} | {rate:,.0f} | {' | '.join(ratios)} | {memory:.0f} |", flush=True
        )


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path, help="the folder with 17-clue.txt and the others")
    parser.add_argument("--tdoku", type=Path, help="a driver for tdoku")
    parser.add_argument("--schoku", type=Path, help="the Schoku program")
    parser.add_argument("--tasks", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--paths", nargs="+", default=["avx512", "avx2", "portable"])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--count", type=int, help="puzzles in each task, in place of the defaults")
    parser.add_argument("--seed", type=int, default=0, help="for the relabelling and permuting")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    random = np.random.default_rng(options.seed)
    compileall.compile_dir(Path(__file__).parents[1] / "sudoku", quiet=1)  # As an install does.
    print(f"{machine()}\n")
    print("| Task | Program | Puzzles a CPU second | Against tdoku | Against Schoku | MB at most |")
    print("|---|---|--:|--:|--:|--:|")
    with TemporaryDirectory() as name:
        contest = Contest(options, Path(name))
        for task in options.tasks:
            count = options.count or SIZES[task]
            if task == "generating":
                entrants = contest.generating(count)
            else:
                puzzles = contest.folder / "puzzles.txt"
                write_copies(options.corpora / f"{task}.txt", count, puzzles, random)
                entrants = contest.solving(puzzles, count, several=task == "many-solutions")
            report(task, count, contest.race(entrants))


if __name__ == "__main__":
    main()
