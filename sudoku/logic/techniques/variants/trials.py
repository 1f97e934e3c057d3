"""Supposing a digit, and following it through the rules round by round."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from sudoku.logic.fillings import Fillings
from sudoku.logic.techniques.geometry import geometry_of
from sudoku.logic.techniques.variants.base import pointed_at
from sudoku.logic.techniques.variants.parts import Part, options_of
from sudoku.model.digits import bit
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Candidate, Step
from sudoku.native import available


class Propagator(NamedTuple):
    """A part that narrows cells during a trial, with its fillings before the trial."""

    part: Part
    fillings: Fillings
    evidence: Step

    @property
    def is_house(self) -> bool:
        return self.evidence.technique == "house"


class Placed(NamedTuple):
    """The last candidate of a cell, or the last place in `house`."""

    candidate: Candidate
    house: House | None


class Propagated(NamedTuple):
    """A propagator, and the masks that its cells had."""

    propagator: Propagator
    masks: tuple[int, ...]


class Event(NamedTuple):
    cause: Placed | Propagated
    removed: list[tuple[int, int]]
    """Cells, each with the mask that it lost."""


class Setting:
    """What all the trials in one position share.

    The `first` propagators narrow their own cells. Only when that leads nowhere are the `further`
    ones used, which also clear other cells of the digits that they need.
    """

    def __init__(
        self, position: Position, first: Sequence[Propagator], further: Sequence[Propagator]
    ) -> None:
        self.position, self.options = position, options_of(position)
        self.first, self.further = first, further
        masks = position.masks
        self.peers = [[p for p in peers if masks[p]] for peers in position.rules.peers]
        self.houses = []
        """Each house, its cells as a set, its open cells, and the digits that it lacks."""
        for house, members in geometry_of(position.rules).areas:
            placed = sum({self.options[cell] for cell in house.cells if not masks[cell]})
            cells = [cell for cell in house.cells if masks[cell]]
            self.houses.append((house, members, cells, position.rules.all_digits & ~placed))

    def failures(self, supposed: list[Candidate], most_rounds: int) -> dict[Candidate, int]:
        """The digits that fail, each with the round in which it does."""
        failing_round = self._twin().failing_round if available("diagrams") else self._failing_round
        rounds = {}
        for candidate in supposed:
            self.position.check_time()
            if (found := failing_round(*candidate, most_rounds)) is not None:
                rounds[candidate] = found
        return rounds

    def failed(self, supposed: Candidate) -> "Trial":
        """The trial of a digit that fails, run to its end."""
        trial = Trial(self, supposed)
        any(trial.rounds())
        return trial

    def _failing_round(self, cell: int, digit: int, most_rounds: int) -> int | None:
        rounds = islice(Trial(self, Candidate(cell, digit)).rounds(), most_rounds)
        return next((number for number, has_failed in enumerate(rounds) if has_failed), None)

    def _twin(self) -> Any:
        from sudoku.native import _diagrams

        first, further = (
            [(w.part.cells, None if w.is_house else w.fillings.diagram) for w in propagators]
            for propagators in (self.first, self.further)
        )
        houses = [(cells, lacking) for _, _, cells, lacking in self.houses]
        return _diagrams.Setting(self.options, self.peers, houses, first, further)


class _ContradictionError(Exception):
    pass


class Trial:
    def __init__(self, setting: Setting, supposed: Candidate) -> None:
        self.setting, self.supposed = setting, supposed
        self.events: list[Event] = []
        self.failure: int | Propagated | tuple[House, int] | None = None
        """A cell with no candidate, a propagator with no filling, or a house that lacks a digit."""
        self._masks = setting.options[:]
        self._placed = 0
        self._changed = self._unseen_by_further = 0

    def rounds(self) -> Iterator[bool]:
        """Whether each round ends in a contradiction. They stop when nothing more follows."""
        try:
            self._place(*self.supposed, None)
            while self._changed or self._propagate_further():
                changed, self._changed = self._changed, 0
                self._unseen_by_further |= changed
                for propagator in self.setting.first:
                    if propagator.part.members & changed:
                        self._propagate(propagator)
                self._place_singles(changed | self._changed)
                yield False
        except _ContradictionError:
            yield True

    def _place_singles(self, changed: int) -> None:
        masks = self._masks
        found: list[tuple[int, int, House | None]] = []
        for house, members, cells, lacking in self.setting.houses:
            if members & changed:
                once = twice = 0
                for cell in cells:
                    twice |= once & masks[cell]
                    once |= masks[cell]
                if gone := lacking & ~once:
                    self._fail((house, gone.bit_length()))
                for cell in cells:
                    if not self._placed >> cell & 1:
                        if not (mask := masks[cell]) & (mask - 1):
                            found.append((cell, mask, None))
                        elif mask & ~twice:
                            found.append((cell, mask & ~twice, house))
        for cell, mask, where in found:
            if not self._placed >> cell & 1 and masks[cell] & bit(digit := mask.bit_length()):
                self._place(cell, digit, where)

    def _place(self, cell: int, digit: int, house: House | None) -> None:
        masks, held = self._masks, bit(digit)
        self._placed |= 1 << cell
        removed = [(peer, held) for peer in self.setting.peers[cell] if masks[peer] & held]
        if masks[cell] != held:
            removed.append((cell, masks[cell] ^ held))
        self._note(Event(Placed(Candidate(cell, digit), house), removed))

    def _propagate(self, propagator: Propagator, also_outside: bool = False) -> None:
        part, masks = propagator.part, self._masks
        before = tuple([masks[cell] for cell in part.cells])
        after = propagator.fillings.diagram.narrowed(before)
        if after == before and not also_outside:
            return
        if not after[0]:
            self._fail(Propagated(propagator, before))
        rows = zip(part.cells, before, after, strict=True)
        removed = [(cell, had ^ kept) for cell, had, kept in rows if had != kept]
        if also_outside:
            needs = pointed_at(part, Fillings(propagator.fillings.diagram, after), masks)
            removed += [(cell, bit(digit)) for digit, cells in needs for cell in cells]
        if removed:
            self._note(Event(Propagated(propagator, before), removed))

    def _propagate_further(self) -> bool:
        unseen, self._unseen_by_further = self._unseen_by_further, 0
        for propagator in self.setting.further:
            if propagator.part.members & unseen:
                self._propagate(propagator, also_outside=True)
        return bool(self._changed)

    def _note(self, event: Event) -> None:
        self.events.append(event)
        for cell, lost in event.removed:
            self._masks[cell] &= ~lost
            self._changed |= 1 << cell
            if not self._masks[cell]:
                self._fail(cell)

    def _fail(self, failure: int | Propagated | tuple[House, int]) -> None:
        self.failure = failure
        raise _ContradictionError
