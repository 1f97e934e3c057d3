"""Run the features through each front end, and the tests, installing what they need first."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from environment import PYTHON, ROOT, prepare


def behave(front_end: str) -> int:
    """Its output is held back until it ends, since the front ends run side by side."""
    command = [str(PYTHON), "-m", "behave", "--format", "progress", "-D", f"via={front_end}"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    sys.stdout.buffer.write(f"behave -D via={front_end}\n".encode() + done.stdout)
    sys.stdout.flush()
    return done.returncode


prepare("dev")
front_ends = [path.stem for path in sorted(ROOT.glob("features/drivers/[a-z]*.py"))]
with ThreadPoolExecutor() as pool:
    failures = list(pool.map(behave, front_ends))
pytest = [str(PYTHON), "-m", "pytest", "-q", "-rsfE", "--numprocesses", "2"]
failures.append(subprocess.run(pytest, cwd=ROOT).returncode)
sys.exit(any(failures))
