"""The compiled core: C++ for hot loops. docs/architecture.md says what differs without it."""

import os
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

# After a plain `pip install .`, a program run from the checkout imports the source folder, which
# has no compiled modules. They are then taken from the installed package.
__path__ += [str(Path(entry, "sudoku", "native")) for entry in sys.path if "-packages" in entry]


def available(name: str) -> bool:
    """Whether the extension module `sudoku.native._<name>` was built and may be used."""
    return not os.environ.get("SUDOKU_DI_PURE_PYTHON") and _is_built(name)


@cache
def _is_built(name: str) -> bool:
    return find_spec(f"{__name__}._{name}") is not None
