"""What a clue outside the grid means in a position. Its automaton does not show the sums."""

from collections.abc import Iterator
from itertools import combinations, permutations

from sudoku.logic.fillings import Fillings
from sudoku.logic.techniques.variants.reasons.context import StepContext
from sudoku.logic.techniques.variants.reasons.phrases import MOST_WAYS
from sudoku.logic.techniques.words import number
from sudoku.model.digits import bit, digits_of, mask_of
from sudoku.model.messages import listed
from sudoku.model.variants.cages import Lunchbox
from sudoku.model.variants.outside import HiddenSkyscraper, NumberedRoom, Skyscraper, XSum
from sudoku.model.variants.sums import Sandwich

_MOST_LISTED = 3
_LARGEST_SEARCHED = 9


def between_crusts(
    rule: Sandwich | Lunchbox, context: StepContext, fillings: Fillings
) -> str | None:
    """Where the smallest and the largest digit can lie, to leave room for the filling's sum."""
    say, cells, size = context.say, context.part.cells, context.part.rules.size
    if size > _LARGEST_SEARCHED:
        return None
    ends = [(1, size)] if len(cells) == size else list(combinations(range(1, size + 1), 2))
    places: dict[tuple[int, int], list[Fillings]] = {}
    for low, high in ends:
        for first, last in permutations(range(len(cells)), 2):
            masks = [bit(high) - bit(low + 1)] * len(cells)
            masks[first], masks[last] = bit(low), bit(high)
            if (found := fillings.within(masks)).masks[0]:
                places.setdefault((min(first, last), max(first, last)), []).append(found)
    lengths = sorted({last - first - 1 for first, last in places})
    crusts = f"the {say.digits(ends[0])}" if len(cells) == size else "its smallest and largest"
    counts = f"{listed(map(number, lengths), 'or')} cell{'s' * (lengths != [1])}"
    text = f"{counts} must make {rule.sum} between {crusts}"
    if len(places) > _MOST_LISTED:
        return text
    pairs = (say.cells([cells[first], cells[last]]) for first, last in sorted(places))
    runs = [(each, range(a + 1, b)) for (a, b), found in places.items() for each in found]
    sums = _sums(runs, rule.sum, context)
    return f"{text}, which lie in {', or '.join(pairs)}" + (f". That is {sums}" if sums else "")


def _sums(runs: list[tuple[Fillings, range]], total: int, context: StepContext) -> str | None:
    """'1+8 or 4+5': the few sets of digits that the runs of cells can hold."""
    indexes, size, sets = range(len(context.part.cells)), context.part.rules.size, set()
    for fillings, run in runs if size <= _LARGEST_SEARCHED else ():
        for chosen in combinations(range(1, size + 1), len(run)):
            masks = (mask_of(chosen) if index in run else -1 for index in indexes)
            if sum(chosen) == total and fillings.within(list(masks)).masks[0]:
                sets.add(chosen)
    if len(sets) > MOST_WAYS or max(map(len, sets), default=0) < 2:
        return None
    return listed(("+".join(map(context.say.digit, each)) for each in sorted(sets)), "or")


def _nearest(context: StepContext, firsts: list[int]) -> str:
    say, cell = context.say, context.part.cells[0]
    verb = "can only be" if cell in context.changed else "is"
    return f"{say.cell(cell)} {verb} {say.choice(mask_of(firsts))}"


def x_sum(rule: XSum, context: StepContext, fillings: Fillings) -> str:
    firsts, rest = digits_of(fillings.masks[0]), [-1] * (len(fillings.masks) - 1)
    counts = listed((number(first - 1) for first in firsts), "or")
    totals = listed((str(rule.value - first) for first in firsts), "or")
    text = f"{_nearest(context, firsts)}, which leaves {totals} for the next {counts}"
    runs = [(fillings.within([bit(first), *rest]), range(first)) for first in firsts]
    sums = _sums(runs, rule.value, context)
    return f"{text}. In all, that is {sums}" if sums else text


def numbered_room(rule: NumberedRoom, context: StepContext, fillings: Fillings) -> str:
    say, cells, firsts = context.say, context.part.cells, digits_of(fillings.masks[0])
    if len(firsts) > MOST_WAYS:
        return f"{say.cell(cells[0])} counts the cells up to the {say.digit(rule.value)}"
    spots = say.cells((cells[first - 1] for first in firsts), "or")
    return f"{_nearest(context, firsts)}, which puts the {say.digit(rule.value)} in {spots}"


def _spots(digit: int, context: StepContext, fillings: Fillings) -> str:
    """', which lies in r1c1 or r1c2', if the digit has so few places."""
    pairs = zip(context.part.cells, fillings.masks, strict=True)
    spots = [cell for cell, mask in pairs if mask & bit(digit)]
    return f", which lies in {context.say.cells(spots, 'or')}" if len(spots) <= MOST_WAYS else ""


def skyscraper(rule: Skyscraper, context: StepContext, fillings: Fillings) -> str:
    say, cells, size = context.say, context.part.cells, context.part.rules.size
    tallest = say.digit(size)
    if rule.value == 1:
        return f"the {tallest} is always seen, so it must be the nearest"
    text = f"{number(rule.value)} digits are seen, rising to the {tallest}"
    # A digit any taller would leave too few above it, even with all the nearer ones seen.
    limits = {cell: size - rule.value + place for place, cell in enumerate(cells, 1)}
    if capped := [cell for cell in cells if say.before[cell] >> limits[cell]]:
        most = say.digits(limits[cell] for cell in capped)
        return f"{text}, so {say.cells(capped)} {'are' if capped[1:] else 'is'} at most {most}"
    skylines: set[tuple[int, ...]] = set()
    for each in _skylines(fillings, 0, ()):
        if len(skylines := skylines | {each}) > MOST_WAYS:
            return text + _spots(size, context, fillings)
    spelt = listed(("-".join(map(say.digit, each)) for each in sorted(skylines)), "or")
    return f"{text}{_spots(size, context, fillings)}. They can only be {spelt}"


def _skylines(fillings: Fillings, index: int, seen: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """The digits that are seen, once for each choice of their cells."""
    masks = fillings.masks
    if index == len(masks) or len(masks) in seen:
        yield seen
        return
    hidden = masks[index] & (1 << max(seen, default=0)) - 1
    choices = [(bit(digit), (*seen, digit)) for digit in digits_of(masks[index] ^ hidden)]
    for mask, now_seen in choices + [(hidden, seen)] * bool(hidden):
        chosen = fillings.within([*masks[:index], mask, *masks[index + 1 :]])
        yield from _skylines(chosen, index + 1, now_seen)


def hidden_skyscraper(rule: HiddenSkyscraper, context: StepContext, fillings: Fillings) -> str:
    digit = context.say.digit(rule.value)
    spots = _spots(rule.value, context, fillings)
    return f"the digits rise to one above {digit}, and next comes the {digit}{spots}"
