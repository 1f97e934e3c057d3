"""Run the features and the tests, installing what they need first."""

import subprocess
import sys

from environment import PYTHON, ROOT, prepare

prepare("dev")
suites = (["behave", "--format", "progress"], ["pytest", "-q", "--numprocesses", "2"])
failures = [subprocess.run([PYTHON, "-m", *suite], cwd=ROOT).returncode for suite in suites]
sys.exit(any(failures))
