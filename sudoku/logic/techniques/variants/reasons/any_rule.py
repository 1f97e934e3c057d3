"""Why digits fail a rule of any kind, found by asking what it would allow on an empty grid."""

from itertools import combinations

from sudoku.logic.fillings import Fillings
from sudoku.logic.techniques.variants.parts import Part, part_of, settled
from sudoku.logic.techniques.variants.reasons.context import StepContext
from sudoku.logic.techniques.variants.reasons.phrases import FEW_LACKING, RuleWords
from sudoku.model.digits import bit, digits_of

_MOST_DIGITS = 6
_MOST_CLAUSES = 3
_MOST_CAUSES = 5
_LARGEST_SHORTAGE = 5


def _on_an_empty_grid(part: Part) -> Fillings | None:
    rules = part.rules
    return part_of(rules, (), part.primitives).fillings([rules.all_digits] * rules.cell_count)


def digit_by_digit(context: StepContext) -> str | None:
    """What each lost digit would need and cannot have, if that is quickly said."""
    say, cells = context.say, context.part.cells
    count = sum(map(int.bit_count, context.lost().values()))
    if count > _MOST_DIGITS or not (blank := _on_an_empty_grid(context.part)):
        return None
    placed = [say.before[cell] if say.position.digits[cell] else -1 for cell in cells]
    never: dict[int, int] = {}
    needing: dict[tuple[int, int], dict[int, int]] = {}
    for cell, lost in context.lost().items():
        for digit in digits_of(lost):
            alone = blank.within([bit(digit) if each == cell else -1 for each in cells])
            if not alone.masks[0]:
                group = never
            elif need := _unmet(alone, context) or _unmet(alone.within(placed), context):
                group = needing.setdefault(need, {})
            else:
                return None
            group[cell] = group.get(cell, 0) | bit(digit)
    clauses = [f"{say.candidates(never)} can never fit"] if never else []
    clauses += [
        f"{say.candidates(group)} would need {say.cell(other)} to be {say.choice(mask)}"
        for (other, mask), group in needing.items()
    ]
    return "; ".join(clauses) if len(clauses) <= _MOST_CLAUSES else None


def _unmet(fillings: Fillings, context: StepContext) -> tuple[int, int] | None:
    """A cell that has none of the digits that the fillings want of it, and those digits."""
    pairs = zip(context.part.cells, fillings.masks, strict=True)
    unmet = [(cell, mask) for cell, mask in pairs if mask and not mask & context.say.before[cell]]
    return min(unmet, key=lambda each: each[1].bit_count(), default=None)


def causes(context: StepContext) -> str | None:
    """'r1c1 is 5 and r1c2 is not 4': the few facts that the step needs. Empty if it needs none."""
    say, cells, lost = context.say, context.part.cells, context.lost()
    if not (blank := _on_an_empty_grid(context.part)):
        return None
    everything = context.part.rules.all_digits
    known = {cell: say.before[cell] for cell in cells}

    def is_enough(masks: dict[int, int]) -> bool:
        kept = blank.within(list(masks.values())).masks
        return not any(mask & lost.get(cell, 0) for cell, mask in zip(cells, kept, strict=True))

    if not is_enough(known):
        return None
    # The loosest cells are forgotten first, so that placed digits are what is left to quote.
    for cell in sorted(cells, key=lambda cell: -known[cell].bit_count()):
        if is_enough(known | {cell: everything}):
            known[cell] = everything
    needed = [cell for cell in cells if known[cell] != everything]
    if len(needed) > _MOST_CAUSES:
        return None
    for cell in (each for each in needed if known[each].bit_count() > 2):
        widest = known
        for digit in digits_of(everything & ~known[cell]):
            if is_enough(wider := widest | {cell: widest[cell] | bit(digit)}):
                widest = wider
        if (everything ^ widest[cell]).bit_count() <= FEW_LACKING:
            known = widest
    return say.facts({cell: known[cell] for cell in needed})


def too_few_digits(parts: list[Part], cell: int, digits: int, say: RuleWords) -> str | None:
    """That each of the digits would leave the same cells, which see each other, too few digits."""
    rules, shortages = say.position.rules, set()
    others = sorted({each for part in parts for each in say.unknown(part)} - {cell})
    for digit in digits_of(digits):
        masks = say.before[:]
        masks[cell] = bit(digit)
        kept, _ = settled(parts, masks)
        left = {each: kept.get(each, masks[each]) for each in others}
        if not all(left.values()) or not (shortage := _short_of_digits(left, rules.peers)):
            return None
        shortages.add(shortage)
    cells = sorted({each for shortage in shortages for each in shortage})
    if not all(other in rules.peers[one] for one, other in combinations(cells, 2)):
        return None
    lacking = f"too few digits for {say.cells(cells)}, which see each other"
    return f"{say.candidates({cell: digits})} would leave {lacking}"


def _short_of_digits(
    masks: dict[int, int], peers: tuple[tuple[int, ...], ...]
) -> tuple[int, ...] | None:
    for count in range(2, _LARGEST_SHORTAGE + 1):
        for cells in combinations(masks, count):
            digits = {digit for cell in cells for digit in digits_of(masks[cell])}
            if len(digits) < count and all(b in peers[a] for a, b in combinations(cells, 2)):
                return cells
    return None
