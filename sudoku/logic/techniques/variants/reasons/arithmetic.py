"""The arithmetic behind a step that rests on sums."""

from sudoku.logic.techniques.variants.bounds import Bound, Group, lower_bound, negated
from sudoku.logic.techniques.variants.equations import added_up
from sudoku.logic.techniques.variants.parts import Part
from sudoku.logic.techniques.variants.reasons.phrases import MOST_WAYS, RuleWords
from sudoku.logic.techniques.variants.sums import equation_part
from sudoku.logic.techniques.words import capitalised
from sudoku.model.digits import bit, digits_of, house_sum
from sudoku.model.messages import listed
from sudoku.model.position import Position
from sudoku.model.primitives import LinearSum
from sudoku.model.step import Step

_FEW_CELLS = 2


def group_text(group: Group, say: RuleWords) -> str:
    """'r1c1 and r1c2 see each other, so they sum to at least 3'."""
    limit = f"at {'least' if group.times > 0 else 'most'} {group.extreme(say.before)}"
    if not group.cells[1:]:
        return f"{say.cells(group.cells)} is {limit}"
    return f"{say.cells(group.cells)} see each other, so they sum to {limit}"


def _bound_text(bound: Bound, say: RuleWords) -> str:
    facts = [group_text(group, say) for group in bound.groups if group.cells[1:]]
    for sign, word in (1, "least"), (-1, "most"):
        alone = [g for g in bound.groups if not g.cells[1:] and g.times * sign > 0]
        if alone := list({group.cells: group for group in alone}.values()):
            limits = listed(str(group.extreme(say.before)) for group in alone)
            cells = say.cells(group.cells[0] for group in alone)
            facts.append(f"{cells} {'are' if alone[1:] else 'is'} at {word} {limits}")
    spare = f"only {bound.spare}" if bound.spare else "nothing"
    return f"{'; '.join(facts)}. That leaves {spare} to spare"


def bounds_reason(total: LinearSum, step: Step, say: RuleWords) -> tuple[str, bool]:
    """What the least and greatest sums show of the step, and whether that is all of it."""
    lost = say.lost(step, total.cells)
    bounds = [lower_bound(each, say.before, say.position.rules) for each in (total, negated(total))]
    facts = []
    for bound in sorted(bounds, key=lambda bound: bound.spare):
        kept = bound.narrowing(say.before)
        if any(mask & ~kept.get(cell, -1) for cell, mask in lost.items()):
            facts.append(_bound_text(bound, say))
            lost = {cell: mask & kept.get(cell, -1) for cell, mask in lost.items()}
    return ". Likewise, ".join(facts), not any(lost.values())


def sum_reason(total: LinearSum, step: Step, say: RuleWords, part: Part | None = None) -> str:
    """What follows the equation of the open cells: nothing, or more that starts with a stop."""
    if not total.cells[1:]:
        return ""
    bounds, is_all = bounds_reason(total, step, say)
    part = part or equation_part(total, say.position.rules)
    fillings = part.fillings(say.before)
    if fillings is None or step.technique == "sum-bounds":
        return f". {bounds}"
    is_plain = len(set(total.weights)) == 1
    sets = say.digit_sets(part, fillings) if is_plain else []
    ways = say.ways(part, fillings)
    lost, has_few_sets = say.lost(step, total.cells), 0 < len(sets) <= MOST_WAYS
    if bounds and is_all and not has_few_sets and len(lost) > 1:
        return f". {bounds}"
    if has_few_sets or (sets and len(lost) != 1):
        text = f", which can only be {say.sets(part, sets)}"
        used = sum({bit(digit) for each in sets for digit in each})
        kept = say.changed(part, fillings, step)
        odd = {cell: mask for cell, mask in kept.items() if mask != say.before[cell] & used}
        if 0 < len(odd) <= _FEW_CELLS and not step.placements:
            unfit = {cell: say.before[cell] & used & ~mask for cell, mask in odd.items()}
            text += f". But {'; '.join(_shortfall(total, *each, say) for each in unfit.items())}"
        elif odd:
            text += f". Given where those digits can go, {say.limits(odd, 'is')}"
        return text
    if ways:
        return f", so {ways}"
    if not lost:
        return ""
    if len(lost) <= _FEW_CELLS:
        return ". " + capitalised("; ".join(_shortfall(total, *each, say) for each in lost.items()))
    left = say.narrowing(say.changed(part, fillings, step))
    return f". {bounds}. To make the sum exactly, {left}" if bounds else f". To make that, {left}"


def _shortfall(total: LinearSum, cell: int, lost: int, say: RuleWords) -> str:
    """'7 in r1c1 would need r1c2 + r1c3 = 5, but they make at least 7'."""
    at = total.cells.index(cell)
    cells, weights = (each[:at] + each[at + 1 :] for each in total[:2])
    needs = [total.total - total.weights[at] * digit for digit in digits_of(lost)]
    rest = say.equation(LinearSum(cells, weights, needs[0]))
    if needs[1:] and len(set(weights)) == 1 and abs(weights[0]) == 1:
        amounts = listed((str(need * weights[0]) for need in needs), "or")
        rest = f"{rest.partition(' = ')[0]} = {amounts}"
    elif needs[1:]:
        return f"no digits of the other cells go with {say.candidates({cell: lost})}"
    why_not = _beyond(cells, weights, needs, say)
    return f"{say.candidates({cell: lost})} would need {rest}, {why_not}"


def _beyond(
    cells: tuple[int, ...], weights: tuple[int, ...], needs: list[int], say: RuleWords
) -> str:
    """Why the cells make none of these totals."""
    if not cells[1:]:
        return "which it cannot be"
    if len(set(weights)) == 1 and abs(weights[0]) == 1:
        amounts = [need * weights[0] for need in needs]
        for sign, word in (1, "least"), (-1, "most"):
            plain = LinearSum(cells, (sign,) * len(cells), 0)
            limit = -lower_bound(plain, say.before, say.position.rules).spare
            if all(sign * amount < limit for amount in amounts):
                return f"but they make at {word} {abs(limit)}"
    return "which their candidates cannot make"


def equation_text(step: Step, position: Position, total: LinearSum, symbols: str) -> str:
    say, size = RuleWords(position, symbols), position.rules.size
    sums = [each for each in step.primitives if isinstance(each, LinearSum)]
    labels = say.rules(step.constraints)
    if step.houses:
        verb = "sum" if step.houses[1:] else "sums"
        opening = f"{say.houses(step.houses)} {verb} to {house_sum(size) * len(step.houses)}. "
        if all(set(each.weights) == {-1} for each in sums):
            opening += f"Take away {-sum(each.total for each in sums)} for {labels}"
        else:
            opening += f"Set that against {labels}"
    else:
        opening = f"Add up {labels}"
    if placed := added_up(step.houses, sums, [0] * len(position.digits), size).total - total.total:
        opening += f", and allow {abs(placed)} for placed digits"
    part = equation_part(total, position.rules)
    return (
        f"{say.wording(step)}{capitalised(opening)}. That leaves {say.equation(total)}"
        f"{sum_reason(total, step, say)}{say.and_holds(part, step)}: {say.outcome(step)}."
    )
