"""Why one rule allows no more than it does, in the terms that suit its kind.

The kind is read from the primitives: a sum, equal sums, an order, classes of digits, or pairs.
"""

from sudoku.logic.techniques.variants import clue_reasons, line_reasons, total_reasons
from sudoku.logic.techniques.variants.classes import class_names
from sudoku.logic.techniques.variants.obstacles import causes, digit_by_digit
from sudoku.logic.techniques.variants.parts import Part, part_of
from sudoku.logic.techniques.variants.phrases import RuleWords
from sudoku.logic.techniques.variants.telling import Telling
from sudoku.logic.techniques.words import capitalised
from sudoku.model.position import Position
from sudoku.model.primitives import primitive_cells
from sudoku.model.step import Step


def rule_text(step: Step, position: Position, symbols: str) -> str:
    told = Telling(step, say := RuleWords(position, symbols))
    if told.changed or step.placements:
        reason = next(filter(None, (each(told) for each in _REASONS)))
        reason = capitalised(reason) + say.and_holds(told.part, step, "it")
    else:
        reason = say.holding(told.part, step.eliminations)
    return f"{say.wording(step)}{reason}: {say.outcome(step)}."


def _impossible(told: Telling) -> str | None:
    return None if all(told.after[c] for c in told.part.cells) else f"nothing fits {told.label}"


def _cell_by_cell(told: Telling) -> str | None:
    if all(len(primitive_cells(each)) == 1 for each in told.part.primitives):
        return f"by {told.label}, {told.left()}"
    return None


def _around_cells(told: Telling) -> str | None:
    """A rule on the whole grid: the cells that cause the changes."""
    say, changed = told.say, set(told.changed)
    if not say.is_widespread(told.part) or _is_one_long_piece(told.part):
        return None
    pieces = (primitive_cells(each) for each in told.part.primitives)
    causes = {cell for cells in pieces if changed.intersection(cells) for cell in cells}
    known = {cell: say.before[cell] for cell in sorted(causes - changed or causes)}
    if classes := _last_of_a_class(told):
        return f"by {told.label}, {classes}"
    if known := {cell: mask for cell, mask in known.items() if mask != told.part.rules.all_digits}:
        return f"{say.facts(known)}, so {told.label} limits {say.cells(told.changed)}"
    return f"whatever the cells around hold, {told.label} limits {say.cells(told.changed)}"


def _is_one_long_piece(part: Part) -> bool:
    return not part.primitives[1:] and len(part.cells) > part.rules.size


def _last_of_a_class(told: Telling) -> str | None:
    """Each changed cell is the only one in its piece of the rule that can be of some class."""
    say, names, facts = told.say, class_names(told.part.rules.size), []
    pieces = [cells for each in told.part.primitives if len(cells := primitive_cells(each)) > 2]
    for cell in told.changed:
        sole = (
            f"of {say.cells(sorted(cells))}, only {say.cell(cell)} can be {name}"
            for cells in pieces
            for mask, name in names.items()
            if cell in cells and told.after[cell] == say.before[cell] & mask
            if not any(say.before[other] & mask for other in cells if other != cell)
            if _needs_one(told.part, cells, mask)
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


def _by_name(told: Telling) -> str | None:
    """What a rule that is known by name comes to, and whatever more follows."""
    if not (gist := clue_reasons.gist(told)):
        return None
    text = f"{told.label} {gist[3:]}" if gist.startswith("it ") else f"for {told.label}, {gist}"
    if reason := _in_brief(told):
        return f"{text}. {capitalised(reason)}"
    if known := causes(told):
        text = f"{known}. {capitalised(text)}"
    unsaid = (cell for cell in told.changed if f"{told.say.cell(cell)} can only" not in gist)
    left = told.say.few_left({cell: told.after[cell] for cell in unsaid})
    return f"{text}. So {left}" if left and known != "" else text


def _anything(told: Telling) -> str:
    say, fillings = told.say, told.fillings()
    if reason := _in_brief(told):
        return f"for {told.label}, {reason}"
    ways = say.ways(told.part, fillings) if fillings else None
    # What goes is in the outcome, so it is said here only if nothing else can be.
    left = say.few_left({cell: told.after[cell] for cell in told.changed}) or told.left()
    result = ways if ways and " or " in ways else left
    if (known := causes(told)) is None:
        return f"for {told.label}, with the candidates that its cells have, {result}"
    return f"for {told.label}, {f'{known}, so' if known else 'whatever else is known,'} {result}"


def _in_brief(told: Telling) -> str | None:
    fillings = told.fillings()
    sets = fillings and told.say.telling_sets(told.part, fillings, told.step)
    return sets or (None if told.step.placements else digit_by_digit(told))


_REASONS = (
    _impossible,
    _cell_by_cell,
    _around_cells,
    total_reasons.one_sum,
    total_reasons.equal_sums,
    line_reasons.rising,
    line_reasons.taking_turns,
    line_reasons.partners,
    _by_name,
    _anything,
)
