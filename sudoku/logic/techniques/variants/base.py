"""What the techniques for rules share: how narrowed cells become a step."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from sudoku.logic.fillings import Fillings
from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.geometry import Geometry, geometry_of
from sudoku.logic.techniques.variants.parts import Part, part_of, split_rules
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import bit, digits_of
from sudoku.model.position import Position
from sudoku.model.rules import Rules
from sudoku.model.step import Candidate, Step


class VariantTechnique(RatedTechnique):
    """A technique for rules that are more than houses. Its ratings extend the scale."""

    def suits(self, rules: Rules) -> bool:
        return not rules.houses_only and bool(split_rules(rules))

    def find(self, position: Position) -> Iterator[Step]:
        steps = self.search(position) if self.suits(position.rules) else ()
        # In a position without a solution, a rule may object only to cells that are filled.
        return (step for step in steps if step.placements or step.eliminations)

    def evidence(self, part: Part, added_tenths: int = 0) -> Step:
        """A step that rests on the part, and does nothing yet."""
        return step_on(part, self.name, self.rating(added_tenths))


def step_on(part: Part, technique: str, rating: float) -> Step:
    return Step(
        technique,
        rating,
        cells=part.cells,
        constraints=part.constraints,
        primitives=part.primitives,
    )


def part_behind(step: Step, rules: Rules) -> Part:
    return part_of(rules, step.constraints, step.primitives)


def narrowing(step: Step, position: Position, kept: Mapping[int, int]) -> Step:
    """The step, leaving the cells with these masks. One that keeps a single digit is filled."""
    masks, peers = position.masks, geometry_of(position.rules).peers
    kept = {cell: mask for cell, mask in sorted(kept.items()) if masks[cell]}
    placed = [Candidate(c, mask.bit_length()) for c, mask in kept.items() if mask.bit_count() == 1]
    removed = (
        Candidate(cell, digit)
        for cell, mask in kept.items()
        if mask.bit_count() != 1
        for digit in digits_of(masks[cell] & ~mask)
        if not any(digit == each.digit and peers[cell] >> each.cell & 1 for each in placed)
    )
    return replace(step, placements=tuple(placed), eliminations=tuple(removed))


def all_it_allows(step: Step, position: Position, part: Part, fillings: Fillings) -> Step:
    """The step, narrowing the part's cells and clearing their peers of the digits that it needs."""
    masks = position.masks
    kept = {c: mask for c, mask in zip(part.cells, fillings.masks, strict=True) if mask != masks[c]}
    needed = []
    for digit, targets in pointed_at(part, fillings, masks):
        needed.append(digit)
        for cell in targets:
            kept[cell] = kept.get(cell, masks[cell]) & ~bit(digit)
    outside = [Candidate(c, d) for c in kept if c not in part.cells for d in digits_of(masks[c])]
    step = narrowing(step, position, {c: mask for c, mask in kept.items() if c in part.cells})
    cleared = (each for each in outside if not kept[each.cell] & bit(each.digit))
    return replace(step, eliminations=(*step.eliminations, *sorted(cleared)), locked=tuple(needed))


def pointed_at(
    part: Part, fillings: Fillings, masks: Sequence[int]
) -> Iterator[tuple[int, list[int]]]:
    """Each digit that the part needs in one of several cells, with the cells that see them all."""
    spots: dict[int, int] = {}
    fixed = 0
    for cell, mask in zip(part.cells, fillings.masks, strict=True):
        if mask & (mask - 1):
            for digit in digits_of(mask):
                spots[digit] = spots.get(digit, 0) | 1 << cell
        else:
            fixed |= mask
    geometry = geometry_of(part.rules)
    for digit, places in sorted(spots.items()):
        wanted = bit(digit)
        seeing = () if wanted & fixed else _seeing(geometry, places, part.members)
        targets = [cell for cell in seeing if masks[cell] & wanted]
        if targets and fillings.fewest(wanted, [True] * len(part.cells)):
            yield digit, targets


@lru_cache(maxsize=8192)
def _seeing(geometry: Geometry, places: int, apart_from: int) -> tuple[int, ...]:
    return cells_of(geometry.seeing(places) & ~apart_from)


def worth(kept: Mapping[int, int], options: Sequence[int]) -> tuple[int, int]:
    """How much a narrowing achieves: the cells that it fills, then the share that it removes."""
    filled = sum(mask.bit_count() == 1 for mask in kept.values())
    return filled, sum(100 - 100 * m.bit_count() // options[c].bit_count() for c, m in kept.items())
