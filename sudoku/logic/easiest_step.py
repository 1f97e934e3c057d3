"""Choosing the next step among the techniques. Hints and ratings both choose this way."""

from collections.abc import Sequence

from sudoku.logic.techniques.base import RatedTechnique
from sudoku.model.digits import bit
from sudoku.model.position import Position
from sudoku.model.step import Step
from sudoku.ports import Technique


def easiest_step(techniques: Sequence[Technique], position: Position) -> Step | None:
    """The step of the first technique that has one, or an easier one from its comparison group."""
    best: Step | None = None
    group = None
    for technique in techniques:
        rated = technique if isinstance(technique, RatedTechnique) else None
        if best is not None:
            if group is None or rated is None or rated.comparison_group != group:
                break
            if rated.ratings[0] > best.rating:
                continue
        step = next((each for each in technique.find(position) if _is_new(each, position)), None)
        if step is not None and (best is None or _cost(step) < _cost(best)):
            best, group = step, rated.comparison_group if rated else None
    return best


def _is_new(step: Step, position: Position) -> bool:
    """A user's technique may offer a step that changes nothing, which would be taken for ever."""
    return any(not position.digits[cell] for cell, _ in step.placements) or any(
        position.masks[cell] & bit(digit) for cell, digit in step.eliminations
    )


def _cost(step: Step) -> tuple[float, int]:
    claims = {link.conclusion for chain in step.chains for link in chain.links}
    return step.rating, len(claims | {chain.assumption for chain in step.chains})
