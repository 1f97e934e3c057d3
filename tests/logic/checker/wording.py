"""An explanation names only what its evidence holds, and ends in exactly what the step does."""

import re
from functools import partial

from sudoku.model.digits import SYMBOLS
from tests.logic.checker.board import require
from tests.logic.checker.variants import scope

_CELL = r"r\d+c\d+"
_CELLS = rf"{_CELL}(?:(?:, | and ){_CELL})*"
_DIGITS = r"\w(?:(?:, | and )\w\b)*"
_REMOVAL = rf"({_DIGITS}) from ({_CELLS})"
_HOUSE = r"\b(?:row|column|box|region|window|disjoint group) \d+|the \w+ing diagonal"
_HOUSE_LIST = r"\b(row|column|box|region|window|disjoint group)e?s ((?:\d+, )*\d+ (?:and|or) \d+)"


def _one_by_one(houses):
    return " ".join(f"{houses[1]} {number}" for number in re.findall(r"\d+", houses[2]))


def _without_aside(rules, match):
    """Check an aside that says why cells see each other, as in 'r1c1 and r1c5 (row 1)'."""
    clause, reasons = match[1], set(re.split(", | and ", match[2]))
    houses = [house for house in rules.houses if house.name in reasons]
    labels = {constraint.label(rules) for constraint in rules.constraints}
    if not reasons <= labels | {house.name for house in houses}:
        return match[0]
    named = set(re.findall(_CELL, clause))
    for house in houses:
        inside = named & set(map(rules.cell_name, house.cells))
        enough = len(inside) > 1 if len(reasons) > 1 else inside == named
        require(enough, f"the cells lie in {house.name}: {clause}")
    return clause


def check_wording(board, step, text):
    rules = board.rules
    placed = re.findall(rf"\b[Pp]lace (\w) in ({_CELL})", text)
    removed = [
        (digit, cell)
        for removals in re.findall(rf"\b[Rr]emove ((?:{_REMOVAL}(?:; )?)+)", text)
        for digits, cells in re.findall(_REMOVAL, removals[0])
        for digit in re.split(", | and ", digits)
        for cell in re.findall(_CELL, cells)
    ]
    for said, done in (placed, step.placements), (removed, step.eliminations):
        spelt = [(SYMBOLS[digit - 1], rules.cell_name(cell)) for cell, digit in done]
        require(sorted(said) == sorted(spelt), f"the text says what the step does: {text}")
    cells, houses = _evidence(board, step)
    for constraint in step.constraints:
        text = text.replace(constraint.wording(rules), "")
    text = re.sub(r"([^.()\n]*)\(([^)]*)\)", partial(_without_aside, rules), text)
    for constraint in step.constraints:
        for named in constraint, *getattr(constraint, "members", tuple)():
            text = re.sub(re.escape(named.label(rules)), "", text, flags=re.IGNORECASE)
    text = re.sub(_HOUSE_LIST, _one_by_one, text, flags=re.IGNORECASE)
    for house in houses:
        text = re.sub(rf"{re.escape(house.name)}\b", "", text, flags=re.IGNORECASE)
    require(not re.search(_HOUSE, text, re.IGNORECASE), f"each house is in the evidence: {text}")
    named = set(re.findall(_CELL, text))
    require(named <= set(map(rules.cell_name, cells)), f"each cell is in the evidence: {text}")


def _evidence(board, step):
    cells = {*step.cells, *(cell for group in step.groups for cell in group)}
    cells |= {cell for cell, _ in step.placements + step.eliminations}
    houses = {*step.houses, *step.cover}
    for constraint in step.constraints:
        cells.update(cell for each in constraint.primitives(board.rules) for cell in scope(each))
    for link in (link for chain in step.chains for link in chain.links):
        cells.update(cell for claim in (*link.premises, link.conclusion) for cell in claim.cells)
        houses |= {link.house} - {None}
        if link.pattern is not None:
            inner_cells, inner_houses = _evidence(board, link.pattern)
            cells, houses = cells | inner_cells, houses | inner_houses
    return cells, houses
