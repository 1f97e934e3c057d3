import os
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from sudoku.bootstrap import default_settings, wire
from sudoku.cli.main import program


@pytest.fixture
def container():
    """The real wiring, with the shipped settings."""
    return wire(default_settings())


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs the program in an empty folder: `cli("solve", path, input=text)` or `cli("solve -")`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "user-config"))
    monkeypatch.delenv("SUDOKU_DI_CONFIG", raising=False)

    def run(*args, input=None):
        words = shlex.split(args[0]) if len(args) == 1 else [str(arg) for arg in args]
        return CliRunner().invoke(program, words, input=input, catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def shared():
    """The folder of corpora that SUDOKU_DI_SHARED names; the test is skipped without one."""
    folder = os.environ.get("SUDOKU_DI_SHARED")
    if not folder:
        pytest.skip("SUDOKU_DI_SHARED does not name the folder of corpora")
    return Path(folder).resolve()
