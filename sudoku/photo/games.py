"""Checks a split into givens and entries against the rules, then settles the entries.

Most entries are right, so the givens' solution settles one that could be either of two digits.
A legible entry always stands, however wrong it is.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from sudoku.model.digits import Grid
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Play
from sudoku.model.results import Status
from sudoku.model.rules import Rules
from sudoku.photo.verification import Cell, VerifiedReading, Verifier

_ODDS_IF_TYPED, _ODDS_IF_LEGIBLE, _ODDS_IF_ILLEGIBLE = 4, 100, 1000
"""How strongly the solution's digit is favoured in a typed entry, and in a handwritten one."""
_LEGIBLE = 0.9
_FEWEST_GIVENS = 0.2
"""As a share of the cells."""
_SWAPS_TRIED = 512
_MORE_ENTRIES = 3
"""A later cue replaces an earlier one only if it finds at least this many more entries."""


class Split(NamedTuple):
    """Which cells hold the player's entries, and the `cue` that says so, such as their colour."""

    cue: str
    entries: frozenset[int]
    unsure: tuple[int, ...] = ()
    """Cells that may be on the wrong side, the likeliest first."""


class Game(NamedTuple):
    reading: VerifiedReading
    """Of all the large digits."""
    play: Play
    is_proper: bool
    """Whether the givens have exactly one solution."""
    presumed: tuple[int, ...] = ()
    """Cells that look like entries, but count as givens because the puzzle needs them."""


class _Givens(NamedTuple):
    split: Split
    reading: VerifiedReading
    solution: Grid
    presumed: frozenset[int]


def read_game(
    verifier: Verifier, rules: Rules, cells: Sequence[Cell], splits: Sequence[Split]
) -> Game:
    """The reading under the best split; with none, every digit counts as a given."""
    best = None
    for split in splits:
        # One cue may pick out only a clash in red, where another picks out every entry.
        if (
            best is None
            or not best.split.entries
            or (
                split.cue != best.split.cue
                and len(split.entries) >= len(best.split.entries) + _MORE_ENTRIES
            )
        ):
            best = _proper_givens(verifier, rules, cells, split) or best
    if best and best.split.entries:
        return _with_entries(best, cells, verifier.may_repair)
    reading = verifier.verify(rules, cells)
    play = Play()
    # Handwriting is told from print reliably, so it counts even if the givens are not proper.
    if not best and splits and splits[0].cue == "handwriting":
        digits = reading.puzzle.givens
        entries = tuple(d if cell in splits[0].entries else 0 for cell, d in enumerate(digits))
        if _could_be_a_puzzle(cells, splits[0].entries):
            play = Play(entries, "handwriting")
    return Game(reading, play, reading.status is Status.UNIQUE)


def _could_be_a_puzzle(cells: Sequence[Cell], entries: frozenset[int]) -> bool:
    givens = sum(bool(cell.best) for index, cell in enumerate(cells) if index not in entries)
    return givens >= _FEWEST_GIVENS * len(cells)


def _proper_givens(
    verifier: Verifier, rules: Rules, cells: Sequence[Cell], split: Split
) -> _Givens | None:
    """Givens with one solution: the split's own, or a variation that agrees with most entries."""
    digits = [cell.best for cell in cells]
    if split.cue == "colour":  # An app may turn both digits of a clash red, the given too.
        clashing = {c for clash in Puzzle(rules, tuple(digits)).clashes() for c in clash[:2]}
        unsure = dict.fromkeys([*split.unsure, *sorted(clashing & split.entries)])
        split = split._replace(unsure=tuple(unsure))
    found = []
    for entries in islice(_variations(split), _SWAPS_TRIED):
        givens = tuple(0 if cell in entries else digit for cell, digit in enumerate(digits))
        if solution := verifier.only_solution(Puzzle(rules, givens)):
            found.append((entries, solution))
            if entries == split.entries or not _disagreements(digits, solution):
                break
    if not found or found[0][0] != split.entries:
        repaired = verifier.verify(rules, _without(cells, split.entries)).puzzle
        if solution := verifier.only_solution(repaired):
            found.append((split.entries, solution))
    if not found:
        return None
    entries, solution = min(found, key=lambda each: _disagreements(digits, each[1]))
    reading = verifier.verify(rules, _without(cells, entries))
    # Which of the unsure cells the puzzle needs is a guess, and the solution rests on it.
    if len({solution for _, solution in found}) > 1 and _disagreements(digits, solution):
        doubtful = {*reading.doubtful, *(c for c in entries ^ split.entries if not cells[c].fixed)}
        reading = reading._replace(doubtful=tuple(doubtful))
    return _Givens(split._replace(entries=entries), reading, solution, split.entries - entries)


def _variations(split: Split) -> Iterator[frozenset[int]]:
    """The entries, with ever more of the unsure cells on the other side."""
    yield split.entries
    for count in range(1, len(split.unsure) + 1):
        for swapped in combinations(split.unsure, count):
            yield split.entries.symmetric_difference(swapped)


def _disagreements(digits: Sequence[int], solution: Grid) -> int:
    return sum(digit not in (0, right) for digit, right in zip(digits, solution, strict=True))


def _without(cells: Sequence[Cell], entries: frozenset[int]) -> list[Cell]:
    blank = Cell([1.0], fixed=True)
    return [
        blank if index in entries else cell._replace(handwritten=False)
        for index, cell in enumerate(cells)
    ]


def _with_entries(givens: _Givens, cells: Sequence[Cell], may_repair: bool) -> Game:
    split, reading, solution, presumed = givens
    puzzle, repaired, doubtful = reading.puzzle, dict(reading.repaired), set(reading.doubtful)
    open_cells = [index for index, digit in enumerate(puzzle.givens) if not digit]
    filled = (len(split.entries) + 1) / (len(open_cells) + 2)
    by_hand = split.cue == "handwriting"
    entries = [0] * len(cells)
    for index in open_cells:
        cell, right = cells[index], solution[index]
        if index in repaired:
            continue
        odds = _odds_of_the_right_digit(cell, by_hand, filled)
        could_be_right = may_repair and odds * cell.chances[right] > cell.chances[cell.best]
        entries[index] = right if could_be_right else cell.best
        if entries[index] != cell.best:
            repaired[index] = cell.best
        if index in repaired or _is_doubtful(cell, right, odds, by_hand):
            doubtful.add(index)
    wrong = bool(_disagreements(entries, solution))
    everything = Puzzle(puzzle.rules, tuple(map(max, puzzle.givens, entries)))
    status = Status.NONE if wrong else Status.UNIQUE
    reading = VerifiedReading(everything, status, repaired, tuple(sorted(doubtful)))
    play = Play(tuple(entries), split.cue, has_wrong_entry=wrong)
    return Game(reading, play, True, tuple(sorted(c for c in presumed if not cells[c].fixed)))


def _odds_of_the_right_digit(cell: Cell, by_hand: bool, filled: float) -> float:
    """The reader's choice is kept if it is this many times likelier than the solution's digit."""
    if not cell.best:
        return filled / (1 - filled)  # The fuller the grid, the fewer cells were left blank.
    if not by_hand:
        return _ODDS_IF_TYPED
    is_legible = cell.chances[cell.best] > _LEGIBLE * (1 - cell.chances[0])
    return _ODDS_IF_LEGIBLE if is_legible else _ODDS_IF_ILLEGIBLE


def _is_doubtful(cell: Cell, right: int, odds: float, by_hand: bool) -> bool:
    if cell.fixed:
        return False
    if not cell.best:
        return odds * cell.chances[right] > 0.02 * cell.chances[0]
    if cell.best == right:
        return cell.chances[right] < 0.6 or cell.chances[0] > 0.2
    # This would be reported as the player's mistake, so it must be sure. Handwriting never is.
    return by_hand or cell.chances[cell.best] < 0.99
