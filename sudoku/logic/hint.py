"""The steps that a player needs next, and how to point at one without giving it away."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from sudoku.logic.available import changes, lowest_rating
from sudoku.logic.prerequisites import only_needed
from sudoku.logic.reasoner import Explained, Reasoner
from sudoku.logic.techniques.words import Words
from sudoku.model.errors import OutOfBudgetError
from sudoku.model.position import Position
from sudoku.model.rules import House, Rules
from sudoku.model.step import Step

_MOST_PLACES = 3
_HARDEST_SINGLE = 2.3


def next_steps(reasoner: Reasoner, start: Position, pencilled: Collection[int]) -> list[Step]:
    """The way to the next thing that the player can write down; empty if there is none.

    That is a digit, or a pencil mark to rub out of one of the `pencilled` cells. Before it come
    the eliminations that it rests on, and no others. If neither is in reach, any step will do.
    """
    steps = []
    try:
        for step in reasoner.steps(start.copy()):
            steps.append(step)
            if step.placements or any(cell in pencilled for cell, _ in step.eliminations):
                return only_needed(reasoner.techniques, start, steps)
    except OutOfBudgetError:
        if not steps:
            raise
    return steps[:1]


def steps_to_cell(reasoner: Reasoner, start: Position, cell: int, pencilled: bool) -> list[Step]:
    """The way to the cell's digit, or if it is `pencilled`, to any change in it; else empty."""
    position, steps = start.copy(), list[Step]()
    for easiest in reasoner.steps(position):
        # The easiest step may be elsewhere, though one of the same kind would answer at once.
        for step in easiest, *_equally_easy(reasoner, position, easiest, cell):
            if changes(step, cell) if pencilled else cell in dict(step.placements):
                return only_needed(reasoner.techniques, start, [*steps, step])
        steps.append(easiest)
    return []


def _equally_easy(
    reasoner: Reasoner, position: Position, easiest: Step, cell: int
) -> Iterator[Step]:
    """The singles that change the cell, or where there is none, the steps of the same pattern."""
    for technique in reasoner.techniques.values():
        is_same = technique.name == easiest.technique and not easiest.chains
        if is_same or 0 < lowest_rating(technique) <= _HARDEST_SINGLE:
            yield from (step for step in technique.find(position) if changes(step, cell))


class Pointer(NamedTuple):
    """As much of a step as a level tells, and the cells to highlight."""

    text: str
    cells: tuple[int, ...]


def point_at(explained: Explained, level: int) -> Pointer:
    """Level 1 says where to look, 2 names the technique and its cells, and 3 gives it all."""
    step, title, position = explained.step, explained.title, explained.position
    rules, cells, say = position.rules, _pattern_cells(step), Words(position, "")
    if level == 3:
        return Pointer(f"{title}. {explained.text}", cells)
    if level == 2:
        return Pointer(f"{title}: look at {say.cells(cells)}.", cells)
    if step.constraints and not step.houses and len(cells) > 1:
        return Pointer(f"Look at {step.constraints[0].label(rules)}.", cells)
    houses = _houses_to_name(step, cells, rules)
    area = tuple(sorted({cell for house in houses for cell in house.cells}))
    return Pointer(f"Look at {say.houses(houses)}.", area)


def nudge(steps: Sequence[Explained]) -> Pointer:
    """Level 1 for steps that lead to one goal: where to start, and how far it is."""
    pointer, last = point_at(steps[0], 1), steps[-1]
    if not steps[1:]:
        return pointer
    goal = "a digit" if last.step.placements else "a pencil mark to rub out"
    box = _box_around((last.step.placements or last.step.eliminations)[0].cell, last.position.rules)
    way = f"for the first of {len(steps)} steps to {goal} in {box.name}"
    return pointer._replace(text=f"{pointer.text.removesuffix('.')}, {way}.")


def _pattern_cells(step: Step) -> tuple[int, ...]:
    return tuple(sorted({*step.cells, *(cell for cell, _ in step.placements)}))


def _box_around(cell: int, rules: Rules) -> House:
    return next(house for house in rules.houses if cell in house.cells)


def _houses_to_name(step: Step, cells: tuple[int, ...], rules: Rules) -> list[House]:
    """The step's houses; else the boxes that it lies in; else the box that it changes."""
    if step.houses and not step.chains and len(set(step.houses)) <= _MOST_PLACES + 1:
        return list(dict.fromkeys(step.houses))
    boxes = sorted({_box_around(cell, rules) for cell in cells}, key=rules.houses.index)
    if 0 < len(boxes) <= _MOST_PLACES:
        return boxes
    return [_box_around((step.placements or step.eliminations)[0].cell, rules)]
