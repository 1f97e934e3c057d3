"""Why a picture is refused."""

from sudoku.model.errors import InputError

ADVICE = "take it again from straight above, sharp and well lit, with the whole grid in view"


class NoGridError(InputError):
    """The picture is of something else."""


def cages_error() -> InputError:
    return InputError(
        "the grid has cages, as a killer does, and cages are not read from a picture; "
        "type the puzzle, or give its link"
    )


def cut_off_error() -> InputError:
    return InputError(
        "the grid is cut off at the picture's edge; take it again with the whole grid in view"
    )


def too_large_error(size: int, largest: int) -> InputError:
    return InputError(
        f"a {size}x{size} grid cannot be read from a picture: the largest is "
        f"{largest}x{largest}; type the puzzle instead"
    )
