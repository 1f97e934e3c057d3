"""The compiled core: C++ for hot loops. Each module has a Python twin with the same answers."""

import os
from importlib.util import find_spec


def available(name: str) -> bool:
    """Whether the extension module `sudoku.native._<name>` was built and may be used."""
    if os.environ.get("SUDOKU_DI_PURE_PYTHON"):
        return False
    return find_spec(f"{__name__}._{name}") is not None
