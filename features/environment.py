"""Each scenario runs in an empty folder of its own, away from the user's settings."""

import os
import tempfile
from contextlib import ExitStack, chdir
from pathlib import Path
from unittest.mock import patch


def before_scenario(context, scenario):
    stack = ExitStack()
    context.add_cleanup(stack.close)
    context.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    context.runs = []
    stack.enter_context(chdir(context.folder))
    stack.enter_context(patch.dict(os.environ, XDG_CONFIG_HOME=str(context.folder / "home")))
    os.environ.pop("SUDOKU_DI_CONFIG", None)
