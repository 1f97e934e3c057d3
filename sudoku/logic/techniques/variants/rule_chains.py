"""Alternating chains whose weak links may pass through any rule."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from sudoku.logic.techniques.implications import Implications, claim_of, fails, holds, path_to
from sudoku.logic.techniques.variants.contradictions import ChainThroughRules, rule_propagators
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import bit, digits_of
from sudoku.model.position import Position
from sudoku.model.step import Candidate, Chain, Link, Step

_MOST_STRONG_LINKS = 7


class RuleChain(ChainThroughRules):
    """A chain in which each claim follows from the one before alone, and that denies its start.

    Evidence: see `contradictions`.
    """

    name = "rule-chain"
    title = "Chain through Rules"
    ratings = (6.4, 7.1)

    def search(self, position: Position) -> Iterator[Step]:
        links = _Links(position)
        starts = [holds(c, d) for c, mask in enumerate(position.masks) for d in digits_of(mask)]
        walks = [links.walk(start) for start in starts]
        for length in range(_MOST_STRONG_LINKS + 1):
            position.check_time()
            for path in filter(None, [next(walk, None) for walk in walks]):
                chain = Chain(claim_of(path[0]), tuple(links.link(*p) for p in pairwise(path)))
                if any(link.pattern for link in chain.links):
                    yield self.refutation(chain, length, position)


class _Links:
    """What each statement implies by itself. Sets of statements are the bits of a number."""

    def __init__(self, position: Position) -> None:
        self._plain = Implications(position, in_cells=True, in_houses=True)
        self._patterns: dict[tuple[int, int], Step] = {}
        self._weak: dict[int, int] = {}
        self._with_strong = 0
        for cell, mask in enumerate(position.masks):
            for digit in digits_of(mask):
                self._weak[holds(cell, digit)] = sum(
                    1 << s for s in self._plain.of(holds(cell, digit))
                )
                self._with_strong |= bool(self._plain.of(fails(cell, digit))) << fails(cell, digit)
        for part, fillings, evidence in rule_propagators(position):
            position.check_time()
            for index, cell in enumerate(part.cells):
                for digit in digits_of(position.masks[cell]):
                    masks = [-1] * len(part.cells)
                    masks[index] = bit(digit)
                    kept = zip(part.cells, fillings.within(masks).masks, strict=True)
                    lost = (fails(c, d) for c, m in kept for d in digits_of(position.masks[c] & ~m))
                    self._add(holds(cell, digit), lost, evidence)

    def _add(self, premise: int, conclusions: Iterator[int], evidence: Step) -> None:
        for conclusion in conclusions:
            if not self._weak[premise] >> conclusion & 1:
                self._weak[premise] |= 1 << conclusion
                self._patterns[premise, conclusion] = evidence

    def walk(self, start: int) -> Iterator[list[int] | None]:
        """None for each strong link that it takes, and the path if it comes to deny the start."""
        before, seen, holding = {start: start}, 0, [start]
        while holding:
            earlier, holding = holding, []
            for statement in earlier:
                if self._weak[statement] >> (start ^ 1) & 1:
                    yield [*path_to(statement, before), start ^ 1]
                    return
                for failing in cells_of(self._weak[statement] & self._with_strong & ~seen):
                    seen |= 1 << failing
                    before[failing] = statement
                    for following in self._plain.of(failing):
                        if following not in before:
                            before[following] = failing
                            holding.append(following)
            yield None

    def link(self, premise: int, conclusion: int) -> Link:
        if pattern := self._patterns.get((premise, conclusion)):
            (cell,), digit, _ = claim_of(conclusion)
            pattern = replace(pattern, eliminations=(Candidate(cell, digit),))
        return self._plain.link((premise,), conclusion, pattern)
