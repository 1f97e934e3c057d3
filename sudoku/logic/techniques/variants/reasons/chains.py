"""A chain through rules in words: a line for each move that is worth making.

That a placed digit leaves its peers goes without saying.
"""

from itertools import combinations

from sudoku.logic.techniques.bit_sets import union_of_masks
from sudoku.logic.techniques.variants.proofs import BROKEN, Move, failing_alike, moves_of
from sudoku.logic.techniques.variants.reasons.phrases import RuleWords
from sudoku.logic.techniques.variants.sums import equation_behind
from sudoku.logic.techniques.words import capitalised
from sudoku.model.digits import bit, digits_of
from sudoku.model.messages import listed
from sudoku.model.position import Position
from sudoku.model.step import Chain, Step


def chain_text(step: Step, position: Position, symbols: str) -> str:
    say, (chain,) = RuleWords(position, symbols), step.chains
    *moves, last = moves_of(chain, position)
    supposed = say.choice(failing_alike(chain, position))
    start = f"{say.cells(chain.assumption.cells)} is {supposed}"
    lines = [f"  {capitalised(_move_text(move, say))}." for move in moves]
    failure = _repeat(chain, last, say) or _failure_text(last, say)
    ending = f"But then {failure}: {say.outcome(step)}."
    return "\n".join([f"{say.wording(step)}Suppose {start}.", *lines, ending])


def _move_text(move: Move, say: RuleWords) -> str:
    link = move.links[0]
    (cell,), digit, _ = link.conclusion
    if link.pattern:
        return f"{_cause(link.pattern, move, say)}, {_effects(move, say)}"
    if link.house:
        return f"in {link.house.name}, {say.digit(digit)} can then go only in {say.cell(cell)}"
    return f"{say.cell(cell)} can then only be {say.digit(digit)}"


def _repeat(chain: Chain, last: Move, say: RuleWords) -> str | None:
    """The ending, if a cell's digit is known and a peer has taken the same."""
    link = last.links[-1]
    (cell,), digit, holds = link.conclusion
    if not holds or link.house:
        return None
    denials = [k for k in chain.links if k.conclusion.cells == (cell,) and not k.conclusion.holds]
    by_peers = [k for k in denials if not k.pattern and k.premises[0].cells != (cell,)]
    if len(by_peers) != 1 or len(denials) == 1:
        return None
    (other,), digit, _ = by_peers[0].premises[0]
    return _both_text(cell, other, digit, say)


def _failure_text(move: Move, say: RuleWords) -> str:
    link = move.links[-1]
    (cell,), digit, holds = link.conclusion
    if (pattern := link.pattern) and pattern.form == BROKEN:
        if pattern.technique == "house":
            return f"{pattern.houses[0].name} cannot be filled{_shortage_text(pattern, move, say)}"
        held = [c for c in pattern.cells if move.before[c] != say.position.masks[c]]
        known = say.limits({cell: move.before[cell] for cell in held}, "as", " and ")
        return f"nothing fits {_name(pattern, say)}{f', with {known}' if held else ''}"
    if pattern:
        return f"{_cause(pattern, move, say)}, {say.cell(cell)} cannot be {say.digit(digit)}"
    if holds and link.house:
        return f"{link.house.name} has no place for {say.digit(digit)}"
    if holds:
        return f"{say.cell(cell)} has no digit left"
    (other,) = link.premises[0].cells
    if other == cell:
        return f"{say.cell(cell)} is not {say.digit(digit)}"
    return _both_text(cell, other, digit, say)


def _both_text(cell: int, other: int, digit: int, say: RuleWords) -> str:
    where = say.keeping_apart([cell], [other])
    return f"{say.cells(sorted((cell, other)))} are both {say.digit(digit)} ({where})"


def _name(pattern: Step, say: RuleWords) -> str:
    if not pattern.houses:
        return say.rules(pattern.constraints, pattern.cells)
    total = say.equation(equation_behind(pattern, say.position))
    return f"the sum {total} that follows from {say.houses(pattern.houses)}"


def _cause(pattern: Step, move: Move, say: RuleWords) -> str:
    outside = sorted({digit for cell, digit in pattern.eliminations if cell not in pattern.cells})
    if pattern.technique != "house":
        needing = f", which then needs {say.digits(outside)}" if outside else ""
        return f"by {_name(pattern, say)}{needing}"
    facts = []
    for digit in outside:
        spots = [cell for cell in pattern.cells if move.before[cell] & bit(digit)]
        facts.append(f"has its {say.digit(digit)} in {say.cells(spots, 'or')}")
    inside = [each for each in pattern.eliminations if each.cell in pattern.cells]
    subsets = filter(None, (_subset(pattern, move, cell, digit) for cell, digit in inside))
    facts += [
        f"has {say.digits(digits_of(digits))} in {say.cells(cells)}"
        for cells, digits in dict.fromkeys(subsets)
    ]
    return f"as {pattern.houses[0].name} then {listed(facts or ['has few places left'])}"


def _subset(pattern: Step, move: Move, cell: int, digit: int) -> tuple[tuple[int, ...], int] | None:
    """The fewest cells of the house that use up as many digits, and so take the candidate away."""
    unknown = [each for each in pattern.cells if move.before[each]]
    others = [each for each in unknown if each != cell]
    for count in range(1, len(others) + 1):
        for cells in combinations(others, count):
            digits = union_of_masks(cells, move.before)
            if digits.bit_count() == count and digits & bit(digit):
                rest = tuple(each for each in unknown if each not in cells)
                hidden = union_of_masks(pattern.cells, move.before) & ~digits
                is_hidden = len(rest) < count and hidden.bit_count() == len(rest)
                return (rest, hidden) if is_hidden else (cells, digits)
    return None


def _shortage_text(pattern: Step, move: Move, say: RuleWords) -> str:
    unknown = [cell for cell in pattern.cells if move.before[cell]]
    for count in range(2, len(unknown) + 1):
        for cells in combinations(unknown, count):
            if 0 < (digits := union_of_masks(cells, move.before)).bit_count() < count:
                return f", as {say.cells(cells)} have only {say.digits(digits_of(digits))}"
    return ""


def _effects(move: Move, say: RuleWords) -> str:
    """For each cell what is left or what goes, whichever is shorter."""
    left, gone = {}, {}
    for cell in sorted({link.conclusion.cells[0] for link in move.links}):
        kept, lost = move.after[cell], move.before[cell] & ~move.after[cell]
        if 0 < kept.bit_count() <= max(1, lost.bit_count()):
            left[cell] = kept
        else:
            gone[cell] = lost or sum(
                bit(k.conclusion.digit) for k in move.links if cell in k.conclusion.cells
            )
    return "; ".join(filter(None, [say.limits(left, "is"), say.limits(gone, "is not")]))
