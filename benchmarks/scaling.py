"""Start-up, cores, clusters, data sets, the Python batch path, and killer and jigsaw generation.

python benchmarks/scaling.py HARD_PUZZLES.txt ORDINARY_PUZZLES.txt [PART ...]
"""

import sys
import tempfile
import threading
from pathlib import Path
from statistics import median
from time import perf_counter, process_time, sleep

from measure import SUDOKU_DI, Command, interleaved, machine, run

import sudoku


def repeated(source: Path, lines: int, target: Path) -> Path:
    rows = [line.split()[0] for line in source.read_text().splitlines()]
    with target.open("w") as file:
        file.writelines(f"{rows[i % len(rows)]}\n" for i in range(lines))
    return target


def start_up(hard: Path, ordinary: Path, scratch: Path) -> None:
    imports = "import click, yaml, dependency_injector.containers, dependency_injector.providers"
    commands: dict[str, Command] = {
        "imports": [sys.executable, "-c", imports],
        "solve": [*SUDOKU_DI, "solve", ordinary.read_text().split()[0]],
        "generate": [*SUDOKU_DI, "generate"],
    }
    runs = interleaved(commands, 15)
    for name in ("solve", "generate"):
        ratio = runs[name].wall / runs["imports"].wall
        print(f"{name}, one puzzle: {runs[name].wall * 1000:.0f} ms, {ratio:.2f}x the imports")


def cores(hard: Path, ordinary: Path, scratch: Path) -> None:
    sections = [f"--section={band}:500" for band in ("easy", "medium", "hard", "diabolical")]
    book: Command = ["book", "--seed", "1", "--output", scratch / "book.pdf"]
    jobs: dict[str, Command] = {
        "solve": ["solve", repeated(hard, 300_000, scratch / "hard.txt")],
        "rate": ["rate", repeated(ordinary, 10_000, scratch / "ordinary.txt")],
        "generate": ["generate", "--count", "500000", "--seed", "1"],
        "distinct": ["generate", "--count=300000", "--distinct", "-o", scratch / "set.csv"],
        "book": [*book, *sections],
        "killer book": [*book, "--section", "gentle:40", "--variant", "killer"],
    }
    for name, job in jobs.items():
        runs = [run([*SUDOKU_DI, *job, "--jobs", cores]) for cores in "12" * 5]
        assert not any(each.status for each in runs)
        # A virtual machine's cores slow down in spells, so each side's best run counts.
        one, two = (min(each.wall for each in runs[start::2]) for start in (0, 1))
        print(f"{name}: {one:.1f} s on one core, {two:.1f} s on two: {one / two:.2f}x")


def cluster(hard: Path, ordinary: Path, scratch: Path) -> None:
    """Chunks that do nothing, so that the time is all overhead."""
    runner = sudoku.Toolkit({"runner.kind": "dask", "runner.dask.workers": 1}).container.runner()
    times = [(perf_counter(), process_time()) for _ in runner.map(bytes, [250_000] * 1100)]
    wall, cpu = (last - first for first, last in zip(times[99], times[-1], strict=True))
    print(f"dask, a chunk with a 250 kB result: {wall:.2f} ms; {cpu:.2f} ms of CPU here")


def resident_megabytes(marker: str) -> float:
    """Of all processes with `marker` in their command, shared pages counted once. Linux only."""
    total = 0
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if marker in (process / "cmdline").read_text():
                total += int((process / "smaps_rollup").read_text().split("Pss:")[1].split()[0])
        except (OSError, IndexError):
            continue
    return total / 1024


def data_set(hard: Path, ordinary: Path, scratch: Path) -> None:
    for count, distinct in ((1_000_000, ["--distinct"]), (250_000, []), (1_000_000, [])):
        path, peak = scratch / "set.parquet", 0.0
        command = [*SUDOKU_DI, "generate", f"--count={count}", *distinct, "--jobs=2", "-o", path]
        job, started = threading.Thread(target=run, args=[command]), perf_counter()
        job.start()
        while job.is_alive():
            peak = max(peak, resident_megabytes(str(path)))
            sleep(0.1)
        print(f"{count:,} {' '.join(distinct)}: {perf_counter() - started:.0f} s, {peak:.0f} MB")
        path.unlink()


def python_batch(hard: Path, ordinary: Path, scratch: Path) -> None:
    import numpy as np

    path = repeated(ordinary, 1_000_000, scratch / "million.txt")
    data = path.read_bytes().replace(b".", b"0")
    array = np.frombuffer(data, np.uint8).reshape(-1, 82)[:, :81] - 48
    for name, puzzles in {"bytes": data, "strings": data.decode().split(), "array": array}.items():
        ratios = []
        for _ in range(3):
            command_line, started = run([*SUDOKU_DI, "solve", path]), perf_counter()
            sudoku.solve_batch(puzzles)
            ratios.append((perf_counter() - started) / command_line.wall)
        print(f"solve_batch on {name}: {median(ratios):.2f}x the command line's time")


def layouts(hard: Path, ordinary: Path, scratch: Path) -> None:
    for variant in ("killer", "jigsaw"):
        command = [*SUDOKU_DI, "generate", "--variant", variant, "--seed"]
        runs = [run([*command, str(seed)]) for seed in range(21)]
        assert not any(each.status for each in runs)
        seconds = [each.wall for each in runs]
        print(f"a {variant}: median {median(seconds):.2f} s, slowest of 21 {max(seconds):.2f} s")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    print(machine())
    for part in (start_up, cores, cluster, data_set, python_batch, layouts):
        if part.__name__ in (sys.argv[3:] or [part.__name__]):
            with tempfile.TemporaryDirectory() as folder:
                part(Path(sys.argv[1]), Path(sys.argv[2]), Path(folder))
