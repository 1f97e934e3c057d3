"""The proofs of the compiled search for nested chains, as steps. See native/_nested.pyi."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.catalogue import all_techniques
from sudoku.logic.techniques.geometry import geometry_of
from sudoku.logic.techniques.implications import length_tenths
from sudoku.model.cell_sets import cell_set
from sudoku.model.digits import bit
from sudoku.model.rules import House, Rules
from sudoku.model.step import Candidate, Chain, Claim, Link, Step

if TYPE_CHECKING:
    from sudoku.native._nested import Proof, _Link

_CELLS = 81
_RATED = {each.name: each for each in all_techniques() if isinstance(each, RatedTechnique)}


def step_of(proof: "Proof", rules: Rules, masks: Sequence[int]) -> Step:
    """`masks` has the candidates that are left where the step is taken."""
    technique, form, size, outcome, branches, base, cover = proof
    placements = tuple(Candidate(cell, digit) for cell, digit, holds in outcome if holds)
    eliminations = tuple(Candidate(cell, digit) for cell, digit, holds in outcome if not holds)
    chains = tuple(_chain(branch, rules, masks) for branch in branches)
    cells: Sequence[int]
    if chains:
        claims = [claim for branch in branches for _, claim, _, _ in branch]
        cells, digits = [cell for cell, _, _ in claims], {digit for _, digit, _ in claims}
        houses, covering = _houses(base, rules), _houses([], rules)
    elif min(base + cover) < _CELLS:  # A pair: two cells, and two digits in one house.
        cells, places = sorted(base + cover)[:2], sorted(base + cover)[2:]
        digits, houses = set(map(_digit, places)), _houses(places, rules)
        covering = houses if technique == "naked-pair" else ()
    else:
        houses, covering, digits = _houses(base, rules), _houses(cover, rules), {_digit(base[0])}
        cells = [c for house in houses for c in house.cells if masks[c] & bit(_digit(base[0]))]
    return Step(
        technique,
        _RATED[technique].rating(length_tenths(size)),
        placements,
        eliminations,
        houses,
        covering,
        cells=tuple(dict.fromkeys(cells)),
        digits=tuple(sorted(digits)),
        chains=chains,
        form=form,
    )


def _chain(branch: "list[_Link]", rules: Rules, masks: Sequence[int]) -> Chain:
    assumption, *links = (_link(each, rules, masks) for each in branch)
    return Chain(assumption.conclusion, tuple(links))


def _link(link: "_Link", rules: Rules, masks: Sequence[int]) -> Link:
    premises, (cell, digit, holds), choice, inner = link
    claims = tuple(Claim((at,), each, is_true) for at, each, is_true in premises)
    house = pattern = None
    if inner:
        narrowed = list(masks)
        for at, each, _ in premises:
            narrowed[at] &= ~bit(each)
        pattern = step_of(inner, rules, narrowed)
    elif choice >= _CELLS:
        (house,) = _houses([choice], rules)
    elif premises and not holds and premises[0][0] != cell:
        house = geometry_of(rules).shared_house(cell_set([cell, premises[0][0]]))
    return Link(claims, Claim((cell,), digit, holds), house, pattern)


def _digit(choice: int) -> int:
    return (choice - _CELLS) % 9 + 1


def _houses(choices: Sequence[int], rules: Rules) -> tuple[House, ...]:
    numbers = dict.fromkeys((choice - _CELLS) // 9 for choice in choices if choice >= _CELLS)
    return tuple(_numbered_houses(rules)[number] for number in numbers)


@cache
def _numbered_houses(rules: Rules) -> list[House]:
    return [h for kind in ("box", "row", "column") for h in rules.houses if h.kind == kind]
