"""Nested forcing chains, the top of the scale: dynamic chains with whole chains inside them.

Only the compiled core searches for them. Their evidence is that of forcing.py, but a link's
`pattern` may be a step with chains of its own. That step is true in the position with the link's
premises crossed out, and removes the link's conclusion or places another digit in its cell.
"""

from collections.abc import Iterator

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.rules import Rules, classic
from sudoku.model.step import Step
from sudoku.native import available


class NestedTechnique(RatedTechnique):
    """It gives the easiest step only."""

    level: int
    depths = range(1)
    """The levels of the dynamic chains inside, each tried if those before it find nothing."""
    most_candidates = 384

    def suits(self, rules: Rules) -> bool:
        return rules == classic()

    def reaches(self, position: Position) -> bool:
        # With several solutions there may be no step, and showing that would take hours.
        is_searchable = position.unique and self.suits(position.rules) and available("nested")
        return is_searchable and super().reaches(position)

    def find(self, position: Position) -> Iterator[Step]:
        if not self.reaches(position):
            return
        from sudoku.logic.techniques.nested_evidence import step_of
        from sudoku.native._nested import easiest

        for depth in self.depths:
            position.check_time()
            if proof := easiest(position.masks, self.level, depth, position.check_time):
                yield step_of(proof, position.rules, position.masks)
                return

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        from sudoku.logic.techniques.nested_text import nested_text

        return nested_text(step, position, symbols)


class NestedChains(NestedTechnique):
    """Dynamic chains with simple chains and cycles inside. Evidence: see the module."""

    name = "nested-chains"
    title = "Nested Forcing Chains"
    ratings = (9.5, 11.4)
    level = 2


class NestedMultipleChains(NestedTechnique):
    """Dynamic chains with multiple forcing chains inside too. Evidence: see the module."""

    name = "nested-multiple-chains"
    title = "Nested Multiple Forcing Chains"
    ratings = (10.0, 11.8)
    level = 3


class NestedDynamicChains(NestedTechnique):
    """Dynamic chains with dynamic chains inside. Evidence: see the module."""

    name = "nested-dynamic-chains"
    title = "Nested Dynamic Forcing Chains"
    ratings = (10.5, 11.9)
    level = 4
    depths = range(4)
