"""What a particular kind of rule means in a position. It is said before what follows from it."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice
from typing import Any

from sudoku.logic.fillings import Fillings
from sudoku.logic.techniques.bit_sets import union
from sudoku.logic.techniques.variants.circles import circle_counts
from sudoku.logic.techniques.variants.parts import part_of
from sudoku.logic.techniques.variants.reasons import outside_clues
from sudoku.logic.techniques.variants.reasons.context import StepContext
from sudoku.logic.techniques.variants.reasons.phrases import MOST_WAYS
from sudoku.logic.techniques.words import number
from sudoku.model.digits import bit, digits_of
from sudoku.model.messages import listed
from sudoku.model.primitives import LinearSum
from sudoku.model.variants import cages, cells, counting, lines, outside, stepping_lines, sums
from sudoku.model.variants.alternatives import AnyOf
from sudoku.model.variants.sum_lines import SumLine

_LONGEST_SPLIT = 14


def meaning(context: StepContext) -> str | None:
    (rule,) = context.step.constraints
    word = _MEANINGS.get(type(rule))
    fillings = context.fillings() if word else None
    return word(rule, context, fillings) if word and fillings else None


def _ends(
    rule: lines.Between | stepping_lines.Lockout, context: StepContext, ways: Fillings
) -> str:
    """The digits that the two ends can take, or else those that they always enclose."""
    say, ends, order = context.say, (rule.cells[0], rule.cells[-1]), context.part.cells
    masks, pairs = dict(zip(order, ways.masks, strict=True)), set()
    for first in digits_of(masks[ends[0]]):
        left = ways.within([bit(first) if cell == ends[0] else -1 for cell in order]).masks
        pairs |= {tuple(sorted((first, last))) for last in digits_of(left[order.index(ends[1])])}
    is_lockout = isinstance(rule, stepping_lines.Lockout)
    if len(pairs) <= MOST_WAYS:
        text = f"the ends can only be {', or '.join(map(say.digits, sorted(pairs)))}"
    else:
        lows, highs = zip(*pairs, strict=True)
        low, high = (max(lows), min(highs)) if is_lockout else (min(lows), max(highs))
        words = ("most", "least") if is_lockout else ("least", "most")
        text = f"one end is at {words[0]} {say.digit(low)}"
        text += f" and the other at {words[1]} {say.digit(high)}"
    barred = range(max(low for low, _ in pairs), min(high for _, high in pairs) + 1)
    return f"{text}, which locks out {say.digits(barred)}" if is_lockout and barred else text


def _runs(rule: SumLine, context: StepContext, _: Fillings) -> str | None:
    """The few ways in which the line can split."""
    if rule.is_loop or len(rule.cells) > _LONGEST_SPLIT or len({*rule.cells}) < len(rule.cells):
        return None
    splits = list(islice(_splits(rule, context, ()), MOST_WAYS))
    if not 0 < len(splits) < MOST_WAYS:
        return None
    if splits == [(rule.cells,)]:
        return f"all its cells make one run of {rule.sum}"
    cuts = [f"after {context.say.cells(run[-1] for run in s[:-1])}" for s in splits if s[1:]]
    cuts += ["not at all"] * ((rule.cells,) in splits)
    return f"the runs of {rule.sum} can only break {', or '.join(cuts)}"


def _splits(
    rule: SumLine, context: StepContext, runs: tuple[tuple[int, ...], ...]
) -> Iterator[tuple[tuple[int, ...], ...]]:
    done = sum(map(len, runs))
    if done == len(rule.cells):
        yield runs
    for end in range(done + 1, len(rule.cells) + 1):
        longer = (*runs, rule.cells[done:end])
        totals = tuple(LinearSum(run, (1,) * len(run), rule.sum) for run in longer)
        fillings = part_of(context.part.rules, (), totals).fillings(context.say.before)
        if fillings is None or fillings.masks[0]:
            yield from _splits(rule, context, longer)


def _options_left(rule: AnyOf, context: StepContext, _: Fillings) -> str | None:
    rules, possible = context.part.rules, []
    for option in rule.options:
        primitives = tuple(each for member in option for each in member.primitives(rules))
        fillings = (
            part_of(rules, (), primitives).fillings(context.say.before) if primitives else None
        )
        if fillings is None or all(fillings.masks):
            possible.append(listed(member.label(rules) for member in option))
    if len(possible) == len(rule.options) or not 0 < len(possible) <= 2:
        return None
    return f"only {', or '.join(possible)} can still hold"


def _listed_digits(
    rule: cells.Quadruple | counting.Contains, context: StepContext, _: Fillings
) -> str:
    return f"it needs {context.say.digits(sorted(rule.digits))}"


def _said_aloud(rule: counting.LookAndSay, context: StepContext, _: Fillings) -> str:
    pairs = zip(rule.clue[::2], rule.clue[1::2], strict=True)
    counts = (f"{number(int(n))} {digit}{'s' * (n != '1')}" for n, digit in pairs)
    return f"it has exactly {listed(counts)}"


def _circles(
    rule: counting.CountingCircles, context: StepContext, fillings: Fillings
) -> str | None:
    say, (only, *others) = context.say, context.part.primitives
    if others or (digit := circle_counts(rule, context.part.rules).get(only)) is None:
        return None
    if digit:
        is_in_use = fillings.fewest(bit(digit), [True] * len(rule.cells))
        circles = f"exactly {number(digit)} circle{'s' * (digit > 1)}"
        text = f"{say.digit(digit)} {'must be' if is_in_use else 'could only be'} in {circles}"
        return text + ", of which no two see each other" * (digit > 1)
    count, usable = len(rule.cells), digits_of(union(fillings.masks))
    placed = {say.position.digits[cell] for cell in rule.cells} - {0}
    choices = (each for size in range(len(usable)) for each in combinations(usable, size + 1))
    sets = (each for each in choices if sum(each) == count and placed <= set(each))
    text = f"the different digits in {count} circles sum to {count}"
    if len(few := list(islice(sets, MOST_WAYS + 1))) > MOST_WAYS:
        return text
    return f"{text}, as {listed(('+'.join(map(say.digit, each)) for each in few), 'or')}"


_MEANINGS: dict[type, Callable[[Any, StepContext, Fillings], str | None]] = {
    sums.Sandwich: outside_clues.between_crusts,
    cages.Lunchbox: outside_clues.between_crusts,
    outside.XSum: outside_clues.x_sum,
    outside.NumberedRoom: outside_clues.numbered_room,
    outside.Skyscraper: outside_clues.skyscraper,
    outside.HiddenSkyscraper: outside_clues.hidden_skyscraper,
    lines.Between: _ends,
    stepping_lines.Lockout: _ends,
    SumLine: _runs,
    AnyOf: _options_left,
    cells.Quadruple: _listed_digits,
    counting.CountingCircles: _circles,
    counting.Contains: _listed_digits,
    counting.LookAndSay: _said_aloud,
    cages.Rellik: lambda rule, context, _: f"no digits may make {rule.sum}",
}
