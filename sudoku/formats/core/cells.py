"""The core of reading. A format's reader finds each cell's text, and this makes the puzzle."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import isqrt
from typing import Any, TypeVar

from sudoku.formats.core.alphabets import EMPTY, alphabet_of
from sudoku.formats.core.lookalikes import (
    SAMURAI,
    SAMURAI_SIZE,
    TRIPLES_NOTE,
    clues_listed,
    is_samurai,
)
from sudoku.formats.core.records import with_note, with_rules
from sudoku.formats.core.signatures import Found
from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError
from sudoku.model.messages import Message, Option
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Invalid, Place, ReadOptions, Record
from sudoku.model.rules import SIZES, Rules, classic
from sudoku.model.variants import with_variants

SolutionCounter = Callable[[Puzzle], int]
"""Gives 0, 1, or 2 for several. Some texts can be read in two ways, and only one is a puzzle."""

StringReader = Callable[[str, int, "Context"], list[Record | Invalid]]

_BLANK_WORDS = {"", "none", "null", "nil", "nan", "-1", "-1.0"}
_SHOWN_CHARACTERS = 1000
_T = TypeVar("_T")


def count_by_clues(puzzle: Puzzle) -> int:
    """Without a solver, guess several solutions for under 17 clues in 81 cells, and else one."""
    return 2 if puzzle.clue_count * 81 < 17 * puzzle.rules.cell_count else 1


@dataclass(frozen=True)
class Context:
    """What every format's reader knows about the input."""

    source: str
    options: ReadOptions
    count_solutions: SolutionCounter = count_by_clues
    formats: Mapping[type, Sequence[Any]] = field(default_factory=dict)
    """The rows of the table of recognisers, by their kinds."""
    string_reader: StringReader = lambda text, line, context: []
    """This and `formats` are handed in, because they import the readers that use them."""
    depth: int = 0
    """How many fields or strings the text is inside."""

    def read_string(self, text: str, line: int) -> list[Record | Invalid]:
        """The puzzles in a field or a string, in any format, which all count as on this line."""
        return self.string_reader(text, line, self)

    def formats_of(self, kind: type[_T]) -> Sequence[_T]:
        return self.formats.get(kind, ())

    def place(self, line: int | None) -> Place:
        return Place(self.source, line)

    def invalid(self, line: int | None, cause: object, text: str = "") -> Invalid:
        place = self.place(line)
        return Invalid(place, Message(cause).removeprefix(f"{place}: "), text[:_SHOWN_CHARACTERS])

    def attempt(self, line: int | None, text: str, read: Callable[[], Record]) -> Record | Invalid:
        try:
            return read()
        except InputError as error:
            return self.invalid(line, error, text)

    def with_options(self, options: ReadOptions) -> "Context":
        return replace(self, options=options)

    def rules(self, size: int, drawn: Rules | None = None) -> Rules:
        """The rules of a grid, from the boxes that the input draws and from the options."""
        options = self.options
        if options.size not in (None, size):
            raise InputError(f"this puzzle is {size}x{size}, but ", size_asked_for(options))
        if drawn and options.box not in (None, drawn.box):
            raise InputError(
                "the boxes drawn here are not those of ", Option("box"), "; leave the option out"
            )
        return with_variants(drawn or classic(size, options.box), options.variants)

    def read_with(
        self, reader: Callable[[_T, Place], Found], data: _T, line: int
    ) -> list[Record | Invalid]:
        """The puzzles of a format that brings its own rules, with the options' variants added."""
        try:
            found = reader(data, self.place(line))
            items = found if isinstance(found, list) else [found]
            return [self._with_variants(i) if isinstance(i, Record) else i for i in items]
        except InputError as error:
            return [self.invalid(line, error, data if isinstance(data, str) else "")]

    def _with_variants(self, record: Record) -> Record:
        return with_rules(record, with_variants(record.puzzle.rules, self.options.variants))

    def record(self, cells: Sequence[str], line: int | None, drawn: Rules | None = None) -> Record:
        """The puzzle of these cells: a string with a character for each, or a list of words."""
        rules = self.rules(size_for(len(cells), self.options.size), drawn)
        if (size := rules.size) == SAMURAI_SIZE and is_samurai(
            [cells[at : at + size] for at in range(0, len(cells), size)]
        ):
            raise InputError(SAMURAI)
        if not isinstance(cells, str):
            digits = "".join(cells)
            if size == 9 and len(digits) == 81 and (listed := clues_listed(digits)):
                return with_note(self.record(listed, line), TRIPLES_NOTE)
            cells = self._as_symbols(cells, rules)
            if any(len(cell) > 1 for cell in cells):
                from sudoku.formats.core.pencilmarks import read_marked_cells

                return read_marked_cells(cells, rules, self.place(line), self.options.symbols)
        characters = "".join(cells)
        alphabet = alphabet_of(characters, rules.size, self.options.symbols, rules.cell_name)
        puzzle = Puzzle(rules, tuple(map(alphabet.digits.__getitem__, characters)))
        notes = alphabet.notes + (() if drawn or self.options.box else _box_notes(puzzle))
        return Record(puzzle, self.place(line), alphabet.symbols, notes=notes)

    def _as_symbols(self, words: Sequence[str], rules: Rules) -> list[str]:
        words = [word if len(word) == 1 else bare_word(word) for word in words]
        numbered = all(
            len(word) <= 2 and (word.isdecimal() or not word.isalnum()) for word in words
        )
        if not numbered:
            return words
        if rules.size <= 9:
            return [word.removeprefix("0") or word for word in words]
        symbols = self.options.symbols or SYMBOLS
        numerals = symbols if symbols.startswith("0") else "0" + symbols
        for cell, word in enumerate(words):
            if word.isdecimal() and int(word) >= min(len(numerals), rules.size + 1):
                raise InputError(too_large(word, cell, rules.size))
        return [numerals[int(word)] if word.isdecimal() else word for word in words]


def size_asked_for(options: ReadOptions) -> Message:
    """The size that the options ask for, which may only follow from the box."""
    size, box = options.size, options.box
    if box and box[0] * box[1] == size:
        return Message(Option("box", f"{box[0]}x{box[1]}"), f" is for a {size}x{size} grid")
    return Message(Option("size"), f" is {size}")


def bare_word(word: str) -> str:
    """A cell's word without what programs and posters put around it: `5.0`, `*5`, `None`."""
    if word.lower() in _BLANK_WORDS:
        return EMPTY
    if re.fullmatch(r"\d\d?(?:[.,]0*|(?:[.,]\d+)?[eE]\+0[01])", word):
        value = float(word.replace(",", "."))
        return str(int(value)) if value.is_integer() else word
    if word[0] in "._-*" and not word.strip(word[0]):
        return word[0]
    return word.strip("*#^@%~!?'\"`[]{}<>") or word


def too_large(number: object, cell: int, size: int) -> str:
    row, column = divmod(cell, size)
    return f"r{row + 1}c{column + 1} holds {number}, but this grid takes 1 to {size}"


def size_for(cell_count: int, size_given: int | None = None) -> int:
    size = isqrt(cell_count)
    if size * size == cell_count and size in SIZES:
        return size
    near = (size for size in (4, 6, 12, 16, 25) if abs(size * size - cell_count) <= size // 2)
    nearest = size_given or next(near, 9)
    difference = cell_count - nearest * nearest
    raise InputError(
        f"there are {cell_count} cells, and a {nearest}x{nearest} puzzle has {nearest * nearest}: "
        + (f"remove {difference}" if difference > 0 else f"{-difference} missing")
    )


def _box_notes(puzzle: Puzzle) -> tuple[str, ...]:
    height, width = puzzle.rules.box or (1, 1)
    if height in (1, width) or not puzzle.clashes():
        return ()
    if Puzzle(classic(height * width, (width, height)), puzzle.givens).clashes():
        return ()
    doubt = f"the text does not say how its boxes lie, and {height}x{width} ones make clues clash"
    return (Message(doubt, "; try ", Option("box", f"{width}x{height}")),)
