"""SudokuWiki's links, and the packed boards that come in them or alone on a line."""

import re
from urllib.parse import unquote

from sudoku.formats.apps.building import cages_with_sums, game, reporting_damage, rules_with, unread
from sudoku.formats.core.cells import Context
from sudoku.formats.core.groups import groups_of, inner_edges, joined_by
from sudoku.formats.core.records import unless_empty, with_rules
from sudoku.model.digits import digits_of
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, ReadOptions, Record
from sudoku.model.rules import classic
from sudoku.model.variants import with_variants

_SWITCHES = {"sudokux": "diagonal", "windoku": "windoku"}


@reporting_damage("SudokuWiki link")
def read_link(link: str, place: Place) -> Record:
    address, _, query = unquote(link.split()[0]).partition("?")
    page = address.rpartition("/")[2].lower()
    fields = dict(re.findall(r"(\w+)=([^&#]*)", query))
    if re.search("colou?r|kenken|kendoku|str8", page):
        raise unread(f"its variant ({page[:30]})")
    regions = groups_of(fields["jigmap"][:81]) if fields.get("jigmap") else None
    if "jigsaw" in page and not regions:
        raise InputError(
            "its variant is a jigsaw, whose shape it gives only by a number; "
            "add &jigmap= and the region of each cell, as 81 digits"
        )
    variants = [name for word, name in _SWITCHES.items() if word in page]
    board, _, sums = fields["bd"].partition(",")
    if "killer" in page:
        if len(board) != 81 or not sums:
            raise unread(f"its variant ({page[:30]})")
        # Cells that touch and have one colour are a cage.
        cells = joined_by(((a, b) for a, b in inner_edges(9) if board[a] == board[b]), 9)
        cages = cages_with_sums(cells, list(map(int, re.findall(r"\d\d", sums[:162]))), 9)
        return game(rules_with(classic(9), regions, cages, variants), place, [0] * 81)
    context = Context(place.source, ReadOptions())
    if len(board) > 150:
        is_known = (board[:3] == "J9B" and regions) or (board[:3] == "W9B" and "windoku" in page)
        record = read_packed("S" + board[1:] if is_known else board, place.line, context)
    else:
        record = context.record(board.removesuffix(".") if len(board) == 82 else board, place.line)
    return with_rules(record, rules_with(record.puzzle.rules, regions, (), variants))


def read_packed(board: str, number: int | None, context: Context) -> Record:
    """SudokuWiki's saved games, with two characters for each cell."""
    kind = board[0] if board[1:3] == "9B" else ""
    if kind not in ("", "S", "X"):
        raise unread(f"its variant (SudokuWiki's {board[:3]})")
    pairs = re.findall("..?", board[3:] if kind else board)
    if len(pairs) != 81 or len(pairs[-1]) != 2:
        raise InputError("this SudokuWiki board does not have two characters for each of 81 cells")
    rules = with_variants(context.rules(9), ("diagonal",) if kind == "X" else ())
    cells = [
        _base_36_cell(int(pair, 36)) if kind else _base_32_cell(int(pair, 32)) for pair in pairs
    ]
    for cell, (given, _, mask) in enumerate(cells):
        if given < 0 or mask > rules.all_digits:
            raise InputError(f"{pairs[cell]!r} for {rules.cell_name(cell)} stands for nothing")
    givens, entries, marks = zip(*cells, strict=True)
    return Record(
        Puzzle(rules, givens),
        context.place(number),
        entries=unless_empty(entries),
        marks=marks if set(marks) - {0, rules.all_digits} else None,
    )


def _base_36_cell(value: int) -> tuple[int, int, int]:
    """The S9B form: 1 to 9 are givens, 10 to 18 entries, and above that a mask plus 18."""
    if value <= 18:
        return (value, 0, 0) if value <= 9 else (0, value - 9, 0)
    return 0, 0, value - 18


def _base_32_cell(value: int) -> tuple[int, int, int]:
    """The base-32 form: a mask, and below it a bit that is set for a given."""
    mask, is_given = divmod(value, 2)
    digits = digits_of(mask)
    if len(digits) == 1:
        return (digits[0], 0, 0) if is_given else (0, digits[0], 0)
    return -is_given, 0, mask
