"""Following an assumption as far as it goes."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sudoku.logic.techniques.implications import Derivation, Implications, ancestry, fails, subject
from sudoku.model.cell_sets import cell_set, cells_of
from sudoku.model.digits import bit, digits_of, mask_of
from sudoku.model.position import Position
from sudoku.model.step import Chain, Step
from sudoku.ports import Technique


class Consequences:
    """All that follows from one assumption, up to the first contradiction.

    If `dynamic`, candidates that fail are crossed out, which opens new links. When no link is
    left, the first of the `inner` techniques that has steps supplies more failures.
    """

    def __init__(
        self, links: Implications, assumption: int, dynamic: bool, inner: Sequence[Technique]
    ) -> None:
        self.derivation: Derivation = {}
        self.clash: int | None = None
        """A statement that follows along with its opposite."""
        self._links, self._dynamic, self._inner = links, dynamic, inner
        self._masks, self._places = links.masks[:], links.places[:]
        self._patterns: dict[int, Step] = {}
        self._counts: dict[int, int] = {}
        self._failing: deque[int] = deque()
        self._holding: deque[int] = deque()
        self._add(assumption, ())
        while self.clash is None and (self._holding or self._failing or self._use_patterns()):
            self._follow((self._holding or self._failing).popleft())

    def count(self, statement: int) -> int:
        """How many statements this one rests on, itself included."""
        if statement not in self._counts:
            self._counts[statement] = len(ancestry(self.derivation, statement))
        return self._counts[statement]

    def chain(self, *ends: int) -> Chain:
        return self._links.chain(self.derivation, ends, self._patterns)

    def _add(self, statement: int, premises: tuple[int, ...]) -> bool:
        if self.clash is not None or statement in self.derivation:
            return False
        self.derivation[statement] = premises
        (self._holding if statement & 1 else self._failing).append(statement)
        if statement ^ 1 in self.derivation:
            self.clash = statement
        return True

    def _follow(self, statement: int) -> None:
        if statement & 1 or not self._dynamic:
            for following in self._links.of(statement):
                self._add(following, (statement,))
            return
        for following, premises in self._links.forced(statement, self._masks, self._places):
            self._add(following, premises)
        cell, digit = subject(statement)
        self._masks[cell] &= ~bit(digit)
        self._places[digit] &= ~(1 << cell)

    def _use_patterns(self) -> bool:
        start = self._links.position
        supposed = Position.restored(start.puzzle, start.digits, self._masks)
        for technique in self._inner:
            for step in technique.find(supposed):
                if premises := tuple(self._premises(step)):
                    for candidate in step.eliminations:
                        if self._add(fails(*candidate), premises):
                            pattern = replace(
                                step, cells=self._cells(step), eliminations=(candidate,)
                            )
                            self._patterns[fails(*candidate)] = pattern
            if self._failing:
                return True
        return False

    def _premises(self, step: Step) -> Iterator[int]:
        """The crossed-out candidates that would spoil the step's pattern."""
        if step.houses == step.cover:  # A naked subset needs its cells free of other digits.
            cells, digits = set(step.cells), ~mask_of(step.digits)
        else:
            cells = {cell for house in step.houses for cell in house.cells}
            cells.difference_update(step.cells, *(house.cells for house in step.cover))
            digits = mask_of(step.digits)
        for cell in sorted(cells):
            for digit in digits_of(self._links.masks[cell] & ~self._masks[cell] & digits):
                yield fails(cell, digit)

    def _cells(self, step: Step) -> tuple[int, ...]:
        """The pattern's cells when only its premises are crossed out."""
        if len(step.digits) > 1:
            return step.cells
        base, cover = (
            cell_set(cell for house in houses for cell in house.cells)
            for houses in (step.houses, step.cover)
        )
        return cells_of(base & cover & self._links.places[step.digits[0]])
