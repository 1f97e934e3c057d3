"""Why one rule removes what it does. The first of `_REASONS` that suits the rule gives the words.

The kind is read from the primitives: a sum, equal sums, an order, classes of digits, or pairs.
"""

from sudoku.logic.techniques.variants.classes import class_names
from sudoku.logic.techniques.variants.parts import Part, part_of
from sudoku.logic.techniques.variants.reasons import named_rules, pairs, rule_sums
from sudoku.logic.techniques.variants.reasons.any_rule import causes, digit_by_digit
from sudoku.logic.techniques.variants.reasons.context import StepContext
from sudoku.logic.techniques.variants.reasons.phrases import RuleWords
from sudoku.logic.techniques.words import capitalised
from sudoku.model.position import Position
from sudoku.model.primitives import primitive_cells
from sudoku.model.step import Step


def rule_text(step: Step, position: Position, symbols: str) -> str:
    context = StepContext(step, say := RuleWords(position, symbols))
    if context.changed or step.placements:
        reason = next(filter(None, (each(context) for each in _REASONS)))
        reason = capitalised(reason) + say.and_holds(context.part, step, "it")
    else:
        reason = say.holding(context.part, step.eliminations)
    return f"{say.wording(step)}{reason}: {say.outcome(step)}."


def _impossible(context: StepContext) -> str | None:
    return (
        None
        if all(context.after[c] for c in context.part.cells)
        else f"nothing fits {context.label}"
    )


def _cell_by_cell(context: StepContext) -> str | None:
    if all(len(primitive_cells(each)) == 1 for each in context.part.primitives):
        return f"by {context.label}, {context.left()}"
    return None


def _around_cells(context: StepContext) -> str | None:
    """A rule on the whole grid: the cells that cause the changes."""
    say, changed = context.say, set(context.changed)
    if not say.is_whole_grid(context.part) or _is_one_long_piece(context.part):
        return None
    pieces = (primitive_cells(each) for each in context.part.primitives)
    causes = {cell for cells in pieces if changed.intersection(cells) for cell in cells}
    known = {cell: say.before[cell] for cell in sorted(causes - changed or causes)}
    if classes := _last_of_a_class(context):
        return f"by {context.label}, {classes}"
    if known := {
        cell: mask for cell, mask in known.items() if mask != context.part.rules.all_digits
    }:
        return f"{say.facts(known)}, so {context.label} limits {say.cells(context.changed)}"
    return f"whatever the cells around hold, {context.label} limits {say.cells(context.changed)}"


def _is_one_long_piece(part: Part) -> bool:
    return not part.primitives[1:] and len(part.cells) > part.rules.size


def _last_of_a_class(context: StepContext) -> str | None:
    """Each changed cell is the only one in its piece of the rule that can be of some class."""
    say, names, facts = context.say, class_names(context.part.rules.size), []
    pieces = [cells for each in context.part.primitives if len(cells := primitive_cells(each)) > 2]
    for cell in context.changed:
        sole = (
            f"of {say.cells(sorted(cells))}, only {say.cell(cell)} can be {name}"
            for cells in pieces
            for mask, name in names.items()
            if cell in cells and context.after[cell] == say.before[cell] & mask
            if not any(say.before[other] & mask for other in cells if other != cell)
            if _needs_one(context.part, cells, mask)
        )
        if not (fact := next(sole, None)):
            return None
        facts.append(fact)
    return "; ".join(facts)


def _needs_one(part: Part, cells: tuple[int, ...], digits: int) -> bool:
    rules, own = (
        part.rules,
        tuple(each for each in part.primitives if primitive_cells(each) == cells),
    )
    without = part_of(rules, (), own).fillings([rules.all_digits ^ digits] * rules.cell_count)
    return without is not None and not without.masks[0]


def _by_name(context: StepContext) -> str | None:
    """What the rule means here, if its kind has words of its own, and whatever more follows."""
    if not (meaning := named_rules.meaning(context)):
        return None
    text = (
        f"{context.label} {meaning.removeprefix('it ')}"
        if meaning.startswith("it ")
        else f"for {context.label}, {meaning}"
    )
    if reason := _in_brief(context):
        return f"{text}. {capitalised(reason)}"
    if known := causes(context):
        text = f"{known}. {capitalised(text)}"
    unsaid = (
        cell for cell in context.changed if f"{context.say.cell(cell)} can only" not in meaning
    )
    left = context.say.few_left({cell: context.after[cell] for cell in unsaid})
    return f"{text}. So {left}" if left and known != "" else text


def _anything(context: StepContext) -> str:
    say, fillings = context.say, context.fillings()
    if reason := _in_brief(context):
        return f"for {context.label}, {reason}"
    ways = say.ways(context.part, fillings) if fillings else None
    # What goes is in the outcome, so it is said here only if nothing else can be.
    left = say.few_left({cell: context.after[cell] for cell in context.changed}) or context.left()
    result = ways if ways and " or " in ways else left
    if (known := causes(context)) is None:
        return f"for {context.label}, with the candidates that its cells have, {result}"
    return f"for {context.label}, {f'{known}, so' if known else 'whatever else is known,'} {result}"


def _in_brief(context: StepContext) -> str | None:
    fillings = context.fillings()
    sets = fillings and context.say.sufficient_sets(context.part, fillings, context.step)
    return sets or (None if context.step.placements else digit_by_digit(context))


_REASONS = (
    _impossible,
    _cell_by_cell,
    _around_cells,
    rule_sums.one_sum,
    rule_sums.equal_sums,
    pairs.rising,
    pairs.taking_turns,
    pairs.partners,
    _by_name,
    _anything,
)
