"""Leaving out the steps of a variant's solve that lead nowhere.

Taking the easiest step each time trims every cage and line whenever it can, which a solver does
only when it matters. A step is needless if, without it, the later ones place the same digits.
They are worked out again, so one step on a rule may then do the work of several.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from sudoku.logic.reasoner import Reasoner
from sudoku.logic.techniques.variants.contradictions import ChainThroughRules, still_holds
from sudoku.model.cell_sets import cell_set
from sudoku.model.digits import bit
from sudoku.model.errors import OutOfBudgetError
from sudoku.model.position import Position
from sudoku.model.step import Step
from sudoku.ports import Technique

_SINGLES = ("full-house", "hidden-single", "rule-single", "naked-single")
_PLAIN_PATTERNS = 4.0
"""Up to this rating, a classic pattern rests on nothing but its own cells and houses."""
_SLOW_TO_FIND = 5.5


class _Taken(NamedTuple):
    step: Step
    before: Position


def tidy_steps(reasoner: Reasoner, position: Position, steps: Iterator[Step]) -> Iterator[Step]:
    """The steps from the position. A solve that the logic finishes loses its needless ones."""
    if position.rules.houses_only:
        yield from steps
        return
    solve, position = [], position.copy()
    try:
        for step in steps:
            solve.append(_Taken(step, position.copy()))
            position.apply(step)
    except OutOfBudgetError:
        yield from (each.step for each in solve)
        raise
    try:
        for shorter in _shorter_solves(solve, reasoner.techniques) if position.solved else ():
            solve = shorter
    except OutOfBudgetError:
        pass  # The solve is whole, only longer than it need be.
    yield from (each.step for each in solve)


def _shorter_solves(
    solve: list[_Taken], techniques: Mapping[str, Technique]
) -> Iterator[list[_Taken]]:
    """Each shorter solve as it is found, so that a timeout loses none of the gain."""
    index = 0
    while index < len(solve):
        step, before = solve[index]
        before.check_time()
        rest = None if step.placements else _replayed(solve[index + 1 :], before, techniques)
        if rest is None:
            index += 1
        else:
            yield (solve := solve[:index] + rest)


def _replayed(
    solve: list[_Taken], start: Position, techniques: Mapping[str, Technique]
) -> list[_Taken] | None:
    """The solve from a position with other candidates; None if it would miss a digit."""
    position, replayed = start.copy(), list[_Taken]()
    for index, taken in enumerate(solve):
        if position.masks == taken.before.masks:
            return replayed + solve[index:]
        step = _again(taken, position, techniques)
        if set(step.placements if step else ()) != set(taken.step.placements):
            return None
        if step and (step.placements or step.eliminations):
            replayed.append(_Taken(step, position.copy()))
            position.apply(step)
    return replayed


def _again(taken: _Taken, position: Position, techniques: Mapping[str, Technique]) -> Step | None:
    """What the step does in the position, if it is there at all."""
    step, technique = taken.step, techniques[taken.step.technique]
    if isinstance(technique, ChainThroughRules):
        left = tuple(c for c in step.eliminations if position.masks[c.cell] & bit(c.digit))
        return (
            replace(step, eliminations=left) if still_holds(step, taken.before, position) else None
        )
    if step.chains or step.rating > _SLOW_TO_FIND:
        return None
    pairs = enumerate(zip(position.masks, taken.before.masks, strict=True))
    differing = cell_set(cell for cell, (now, then) in pairs if now != then)
    is_plain = step.constraints or step.rating <= _PLAIN_PATTERNS
    if is_plain and not step.locked and not differing & _cells_near(step):
        return step
    if step.technique in _SINGLES:
        singles = (techniques[name].find(position) for name in _SINGLES if name in techniques)
        return next(
            (s for found in singles for s in found if s.placements == step.placements), None
        )
    done = {*step.placements, *step.eliminations}
    if again := getattr(technique, "find_again", None):
        alike = again(step, position)
    else:
        alike = (s for s in technique.find(position) if _pattern(s) == _pattern(step))
    return max(alike, key=lambda s: len(done & {*s.placements, *s.eliminations}), default=None)


def _pattern(step: Step) -> object:
    return step.houses, step.cover, step.digits, step.placements


def _cells_near(step: Step) -> int:
    houses = (cell for house in step.houses + step.cover for cell in house.cells)
    changed = (cell for cell, _ in step.placements + step.eliminations)
    return cell_set([*step.cells, *houses, *changed, *(c for cells in step.groups for c in cells)])
