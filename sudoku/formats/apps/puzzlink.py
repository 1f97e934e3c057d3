"""The links of puzz.link and the other hosts of its player: `p?sudoku/9/9/BODY`."""

import re

from sudoku.formats.apps.building import game, reporting_damage
from sudoku.model.errors import InputError
from sudoku.model.records import Place, Record
from sudoku.model.rules import classic


@reporting_damage("puzz.link link")
def read_link(link: str, place: Place) -> Record:
    """A clue is a hex digit, or a hyphen and two; g to z stand for 1 to 20 blanks."""
    kind = re.findall(r"\?([a-z]+)", link)[0]
    if kind != "sudoku":
        raise InputError(f"its puzzle is a {kind[:30]}, not a Sudoku")
    width, height, body = re.findall(r"/(\d\d?)/(\d\d?)/([0-9a-z.-]{0,2000})", link)[0]
    if width != height:
        raise InputError(f"its grid is {width} by {height}, and must be square")
    rules = classic(int(width))
    givens: list[int] = []
    for word in re.findall(r"-..|.", body.rstrip(".")):
        if "g" <= word <= "z":
            givens += [0] * (ord(word) - ord("f"))
        else:
            givens.append(0 if word == "." else int(word.removeprefix("-"), 16))
    return game(rules, place, givens)
