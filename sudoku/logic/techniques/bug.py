"""The bivalue universal grave: a position that is nearly all pairs."""

from collections.abc import Iterator
from dataclasses import replace

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.logic.techniques.extra_candidates import ExtraCandidates, extras_text
from sudoku.logic.techniques.geometry import geometry_of
from sudoku.logic.techniques.words import Words
from sudoku.model.cell_sets import cells_of
from sudoku.model.digits import SYMBOLS
from sudoku.model.position import Position
from sudoku.model.step import Step


def _tally(masks: list[int]) -> tuple[int, int, int]:
    """The digits that occur at least once, twice and three times."""
    once = twice = thrice = 0
    for mask in masks:
        thrice |= twice & mask
        twice |= once & mask
        once |= mask
    return once, twice, thrice


def _extras(position: Position) -> dict[int, int]:
    """The candidates without which the position is a BUG; empty if there are none."""
    masks, houses = position.masks, position.rules.houses
    grave = masks[:]
    for house in houses:
        _, taken, _ = _tally([masks[cell] for cell in house.cells if masks[cell].bit_count() == 2])
        for cell in house.cells:
            if masks[cell].bit_count() > 2:
                grave[cell] &= ~taken
    if any(mask and left.bit_count() != 2 for mask, left in zip(masks, grave, strict=True)):
        return {}
    for house in houses:
        once, twice, thrice = _tally([grave[cell] for cell in house.cells])
        if thrice or once != twice:
            return {}
    return {cell: mask ^ grave[cell] for cell, mask in enumerate(masks) if mask != grave[cell]}


class Bug(RatedTechnique):
    """Bivalue universal grave: but for a few candidates, there would be two solutions or none.

    Evidence: without the extra candidates `escapes`, which lie in `cells`, every open cell has two
    candidates and every digit has two places or none in every house. Taking each cell's other
    candidate would then turn any solution into a second one, so an extra is true. No rule but
    houses touches an open cell. `extra_candidates.py` has the forms that follow.
    """

    name = "bug"
    title = "Bivalue Universal Grave"
    ratings = (5.6, 6.2)

    def search(self, position: Position) -> Iterator[Step]:
        constrained = cells_of(geometry_of(position.rules).constrained)
        if not position.unique or any(position.masks[cell] for cell in constrained):
            return
        if extras := _extras(position):
            pattern = Step(
                self.name, self.rating(0 if len(extras) == 1 else 1), cells=tuple(extras)
            )
            steps = ExtraCandidates(position, pattern, extras).steps()
            for step in sorted(steps, key=lambda step: step.rating):
                yield replace(step, digits=tuple(sorted({digit for _, digit in step.escapes})))

    def explain(self, step: Step, position: Position, symbols: str = SYMBOLS) -> str:
        say = Words(position, symbols)
        return (
            f"But for the extra {say.digits(step.digits)} in {say.cells(step.cells)}, every empty "
            "cell would have two candidates and every missing digit two places in each house, "
            f"which gives two solutions or none. So {extras_text(step, say)}."
        )
