"""Counting a set of digits in a house: high and low, odd and even, or any few."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from sudoku.logic.fillings import Fillings
from sudoku.logic.techniques.geometry import Area, geometry_of
from sudoku.logic.techniques.variants.base import VariantTechnique, narrowing, part_behind
from sudoku.logic.techniques.variants.classes import class_names
from sudoku.logic.techniques.variants.one_rule import is_long_line
from sudoku.logic.techniques.variants.parts import (
    Part,
    joined,
    open_cells,
    options_of,
    parts_in,
    split_rules,
)
from sudoku.logic.techniques.variants.reasons.phrases import RuleWords
from sudoku.logic.techniques.words import number
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS, digits_of, mask_of
from sudoku.model.position import Position
from sudoku.model.step import Step

_MOST_UNNAMED = 3
"""The most digits in a set that is no class."""
_MOST_CANDIDATES_FOR_ANY_SET = 50
"""In a part with more candidates than this, only classes are counted."""


class _Overlap(NamedTuple):
    """The open cells that a part has in the house."""

    part: Part
    fillings: Fillings
    cells: int


class DigitCounting(VariantTechnique):
    """Rules and cells in a house between them use up a set of digits, so no other cell has one.

    Evidence: `groups` are open cells of `houses[0]`, and do not overlap. One of a single cell has
    only candidates among `digits`. Each of the others must hold some of them, to obey the
    `primitives`. Together they hold as many as there are `digits`.
    """

    name = "digit-counting"
    title = "Digit Counting"
    ratings = (3.8, 4.2)

    def search(self, position: Position) -> Iterator[Step]:
        steps = self._steps(geometry_of(position.rules).areas, position)
        return iter(sorted(steps, key=lambda step: (step.rating, -len(step.eliminations))))

    def find_again(self, step: Step, position: Position) -> Iterator[Step]:
        areas = geometry_of(position.rules).areas
        return self._steps(tuple(area for area in areas if area.house in step.houses), position)

    def _steps(self, areas: tuple[Area, ...], position: Position) -> Iterator[Step]:
        empty, masks, parts = open_cells(position), position.masks, _parts(position)
        for house, cells in areas:
            position.check_time()
            overlaps = _overlaps(parts, cells & empty)
            placed = mask_of(position.digits[cell] for cell in cells_of(cells & ~empty))
            for digits, holders in _held_sets(overlaps, placed, position.rules.size):
                taken = sum(overlap.cells for overlap, _ in holders)
                rest = cells_of(cells & empty & ~taken)
                confined = [cell for cell in rest if not masks[cell] & ~digits]
                if sum(count for _, count in holders) + len(confined) != digits.bit_count():
                    continue
                others = (cell for cell in rest if cell not in confined and masks[cell] & digits)
                if kept := {cell: masks[cell] & ~digits for cell in others}:
                    part = joined(*(overlap.part for overlap, _ in holders))
                    step = replace(
                        self.evidence(part, min(4, len(holders) + len(confined) - 1)),
                        houses=(house,),
                        digits=tuple(digits_of(digits)),
                        groups=(*(cells_of(s.cells) for s, _ in holders), *zip(confined)),
                    )
                    yield narrowing(replace(step, cells=(*part.cells, *confined)), position, kept)

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, digits, house = RuleWords(position, symbols), mask_of(step.digits), step.houses[0]
        used = set(part_behind(step, position.rules).primitives)
        parts = [each for each in _parts(position) if used.issuperset(each[0].primitives)]
        overlaps = _overlaps(parts, cell_set(house.cells) & open_cells(position))
        takers = [
            f"{say.rules(overlap.part.constraints)} puts {number(count)} in "
            f"{say.cells(cells_of(overlap.cells), 'or' if count == 1 else 'and')}"
            for overlap, count in _holders(overlaps, digits)
        ]
        if confined := [cells[0] for cells in step.groups if len(cells) == 1]:
            verb = "take" if confined[1:] else "takes"
            takers.append(f"{say.cells(confined)} {verb} {number(len(confined))}")
        placed = mask_of(filter(None, (position.digits[cell] for cell in house.cells)))
        names = class_names(position.rules.size)
        kind = next((f"the {n} digits " for m, n in names.items() if m & ~placed == digits), "")
        return (
            f"{say.wording(step)}In {house.name}, count {kind}{say.digits(step.digits)}: "
            f"{'; '.join(takers)}. That leaves none for its other cells: {say.outcome(step)}."
        )


def _parts(position: Position) -> list[tuple[Part, Fillings]]:
    options, empty = options_of(position), open_cells(position)
    lines = (split.whole for split in split_rules(position.rules) if is_long_line(split, empty))
    whole = {part: fillings for part in lines if (fillings := part.fillings(options))}
    return [
        (part, fillings)
        for part, fillings in (whole | dict(parts_in(position, options))).items()
        if not (part.is_whole_grid_piece and len(part.cells) == 2)
    ]


def _overlaps(parts: list[tuple[Part, Fillings]], unknown: int) -> tuple[_Overlap, ...]:
    overlaps = (_Overlap(part, fillings, part.members & unknown) for part, fillings in parts)
    return tuple(each for each in overlaps if each.cells.bit_count() > 1 and each.cells != unknown)


@lru_cache(maxsize=256)
def _held_sets(
    overlaps: tuple[_Overlap, ...], placed: int, size: int
) -> list[tuple[int, list[tuple[_Overlap, int]]]]:
    """The sets of a house's missing digits that some overlap must hold part of."""
    sets = _digit_sets((1 << size) - 1 & ~placed, size) if overlaps else ()
    return [(digits, holders) for digits in sets if (holders := _holders(overlaps, digits))]


def _holders(overlaps: tuple[_Overlap, ...], digits: int) -> list[tuple[_Overlap, int]]:
    """Overlaps with no cell in common, each with how many of the digits it must hold."""
    counted = [(overlap, count) for overlap in overlaps if (count := _fewest(overlap, digits))]
    counted.sort(key=lambda each: each[0].cells.bit_count() - each[1])
    holders, taken = [], 0
    for overlap, count in counted:
        if not overlap.cells & taken:
            holders.append((overlap, count))
            taken |= overlap.cells
    return holders


@lru_cache(maxsize=1 << 15)
def _fewest(overlap: _Overlap, digits: int) -> int:
    part, (diagram, masks), cells = overlap
    if sum(map(int.bit_count, masks)) > _MOST_CANDIDATES_FOR_ANY_SET and digits not in class_names(
        part.rules.size
    ):
        return 0
    return diagram.fewest(masks, [digits * (cells >> cell & 1) for cell in part.cells])


@lru_cache(maxsize=512)
def _digit_sets(missing: int, size: int) -> tuple[int, ...]:
    counts = range(2, (_MOST_UNNAMED if size <= 9 else 2) + 1)
    few = (mask_of(each) for count in counts for each in combinations(digits_of(missing), count))
    sets = dict.fromkeys([*(mask & missing for mask in class_names(size)), *few])
    return tuple(mask for mask in sets if mask.bit_count() > 1 and mask != missing)
