"""Sukaku: puzzles whose clues are pencil marks."""

from dataclasses import replace

from sudoku.formats.core.alphabets import alphabet_of
from sudoku.formats.core.cells import Context
from sudoku.formats.core.pencilmarks import candidates_left
from sudoku.formats.core.records import with_note
from sudoku.model.digits import mask_of
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Record


def with_marks_as_clues(record: Record, context: Context) -> Record:
    """The record as a Sukaku, if the marks of a lone pencil-mark grid are part of the puzzle.

    They are when the placed digits leave several solutions. Otherwise they are a player's notes,
    which may be wrong, and must not change the answer.
    """
    puzzle, marks = record.puzzle, record.marks
    if marks is None or record.entries:
        return record
    left = candidates_left(puzzle.rules, puzzle.givens)
    if not any(mask and open_ & ~mask for mask, open_ in zip(marks, left, strict=True)):
        return record
    if context.count_solutions(puzzle) < 2:
        return record
    note = "the placed digits leave several solutions, so the pencil marks count as clues"
    return with_note(as_sukaku(record), note)


def as_sukaku(record: Record) -> Record:
    puzzle = record.puzzle
    if record.marks is None:
        return record
    candidates = tuple(mask or puzzle.rules.all_digits for mask in record.marks)
    return replace(record, puzzle=replace(puzzle, candidates=candidates), marks=None)


def read_sukaku(line: str, size: int, number: int, context: Context) -> Record:
    """A line with `size` characters for each cell: the digits that it may take, and blanks."""
    rules = context.rules(size)
    alphabet = alphabet_of(
        line, size, context.options.symbols, lambda index: rules.cell_name(index // size)
    )
    masks = [
        mask_of(filter(None, map(alphabet.digits.__getitem__, line[start : start + size])))
        for start in range(0, len(line), size)
    ]
    givens = tuple(mask.bit_length() if mask.bit_count() == 1 else 0 for mask in masks)
    candidates = tuple(rules.all_digits if mask.bit_count() == 1 else mask for mask in masks)
    return Record(Puzzle(rules, givens, candidates), context.place(number), alphabet.symbols)
