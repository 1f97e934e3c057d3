"""What the steps on cages, lines and other rules add to effort, when the singles run out."""

from itertools import groupby

from sudoku.logic.techniques.variants.holding import RuleClaiming, RulePointing
from sudoku.logic.techniques.variants.one_rule import CageCombinations, VariantRule
from sudoku.logic.techniques.variants.parts import open_cells, split_rules
from sudoku.logic.techniques.variants.sums import RuleOf45
from sudoku.model.position import Position

_RULE_TECHNIQUES_BY_EASE = (
    (VariantRule(), CageCombinations()),
    (RulePointing(), RuleClaiming()),
    (RuleOf45(),),
)


def take_rule_steps(position: Position) -> float:
    """Take all the easiest rule steps at once, and return the looking that they cost: 0 if none.

    A step takes long to find when many rules are open and few of them have one. Each is then
    worked out, which costs as much as a look at its cells.
    """
    empty = open_cells(position)
    unfinished = sum(bool(split.whole.members & empty) for split in split_rules(position.rules))
    for techniques in _RULE_TECHNIQUES_BY_EASE:
        easiest = (groupby(each.find(position), lambda step: step.rating) for each in techniques)
        if steps := [step for groups in easiest for step in next(groups, (0, ()))[1]]:
            working = sum(min(position.rules.size, len(step.cells)) for step in steps)
            for step in steps:
                position.apply(step)
            return working + len(steps) * unfinished / (1 + len(steps))
    return 0.0
