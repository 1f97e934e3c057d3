"""The law of leftovers, for jigsaws."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from sudoku.logic.techniques.bit_sets import union_of_masks
from sudoku.logic.techniques.geometry import geometry_of
from sudoku.logic.techniques.variants.base import VariantTechnique, narrowing
from sudoku.logic.techniques.variants.parts import options_of
from sudoku.logic.techniques.words import Words, capitalised
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS, bit, digits_of
from sudoku.model.position import Position
from sudoku.model.rules import House, Rules
from sudoku.model.step import Step

_MOST_CELLS = 6

_Overlay = tuple[tuple[House, ...], tuple[House, ...], tuple[tuple[int, ...], tuple[int, ...]]]
"""Some lines, as many regions, and the cells that only the one or the other has."""


class LawOfLeftovers(VariantTechnique):
    """Any n rows hold the same digits as any n regions, so their unshared cells do too.

    Evidence: `houses` are rows or columns, and `cover` regions. `groups[0]` are the cells that
    only `houses` have, and `groups[1]` those that only `cover` has.
    """

    name = "law-of-leftovers"
    title = "Law of Leftovers"
    ratings = (3.0, 3.5)

    def suits(self, rules: Rules) -> bool:
        return rules.regions is not None

    def search(self, position: Position) -> Iterator[Step]:
        options = options_of(position)
        for lines, regions, sides in _overlays(position.rules):
            kept = _matched(*sides, options) | _matched(*sides[::-1], options)
            step = Step(self.name, self.rating(len(sides[0]) - 1), houses=lines, cover=regions)
            step = narrowing(replace(step, cells=sides[0] + sides[1], groups=sides), position, kept)
            if step.placements or step.eliminations:
                yield step

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, options = Words(position, symbols), options_of(position)
        changed = {cell for cell, _ in step.placements + step.eliminations}
        facts = []
        for side, other in step.groups, step.groups[::-1]:
            if changed.isdisjoint(side):
                continue
            absent = union_of_masks(side, options) & ~union_of_masks(other, options)
            if any(options[cell] & absent for cell in changed.intersection(side)):
                lacking = say.digits(digits_of(absent), "or")
                facts.append(f"no {lacking} can be in {say.cells(other, 'or')}")
            facts += [
                f"the {say.digit(digit)} in {say.cells(holders)} needs its match"
                for cell, digit in step.placements
                if cell in side and options[cell] & ~absent != bit(digit)
                if (holders := [each for each in other if options[each] == bit(digit)])
            ]
        first, second = map(say.cells, step.groups)
        return (
            f"{capitalised(say.houses(step.houses))} and {say.houses(step.cover)} hold the same "
            f"digits. Leave out the cells that they share, and {first} must match {second}. "
            f"{capitalised('; '.join(dict.fromkeys(facts)))}: {say.outcome(step)}."
        )


def _matched(side: tuple[int, ...], other: tuple[int, ...], options: list[int]) -> dict[int, int]:
    """The cells of `side` that lose candidates by having to hold the digits of `other`."""
    possible = union_of_masks(other, options)
    kept = {cell: options[cell] & possible for cell in side}
    known = [options[cell] for cell in other if options[cell].bit_count() == 1]
    for digit in known:
        spots = [cell for cell in side if options[cell] & digit]
        if len(spots) == known.count(digit):
            kept |= {cell: kept[cell] & digit for cell in spots}
    return {cell: mask for cell, mask in kept.items() if mask != options[cell]}


@lru_cache(maxsize=8)
def _overlays(rules: Rules) -> list[_Overlay]:
    """Each run of lines with the regions that lie most inside it, the closest fits first."""
    geometry, size = geometry_of(rules), rules.size
    found: dict[int, _Overlay] = {}
    for count in range(1, size):
        for lines in geometry.of_kind("row"), geometry.of_kind("column"):
            for run in (lines[start : start + count] for start in range(size - count + 1)):
                inside = sum(line.cells for line in run)
                regions = geometry.of_kind("box")
                nearest = sorted(regions, key=lambda r: (r.cells & ~inside).bit_count())[:count]
                covered = sum(region.cells for region in nearest)
                sides = cells_of(inside & ~covered), cells_of(covered & ~inside)
                if len(nearest) == count and 0 < len(sides[0]) <= _MOST_CELLS:
                    cover = tuple(region.house for region in regions if region in nearest)
                    found.setdefault(inside ^ covered, (tuple(a.house for a in run), cover, sides))
    return sorted(found.values(), key=lambda overlay: len(overlay[2][0]))
