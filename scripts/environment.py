"""The checkout's own virtual environment, which is made and kept up to date on demand."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Python and config.yaml are live in an editable install. Only these need a new one.
_BUILD_INPUTS = (
    "pyproject.toml",
    "CMakeLists.txt",
    "sudoku/native/*/*.?pp",
    "sudoku/native/*/*.txt",
)
_NO_CORE = (
    "The compiled core was not built. It needs GCC or Clang with C++20, and Python's headers.\n"
    "sudoku-di will run more slowly, and without the nested chains of the hardest puzzles."
)


def prepare(extra: str = "") -> None:
    """Install the checkout, with one of its extras, unless that is already done."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("sudoku-di needs Python 3.11 or later.")
    wanted = _fingerprint()
    if _is_installed(extra, wanted):
        return
    print(f"Installing sudoku-di into {HOME}. This takes a few minutes.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    # An extra alone needs no new build of the core.
    project = [] if _is_installed("", wanted) else ["-e", str(ROOT)]
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    command = [*pip, *project, *_requirements(extra)]
    if subprocess.run(command, stdout=sys.stderr, stdin=subprocess.DEVNULL).returncode:
        sys.exit("The install failed; pip's message is above.")
    if not any(HOME.glob("**/sudoku/native/_engine.*[od]")):  # .so or .pyd
        print(_NO_CORE, file=sys.stderr)
    for name in ("", extra, *(["photo"] if extra == "dev" else [])):
        _stamp(name).write_text(wanted)


def _requirements(extra: str) -> list[str]:
    """What an extra needs, with the needs of any other extras that it names."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    found = []
    for need in project["optional-dependencies"].get(extra, []):
        name, _, extras = need.removesuffix("]").partition("[")
        if name == project["name"]:
            found += [each for other in extras.split(",") for each in _requirements(other)]
        else:
            found.append(need)
    return found


def _stamp(extra: str) -> Path:
    return HOME / f"installed-{extra or 'core'}"


def _is_installed(extra: str, fingerprint: str) -> bool:
    return _stamp(extra).exists() and _stamp(extra).read_text() == fingerprint


def _fingerprint() -> str:
    files = sorted(path for pattern in _BUILD_INPUTS for path in ROOT.glob(pattern))
    return hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, files)])).hexdigest()
