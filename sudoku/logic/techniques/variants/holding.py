"""A rule and the houses around it: digits that one of them must hold, and the other cannot."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sudoku.logic.fillings import Fillings
from sudoku.logic.techniques.geometry import geometry_of, places_of
from sudoku.logic.techniques.variants.base import VariantTechnique, narrowing, part_behind, worth
from sudoku.logic.techniques.variants.parts import Part, options_of, parts_in
from sudoku.logic.techniques.variants.reasons.phrases import RuleWords
from sudoku.logic.techniques.words import capitalised
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import SYMBOLS, bit, digits_of
from sudoku.model.position import Position
from sudoku.model.step import Candidate, Step

_MOST_CASES = 3


class _WithParts(VariantTechnique):
    def search(self, position: Position) -> Iterator[Step]:
        options, places = options_of(position), places_of(position)
        steps: list[Step] = []
        for part, fillings in parts_in(position, options):
            position.check_time()
            if all(fillings.masks) and not _is_useless_pair(part, fillings):
                steps += self._steps(part, fillings, position, places)
        return iter(sorted(steps, key=lambda step: (step.rating, -_achieved(step, options))))

    def find_again(self, step: Step, position: Position) -> Iterator[Step]:
        part = part_behind(step, position.rules)
        if fillings := part.fillings(options_of(position)):
            yield from self._steps(part, fillings, position, places_of(position))

    def _steps(
        self, part: Part, fillings: Fillings, position: Position, places: list[int]
    ) -> Iterator[Step]:
        raise NotImplementedError


def _is_useless_pair(part: Part, fillings: Fillings) -> bool:
    """Rules for the whole grid have such pairs by the hundred, and no step comes of them."""
    has_many_digits = len(part.cells) == 2 and min(map(int.bit_count, fillings.masks)) > _MOST_CASES
    return has_many_digits and not part.all_differ


def _achieved(step: Step, options: Sequence[int]) -> int:
    kept = {cell: bit(digit) for cell, digit in step.placements}
    for cell, digit in step.eliminations:
        kept[cell] = kept.get(cell, options[cell]) & ~bit(digit)
    filled, share = worth(kept, options)
    return 1000 * filled + share


def _spots(part: Part, fillings: Fillings, digit: int, position: Position) -> int:
    pairs = zip(part.cells, fillings.masks, strict=True)
    return cell_set(cell for cell, mask in pairs if mask & position.masks[cell] & bit(digit))


class RulePointing(_WithParts):
    """A rule needs a digit in one of a few cells, so it leaves the cells that see them all.

    Evidence: every filling of `cells` that obeys the `primitives` of `constraints[0]` has each of
    `digits` in a cell that a cell which loses that digit sees. `groups[0]` are all such cells.
    """

    name = "rule-pointing"
    title = "Rule Pointing"
    ratings = (2.9, 2.9)

    def _steps(
        self, part: Part, fillings: Fillings, position: Position, places: list[int]
    ) -> Iterator[Step]:
        peers, removed, holders = geometry_of(position.rules).peers, [], 0
        everywhere = [True] * len(part.cells)
        for digit in range(1, len(places)):
            if places[digit] & part.members and fillings.fewest(bit(digit), everywhere):
                spots = _spots(part, fillings, digit, position)
                for cell in cells_of(places[digit] & ~part.members):
                    seen = peers[cell] & spots
                    if seen and fillings.fewest(
                        bit(digit), [seen >> c & 1 > 0 for c in part.cells]
                    ):
                        removed.append(Candidate(cell, digit))
                        holders |= seen
        if removed:
            yield replace(
                self.evidence(part),
                eliminations=tuple(sorted(removed)),
                digits=tuple(sorted({digit for _, digit in removed})),
                groups=(cells_of(holders),),
            )

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, part = RuleWords(position, symbols), part_behind(step, position.rules)
        return f"{say.wording(step)}{say.holding(part, step.eliminations)}: {say.outcome(step)}."


def in_some_case(part: Part, fillings: Fillings, cases: Sequence[Candidate]) -> dict[int, int]:
    """The part's cells that lose candidates if one of the cases is true, with what they keep."""
    peers, kept = geometry_of(part.rules).peers, [0] * len(part.cells)
    for cell, digit in cases:
        seen, held = peers[cell], bit(digit)
        masks = [held if c == cell else ~held if seen >> c & 1 else -1 for c in part.cells]
        kept = list(map(int.__or__, kept, fillings.within(masks).masks))
        if tuple(kept) == fillings.masks:
            break
    return {c: m for c, m, was in zip(part.cells, kept, fillings.masks, strict=True) if m != was}


class _Cases(_WithParts):
    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say, part = RuleWords(position, symbols), part_behind(step, position.rules)
        (spots,), label = step.groups, say.part(part)
        if step.houses:
            digit = say.digits(step.digits)
            cases = f"In {step.houses[0].name}, {digit} can go only in {say.cells(spots, 'or')}"
            if set(spots) <= set(part.cells):
                cases += f", so {label} holds it"
            else:
                cases += f", and {label} must fit one of those"
        else:
            cases = f"{say.cells(spots)} is {say.options(spots[0])}, and {label} must leave it one"
        if len(lost := say.lost(step, part.cells)) == 1 and not set(spots) <= set(part.cells):
            ((cell, digits),) = lost.items()
            lack = f"{say.digits(step.digits)} no place" if step.houses else "it no digit"
            clash = f"{capitalised(say.would(part, cell, digits, spots))}, which leaves {lack}"
            return f"{say.wording(step)}{cases}. {clash}: {say.outcome(step)}."
        fillings = part.fillings(say.before)
        assert fillings is not None
        kept = in_some_case(part, fillings, _cases_of(step, position))
        left = say.what_fits(part, fillings.within([kept.get(c, -1) for c in part.cells]), step)
        return f"{say.wording(step)}{cases}. Then {left}: {say.outcome(step)}."


def _cases_of(step: Step, position: Position) -> list[Candidate]:
    digits = step.digits if step.houses else digits_of(position.masks[step.groups[0][0]])
    return [Candidate(cell, digit) for cell in step.groups[0] for digit in digits]


class RuleClaiming(_Cases):
    """A house's places for a digit all lie in one rule, which must therefore hold it.

    Evidence: `groups[0]` are the places of `digits[0]` in `houses[0]`. The step keeps what the
    fillings of `cells` use that obey the `primitives` and have the digit in one of those places.
    """

    name = "rule-claiming"
    title = "Rule Claiming"
    ratings = (3.0, 3.0)

    def _steps(
        self, part: Part, fillings: Fillings, position: Position, places: list[int]
    ) -> Iterator[Step]:
        for house, cells in geometry_of(position.rules).areas:
            if (cells & part.members).bit_count() < 2 or not cells & ~part.members:
                continue
            for digit, everywhere in enumerate(places):
                if (spots := everywhere & cells) and not spots & ~part.members:
                    cases = [Candidate(cell, digit) for cell in cells_of(spots)]
                    if kept := in_some_case(part, fillings, cases):
                        step = replace(self.evidence(part), houses=(house,), digits=(digit,))
                        yield narrowing(replace(step, groups=(cells_of(spots),)), position, kept)


class RuleCases(_Cases):
    """A nearby cell has few digits, or a digit few places, and a rule must fit one of the cases.

    Evidence: as for `RuleClaiming`; or with no house, the cases are those of the cell `groups[0]`.
    """

    name = "rule-cases"
    title = "Rule Cases"
    ratings = (3.7, 4.1)

    def _steps(
        self, part: Part, fillings: Fillings, position: Position, places: list[int]
    ) -> Iterator[Step]:
        geometry, masks, once, twice = geometry_of(position.rules), position.masks, 0, 0
        for cell in part.cells:
            if masks[cell]:
                twice |= once & geometry.peers[cell]
                once |= geometry.peers[cell]
        for cell in cells_of(twice & ~part.members):
            if 1 < (count := masks[cell].bit_count()) <= _MOST_CASES:
                cases = [Candidate(cell, digit) for digit in digits_of(masks[cell])]
                if kept := in_some_case(part, fillings, cases):
                    step = replace(self.evidence(part, 2 * (count - 2)), groups=((cell,),))
                    yield narrowing(step, position, kept)
        for house, cells in geometry.areas:
            for digit, everywhere in enumerate(places) if cells & part.members else ():
                spots = everywhere & cells
                is_mixed = spots & part.members and spots & ~part.members
                if (
                    is_mixed
                    and not spots & ~(once | part.members)
                    and spots.bit_count() <= _MOST_CASES
                ):
                    cases = [Candidate(cell, digit) for cell in cells_of(spots)]
                    if kept := in_some_case(part, fillings, cases):
                        step = self.evidence(part, 2 * (len(cases) - 1))
                        step = replace(step, houses=(house,), digits=(digit,))
                        yield narrowing(replace(step, groups=(cells_of(spots),)), position, kept)
