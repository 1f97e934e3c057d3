"""Saved games: several grids that are one puzzle, with a player's entries and pencil marks."""

import re
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto

from sudoku.formats.core.cells import Context
from sudoku.formats.core.records import placed_digits, unless_empty, with_marks, with_note
from sudoku.model.messages import Message, Option
from sudoku.model.records import Invalid, Record


class Role(Enum):
    """What a heading or a frame says that the next grid is."""

    UNKNOWN = auto()
    PUZZLE = auto()
    SUKAKU = auto()
    PROGRESS = auto()
    """Certainly a player's progress on the puzzle before it."""
    MAYBE_PROGRESS = auto()
    """Such progress, provided that it keeps all that puzzle's givens."""


_HEADINGS = {
    r"\[state\]": Role.PROGRESS,
    r"\W*sukaku\W*": Role.SUKAKU,
    r"\W*(my )?(progress|current( state)?|state)\W*": Role.MAYBE_PROGRESS,
    r"\[puzzle\]": Role.PUZZLE,
}


def role_of(heading: str) -> Role:
    heading = heading.strip().lower()[:40]
    roles = (role for pattern, role in _HEADINGS.items() if re.fullmatch(pattern, heading))
    return next(roles, Role.UNKNOWN)


class GameJoiner:
    """Holds each grid back until it is known whether the next one is progress on it."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._held: Record | Invalid | None = None
        self._marks_may_be_clues = False
        """True while the held grid stands alone, with nothing to show that it is a game."""

    def __bool__(self) -> bool:
        return self._held is not None

    def add(self, item: Record | Invalid, role: Role = Role.UNKNOWN) -> Iterator[Record | Invalid]:
        held = self._held
        if role is Role.PROGRESS and held is not None:
            self._held, self._marks_may_be_clues = _with_state(held, item), False
            return
        if isinstance(item, Record):
            if role is Role.SUKAKU or self._context.options.input_format == "sukaku":
                from sudoku.formats.core.sukaku import as_sukaku

                item = as_sukaku(item)
            elif isinstance(held, Record) and (joined := self._joined(held, item, role)):
                self._held, self._marks_may_be_clues = joined, False
                return
        yield from self.finish()
        self._held, self._marks_may_be_clues = item, True

    def add_marks(self, marks: tuple[int, ...] | Invalid) -> None:
        """Add pencil marks to the game that is held back."""
        held = self._held
        if isinstance(marks, Invalid):
            self._held = held if isinstance(held, Invalid) else marks
        elif isinstance(held, Record):
            self._held = with_marks(replace(held, marks=None), marks)
            self._marks_may_be_clues = False

    @property
    def record(self) -> Record | None:
        return self._held if isinstance(self._held, Record) else None

    def takes_as_givens(self, line: Record) -> bool:
        """Join a line that repeats the puzzle of the pencil-mark grid above it, if this is one."""
        held = self.record
        if not (held and held.marks and self._marks_may_be_clues and extends(held, line)):
            return False
        self._held, self._marks_may_be_clues = replace(played(line, held), place=held.place), False
        return True

    def finish(self) -> Iterator[Record | Invalid]:
        held, self._held = self._held, None
        if isinstance(held, Record) and held.marks and self._marks_may_be_clues:
            from sudoku.formats.core.sukaku import with_marks_as_clues

            held = with_marks_as_clues(held, self._context)
        if held:
            yield held

    def _joined(self, held: Record, later: Record, role: Role) -> Record | None:
        if role is Role.PUZZLE or held.marks or not extends(later, held):
            return None
        if role is Role.MAYBE_PROGRESS:
            return played(held, later)
        size = held.puzzle.rules.size
        if self._context.options.input_format or not size <= held.puzzle.clue_count < size * size:
            return None
        if later.marks:
            return played(held, later)
        if 0 in later.puzzle.givens:
            return None
        note = Message(
            f"the full grid at {later.place} was taken as this puzzle's solution; "
            "to read it as a puzzle, give ",
            Option("input_format", "grid"),
        )
        return with_note(held, note)


def extends(later: Record, earlier: Record) -> bool:
    """Whether `later` keeps every given of `earlier`."""
    if later.puzzle.rules.size != earlier.puzzle.rules.size:
        return False
    marks = later.marks or (0,) * len(later.puzzle.givens)
    return all(
        not given or given == digit or mask == 1 << (given - 1)
        for given, digit, mask in zip(
            earlier.puzzle.givens, later.puzzle.givens, marks, strict=True
        )
    )


def played(start: Record, state: Record) -> Record:
    """The puzzle `start`, with what `state` adds to it as the player's entries and marks."""
    givens = start.puzzle.givens
    cells = zip(givens, placed_digits(state), placed_digits(start), strict=True)
    entries = unless_empty(0 if given else new or old for given, new, old in cells)
    game = replace(start, entries=entries, marks=None)
    return with_marks(game, state.marks or start.marks or [0] * len(givens))


def _with_state(held: Record | Invalid, state: Record | Invalid) -> Record | Invalid:
    if isinstance(held, Invalid):
        return held
    if isinstance(state, Invalid):
        return state
    if state.puzzle.rules.size != held.puzzle.rules.size:
        return Invalid(state.place, "the [State] grid is not the size of the [Puzzle] grid")
    pairs = enumerate(zip(held.puzzle.givens, state.puzzle.givens, strict=True))
    changed = [cell for cell, (given, digit) in pairs if given and digit not in (0, given)]
    if changed:
        cell = held.puzzle.rules.cell_name(changed[0])
        return Invalid(state.place, f"the [State] grid changes the given in {cell}")
    return played(held, state)
