"""Puzzles themselves: as drawn, as generated, and as read from a picture."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from sudoku.drawing.scene import Scene
from sudoku.model.digits import Grid
from sudoku.model.messages import Message, Option, joined
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Record
from sudoku.model.request import GeneratedBatch
from sudoku.views.view import DRAWN_FORMATS, Fields, Style, View

if TYPE_CHECKING:
    from sudoku.services.rating import Assessed


class PictureView(View):
    """A puzzle with its rules, as text, as a picture, or as a page to play it on."""

    def __init__(
        self,
        scene: Scene,
        solve: Callable[[], Grid],
        font: Path | None = None,
        width: int | None = None,
        transparent: bool = False,
        outlines: bool = False,
    ) -> None:
        """Only the page needs the solution, and so calls `solve`."""
        self._scene = scene
        self._solve = solve
        self._look = font, width, transparent, outlines

    def grid(self, style: Style) -> str:
        from sudoku.drawing.terminal import shows_all_of

        lines = [style.grid(self._scene), *self._wording()]
        if not shows_all_of(self._scene.puzzle.rules):
            lines.append(Message("To see where these lie, give ", Option("output", "puzzle.svg")))
        return joined("\n", lines)

    def data(self, format: str, style: Style) -> bytes | None:
        return self.picture(format) if format in DRAWN_FORMATS else None

    def picture(self, format: str) -> bytes:
        if format == "html":
            from sudoku.views.player import player_page

            return player_page(self._scene, self._solve())
        from sudoku.drawing.pictures import picture

        return picture(self._scene, format, *self._look)

    def _wording(self) -> list[str]:
        from sudoku.drawing.wording import further_rules

        return list(further_rules(self._scene.puzzle.rules))


class GeneratedView(PictureView):
    """A batch of one puzzle. If no grade was asked for, it may have been `assessed` since."""

    def __init__(
        self, batch: GeneratedBatch, algorithm: str, seed: str, assessed: "Assessed | None" = None
    ) -> None:
        puzzle, solution, _ = next(batch.generated())
        super().__init__(Scene(puzzle), lambda: solution)
        self._made = batch
        self._run = {"algorithm": algorithm, "seed": seed}
        self._assessed = assessed

    def fields(self) -> Fields:
        from sudoku.formats.datasets import json_rows

        fields: Fields = json.loads(json_rows(self._made, self._run))
        return fields

    def grid(self, style: Style) -> str:
        return joined("\n", [super().grid(style), self._grade()])

    def _wording(self) -> list[str]:
        from sudoku.drawing.wording import basic_rule

        return [basic_rule(self._scene.puzzle.rules, self._scene.symbols), *super()._wording()]

    def _grade(self) -> str:
        made, assessed = self._made, self._assessed
        grade, rating = made.grade, made.rating
        if assessed and assessed.is_exact:
            grade, rating = grade or assessed.grade, rating or assessed.assessment.rating
        if made.is_unrated:
            return "Not rated: our logic cannot finish this variant."
        if rating is None:
            return "Not graded: it is too hard or too large to rate in a moment."
        band = f", {rating.difficulty}" if made.rating and not made.grade else ""
        rated = f"Rated {rating.value:.1f}{band}."
        return f"Grade: {grade}. {rated}" if grade else rated


def svg_of(puzzle: Puzzle) -> str:
    from sudoku.drawing.pictures import picture

    return picture(Scene(puzzle), "svg").decode()


def as_read(record: Record, style: Style) -> str:
    """What was read from a picture, with the doubtful cells marked."""
    game = record.as_game()
    return style.grid(Scene(game.puzzle, game.entries, game.marks, doubtful=game.doubtful or ()))
