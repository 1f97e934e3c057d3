"""Two rules that share cells or see each other, read together."""

from collections.abc import Iterator
from itertools import combinations

from sudoku.logic.fillings import Fillings
from sudoku.logic.techniques.geometry import geometry_of
from sudoku.logic.techniques.variants.base import VariantTechnique, all_it_allows, part_behind
from sudoku.logic.techniques.variants.parts import (
    Part,
    joined,
    open_cells,
    options_of,
    part_of,
    parts_in,
)
from sudoku.logic.techniques.variants.reasons.any_rule import too_few_digits
from sudoku.logic.techniques.variants.reasons.phrases import RuleWords
from sudoku.logic.techniques.words import capitalised
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.primitives import Allowed
from sudoku.model.step import Step

_MOST_OPEN_CELLS = 9
_EASY_CELLS = 4
_FEW_CELLS = 3


class TwoRules(VariantTechnique):
    """What two rules allow together, or two pieces of one.

    Evidence: as in `one_rule`, with the `primitives` of both `constraints`.
    """

    name = "two-rules"
    title = "Two Rules"
    ratings = (4.2, 4.7)

    def search(self, position: Position) -> Iterator[Step]:
        options, empty = options_of(position), open_cells(position)
        for part in close_pairs(position):
            position.check_time()
            yield from self._steps(part, position, options, empty)

    def find_again(self, step: Step, position: Position) -> Iterator[Step]:
        part = part_behind(step, position.rules)
        return self._steps(part, position, options_of(position), open_cells(position))

    def _steps(
        self, part: Part, position: Position, options: list[int], empty: int
    ) -> Iterator[Step]:
        if part.narrowing(options) and (fillings := part.fillings(options)):
            tenths = max(0, (part.members & empty).bit_count() - _EASY_CELLS)
            yield all_it_allows(self.evidence(part, tenths), position, part, fillings)

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, part = RuleWords(position, symbols), part_behind(step, position.rules)
        fillings = part.fillings(say.before)
        assert fillings is not None
        parts = (each for each, _ in parts_in(position, say.before))
        both = [each for each in parts if set(each.primitives) <= set(step.primitives)]
        reason = say.ways(part, fillings)
        if not reason and len(both) == 2:
            reason = _clashes(both, step, say) or _sets_left(both, part, fillings, say)
        reason = reason or f"for both to fit, {say.what_fits(part, fillings, step)}"
        together = f"Take {say.part(part)} {'together' if step.constraints[1:] else 'at once'}"
        reason = capitalised(reason) + say.and_holds(part, step)
        return f"{say.wording(step)}{together}. {reason}: {say.outcome(step)}."


def close_pairs(position: Position) -> list[Part]:
    """Each two parts that bear on each other, joined. Those with the fewest open cells lead."""
    options, empty = options_of(position), open_cells(position)
    peers = geometry_of(position.rules).peers
    parts = []
    for part, _ in parts_in(position, options):
        if (unknown := part.members & empty).bit_count() > 1:
            once = twice = 0
            for cell in cells_of(unknown):
                once, twice = once | peers[cell], twice | once & peers[cell]
            parts.append((part, unknown, twice))
    pairs = []
    for (one, first, sees), (other, second, seen) in combinations(parts, 2):
        if (one.is_whole_grid_piece and other.is_whole_grid_piece) or not (first | sees) & second:
            continue
        facing = min((sees & second).bit_count(), (seen & first).bit_count())
        is_one_rule = one.constraints == other.constraints
        is_close = first & second or (facing > 1 and not is_one_rule)
        if is_close and (count := (first | second).bit_count()) <= _MOST_OPEN_CELLS:
            pairs.append((count, one, other))
    return [joined(one, other) for _, one, other in sorted(pairs, key=lambda pair: pair[0])]


def _clashes(both: list[Part], step: Step, say: RuleWords) -> str | None:
    """For a few cells, what their lost digits would do that the two parts cannot bear."""
    if not 0 < len(lost := say.lost(step, step.cells)) <= _FEW_CELLS:
        return None
    facts = []
    for cell, digits in lost.items():
        fact = _unfit(both, cell, digits, say) or too_few_digits(both, cell, digits, say)
        if fact is None:
            return None
        facts.append(fact)
    return ". Likewise, ".join(facts)


def _unfit(both: list[Part], cell: int, digits: int, say: RuleWords) -> str | None:
    """What the digits do to the cell's own part, if that alone leaves the other no filling."""
    own, other = both if cell in both[0].cells else both[::-1]
    supposed = [digits if each == cell else mask for each, mask in enumerate(say.before)]
    kept = own.narrowing(supposed) | {cell: digits}
    limits = tuple(Allowed(each, mask) for each, mask in kept.items())
    fillings = part_of(own.rules, (), (*other.primitives, *limits)).fillings(say.before)
    if fillings is None or fillings.masks[0]:
        return None
    is_one_rule = own.constraints == other.constraints
    unfit = say.cells(say.unknown(other)) if is_one_rule else say.part(other)
    return f"{say.would(own, cell, digits, say.unknown(other))}, and nothing fits {unfit}"


def _sets_left(both: list[Part], part: Part, fillings: Fillings, say: RuleWords) -> str | None:
    """The sets of digits that each can take, so that the other can be filled too."""
    facts = []
    for each in both:
        if sets := say.digit_sets(each, fillings, part.cells):
            facts.append(f"{say.cells(say.unknown(each))} as {say.sets(each, sets)}")
    return f"both fit only with {', and '.join(facts)}" if len(facts) == len(both) else None
