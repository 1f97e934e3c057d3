"""A step on one rule, with the candidates before and after it, for the functions that word it."""

from sudoku.logic.fillings import Fillings
from sudoku.logic.techniques.variants.base import part_behind
from sudoku.logic.techniques.variants.parts import part_of, settled
from sudoku.logic.techniques.variants.reasons.phrases import RuleWords
from sudoku.model.step import Step


class StepContext:
    def __init__(self, step: Step, say: RuleWords) -> None:
        rules = say.position.rules
        self.step, self.say, self.part = step, say, part_behind(step, rules)
        self.label = say.rules(step.constraints)
        self._parts = [self.part]
        if step.form == "pieces":
            self._parts = [part_of(rules, step.constraints, (each,)) for each in step.primitives]
        self.changed = list(self.lost())
        """The cells of the rule that the step changes."""
        self.after = self.narrowed(say.before)

    def lost(self) -> dict[int, int]:
        return self.say.lost(self.step, self.part.cells)

    def narrowed(self, options: list[int]) -> list[int]:
        """What the rule leaves of these options, for every cell of the grid."""
        kept, _ = settled(self._parts, options)
        return [kept.get(cell, mask) for cell, mask in enumerate(options)]

    def left(self, cells: list[int] | None = None) -> str:
        return self.say.narrowing({cell: self.after[cell] for cell in cells or self.changed})

    def fillings(self) -> Fillings | None:
        """Those of the whole rule, unless the step takes it piece by piece."""
        return None if self._parts[1:] else self.part.fillings(self.say.before)
