"""From a decoded picture to a record: its digits, who wrote them, and its pencil marks."""

import numpy as np
from PIL.Image import Image

from sudoku.model.errors import InputError
from sudoku.model.messages import Option
from sudoku.model.records import Place, ReadOptions, Record
from sudoku.model.variants import rules_for
from sudoku.photo.arrays import Array
from sudoku.photo.cages import has_corner_sums, has_dashed_outlines
from sudoku.photo.cut_off import runs_off_the_edge
from sudoku.photo.errors import ADVICE, cages_error, cut_off_error
from sudoku.photo.games import Game, Split, read_game
from sudoku.photo.line_weights import box_shape
from sudoku.photo.notes import notes_on
from sudoku.photo.pencil_marks import PencilMarks, read_marks
from sudoku.photo.recognition import RecognisedGrid, recognise
from sudoku.photo.splits import splits_of
from sudoku.photo.verification import Cell, Verifier
from sudoku.ports import DigitReader


def read_picture(
    picture: Image, place: Place, options: ReadOptions, reader: DigitReader, verifier: Verifier
) -> tuple[Record, Array]:
    """The record, and the mesh of the grid that it was read from."""
    grey = np.asarray(picture.convert("L"))
    seen = recognise(grey, np.asarray(picture), reader, options.size)
    rules = rules_for(seen.size, options.box or box_shape(grey, seen.mesh), options.variants)
    cells = _cells(seen, options)
    inked = seen.chances[:, : seen.size + 1].argmax(axis=1)
    splits = splits_of(seen.closeups, inked, seen.handwritten)
    game = read_game(verifier, rules, cells, [_with_fixes(split, cells, inked) for split in splits])
    # A player's corner marks may look like sums, but then the digits make a proper puzzle.
    caged = has_dashed_outlines(seen.closeups) or (
        not game.is_proper and has_corner_sums(seen.closeups)
    )
    if caged and not options.rules_known:
        raise cages_error()
    # Cells cut in the wrong places are misread with confidence, so no flag would warn of them.
    if not (seen.lines_are_clear or game.is_proper or options.fixes or _has_few_clashes(game)):
        faint = InputError(f"the grid's lines are too faint or bent to follow; {ADVICE}")
        raise cut_off_error() if runs_off_the_edge(grey) else faint
    marks = PencilMarks()
    if not caged and game.play.told_apart_by != "handwriting":
        marks = read_marks(seen.closeups, np.maximum(inked, game.reading.puzzle.givens), reader)
    game = _with_marks(game, marks, cells)
    notes = tuple(notes_on(game, seen.other_grids, marks.unread))
    puzzle, doubtful = game.reading.puzzle, game.reading.doubtful
    return Record(puzzle, place, notes=notes, doubtful=doubtful, play=game.play), seen.mesh


def _with_marks(game: Game, marks: PencilMarks, cells: list[Cell]) -> Game:
    # Ink that could not be read as a pencil mark may be a small digit.
    digits = {cell for cell in marks.unread if max(cells[cell].chances[1:]) > 0.01}
    reading = game.reading._replace(doubtful=tuple(sorted(digits.union(game.reading.doubtful))))
    return game._replace(reading=reading, play=game.play._replace(marks=marks.masks))


def _has_few_clashes(game: Game) -> bool:
    """Whether a well-filled grid has far too few clashes to have been cut in the wrong places."""
    puzzle = game.reading.puzzle
    return (
        puzzle.clue_count > 0.6 * len(puzzle.givens)
        and len(puzzle.clashes()) < puzzle.clue_count / 6
    )


def _with_fixes(split: Split, cells: list[Cell], inked: Array) -> Split:
    """A digit that a fix put in a blank cell is an entry, unless the givens need it."""
    added = [index for index, cell in enumerate(cells) if cell.best and not inked[index]]
    entries = frozenset(index for index in (*split.entries, *added) if cells[index].best)
    return Split(split.cue, entries, (*added, *split.unsure))


def _cells(seen: RecognisedGrid, options: ReadOptions) -> list[Cell]:
    """The reader's view of each cell, or the user's where a fix gives it."""
    size = seen.size
    cells = [
        Cell(chances[: size + 1], handwritten > 0.7)
        for chances, handwritten in zip(seen.chances.tolist(), seen.handwritten, strict=True)
    ]
    for row, column, digit in options.fixes:
        if not (1 <= row <= size and 1 <= column <= size and 0 <= digit <= size):
            fix = Option("fixes", f"r{row}c{column}={digit}")
            raise InputError(fix, f" does not fit a {size}x{size} grid")
        certain = [float(each == digit) for each in range(size + 1)]
        cells[(row - 1) * size + column - 1] = Cell(certain, fixed=True)
    return cells
