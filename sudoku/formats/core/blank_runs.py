"""A short form of a 9x9 line, which SudokuPad and Sudoku Exchange both use in links."""

import string

CHARACTERS = string.digits + string.ascii_uppercase + string.ascii_lowercase[:24]


def cells_for(character: str) -> str:
    """A character's place in `CHARACTERS` is a digit, plus ten for each blank that follows it."""
    blanks, digit = divmod(CHARACTERS.index(character), 10)
    return str(digit) + "0" * blanks
