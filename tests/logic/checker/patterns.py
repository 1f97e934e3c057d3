"""Each pattern's definition. A function checks the shape, and returns what the pattern needs."""

from functools import partial
from itertools import combinations, product

from tests.logic.checker.board import require


def cells_in(houses):
    return {cell for house in houses for cell in house.cells}


def all_see(board, ones, others):
    return all(board.sees(one, other) for one, other in product(ones, others))


def confined(board, step, houses):
    require(set(step.cells) == board.places(houses, step.digits), "those are all the places")
    return board.placing(houses, step.digits)


def full_house(board, step):
    (house,), ((cell, digit),) = step.houses, step.placements
    require(board.open & set(house.cells) == {cell}, "it is the house's last cell")
    require(digit not in board.digits_in(set(house.cells) - {cell}), "the house lacks the digit")
    return hidden_single(board, step)


def hidden_single(board, step):
    require(len(step.houses) == 1, "there is one house")
    require(step.placements == ((*step.cells, *step.digits),), "the evidence is the placement")
    return confined(board, step, step.houses)


def naked_single(board, step):
    require(step.placements == ((*step.cells, *step.digits),), "the evidence is the placement")
    return board.filling(step.cells)


def locked(from_box, board, step):
    base, (cover,) = step.houses[0], step.cover
    require((base.kind == "box") == from_box, "pointing, and only pointing, starts in a box")
    require(set(step.cells) <= set(cover.cells), "the places lie in the second house")
    require({cell for cell, _ in step.eliminations} <= set(cover.cells), "it clears that house")
    if step.placements:
        left = board.places(step.houses[1:], step.digits) - {step.placements[0].cell}
        require(left == set(step.groups[0]) <= set(cover.cells), "the lock takes the other places")
    return confined(board, step, [base]) + board.placing(step.houses[1:], step.digits)


def naked_subset(size, board, step):
    require(len(set(step.cells)) == len(step.digits) == size, f"there are {size} of each")
    require(board.digits_in(step.cells) == set(step.digits), "those are the cells' candidates")
    changed = {cell for cell, _ in step.eliminations}
    require({*step.cells, *changed} <= set(step.houses[0].cells), "all lies in the house")
    return board.filling(step.cells)


def hidden_subset(size, board, step):
    require(len(step.cells) == len(set(step.digits)) == size, f"there are {size} of each")
    placed = [digit for _, digit in step.placements]
    return confined(board, step, step.houses[:1]) + board.placing(step.houses[:1], placed)


def fish(size, kind, board, step):
    kinds = [{house.kind for house in houses} for houses in (step.houses, step.cover)]
    require(kinds in ([{"row"}, {"column"}], [{"column"}, {"row"}]), "the lines cross")
    require(len(set(step.houses)) == len(set(step.cover)) == size, f"there are {size} each way")
    fins = set(step.cells) - cells_in(step.cover)
    require(fins == set(*step.groups) and bool(fins) == bool(kind), "those are the fins")
    thin = any(len(set(house.cells) & set(step.cells) - fins) < 2 for house in step.houses)
    require(not kind or thin == (kind == "sashimi"), "a sashimi fish has a line of one place")
    require(all_see(board, fins, [cell for cell, _ in step.eliminations]), "they see the fins")
    return confined(board, step, step.houses)


def strong_links(count, board, step, kinds=None, grouped=None):
    ends = step.groups
    require(len(step.houses) == count and len(ends) == 2 * count, f"there are {count} links")
    for house, one, other in zip(step.houses, ends[::2], ends[1::2], strict=True):
        require({*one, *other} == board.places([house], step.digits), "those are a link's ends")
    joints = [*zip(ends[1:-1:2], ends[2::2], strict=True)]
    joints += [(ends[-1], ends[0])] if step.form == "ring" else []
    require(all(all_see(board, *joint) for joint in joints), "each link sees the next")
    require(grouped in (None, any(len(end) > 1 for end in ends)), "the name fits the ends")
    require(not kinds or {house.kind for house in step.houses} in kinds, "the name fits the houses")
    return board.placing(step.houses, step.digits)


def pivot_wing(pivot_size, board, step):
    (pivot, *wings), (x, y, z) = step.cells, step.digits
    held = [board.options[cell] for cell in step.cells]
    require(held == [set(step.digits[:pivot_size]), {x, z}, {y, z}], "those are the candidates")
    require(all_see(board, [pivot], wings), "the pivot sees the wings")
    return board.filling(step.cells)


def holders(board, cells, digit):
    return [cell for cell in cells if digit in board.options[cell]]


def almost_locked(board, house, cells):
    require(set(cells) <= set(house.cells), "the set lies in its house")
    require(len(board.digits_in(cells)) == len(cells) + 1, "the set has one digit to spare")


def big_wing(size, board, step):
    body, (wing,) = step.groups
    almost_locked(board, step.houses[0], body)
    require(board.digits_in(body) == set(step.digits) and len(body) == size - 1, "it is that big")
    require(board.options[wing] == set(step.locked), "those are the wing's two candidates")
    for digit in step.locked[: 2 if step.form == "double" else 1]:
        require(all_see(board, [wing], holders(board, body, digit)), "the wing sees the digit")
    return board.filling([*body, wing])


def als_xz(board, step):
    for house, cells in zip(step.houses, step.groups, strict=True):
        almost_locked(board, house, cells)
    for digit in step.digits:
        one, other = (holders(board, cells, digit) for cells in step.groups)
        require(one and other and all_see(board, one, other), "the sets cannot share the digit")
    return board.filling({*step.groups[0], *step.groups[1]})


def w_wing(board, step):
    wings, ends = step.groups
    require([board.options[cell] for cell in wings] == [set(step.digits)] * 2, "the cells match")
    require(set(ends) == board.places(step.houses, step.digits[:1]), "those are the two places")
    require(all(map(board.sees, wings, ends)), "each cell sees its end")
    return board.filling(wings) + board.placing(step.houses, step.digits[:1])


def colouring(board, step):
    for house in step.houses:
        places = board.places([house], step.digits)
        counts = [len(places & set(colour)) for colour in step.groups]
        require(counts == [1, 1] and len(places) == 2, "the house has a place of each colour")
    return confined(board, step, step.houses)


def aligned_exclusion(size, board, step):
    require(len(step.cells) == size, f"there are {size} cells")
    require(all_see(board, step.cells, step.groups[0]), "the other cells see them all")
    return board.filling([*step.cells, *step.groups[0]])


def swappable(board, cells):
    """The grounds of any argument from uniqueness: nothing but houses cares about the cells."""
    require(board.position.unique, "the puzzle is known to have one solution")
    require(set(cells) <= board.open, "the cells are open")
    for primitive in board.rules.primitives[len(board.rules.houses) :]:
        bound = primitive.cells if hasattr(primitive, "cells") else primitive[:-1]
        require(not set(bound) & set(cells), "no further rule touches the cells")


def escaping(board, step):
    require({cell for cell, _ in step.escapes} == set(step.groups[0]), "they hold the escapes")
    needs = [set(step.escapes)]
    if step.form == "type 3":
        return needs + board.filling(step.groups[1])
    if step.form in ("type 4", "type 3 hidden"):
        return needs + board.placing(step.houses, step.locked)
    require(step.form in ("type 1", "type 2"), "the form is known")
    shared = {escape[step.form == "type 2"] for escape in step.escapes}
    require(len(shared) == 1, "the escapes share a cell in type 1, and a digit in type 2")
    return needs


def deadly_loop(rectangle, board, step, whole=True):
    swappable(board, step.cells)
    require((len(step.cells) == 4) == rectangle and len(step.digits) == 2, "the name fits")
    allowed = board.position.puzzle.masks()
    for cell, digit in product(step.cells, step.digits):
        require(allowed[cell] >> (digit - 1) & 1, "the puzzle allows both digits in each cell")
    intact = all(set(step.digits) <= board.options[cell] for cell in step.cells)
    require(intact == whole, "it is incomplete only if a cell has lost a digit")
    for house in board.rules.houses:
        sides = sorted(index % 2 for index, cell in enumerate(step.cells) if cell in house.cells)
        require(sides in ([], [0, 1]), f"a swap keeps {house.name} whole")
    others = {c for need in board.filling(step.cells) for c in need if c[1] not in step.digits}
    require(others == set(step.escapes), "those are the other candidates")
    return escaping(board, step)


def grave(board, step):
    swappable(board, board.open)
    left = [need - set(step.escapes) for need in board.filling(board.open)]
    require(all(len(need) == 2 for need in left), "every cell would have two candidates")
    pairs = set().union(*left)
    for house, digit in product(board.rules.houses, board.digits):
        count = sum((cell, digit) in pairs for cell in house.cells)
        require(count in (0, 2), "every digit would have two places")
    return escaping(board, step)


_SUBSETS = {"pair": 2, "triple": 3, "quad": 4}
_FISH = {"x-wing": 2, "swordfish": 3, "jellyfish": 4}
_HOUSE_PAIRS = [set(pair) for pair in combinations(("box", "extra", "row", "column"), 2)]

PATTERNS = {
    "full-house": full_house,
    "hidden-single": hidden_single,
    "naked-single": naked_single,
    **{f"{form}pointing": partial(locked, True) for form in ("", "direct-")},
    **{f"{form}claiming": partial(locked, False) for form in ("", "direct-")},
    **{f"naked-{name}": partial(naked_subset, size) for name, size in _SUBSETS.items()},
    **{
        f"{form}hidden-{name}": partial(hidden_subset, size)
        for form, (name, size) in product(("", "direct-"), _SUBSETS.items())
    },
    **{
        f"{kind}-{name}".lstrip("-"): partial(fish, size, kind)
        for kind, (name, size) in product(("", "finned", "sashimi"), _FISH.items())
    },
    "skyscraper": partial(strong_links, 2, kinds=[{"row"}, {"column"}], grouped=False),
    "two-string-kite": partial(strong_links, 2, kinds=[{"row", "column"}], grouped=False),
    "turbot-fish": partial(strong_links, 2, grouped=False),
    "empty-rectangle": partial(
        strong_links, 2, kinds=[kinds for kinds in _HOUSE_PAIRS if "box" in kinds], grouped=True
    ),
    "grouped-turbot-fish": partial(strong_links, 2, grouped=True),
    "three-strong-links": partial(strong_links, 3),
    "four-strong-links": partial(strong_links, 4),
    "xy-wing": partial(pivot_wing, 2),
    "xyz-wing": partial(pivot_wing, 3),
    **{f"{'tuvwxyz'[-size:]}-wing": partial(big_wing, size) for size in range(4, 8)},
    "w-wing": w_wing,
    "simple-colouring": colouring,
    "als-xz": als_xz,
    "aligned-pair-exclusion": partial(aligned_exclusion, 2),
    "aligned-triple-exclusion": partial(aligned_exclusion, 3),
    "unique-rectangle": partial(deadly_loop, True),
    "unique-loop": partial(deadly_loop, False),
    "incomplete-rectangle": partial(deadly_loop, True, whole=False),
    "bug": grave,
}
