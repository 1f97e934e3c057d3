"""The part of a failed trial that its contradiction rests on, as a chain."""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from sudoku.logic.techniques.geometry import geometry_of
from sudoku.logic.techniques.variants.trials import Placed, Propagated, Trial
from sudoku.model.digits import bit, digits_of, mask_of
from sudoku.model.position import Position
from sudoku.model.rules import House
from sudoku.model.step import Candidate, Chain, Claim, Link

BROKEN = "broken"
"""The form of a link's pattern that has no filling at all."""


def claim(cell: int, digit: int, holds: bool) -> Claim:
    return Claim((cell,), digit, holds)


def proof(trial: Trial) -> Chain:
    return _Proof(trial).chain()


def failing_alike(chain: Chain, position: Position) -> int:
    """The digits of the assumed cell that the same chain refutes."""
    start = chain.assumption
    direct = [link for link in chain.links if start in link.premises]
    is_about_others = all(
        link.conclusion.cells == start.cells and not link.pattern and not link.conclusion.holds
        for link in direct
    )
    ending = chain.links[-1]
    is_broken = ending.pattern is not None and ending.pattern.form == BROKEN
    if not is_about_others or (ending.conclusion[:2] == start[:2] and not is_broken):
        return bit(start.digit)
    return position.masks[start.cells[0]] & ~mask_of(link.conclusion.digit for link in direct)


class Move(NamedTuple):
    """A single, or the links of one pattern; with the candidates that are left before and after."""

    links: list[Link]
    before: list[int]
    after: list[int]


def moves_of(chain: Chain, position: Position) -> list[Move]:
    """The chain as a player counts it: a placed digit leaves its peers without a move."""
    masks, moves = position.masks[:], []
    (start,) = chain.assumption.cells
    masks[start] = failing_alike(chain, position)
    known = {(start, masks[start])}
    for pattern, group in groupby(chain.links, lambda link: link.pattern):
        links = list(group)
        for run in [links] if pattern else [[link] for link in links]:
            before = masks[:]
            for link in run:
                (cell,), digit, holds = link.conclusion
                masks[cell] = bit(digit) if holds else masks[cell] & ~bit(digit)
            is_last = run[-1] is chain.links[-1]
            if pattern or is_last or (holds and (cell, bit(digit)) not in known):
                moves.append(Move(run, before, masks[:]))
                ends = (link.conclusion.cells[0] for link in run)
                known.update((cell, masks[cell]) for cell in ends)
    return moves


class _Proof:
    """Goes back through the events, and keeps each one that a later link needs."""

    def __init__(self, trial: Trial) -> None:
        self._trial, self._options = trial, trial.setting.options
        self._geometry = geometry_of(trial.setting.position.rules)
        self._assumption = claim(*trial.supposed, True)
        self._links: list[Link] = []
        self._needed: set[Claim] = set()

    def chain(self) -> Chain:
        self._begin_with_the_failure()
        for cause, removed in reversed(self._trial.events):
            lost = (
                claim(cell, digit, False) for cell, mask in removed for digit in digits_of(mask)
            )
            needed = [each for each in lost if each in self._needed]
            if isinstance(cause, Placed):
                self._placement(cause, needed)
            elif needed:
                self._propagation(cause, needed)
        return Chain(self._assumption, tuple(reversed(self._links)))

    def _begin_with_the_failure(self) -> None:
        failure, options = self._trial.failure, self._options
        if isinstance(failure, Propagated):  # What cannot be obeyed denies the assumption.
            denial = self._assumption._replace(holds=False)
            pattern = replace(failure.propagator.evidence, form=BROKEN)
            self._add(Link(self._premises(failure, []), denial, None, pattern))
            return
        if isinstance(failure, int):
            lost = (mask for cell, mask in self._trial.events[-1].removed if cell == failure)
            last = Placed(Candidate(failure, max(lost).bit_length()), None)
        else:
            assert failure is not None
            house, digit = failure
            spot = max(cell for cell in house.cells if options[cell] & bit(digit))
            last = Placed(Candidate(spot, digit), house)
        self._needed.add(claim(*last.candidate, False))
        causes = (event.cause for event in self._trial.events)
        if any(isinstance(each, Placed) and each.candidate == last.candidate for each in causes):
            self._needed.add(claim(*last.candidate, True))
        else:
            self._single(*last)

    def _placement(self, placed: Placed, needed: list[Claim]) -> None:
        holds, (cell, _) = claim(*placed.candidate, True), placed.candidate
        for each in needed:
            both = 1 << cell | 1 << each.cells[0]
            house = None if each.cells == (cell,) else self._geometry.shared_house(both)
            self._add(Link((holds,), each, house))
        if holds in self._needed and holds != self._assumption:
            self._single(*placed)

    def _single(self, candidate: Candidate, house: House | None) -> None:
        (cell, digit), options = candidate, self._options
        if house is None:
            rivals = [(cell, other) for other in digits_of(options[cell] & ~bit(digit))]
        else:
            rivals = [(c, digit) for c in house.cells if c != cell and options[c] & bit(digit)]
        premises = tuple(claim(*rival, False) for rival in rivals) or (self._assumption,)
        self._add(Link(premises, claim(cell, digit, True), house))

    def _propagation(self, propagated: Propagated, needed: list[Claim]) -> None:
        removed = [Candidate(each.cells[0], each.digit) for each in needed]
        pattern = replace(propagated.propagator.evidence, eliminations=tuple(removed))
        premises = self._premises(propagated, removed)
        for each in needed:
            self._add(Link(premises, each, None, pattern))

    def _premises(self, propagated: Propagated, removed: list[Candidate]) -> tuple[Claim, ...]:
        """The candidates that must be gone for the propagator to remove these, or to be broken."""
        (part, fillings, _), masks = propagated.propagator, list(propagated.masks)
        peers, diagram = self._geometry.peers, fillings.diagram

        def is_enough() -> bool:
            kept = dict(zip(part.cells, diagram.narrowed(masks), strict=True))
            return all(
                not kept[cell] & bit(digit)
                if cell in kept
                else diagram.fewest(masks, [bit(digit) * (peers[cell] >> c & 1) for c in kept])
                for cell, digit in removed
            ) and (bool(removed) or not any(kept.values()))

        # What the proof does not need for another link is the first to be put back.
        lost = [
            (claim(cell, digit, False), index)
            for index, cell in enumerate(part.cells)
            for digit in digits_of(self._options[cell] & ~masks[index])
        ]
        lost.sort(
            key=lambda each: (each[0] in self._needed, each[0].cells == self._assumption.cells)
        )

        def still_needed(some: list[tuple[Claim, int]]) -> list[Claim]:
            """Put back as many as can be. Most can, so they are tried by halves."""
            for each, index in some:
                masks[index] ^= bit(each.digit)
            if not some or is_enough():
                return []
            for each, index in some:
                masks[index] ^= bit(each.digit)
            half = len(some) // 2
            return still_needed(some[:half]) + still_needed(some[half:]) if half else [some[0][0]]

        premises = still_needed(lost)
        return tuple(premises) or (self._assumption,)

    def _add(self, link: Link) -> None:
        self._links.append(link)
        self._needed.update(link.premises)
