"""The phrases that explanations of rules are built from."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, islice
from math import comb

from sudoku.logic.fillings import Fillings
from sudoku.logic.techniques.geometry import geometry_of
from sudoku.logic.techniques.variants.equations import as_sum
from sudoku.logic.techniques.variants.parts import Part, options_of, split_rules
from sudoku.logic.techniques.words import Words, bundled, capitalised
from sudoku.model.digits import bit, digits_of, mask_of
from sudoku.model.messages import listed
from sudoku.model.position import Position
from sudoku.model.primitives import LinearSum
from sudoku.model.rules import Constraint
from sudoku.model.step import Candidate, Step

MOST_WAYS = 4
MOST_SETS = 6
FEW_LACKING = 3
_MOST_SETS_TRIED = 2000
_SHORTEST_RUN = 4
_FEW_CELLS = 4

_PLURALS = {"is": "are", "is not": "are not"}


class RuleWords(Words):
    def __init__(self, position: Position, symbols: str) -> None:
        super().__init__(position, symbols)
        self.before = options_of(position)

    def wording(self, step: Step) -> str:
        """The step's rules as the puzzle states them, each followed by a space. Cages need none."""
        rules = self.position.rules
        cages = {split.rule for split in split_rules(rules) if split.is_cage}
        sentences = (rule.wording(rules) for rule in step.constraints if rule not in cages)
        return "".join(f"{sentence} " for sentence in dict.fromkeys(sentences))

    def rules(self, constraints: Iterable[Constraint], cells: Sequence[int] = ()) -> str:
        """Their labels; and the cells, if they are a small part of a rule for the whole grid."""
        rules, constraints = self.position.rules, list(constraints)
        whole_grid = {split.rule for split in split_rules(rules) if split.is_whole_grid}
        labels = listed(dict.fromkeys(rule.label(rules) for rule in constraints))
        if 0 < len(cells) <= 2 * _FEW_CELLS and whole_grid.intersection(constraints):
            return f"{labels} on {self.cells(sorted(cells))}"
        return labels

    def part(self, part: Part) -> str:
        return self.rules(part.constraints, part.cells)

    def choice(self, mask: int) -> str:
        """'3, 5 or 8', or for a long run '2 to 7'."""
        digits = digits_of(mask)
        if len(digits) >= _SHORTEST_RUN and digits[-1] - digits[0] < len(digits):
            return f"{self.digit(digits[0])} to {self.digit(digits[-1])}"
        return self.digits(digits, "or") if digits else "nothing"

    def limits(self, masks: Mapping[int, int], verb: str, joint: str = "; ") -> str:
        """'r1c1 and r1c2 are 1 or 2; r1c3 is 4'."""
        alike: dict[int, list[int]] = {}
        for cell, mask in masks.items():
            alike.setdefault(mask, []).append(cell)
        return joint.join(
            f"{self.cells(cells)} {_PLURALS.get(verb, verb) if cells[1:] else verb} "
            f"{self.choice(mask)}"
            for mask, cells in alike.items()
        )

    def narrowing(self, kept: Mapping[int, int]) -> str:
        """What the cells keep, or what they lose where that is quicker to say."""
        left = {cell: mask for cell, mask in kept.items() if self._is_brief(cell, mask)}
        gone = {cell: self.before[cell] & ~mask for cell, mask in kept.items() if cell not in left}
        parts = self.limits(left, "can only be"), self.limits(gone, "cannot be")
        return "; ".join(filter(None, parts))

    def _is_brief(self, cell: int, kept: int) -> bool:
        lost = (self.before[cell] & ~kept).bit_count()
        return kept.bit_count() <= max(lost, 2) or (lost > 1 and " to " in self.choice(kept))

    def few_left(self, kept: Mapping[int, int]) -> str:
        """The same for only those cells that keep few digits, or a run of them."""
        few = {c: m for c, m in kept.items() if m.bit_count() < _FEW_CELLS or self._is_brief(c, m)}
        return self.limits(few, "can only be")

    def facts(self, masks: Mapping[int, int]) -> str:
        """'r1c1 is 5 and r1c2 is not 4', each in the shorter way."""
        everything = self.position.rules.all_digits
        lacks = {
            cell: everything ^ mask
            for cell, mask in masks.items()
            if (everything ^ mask).bit_count() <= min(FEW_LACKING, mask.bit_count() - 1)
        }
        has = {cell: mask for cell, mask in masks.items() if cell not in lacks}
        known = f"{self.limits(has, 'is')}; {self.limits(lacks, 'is not')}".strip("; ")
        return known.replace("; ", " and ") if known.count(";") == 1 else known

    def candidates(self, masks: Mapping[int, int]) -> str:
        """'4 or 6 in r1c1 or r1c2, or 5 in r1c3'."""
        pairs = ((digit, cell) for cell, mask in masks.items() for digit in digits_of(mask))
        return ", or ".join(
            f"{self.digits(digits, 'or')} in {self.cells(cells, 'or')}"
            for digits, cells in bundled(pairs)
        )

    def lost(self, step: Step, cells: Sequence[int]) -> dict[int, int]:
        """Those of the cells that the step changes, with the masks that it takes from them."""
        lost = {cell: self.before[cell] & ~bit(digit) for cell, digit in step.placements}
        for cell, digit in step.eliminations:
            lost[cell] = lost.get(cell, 0) | bit(digit)
        return {cell: lost[cell] for cell in cells if cell in lost}

    def would(self, part: Part, cell: int, digits: int, near: Sequence[int]) -> str:
        """'7 in r1c1 would make r1c2 1 or 2': what it does to cells at or seeing `near`."""
        supposed = [digits if each == cell else mask for each, mask in enumerate(self.before)]
        around = {*near, *(peer for each in near for peer in part.rules.peers[each])}
        kept = {each: mask for each, mask in part.narrowing(supposed).items() if each in around}
        limits = self.narrowing(
            {c: m for c, m in kept.items() if c != cell and self.before[c] != m}
        )
        start = f"if {self.cell(cell)} is {self.choice(digits)}"
        return f"{start}, then {limits.replace('; ', ' and ')}" if limits else start

    def equation(self, total: LinearSum, with_digits: bool = False) -> str:
        """'r1c1 + r1c2 = r2c1 + 3'. `with_digits` puts placed digits for their cells."""
        digits = self.position.digits
        names = (str(digits[c]) if with_digits and digits[c] else self.cell(c) for c in total.cells)
        pairs = list(zip(names, total.weights, strict=True))
        left, right = (
            " + ".join(f"{abs(w)}×" * (abs(w) > 1) + name for name, w in pairs if w * sign > 0)
            for sign in (1, -1)
        )
        if not left or not right:
            return f"{left or right} = {total.total if left else -total.total}"
        if total.total < 0:
            return f"{right} = {left} + {-total.total}"
        return f"{left} = {right} + {total.total}" if total.total else f"{left} = {right}"

    def unknown(self, part: Part) -> list[int]:
        return [cell for cell in part.cells if self.position.masks[cell]]

    def changed(self, part: Part, fillings: Fillings, step: Step) -> dict[int, int]:
        """The part's cells that the step changes, with the masks that they keep."""
        cells = {cell for cell, _ in step.placements + step.eliminations}
        return {c: m for c, m in zip(part.cells, fillings.masks, strict=True) if c in cells}

    def ways(self, part: Part, fillings: Fillings) -> str | None:
        """'r1c1 and r1c2 must be 1-2 or 2-4', if there are so few."""
        ways, unknown = list(islice(fillings.ways(), MOST_WAYS + 1)), self.unknown(part)
        if not 0 < len(ways) <= MOST_WAYS or len(unknown) < 2:
            return None
        rows = (dict(zip(part.cells, way, strict=True)) for way in ways)
        spelt = listed(("-".join(self.digit(row[c]) for c in unknown) for row in rows), "or")
        return f"{self.cells(unknown)} must be {spelt}, in that order"

    def digit_sets(
        self, part: Part, fillings: Fillings, cells: Sequence[int] = ()
    ) -> list[tuple[int, ...]]:
        """What the open cells can hold together, if they all differ and the sets are few.

        `cells` are those of the fillings, if they are more than the part's.
        """
        unknown, cells = self.unknown(part), cells or part.cells
        pairs, count = zip(cells, fillings.masks, strict=True), len(unknown)
        digits = sorted({d for cell, mask in pairs if cell in unknown for d in digits_of(mask)})
        if not part.all_differ or comb(len(digits), count) > _MOST_SETS_TRIED:
            return []
        sets = [
            chosen
            for chosen in combinations(digits, count)
            if fillings.within([mask_of(chosen) if c in unknown else -1 for c in cells]).masks[0]
        ]
        return sets if len(sets) <= MOST_SETS and count > 1 else []

    def sets(self, part: Part, sets: list[tuple[int, ...]]) -> str:
        """'1+8 or 4+5' for a plain sum, and otherwise '{123} or {234}'."""
        total = None if part.primitives[1:] else as_sum(part.primitives[0])
        terms = zip(total.cells, total.weights, strict=True) if total else ()
        if len({weight for cell, weight in terms if self.position.masks[cell]}) == 1:
            return listed(("+".join(map(self.digit, each)) for each in sets), "or")
        return listed((f"{{{''.join(map(self.digit, each))}}}" for each in sets), "or")

    def sufficient_sets(self, part: Part, fillings: Fillings, step: Step) -> str | None:
        """The sets of digits that fit, if those alone show all that the step removes."""
        kept, sets = self.changed(part, fillings, step), self.digit_sets(part, fillings)
        used = mask_of(digit for each in sets for digit in each)
        is_all = all(self.before[cell] & used == mask for cell, mask in kept.items())
        if sets and is_all:
            return f"{self.cells(self.unknown(part))} can only be {self.sets(part, sets)}"
        return None

    def what_fits(self, part: Part, fillings: Fillings, step: Step) -> str:
        """The sets of digits or the fillings if they are few, and else each cell's digits."""
        few = self.sufficient_sets(part, fillings, step) or self.ways(part, fillings)
        return few or self.narrowing(self.changed(part, fillings, step)) or "few ways are left"

    def holding(self, part: Part, removed: Sequence[Candidate], subject: str = "") -> str:
        """Why these candidates outside the part go."""
        fillings, peers = part.fillings(self.before), geometry_of(self.position.rules).peers
        assert fillings is not None
        pairs = list(zip(part.cells, fillings.masks, strict=True))
        seen = dict.fromkeys(
            (digit, frozenset(c for c, mask in pairs if mask & bit(digit) and peers[at] >> c & 1))
            for at, digit in removed
        )
        needs: dict[tuple[int, ...], set[int]] = {}
        for digit, spots in seen:
            if not any(digit == same and fewer < spots for same, fewer in seen):
                needs.setdefault(tuple(sorted(spots)), set()).add(digit)
        everywhere = tuple(sorted(self.unknown(part))) if not self.is_whole_grid(part) else ()
        musts = ", and ".join(
            self.digits(sorted(digits))
            + ("" if cells == everywhere else f" in {self.cells(cells, 'or')}")
            for cells, digits in sorted(needs.items(), key=lambda need: need[0] != everywhere)
        )
        if subject:
            return f"{subject} must hold {musts}"
        sets = self.digit_sets(part, fillings)
        if sets and len(part.cells) < part.rules.size:
            more = " more" * (len(self.unknown(part)) < len(part.cells))
            because = f"can only take {self.sets(part, sets)}{more}, so it "
        else:
            because = f"leaves {ways}, so it " if (ways := self.ways(part, fillings)) else ""
            because = because.replace(" must be ", " as ")
        return f"{capitalised(self.part(part))} {because}must hold {musts}"

    def and_holds(self, part: Part, step: Step, subject: str = "they") -> str:
        """A further sentence, if the step also removes candidates outside the part."""
        outside = [each for each in step.eliminations if each.cell not in part.cells]
        return f". Then {self.holding(part, outside, subject)}" if outside else ""

    def is_whole_grid(self, part: Part) -> bool:
        splits = split_rules(self.position.rules)
        return any(split.is_whole_grid and split.rule in part.constraints for split in splits)
