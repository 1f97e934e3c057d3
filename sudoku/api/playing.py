"""The methods of `Toolkit` that help a player: hint, explain and check."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Unpack

from sudoku import bootstrap
from sudoku.api.results import Checked, Deduction, Explanation
from sudoku.api.sources import Reading, Source, game_of, names, with_timeout
from sudoku.model.puzzle import Puzzle

if TYPE_CHECKING:
    from sudoku.api.toolkit import Toolkit
    from sudoku.services.explaining import ExplainingService
    from sudoku.views.explanations import StepsView


def hint(
    self: Toolkit,
    puzzle: Puzzle | Source,
    *,
    progress: Puzzle | Source | None = None,
    level: int | None = None,
    one_step: bool = False,
    all: bool = False,
    cell: str | tuple[int, int] | None = None,
    reveal: bool = False,
    techniques: Iterable[str] = (),
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> Explanation:
    """The easiest next step; without pencil marks, the steps that the next digit needs.

    Level 1 tells where to look, 2 the technique and its cells, and 3 the deduction. `all` lists
    the steps available instead, and `reveal` gives one digit. `cell`, as "r3c4" or (3, 4),
    confines any of these to one cell.
    """
    from sudoku.views.hints import HintView

    game = game_of(self._container, puzzle, progress, reading)
    if isinstance(cell, tuple | list):
        cell = "r" + "c".join(map(str, cell))
    explaining = _explaining(self, techniques, timeout)
    found = explaining.hint(game, level, one_step, all=all, cell=cell, reveal=reveal)
    return _explanation(HintView(found))


def explain(
    self: Toolkit,
    puzzle: Puzzle | Source,
    *,
    progress: Puzzle | Source | None = None,
    techniques: Iterable[str] = (),
    candidates: bool = False,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> Explanation:
    """Every step to the solution, or as far as the techniques go.

    With `candidates`, the steps in `to_dict` have the position before each.
    """
    from sudoku.views.explanations import ExplanationView
    from sudoku.views.traces import TraceView

    game = game_of(self._container, puzzle, progress, reading)
    found = _explaining(self, techniques, timeout).explain(game)
    result = _explanation(ExplanationView(found))
    return result._shown_by(TraceView(found, candidates)) if candidates else result


def check(
    self: Toolkit,
    puzzle: Puzzle | Source,
    *,
    progress: Puzzle | Source | None = None,
    timeout: float | None = None,
    **reading: Unpack[Reading],
) -> Checked:
    """Say whether a puzzle is proper and minimal, and which of a player's entries are wrong."""
    from sudoku.views.checks import CheckView
    from sudoku.views.view import Style

    game = game_of(self._container, puzzle, progress, reading)
    view = CheckView(self._container.checking(**with_timeout(timeout)).check(game))
    told = view.fields() | {"puzzle": game.puzzle, "text": str(view.line(Style()))}
    values = (told[field.name] for field in dataclasses.fields(Checked))
    frozen: list[Any] = [tuple(each) if isinstance(each, list) else each for each in values]
    return Checked(*frozen)._shown_by(view)


def _explaining(
    toolkit: Toolkit, techniques: Iterable[str], timeout: float | None
) -> ExplainingService:
    container = toolkit._container
    if not (chosen := names(techniques)):
        return container.explaining(**with_timeout(timeout))
    bootstrap.check_techniques(container, chosen, "techniques")
    return container.explaining(reasoner=container.reasoner(names=chosen), **with_timeout(timeout))


def _explanation(view: StepsView) -> Explanation:
    found = view.found
    puzzle = found.record.puzzle
    steps = tuple(
        Deduction(
            step.get("technique", ""),
            step.get("rating", 0.0),
            step["text"],
            tuple(step.get("placements", ())),
            tuple(step.get("eliminations", ())),
            tuple(step["cells"]) if "cells" in step else None,
            step.get("evidence"),
            step.get("notation"),
            step.get("title"),
        )
        for step in view.step_fields()
    )
    mistakes = tuple(map(puzzle.rules.coordinates, found.mistakes.cells))
    return Explanation(puzzle, found.status, found.position.solved, steps, mistakes)._shown_by(view)
