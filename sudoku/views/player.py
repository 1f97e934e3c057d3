"""The page's player as one HTML file, with one puzzle in it, which needs no server."""

import json
import posixpath
import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path

from sudoku.drawing.scene import Scene
from sudoku.model.digits import Grid
from sudoku.model.records import Place, Record
from sudoku.views.boards import board_fields

_PAGE = Path(__file__).parents[1] / "web" / "page"
_ENTRY = "play/standalone.js"
_STYLES = ("base", "controls", "board", "cells", "keypad", "play")
_IMPORT = re.compile(r'^((?:import |\}).*from ")(\.[^"]+)(";)$', re.MULTILINE)

_TEMPLATE = """<!doctype html>
<html lang="en" class="alone">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<script type="importmap">{imports}</script>
<script type="application/json" id="puzzle">{puzzle}</script>
<script type="module">{start}</script>
</head>
<body><main><noscript>This puzzle needs JavaScript.</noscript></main></body>
</html>
"""


def player_page(scene: Scene, solution: Grid) -> bytes:
    """A scene to play on from. The solution is in the file too, for checking."""
    entries, marks = (tuple(each) if each else None for each in (scene.entries, scene.marks))
    record = Record(scene.puzzle, Place("the puzzle"), scene.symbols, entries, marks, scene.title)
    return _html(record, solution).encode()


def _html(record: Record, solution: Grid) -> str:
    style = "".join((_PAGE / "styles" / f"{name}.css").read_text("utf-8") for name in _STYLES)
    imports, start = json.dumps({"imports": _modules(_ENTRY, {})}), f'import "{_ENTRY}";'
    puzzle = json.dumps({"layout": board_fields(record), "solution": solution})
    return _TEMPLATE.format(
        policy=f"default-src 'none'; img-src data:; style-src {_digest(style)}; "
        f"script-src data: {_digest(imports)} {_digest(start)}",
        title=escape(record.title or "Sudoku"),
        style=style,
        imports=imports,
        puzzle=puzzle.replace("<", "\\u003c"),  # So that no title can end the element.
        start=start,
    )


def _modules(name: str, found: dict[str, str]) -> dict[str, str]:
    """A module and all that it imports as data: URLs, which find each other by an import map."""

    def renamed(match: re.Match[str]) -> str:
        other = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
        _modules(other, found)
        return f"{match[1]}{other}{match[3]}"

    if name not in found:
        found[name] = ""
        source = _IMPORT.sub(renamed, (_PAGE / name).read_text("utf-8"))
        found[name] = f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"
    return found


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
