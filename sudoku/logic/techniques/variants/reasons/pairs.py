"""Reasons for rules that tie cells in pairs: thermometers, whispers, dots and the like."""

from collections.abc import Callable, Collection
from itertools import combinations

from sudoku.logic.techniques.variants.classes import partitions
from sudoku.logic.techniques.variants.reasons.context import StepContext
from sudoku.logic.techniques.variants.reasons.phrases import RuleWords
from sudoku.logic.techniques.words import capitalised
from sudoku.model.digits import bit, digits_of
from sudoku.model.messages import listed
from sudoku.model.primitives import PairTable, reversed_table

_MOST_ANCHORS = 2
_FEW_DIGITS = 3


def _ties(context: StepContext) -> list[PairTable]:
    """The rule's pairs, if it has nothing else."""
    ties = [each for each in context.part.primitives if isinstance(each, PairTable)]
    return ties if len(ties) == len(context.part.primitives) else []


def rising(context: StepContext) -> str | None:
    """A line whose digits rise: the low end pushes up, and the high end down."""
    if not (ties := _ties(context)) or not all(map(_is_rising, ties)):
        return None
    facts = _pushed(context, [tie[:2] for tie in ties], "least", lambda m: (m & -m).bit_length())
    facts += _pushed(context, [(t.second, t.first) for t in reversed(ties)], "most", int.bit_length)
    return f"on {context.label}, {'; '.join(facts)}" if facts else None


def _is_rising(tie: PairTable) -> bool:
    everything = (1 << len(tie.table)) - 1
    return any(
        all(mask == everything >> (at + gap) << (at + gap) for at, mask in enumerate(tie.table))
        for gap in (0, 1)
    )


def _pushed(
    context: StepContext, pairs: list[tuple[int, int]], word: str, end: Callable[[int], int]
) -> list[str]:
    say, after, facts = context.say, context.after, []
    runs: list[list[int]] = []
    for source, cell in pairs:
        if cell in context.changed and end(after[cell]) != end(say.before[cell]):
            if not runs or runs[-1][-1] != source:
                runs.append([source])
            runs[-1].append(cell)
    for source, *cells in runs:
        at = "" if say.before[source].bit_count() == 1 else f"at {word} "
        subject = f"{say.cells(cells)} {'are' if cells[1:] else 'is'}"
        if len(cells) > _FEW_DIGITS:
            subject = f"the cells from {say.cell(cells[0])} to {say.cell(cells[-1])} are"
        limits = say.digits(end(after[cell]) for cell in cells)
        start = f"{say.cell(source)} is {at}{say.digit(end(after[source]))}"
        facts.append(f"{start}, so {subject} at {word} {limits}")
    return facts


def taking_turns(context: StepContext) -> str | None:
    """A line whose cells take turns among classes, once one or two of its cells have theirs."""
    say, rules = context.say, context.part.rules
    for names in partitions(rules.size) if _ties(context)[1:] else ():
        if not all(_keeps_classes(tie, names) for tie in _ties(context)):
            continue
        kind = {
            c: mask for c in context.part.cells for mask in names if not context.after[c] & ~mask
        }
        settled = [
            cell for cell in context.changed if cell in kind and say.before[cell] & ~kind[cell]
        ]
        known = [cell for cell in kind if not say.before[cell] & ~kind[cell]]
        choices = (c for count in range(_MOST_ANCHORS) for c in combinations(known, count + 1))
        for anchors in choices if settled else ():
            cells = range(rules.cell_count)
            follows = context.narrowed(
                [kind[c] if c in anchors else rules.all_digits for c in cells]
            )
            if any(follows[cell] & ~kind[cell] for cell in settled):
                continue
            turns = listed(f"{name} ({say.choice(mask)})" for mask, name in names.items())
            given, found = ({c: names[kind[c]] for c in each} for each in (anchors, settled))
            text = f"along {context.label}, {turns} take turns. "
            text += f"{_sorted_into(given, say)}, so {_sorted_into(found, say)}"
            finer = [
                c for c in context.changed if context.after[c] != say.before[c] & kind.get(c, -1)
            ]
            return f"{text}. To suit the neighbours, {context.left(finer)}" if finer else text
    return None


def _keeps_classes(tie: PairTable, classes: Collection[int]) -> bool:
    """Whether the pair is always of one class, or always of two."""
    rows = [(mask, tie.table[digit - 1]) for mask in classes for digit in digits_of(mask)]
    return all(not row & ~mask for mask, row in rows) or all(not row & mask for mask, row in rows)


def _sorted_into(names: dict[int, str], say: RuleWords) -> str:
    groups = {name: [cell for cell in names if names[cell] == name] for name in names.values()}
    return ", and ".join(
        f"{say.cells(cells)} {'are' if cells[1:] else 'is'} {name}"
        for name, cells in groups.items()
    )


def partners(context: StepContext) -> str | None:
    """Each digit needs a partner in the cells that it is tied to."""
    ties, say = _ties(context), context.say
    if not ties or (context.part.all_differ and len(ties) >= len(context.part.cells)):
        return None
    lonely: dict[int, int] = {}
    squeezed: dict[int, int] = {}
    causes: dict[int, int] = {}
    further = []
    for cell, lost in context.lost().items():
        for digit in digits_of(lost):
            left = _partners_of(cell, digit, ties, say)
            if empty := [other for other, mask in left.items() if not mask]:
                lonely[cell] = lonely.get(cell, 0) | bit(digit)
                if all(_tables(cell, ties)[other][digit - 1] for other in empty):
                    causes[empty[0]] = say.before[empty[0]]
            elif _must_repeat(left, say):
                squeezed[cell] = squeezed.get(cell, 0) | bit(digit)
            elif cell not in further:
                further.append(cell)
    facts = []
    if lonely:
        facts.append(_without_partner(context, lonely, causes))
    if squeezed:
        both = "would need the same digit in two neighbours that see each other"
        facts.append(f"{say.candidates(squeezed)} {both}")
    if further:
        facts.append(f"in turn, {context.left(further)}")
    return f"on {context.label}, " + ". ".join([facts[0], *map(capitalised, facts[1:])])


def _without_partner(context: StepContext, lonely: dict[int, int], causes: dict[int, int]) -> str:
    say = context.say
    causes = {cell: mask for cell, mask in causes.items() if mask != context.part.rules.all_digits}
    since = f"{say.facts(causes)}, so " if causes else ""
    left = {cell: say.before[cell] & ~mask for cell, mask in lonely.items()}
    is_brief = all(mask.bit_count() <= _FEW_DIGITS for mask in left.values())
    if causes and is_brief and not causes.keys() & left.keys():
        return since + say.limits(left, "can only be", " and ")
    return f"{since}{say.candidates(lonely)} would have no partner"


def _tables(cell: int, ties: list[PairTable]) -> dict[int, tuple[int, ...]]:
    tables = {tie.first: reversed_table(tie.table) for tie in ties if tie.second == cell}
    return tables | {tie.second: tie.table for tie in ties if tie.first == cell}


def _partners_of(cell: int, digit: int, ties: list[PairTable], say: RuleWords) -> dict[int, int]:
    peers = say.position.rules.peers[cell]
    return {
        other: table[digit - 1] & say.before[other] & ~(bit(digit) * (other in peers))
        for other, table in _tables(cell, ties).items()
    }


def _must_repeat(left: dict[int, int], say: RuleWords) -> bool:
    peers = say.position.rules.peers
    return any(
        left[one] == left[other] and left[one].bit_count() == 1 and other in peers[one]
        for one, other in combinations(left, 2)
    )
