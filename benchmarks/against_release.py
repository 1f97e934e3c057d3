"""This checkout against an earlier release: warm calls, one puzzle, and batches.

    python benchmarks/against_release.py EARLIER_PYTHON

EARLIER_PYTHON is the interpreter of an environment that has the earlier release installed. A ratio
is our CPU time over its, as the median of paired runs.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from measure import machine, run

LINE = "2.....4....521..3..8.75...9.28......9.1............26..4............6.5.6.984...1"
WARM_CALL = """
import sudoku, time, timeit
easy = str(sudoku.generate(seed=1, difficulty="easy").puzzle)
print(min(timeit.repeat(lambda: {call}, timer=time.process_time, number=100, repeat=15)) / 100)
"""


def warm(call: str) -> Callable[[str], float]:
    script = WARM_CALL.format(call=call)
    return lambda python: float(subprocess.check_output([python, "-c", script]))


def whole(*arguments: str) -> Callable[[str], float]:
    def seconds(python: str) -> float:
        done = run([python, "-m", "sudoku", *arguments])
        if done.status:
            sys.exit(f"{python} -m sudoku {' '.join(arguments)} failed")
        return done.cpu

    return seconds


def main(earlier: str) -> None:
    print(machine())
    generate = [sys.executable, "-m", "sudoku", "generate", "--seed", "1", "--count", "20000"]
    Path("many.txt").write_bytes(subprocess.check_output(generate) * 50)
    jobs = {
        "warm sudoku.solve": (warm(f"sudoku.solve({LINE!r})"), 7),
        "warm sudoku.rate, easy": (warm("sudoku.rate(easy)"), 7),
        "solve one puzzle": (whole("solve", LINE), 41),
        "solve 1,000,000": (whole("solve", "many.txt"), 5),
        "generate 50,000": (whole("generate", "--seed", "1", "--count", "50000"), 5),
        "generate --rate 10,000": (whole("generate", "--rate", "--format=csv", "-n10000"), 5),
    }
    for name, (seconds, rounds) in jobs.items():
        pairs = [(seconds(sys.executable), seconds(earlier)) for _ in range(rounds)]
        ours, ratio = median(a for a, _ in pairs), median(a / b for a, b in pairs)
        print(f"{name:<24} {ours * 1000:10.3f} ms   {ratio:.2f} of its time", flush=True)


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    interpreter = str(Path(sys.argv[1]).absolute())
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)  # So that neither interpreter imports the checkout by accident.
        main(interpreter)
