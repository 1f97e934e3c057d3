"""All that one cage, line or dot allows.

Evidence, for every technique here: `primitives` belong to `constraints[0]`, and `cells` are theirs.
Every filling of `cells` that obeys them has what is placed, and lacks what is removed there. It
also has each of the `locked` digits, which therefore leave the cells that see all their places.
With the `form` 'pieces', the primitives are taken one at a time, and as often as need be.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sudoku.logic.techniques.variants.base import VariantTechnique, all_it_allows, narrowing, worth
from sudoku.logic.techniques.variants.parts import (
    Part,
    SplitRule,
    joined,
    open_cells,
    options_of,
    settled,
    split_rules,
)
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.rules import Rules
from sudoku.model.step import Candidate, Step

_LONGEST_LINE = 16


class _Finding(NamedTuple):
    kept: dict[int, int]
    parts: Sequence[Part]


class _OneRule(VariantTechnique):
    def search(self, position: Position) -> Iterator[Step]:
        return self._steps(split_rules(position.rules), position)

    def find_again(self, step: Step, position: Position) -> Iterator[Step]:
        splits = (split for split in split_rules(position.rules) if split.rule in step.constraints)
        return self._steps(splits, position)

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        # Ratings need no words, so these load at first use.
        from sudoku.logic.techniques.variants.reasons.one_rule import rule_text

        return rule_text(step, position, symbols)

    def _findings(self, split: SplitRule, empty: int, options: list[int]) -> Iterator[_Finding]:
        raise NotImplementedError

    def _steps(self, splits: Iterable[SplitRule], position: Position) -> Iterator[Step]:
        """The most useful first, so that a rule is not visited for each candidate that it loses."""
        empty, options = open_cells(position), options_of(position)
        findings = []
        for split in splits:
            if split.whole.members & empty:
                position.check_time()
                findings += [each for each in self._findings(split, empty, options) if each.kept]
        findings.sort(key=lambda each: worth(each.kept, options), reverse=True)
        for kept, parts in findings:
            if parts[1:]:
                yield narrowing(
                    replace(self.evidence(joined(*parts)), form="pieces"), position, kept
                )
            elif fillings := parts[0].fillings(options):
                yield all_it_allows(self.evidence(parts[0]), position, parts[0], fillings)


class RuleSingle(_OneRule):
    """A rule's last open cell, which only one digit fits. Evidence: see the module."""

    name = "rule-single"
    title = "Rule Single"
    ratings = (1.5, 1.5)

    def _steps(self, splits: Iterable[SplitRule], position: Position) -> Iterator[Step]:
        empty, options = open_cells(position), options_of(position)
        for split in splits:
            last = (part := split.whole).members & empty
            if last.bit_count() == 1 and not split.is_whole_grid:
                cell = last.bit_length() - 1
                mask = part.narrowing(options).get(cell, options[cell] if part.sum else 0)
                if mask.bit_count() == 1:
                    placed = Candidate(cell, mask.bit_length())
                    yield replace(self.evidence(part), placements=(placed,))


class CageCombinations(_OneRule):
    """The ways of making a cage's sum. Evidence: see the module."""

    name = "cage-combinations"
    title = "Cage Combinations"
    ratings = (2.4, 2.4)

    def suits(self, rules: Rules) -> bool:
        return not rules.houses_only and any(split.is_cage for split in split_rules(rules))

    def _findings(self, split: SplitRule, empty: int, options: list[int]) -> Iterator[_Finding]:
        if split.is_cage:
            yield _Finding(split.whole.narrowing(options), [split.whole])


class VariantRule(_OneRule):
    """The ways of obeying any other rule. Evidence: see the module."""

    name = "variant-rule"
    title = "Variant Rule"
    ratings = (2.4, 2.4)

    def title_of(self, step: Step) -> str:
        return step.constraints[0].title

    def _findings(self, split: SplitRule, empty: int, options: list[int]) -> Iterator[_Finding]:
        if split.whole.is_too_long_sum(empty):
            return
        if split.is_piece_by_piece:
            yield from (_Finding(piece.narrowing(options), [piece]) for piece in split.pieces)
        elif split.is_whole_grid:
            yield from _around_cells(split, empty, options)
        elif not split.is_cage:
            parts = split.parts(empty, options)
            if parts[1:]:
                yield _Finding(*settled(parts, options))
            else:
                yield _Finding(parts[0].narrowing(options), parts)


def _around_cells(split: SplitRule, empty: int, options: list[int]) -> Iterator[_Finding]:
    """For a rule on the whole grid: all that the placed digits rule out, then each other cause."""
    by_cause: dict[int, tuple[dict[int, int], list[Part]]] = {}
    for piece in split.pieces:
        if (unknown := piece.members & empty) and (narrowed := piece.narrowing(options)):
            cause = unknown & ~(1 << min(narrowed))
            kept, parts = by_cause.setdefault(cause, ({}, []))
            parts.append(piece)
            for cell, mask in narrowed.items():
                kept[cell] = kept.get(cell, mask) & mask
    plain = by_cause.get(0)
    return (_Finding(*each) for each in ([plain] if plain else by_cause.values()))


class WholeLine(_OneRule):
    """A long rule taken at once, minding which of its cells see each other. See the module."""

    name = "whole-line"
    title = "Whole Line"
    ratings = (3.5, 3.5)

    def _findings(self, split: SplitRule, empty: int, options: list[int]) -> Iterator[_Finding]:
        if is_long_line(split, empty) and split.parts(empty, options) == split.pieces:
            yield _Finding(split.whole.narrowing(options), [split.whole])


def is_long_line(split: SplitRule, empty: int) -> bool:
    unknown = (split.whole.members & empty).bit_count()
    return len(split.pieces) > 1 and not split.is_whole_grid and unknown <= _LONGEST_LINE
