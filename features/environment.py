"""Each scenario runs in an empty folder of its own, away from the user's settings."""

import os
import tempfile
from contextlib import ExitStack, chdir
from pathlib import Path
from unittest.mock import patch

# So that the features still pass after you have switched algorithms in config/config.yaml.
USUAL_ALGORITHMS = "{solver: {algorithm: auto}, generator: {algorithm: removal}}"


def before_scenario(context, scenario):
    stack = ExitStack()
    context.add_cleanup(stack.close)
    context.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    context.runs = []
    stack.enter_context(chdir(context.folder))
    stack.enter_context(patch.dict(os.environ, XDG_CONFIG_HOME=str(context.folder / "home")))
    os.environ.pop("SUDOKU_DI_CONFIG", None)
    user_settings = context.folder / "home" / "sudoku-di" / "config.yaml"
    user_settings.parent.mkdir(parents=True)
    user_settings.write_text(USUAL_ALGORITHMS)
