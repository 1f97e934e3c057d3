"""A player's progress in a puzzle, and the mistakes in it."""

from dataclasses import replace
from typing import NamedTuple

from sudoku.model.budget import Meter
from sudoku.model.digits import Grid, bit
from sudoku.model.errors import InputError, OutOfBudgetError
from sudoku.model.messages import Option
from sudoku.model.position import Position
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Record
from sudoku.model.results import Outcome, Status
from sudoku.ports import Solver


class Mistakes(NamedTuple):
    """The cells where a player has gone wrong."""

    entries: tuple[int, ...] = ()
    marks: tuple[int, ...] = ()
    """Cells whose pencil marks leave out the right digit."""

    @property
    def cells(self) -> list[int]:
        return sorted(self.entries + self.marks)


def with_progress(record: Record, progress: Record) -> Record:
    """The record with the digits and pencil marks of `progress` as its player's own.

    The progress may repeat the givens or leave them out, but may not change them.
    """
    puzzle, played = record.puzzle, progress.puzzle
    rules = puzzle.rules
    if played.rules.size != rules.size:
        raise InputError(
            f"{progress.place}: the progress is {played.rules.size}x{played.rules.size}, "
            f"but the puzzle is {rules.size}x{rules.size}"
        )
    digits = _overlaid(played.givens, progress.entries)
    for cell, (given, digit) in enumerate(zip(puzzle.givens, digits, strict=True)):
        if given and digit not in (0, given):
            raise InputError(
                f"{progress.place}: the progress has {record.symbols[digit - 1]} in "
                f"{rules.cell_name(cell)}, where the puzzle gives {record.symbols[given - 1]}; "
                "check that it is the same puzzle, and copied right"
            )
    entries = tuple(0 if given else d for given, d in zip(puzzle.givens, digits, strict=True))
    return replace(record, entries=entries, marks=progress.marks or played.candidates)


def find_mistakes(record: Record, outcome: Outcome, solver: Solver, meter: Meter) -> Mistakes:
    """What no solution agrees with. `outcome` is that of solving the puzzle, which is solvable."""
    digits = _overlaid(record.puzzle.givens, record.entries)
    entries = {cell: bit(digit) for cell, digit in enumerate(record.entries or ()) if digit}
    marks = {
        cell: mask for cell, mask in enumerate(record.marks or ()) if mask and not digits[cell]
    }
    claims = entries | marks
    if outcome.status() is Status.UNIQUE:
        wrong = [cell for cell in claims if not claims[cell] & bit(outcome.solutions[0][cell])]
    else:
        wrong = cells_to_give_up(record.puzzle, claims, solver, meter)
    return Mistakes(
        tuple(cell for cell in wrong if cell in entries),
        tuple(cell for cell in wrong if cell in marks),
    )


def cells_to_give_up(
    puzzle: Puzzle, claims: dict[int, int], solver: Solver, meter: Meter
) -> list[int]:
    """The cells to give up so that a solvable puzzle has a solution within the other masks.

    Earlier claims are kept in preference to later ones, and none is given up needlessly.
    """
    kept = list(puzzle.candidates or [puzzle.rules.all_digits] * puzzle.rules.cell_count)
    witness: Grid | None = None
    given_up = []
    for cell, mask in claims.items():
        before = kept[cell]
        kept[cell] &= mask
        if witness and bit(witness[cell]) & mask:
            continue
        found = settle(Puzzle(puzzle.rules, puzzle.givens, tuple(kept)), solver, meter, limit=1)
        if found.solutions:
            witness = found.solutions[0]
        else:
            kept[cell] = before
            given_up.append(cell)
    return given_up


def settle(puzzle: Puzzle, solver: Solver, meter: Meter, limit: int = 2) -> Outcome:
    """Solve to a verdict in the time that is left, or raise `OutOfBudgetError`."""
    meter.spend(0)  # Quick searches never look at the clock, but there may be many.
    outcome = solver.solve(puzzle, limit, meter.remaining())
    if outcome.status(limit) is Status.UNKNOWN:
        raise OutOfBudgetError(
            "the time ran out while counting solutions; raise ", Option("timeout")
        )
    return outcome


def position_of(record: Record, mistakes: Mistakes, unique: bool) -> Position:
    """Where the player stands, once the mistakes are rubbed out."""
    position = Position(record.puzzle, unique)
    for cell, digit in enumerate(record.entries or ()):
        if digit and cell not in mistakes.entries:
            position.place(cell, digit)
    for cell, mask in enumerate(record.marks or ()):
        if mask and cell not in mistakes.cells:
            position.masks[cell] &= mask
    return position


def _overlaid(givens: Grid, entries: Grid | None) -> Grid:
    if entries is None:
        return givens
    return tuple(given or entry for given, entry in zip(givens, entries, strict=True))
