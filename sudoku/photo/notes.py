"""What the user is told about a reading."""

from collections.abc import Iterator, Sequence

from sudoku.model.messages import Message, Option
from sudoku.model.results import Status
from sudoku.photo.games import Game

_PROBLEMS = {
    Status.NONE: "has no solution",
    Status.MULTIPLE: "has several solutions",
    Status.UNKNOWN: "could not be checked against the rules",
}
_MOST_GIVENS = 0.6
"""With a greater share of its cells filled, a grid has most likely been played."""


def notes_on(game: Game, other_grids: int = 0, unread: Sequence[int] = ()) -> Iterator[str]:
    """`unread` are the cells whose pencil marks could not be read."""
    reading, play = game.reading, game.play
    rules, givens = reading.puzzle.rules, reading.puzzle.givens
    if other_grids:
        yield (
            f"the picture shows {other_grids + 1} grids, and only the plainest was read; "
            "crop it to read another"
        )
    for cell, first in reading.repaired.items():
        yield (
            f"repaired {rules.cell_name(cell)}: it looked most like {first or 'a blank'}, "
            f"but the rules favour {givens[cell] or 'a blank'}"
        )
    if reading.doubtful:
        cells = [f"{rules.cell_name(cell)}={givens[cell] or '.'}" for cell in reading.doubtful]
        yield Message(
            f"doubtful: {' '.join(cells)}; compare with the picture, and confirm or correct with ",
            Option("fixes"),
            ", as in ",
            Option("fixes", cells[0]),
        )
    if game.presumed:
        names = " ".join(map(rules.cell_name, game.presumed))
        yield f"the picture does not show who wrote {names}; taken as given, for one solution"
    if unread:
        names = " ".join(map(rules.cell_name, unread))
        yield f"the pencil marks in {names} could not be read, and are left out"
    played = rules.size > 6 and reading.puzzle.clue_count > _MOST_GIVENS * rules.cell_count
    if play.entries is None and (played or reading.status is Status.NONE):
        yield "nothing in the picture tells entries from givens, so all count as givens"
    if play.has_wrong_entry:
        yield "the givens have one solution, but not every entry agrees with it"
    elif reading.status in _PROBLEMS:
        yield Message(
            f"as read, the puzzle {_PROBLEMS[reading.status]}: a digit may be misread or a "
            "player's mistake, or it has rules that are not read from pictures "
            "(cages, regions, diagonals: see ",
            Option("variants"),
            ")",
        )
