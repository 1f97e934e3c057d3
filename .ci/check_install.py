"""Install the project as users do, into new environments outside the checkout, and use it there.

    python .ci/check_install.py [PYTHON]

It tries an sdist's wheel with every dependency at its lower bound, the sdist without a compiler,
and a git URL. PYTHON is the interpreter to install for; lower bounds are tried only on the oldest.
"""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
CLEAN = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "SUDOKU_DI"))}


def run(*command: str | Path, cwd: Path, **environment: str) -> str:
    done = subprocess.run(command, cwd=cwd, env=CLEAN | environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def expect(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"Not true: {what}")
    print(f"ok: {what}", flush=True)


class Installation:
    """A new environment, used from a folder that holds another program's files."""

    def __init__(self, folder: Path, python: str, *packages: str | Path, **environment: str):
        folder.mkdir()
        self._folder = folder
        (folder / "containers.py").write_text("raise SystemExit('not ours')\n")
        (folder / "config.yaml").write_text("database: {host: example}\n")
        run(python, "-m", "venv", "env", cwd=folder)
        run(folder / "env/bin/pip", "install", *packages, cwd=folder, **environment)

    def __call__(self, *arguments: str) -> str:
        return run(self._folder / "env/bin/sudoku-di", *arguments, cwd=self._folder).strip()

    @contextmanager
    def serving(self) -> Iterator[Callable[..., bytes]]:
        """Gives a function that fetches a path from the server, with any keys as a POST."""
        command = [self._folder / "env/bin/sudoku-di", "serve", "--port", "0", "--no-browser"]
        with subprocess.Popen(
            command, cwd=self._folder, env=CLEAN, stdout=subprocess.PIPE
        ) as server:
            address = urlsplit(server.stdout.readline().decode().strip()).netloc

            def fetch(path: str, **keys: object) -> bytes:
                with closing(HTTPConnection(address)) as connection:
                    connection.request("POST" if keys else "GET", path, json.dumps(keys))
                    return connection.getresponse().read()

            try:
                yield fetch
            finally:
                server.terminate()

    def main_job(self) -> str:
        puzzle = self("generate", "--algorithm", "removal", "--seed", "1")
        return "\n".join([puzzle, self("solve", puzzle), self("rate", puzzle)])


def lower_bounds() -> list[str]:
    extras = {k: v for k, v in PROJECT["optional-dependencies"].items() if k not in ("all", "dev")}
    needs = PROJECT["dependencies"] + [need for extra in extras.values() for need in extra]
    return [need.replace(">=", "==") for need in needs]


def check_wheel(wheel: Path) -> None:
    names = zipfile.ZipFile(wheel).namelist()
    tops = {name.split("/")[0] for name in names if ".dist-info/" not in name}
    expect(tops == {"sudoku"}, "the wheel installs nothing but the package sudoku")
    inside = {"sudoku/containers.py", "sudoku/config/config.yaml", "sudoku/py.typed"}
    expect(inside <= set(names), "the wheel carries the wiring, the defaults and py.typed")


def check_dependencies(sudoku: Installation) -> None:
    """Use each dependency once."""
    puzzle = sudoku("generate", "--seed", "1")
    solution = sudoku("solve", puzzle)
    expect(sudoku("solve", "--algorithm", "sat", puzzle) == solution, "sat solves")
    sudoku("draw", puzzle, "--output", "grid.png")
    expect(sudoku("scan", "grid.png") == puzzle, "a drawn puzzle scans back")
    sudoku("generate", "--seed", "1", "--runner", "dask", "--jobs", "1", "--output", "set.parquet")
    expect(sudoku("convert", "set.parquet") == puzzle, "Dask fills a Parquet file that reads back")
    sudoku("book", "set.parquet", "--language", "de", "--output", "book.pdf")
    sudoku("draw", puzzle, "--outlines", "--output", "grid.svg")
    with sudoku.serving() as fetch:
        expect(b"playScreen" in fetch("/page/main.js"), "the page is served")
        expect(solution.encode() in fetch("/api/v1/solve", puzzle=puzzle), "the API solves")
        expect(b'"slide"' in fetch("/api/v1/lesson", technique="x-wing"), "the lessons are there")
        expect(b'"png"' in fetch("/api/v1/book", count=1, preview=True), "a book has a preview")


def main(python: str, scratch: Path) -> None:
    run(sys.executable, "-m", "build", "--sdist", "--outdir", scratch, ROOT, cwd=scratch)
    (sdist,) = scratch.glob("*.tar.gz")
    run(python, "-m", "pip", "wheel", "--no-deps", "--no-cache-dir", sdist, cwd=scratch)
    (wheel,) = scratch.glob("*.whl")
    check_wheel(wheel)

    is_oldest = run(python, "--version", cwd=scratch).startswith("Python 3.11")
    pins = lower_bounds() if is_oldest else []
    compiled = Installation(scratch / "wheel", python, f"{wheel}[all]", *pins)
    expect("(compiled core: " in compiled("--version"), "the wheel has the compiled core")
    check_dependencies(compiled)

    plain = Installation(scratch / "sdist", python, "--no-cache-dir", sdist, PATH=str(scratch))
    expect("pure Python" in plain("--version"), "the sdist installs with no build tool on the path")
    expect(plain.main_job() == compiled.main_job(), "pure Python gives the same answers")

    cloned = Installation(scratch / "git", python, f"git+{ROOT.as_uri()}")
    expect(cloned.main_job() == compiled.main_job(), "a git URL installs the same program")
    with cloned.serving() as fetch:
        expect(b"<main" in fetch("/"), "from a git URL, the page is served")
        expect(b'"solution"' in fetch("/api/v1/generate", seed=1), "and the API generates")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1] if sys.argv[1:] else sys.executable, Path(folder))
