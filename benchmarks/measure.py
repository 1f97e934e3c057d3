"""Timing whole processes, for the benchmarks beside this file."""

import os
import platform
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

Command = Sequence[str | Path]

SUDOKU_DI: Command = (sys.executable, "-m", "sudoku")


class Run(NamedTuple):
    wall: float
    cpu: float
    """User and system seconds, which other work on the machine disturbs less than `wall`."""
    megabytes: float
    status: int


def run(command: Command, output: Path | None = None, stdin: Path | None = None) -> Run:
    """Run a command to its end, with its standard output in `output`."""
    nothing = Path(os.devnull)
    with (output or nothing).open("wb") as sink, (stdin or nothing).open() as feed:
        started = perf_counter()
        process = subprocess.Popen(command, stdin=feed, stdout=sink, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        wall = perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    return Run(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, process.returncode)


def interleaved(commands: Mapping[str, Command], rounds: int = 5) -> dict[str, Run]:
    """Run the commands in turn, several times over, and give each one's medians."""
    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            runs[name].append(run(command))
    return {
        name: Run(
            median(each.wall for each in own),
            median(each.cpu for each in own),
            max(each.megabytes for each in own),
            max((each.status for each in own), key=abs),
        )
        for name, own in runs.items()
    }


def machine() -> str:
    """The processor, and our version with its CPU path."""
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    version = subprocess.run([*SUDOKU_DI, "--version"], capture_output=True, text=True, check=True)
    return f"{models[0] if models else platform.machine()}; {version.stdout.strip()}"
