"""Cells that hold more than a digit: pencil marks, and a player's entries."""

import re
from collections.abc import Sequence

from sudoku.formats.core.alphabets import alphabet_of
from sudoku.formats.core.records import unless_empty
from sudoku.model.digits import BLANK, bit, mask_of
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, Record
from sudoku.model.rules import Rules

_ENTRY = re.compile(r"[u+](.)")
_MARKS = re.compile(r"\((\w+)\)|\.-(\w+)|(\w+)-(\w+)")


def read_marked_cells(
    words: Sequence[str], rules: Rules, place: Place, symbols: str | None
) -> Record:
    """`u5` and `+5` are entries; `127`, `(5)` and `12-7` are marks; the rest are givens."""
    entered = {cell for cell, word in enumerate(words) if _ENTRY.fullmatch(word)}
    marked = {cell for cell, word in enumerate(words) if len(word) > 1} - entered
    runs = [word[1] if cell in entered else _symbols_in(word) for cell, word in enumerate(words)]
    owners = [cell for cell, run in enumerate(runs) for _ in run]
    characters = "".join(runs)
    if rules.size > 9 and BLANK not in characters and any("0" in runs[cell] for cell in marked):
        characters += BLANK  # With a dot for the blank, a 0 among marks reads as a digit.
        owners.append(0)
    alphabet = alphabet_of(characters, rules.size, symbols, lambda at: rules.cell_name(owners[at]))
    givens, entries, marks = ([0] * len(words) for _ in range(3))
    for cell, run in enumerate(runs):
        digits = [alphabet.digits[symbol] for symbol in run]
        if cell not in marked:
            (entries if cell in entered else givens)[cell] = digits[0]
        elif 0 in digits or len(set(digits)) < len(digits):
            raise InputError(
                f"{words[cell][:30]!r} in {rules.cell_name(cell)} is neither a digit "
                "nor a set of pencil marks"
            )
        else:
            marks[cell] = mask_of(digits)
    for cell in _lone_marks(rules, givens, entries, marks):
        givens[cell], marks[cell] = 0, bit(givens[cell])
    notes = alphabet.notes
    if len(marked) == 1:
        cell = min(marked)
        notes += (f"{words[cell]} in {rules.cell_name(cell)} was read as pencil marks",)
    return Record(
        Puzzle(rules, tuple(givens)),
        place,
        alphabet.symbols,
        entries=unless_empty(entries),
        marks=unless_empty(marks),
        notes=notes,
    )


def _symbols_in(word: str) -> str:
    marks = _MARKS.fullmatch(word)
    return "".join(filter(None, marks.groups())) if marks else word


def _lone_marks(rules: Rules, givens: list[int], entries: list[int], marks: list[int]) -> list[int]:
    """The single digits that are a cell's last candidate, not yet placed.

    Such a digit is still marked in a peer. But a player may also have placed a digit and not rubbed
    it out of its peers. So a digit counts as a mark only if the other digits force it anyway.
    """
    doubted = {
        cell
        for cell, digit in enumerate(givens)
        if digit and any(marks[peer] & bit(digit) for peer in rules.peers[cell])
    }
    placed = [0 if cell in doubted else givens[cell] or entries[cell] for cell in range(len(marks))]
    left = candidates_left(rules, placed) if doubted else ()
    return [cell for cell in doubted if left[cell] == bit(givens[cell])]


def candidates_left(rules: Rules, digits: Sequence[int]) -> tuple[int, ...]:
    """For each open cell, the digits that none of its peers holds; 0 for a filled cell."""
    return tuple(
        0 if digit else rules.all_digits & ~mask_of(filter(None, map(digits.__getitem__, peers)))
        for digit, peers in zip(digits, rules.peers, strict=True)
    )
