"""Several grids in one object or row: which is the puzzle, and what the others are to it."""

import re
from collections.abc import Mapping

from sudoku.formats.core.cells import Context
from sudoku.formats.core.games import extends, played
from sudoku.formats.core.records import with_note
from sudoku.model.messages import Message
from sudoku.model.records import Invalid, Record

_GIVENS = re.compile(
    r"(puzzle|quiz|quizze|question|given|problem|mission|clue)s?"
    r"|(initial|start(ing)?|original|unsolved)[ _-]?(board|grid|puzzle|state|cells|values)?"
)
_PROGRESS = re.compile(r"(current|user|player)?[ _-]?(board|grid|cells|state|progress)?")
_ANSWER = re.compile(r"(?i)solution|(?<!un)solved|answer|^(canonical|steps?)$")


def is_answer_key(key: str) -> bool:
    """Whether the grids under this name were worked out from the puzzle."""
    return _ANSWER.search(key) is not None


def is_grid_key(key: str) -> bool:
    name = key.rstrip("0123456789_- ")
    return bool(name and (_GIVENS.fullmatch(name) or _PROGRESS.fullmatch(name)))


def resembles_a_puzzle(item: Record | Invalid) -> bool:
    """Whether what stands under some other key is a puzzle, and not a list of numbers or an id."""
    if isinstance(item, Record):
        return item.puzzle.clue_count > 0
    return any(abs(len(item.text) - size * size) <= size for size in (9, 16, 25))


def puzzle_among(
    found: Mapping[str, list[Record | Invalid]], context: Context
) -> list[Record | Invalid]:
    """The puzzle among the grids found under each name, of which the likeliest is first.

    A grid that keeps its givens is a player's entries or its solution. Any other gets a note.
    """
    if len(found) == 1:
        return next(iter(found.values()))
    start = _givens_key(found, context)
    first, *rest = found[start]
    for name, items in found.items():
        if name == start or not isinstance(first, Record):
            continue
        other = items[0]
        if isinstance(other, Record) and other.puzzle.givens == first.entries:
            continue  # The entries again, by themselves, as `scan` writes them.
        if rest or len(items) > 1 or isinstance(other, Invalid) or not extends(other, first):
            cause = Message(" (", other.cause, ")") if isinstance(other, Invalid) else ""
            note = Message(f"only '{start}' was read; '{name}' was skipped", cause)
            first = with_note(first, note)
        elif not _is_solved(other) and (game := played(first, other)) != first:
            first = game
            is_clear = _GIVENS.fullmatch(start) and _PROGRESS.fullmatch(name)
            if not (is_clear or start == "givens"):
                first = with_note(
                    first, f"'{start}' was read as the givens, and '{name}' as entries"
                )
    return [first, *rest]


def _givens_key(found: Mapping[str, list[Record | Invalid]], context: Context) -> str:
    """The key that its name marks as the givens, unless another grid shows itself to be them."""
    start = next(filter(_GIVENS.fullmatch, found), next(iter(found)))
    for name, (other, *more) in found.items():
        held = found[start][0]
        if more or not (isinstance(held, Record) and isinstance(other, Record)):
            continue
        if other.puzzle.clue_count < held.puzzle.clue_count and extends(held, other):
            # The sparser grid may be just the entries, which have several solutions by themselves.
            is_open = not _GIVENS.fullmatch(start)
            if (
                _is_solved(held)
                or name == "givens"
                or (is_open and context.count_solutions(other.puzzle) == 1)
            ):
                start = name
    return start


def _is_solved(record: Record) -> bool:
    return 0 not in record.puzzle.givens and not record.puzzle.clashes()
