"""The rule of 45: sums that follow from the totals of houses and of the cages that cut them.

A *region* is a union of houses that do not overlap, so its total is known. Taking cages from it
leaves *innies* (cells inside it) less *outies* (cells of those cages outside it).
Cells come as cell sets here.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.primitives import LinearSum
from sudoku.model.rules import Rules

MOST_BOXES = 3

Cage = tuple[int, int]
"""Cells, and their total."""
Arrow = tuple[int, int, int]
"""A shaft and a circle, or any two sets of cells, and how much more the first makes."""


def implied_sums(rules: Rules, sums: Sequence[LinearSum], most_cells: int) -> list[LinearSum]:
    """The short sums that follow. One with no cells shows that the totals contradict each other."""
    cages = [(cell_set(each.cells), each.total) for each in sums if set(each.weights) == {1}]
    arrows = _arrows(sums)
    if not cages and not arrows:
        return []
    regions = _regions(rules.size, len(rules.boxes), tuple(house.cells for house in rules.houses))
    known = {(cells, 0, total) for cells, total in (*cages, *regions, (0, 0))}
    implied = []
    for region, region_total in regions:
        for added, taken, total in _leftovers(region, region_total, cages):
            if (added | taken).bit_count() > most_cells:
                continue
            if added < taken:
                added, taken, total = taken, added, -total
            if (added, taken, total) not in known:
                known.add((added, taken, total))
                weights = (1,) * added.bit_count() + (-1,) * taken.bit_count()
                implied.append(LinearSum((*cells_of(added), *cells_of(taken)), weights, total))
    for region, region_total in regions if arrows else ():
        innies, _, total = next(_leftovers(region, region_total, cages))
        implied += _with_circles(innies, total, arrows, most_cells)
    return list(dict.fromkeys(implied))


def _arrows(sums: Sequence[LinearSum]) -> list[Arrow]:
    """Each sum that sets some cells against fewer, with the greatest saving first."""
    found = []
    for each in sums:
        if set(each.weights) == {1, -1}:
            plus = cell_set(
                c for c, weight in zip(each.cells, each.weights, strict=True) if weight > 0
            )
            minus = cell_set(each.cells) ^ plus
            found += [(plus, minus, each.total), (minus, plus, -each.total)]
    shorter = [each for each in found if each[0].bit_count() > each[1].bit_count()]
    return sorted(shorter, key=lambda each: each[1].bit_count() - each[0].bit_count())


def _with_circles(innies: int, total: int, arrows: list[Arrow], most_cells: int) -> list[LinearSum]:
    """The innies' sum, with each shaft that lies among them replaced by its circle."""
    circles: list[int] = []
    for shaft, circle, difference in arrows:
        if shaft & innies == shaft:
            innies ^= shaft
            total -= difference
            circles += cells_of(circle)
    if not circles or innies.bit_count() > most_cells:
        return []
    weights = Counter(sorted([*cells_of(innies), *circles]))
    return [LinearSum(tuple(weights), tuple(weights.values()), total)]


def joint_sums(rules: Rules, sums: Sequence[LinearSum]) -> list[LinearSum]:
    """All the sums that want high digits, less all those that want low ones; and each alone.

    Such sums compete for the few high and low digits of each house, which none shows by itself.
    """
    excess = {each: 2 * each.total - (rules.size + 1) * sum(each.weights) for each in sums}
    plain = [each for each in sums if excess[each] and set(each.weights) <= {1, -1}]
    signed = [(each, 1 if excess[each] > 0 else -1) for each in plain]
    families = [signed, *([pair for pair in signed if pair[1] == sign] for sign in (1, -1))]
    joint = []
    for family in dict.fromkeys(map(tuple, families)):
        weights: Counter[int] = Counter()
        for each, sign in family:
            weights.update({c: sign * w for c, w in zip(each.cells, each.weights, strict=True)})
        kept = {cell: weight for cell, weight in weights.items() if weight}
        if len(family) > 1 and kept:
            total = sum(sign * each.total for each, sign in family)
            joint.append(LinearSum(tuple(kept), tuple(kept.values()), total))
    return joint


def _leftovers(region: int, total: int, cages: list[Cage]) -> Iterator[tuple[int, int, int]]:
    """Innies, outies and their difference, for three ways to treat the cages on the border."""
    crossing = []
    for cage, cage_total in cages:
        if cage & region == cage:
            region ^= cage
            total -= cage_total
        elif cage & region:
            crossing.append((cage, cage_total))
    yield region, 0, total
    yield _without(region, total, crossing)
    mostly_inside = [
        (cage, cage_total)
        for cage, cage_total in crossing
        if 2 * (cage & region).bit_count() > cage.bit_count()
    ]
    yield _without(region, total, mostly_inside)


def _without(innies: int, total: int, cages: list[Cage]) -> tuple[int, int, int]:
    outies = 0
    for cage, cage_total in cages:
        if not cage & outies:  # Sums may overlap, and no cell may be taken away twice.
            outies |= cage & ~innies
            innies &= ~cage
            total -= cage_total
    return innies, outies, total


@lru_cache(maxsize=8)
def _regions(size: int, box_count: int, houses: tuple[tuple[int, ...], ...]) -> list[Cage]:
    """Every house, every run of rows or of columns, and the small groups of boxes."""
    sets = [cell_set(house) for house in houses]
    regions = set(sets)
    boxes, rows, columns = (
        sets[:box_count],
        sets[box_count:][:size],
        sets[box_count + size :][:size],
    )
    for lines in (rows, columns):
        regions.update(sum(lines[first:end]) for end in range(size + 1) for first in range(end))
    surroundings = [
        box << size | box >> size | (box & ~columns[-1]) << 1 | (box & ~columns[0]) >> 1
        for box in boxes
    ]
    clumps = set(boxes)
    for _ in range(MOST_BOXES - 1):
        clumps = {
            clump | box
            for clump in clumps
            for box, around in zip(boxes, surroundings, strict=True)
            if clump & around
        }
        regions |= clumps
    return [(region, region.bit_count() * (size + 1) // 2) for region in sorted(regions)]
