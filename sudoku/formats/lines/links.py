"""Links that hold a puzzle, decoded without going online."""

import re
from functools import cache

from sudoku.formats.core.cells import Context
from sudoku.formats.core.games import extends
from sudoku.formats.core.signatures import Link
from sudoku.formats.lines.single import puzzles_on
from sudoku.model.records import Invalid, Record

_START = re.compile(
    r"https?://|www\.|(?<![\w.-])(?:[a-z][\w-]{0,40}\.(?:com|org|app|coach|link)/|SCv\d_|\dx\d\w{0,9}:)"
)
"""Where a link or a code may start in the middle of a line."""
# A space in the puzzle's own part, which ends at any =, is a plus sign that some program decoded.
_AFTER_SPACES = r"(?:(?<!=)(?<!%3D) ++[A-Za-z0-9+/=%]++(?:[?&]\S*+)?(?!\S))*+"
_LONGEST_SHORT_LINK = 80


def puzzles_linked(
    text: str, number: int, context: Context, link_faults: list[Invalid]
) -> list[Record | Invalid]:
    """The puzzles in a line's links and around them; none if no link holds one.

    A short link in prose may only say where the text came from. Its fault goes in `link_faults`.
    """
    found: list[Record | Invalid] = []
    text, at = text.strip(), 0
    if kind := _kind_at(text, 0, context):
        word = _link_at(text, 0, kind, ends="")
        at = len(word)
        link = word + re.compile(_AFTER_SPACES).findall(text, at)[0]
        found += context.read_with(kind.reader(), link, number)
    is_linked = bool(found)
    while start := _START.search(text, at):
        found += _around(text[at : start.start()], number, context)
        kind = _kind_at(text, start.start(), context)
        if not kind and start[0].endswith(":"):  # Only a label, such as `9x9:`.
            at = start.end()
            continue
        link = _link_at(text, start.start(), kind, ends=r"""\"'<>\[\])""")
        at = start.start() + len(link)
        items = _puzzles_in(link, kind, number, context)
        if kind and len(link) <= _LONGEST_SHORT_LINK and items and isinstance(items[0], Invalid):
            link_faults[:], items = [items[0]], []
        is_linked |= bool(items)
        found += items
    return _distinct(found + _around(text[at:], number, context)) if is_linked else []


def _kind_at(text: str, at: int, context: Context) -> Link | None:
    return next(
        (kind for kind in context.formats_of(Link) if _compiled(kind.start).match(text, at)), None
    )


_compiled = cache(re.compile)


def _link_at(text: str, at: int, kind: Link | None, ends: str) -> str:
    commas = "|,(?!http)" if kind and kind.has_commas else ""
    link = _compiled(rf"(?:[^\s,;{ends}]++{commas})*+").match(text, at)
    return link[0] if link else ""


def _puzzles_in(
    link: str, kind: Link | None, number: int, context: Context
) -> list[Record | Invalid]:
    if kind:
        items = context.read_with(kind.reader(), link, number)
        if link.endswith(".") and not any(isinstance(item, Record) for item in items):
            items = context.read_with(kind.reader(), link.rstrip("."), number)
        return items
    from urllib.parse import unquote

    return _around(unquote(link.partition("?")[2] or link.rpartition("/")[2]), number, context)


def _around(text: str, number: int, context: Context) -> list[Record | Invalid]:
    """The puzzles worth reporting: links hold many long numbers that are not puzzles."""
    items = puzzles_on(text, number, context)
    return [item for item in items if isinstance(item, Record) or len(item.text) > 70]


def _distinct(items: list[Record | Invalid]) -> list[Record | Invalid]:
    """The items without any that repeats the one before or is its solution, as a caption may."""
    kept: list[Record | Invalid] = []
    for item in items:
        last = kept[-1] if kept else None
        if isinstance(item, Record) and isinstance(last, Record):
            is_solution = 0 not in item.puzzle.givens and extends(item, last)
            if is_solution or item == last:
                continue
        kept.append(item)
    return kept
