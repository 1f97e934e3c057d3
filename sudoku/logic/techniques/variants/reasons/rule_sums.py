"""Reasons for a rule that states one sum, or several sums that are equal."""

from sudoku.logic.techniques.variants.bounds import Group, lower_bound
from sudoku.logic.techniques.variants.equations import added_up, as_sum
from sudoku.logic.techniques.variants.parts import Part
from sudoku.logic.techniques.variants.reasons.arithmetic import group_text, sum_reason
from sudoku.logic.techniques.variants.reasons.context import StepContext
from sudoku.logic.techniques.variants.reasons.phrases import RuleWords
from sudoku.logic.techniques.words import number
from sudoku.model.primitives import LinearSum

_FEW_TERMS = 7


def one_sum(context: StepContext) -> str | None:
    (only, *others), say = context.part.primitives, context.say
    if others or not (whole := as_sum(only)):
        return None
    total = added_up((), [whole], say.position.digits, say.position.rules.size)
    reason = sum_reason(total, context.step, say, context.part)
    if set(whole.weights) != {1}:
        return f"on {context.label}, {_worked_out(whole, total, say)}{reason}"
    if placed := whole.total - total.total:
        return f"{context.label} has {placed} so far, so {say.equation(total)}{reason}"
    if reason.startswith(", which"):
        return context.label + reason.removeprefix(", which")
    if f" {whole.total} " in context.label and reason.startswith(". "):
        return f"in {context.label}, {reason[2:3].lower()}{reason[3:]}"
    return f"{context.label} sums to {whole.total}{reason}"


def _worked_out(whole: LinearSum, total: LinearSum, say: RuleWords) -> str:
    """'3 + r1c2 = 7, so r1c2 = 4'."""
    if whole.cells == total.cells or not _FEW_TERMS >= len(whole.cells) > len(total.cells):
        return say.equation(total)
    return f"{say.equation(whole, with_digits=True)}, so {say.equation(total)}"


def equal_sums(context: StepContext) -> str | None:
    say, sums = (
        context.say,
        [each for each in context.part.primitives if isinstance(each, LinearSum)],
    )
    if len(sums) < len(context.part.primitives) or any(
        each.total or set(each.weights) != {1, -1} for each in sums
    ):
        return None
    sides = dict.fromkeys(
        tuple(cell for cell, weight in zip(*each[:2], strict=True) if weight == sign)
        for each in sums
        for sign in (1, -1)
    )
    (least, floor), (most, ceiling) = (_tightest(list(sides), sign, say) for sign in (1, -1))
    span = f"{least} {'to' if most > least + 1 else 'or'} {most}" if least < most else least
    known = (s for s in sides if all(say.before[cell].bit_count() == 1 for cell in s))
    if side := next(known, None):
        facts = f"{say.cells(side)} {'sum to' if side[1:] else 'is'} {least}"
    else:
        facts = f"{floor}; {ceiling}"
        if (subject := floor.partition(" is at ")[0]) == ceiling.partition(" is at ")[0]:
            facts = f"{subject} is {span}"
    left = say.few_left({cell: context.after[cell] for cell in context.changed})
    return f"on {context.label}, {facts}. So each sum is {span}" + (f", and {left}" if left else "")


def _shared_out(sides: list[tuple[int, ...]], sign: int, say: RuleWords) -> list[tuple[int, str]]:
    """For each house that holds several of the sides, the limit that it sets on their one sum."""
    limits = []
    for house in say.position.rules.houses:
        inside = [side for side in sides if set(side) <= set(house.cells)]
        cells = tuple(sorted(cell for side in inside for cell in side))
        if inside[1:] and len(set(cells)) == len(cells):
            group, count = Group(cells, sign), len(inside)
            text = f"{group_text(group, say)}, shared among {number(count)} sums"
            limits.append((-(-sign * group.extreme(say.before) // count), text))
    return limits


def _tightest(sides: list[tuple[int, ...]], sign: int, say: RuleWords) -> tuple[int, str]:
    """The highest least sum among the sides, or the lowest greatest, and the reason for it."""
    rules = say.position.rules
    sums = {cells: LinearSum(cells, (sign,) * len(cells), 0) for cells in sides}
    limits = {cells: -lower_bound(each, say.before, rules).spare for cells, each in sums.items()}
    side = max(limits, key=limits.__getitem__)
    shared, text = max(_shared_out(sides, sign, say), default=(limits[side], ""))
    if shared > limits[side]:
        return abs(shared), text
    limit, verb = abs(limits[side]), "sum to" if side[1:] else "is"
    if Part(rules, (), (sums[side],)).all_differ:
        return limit, group_text(Group(side, sign), say)
    return limit, f"{say.cells(side)} {verb} at {'least' if sign > 0 else 'most'} {limit}"
