"""Puzzles themselves: as drawn, as generated, and as read from a picture."""

import json
from pathlib import Path

from sudoku.drawing.scene import Scene
from sudoku.model.messages import joined
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Record
from sudoku.model.request import GeneratedBatch
from sudoku.views.view import Fields, Style, View


class PictureView(View):
    def __init__(
        self,
        scene: Scene,
        font: Path | None = None,
        width: int | None = None,
        transparent: bool = False,
        outlines: bool = False,
    ) -> None:
        self._scene = scene
        self._look = font, width, transparent, outlines

    def grid(self, style: Style) -> str:
        return joined("\n", [style.grid(self._scene), style.rules(self._scene.puzzle.rules)])

    def data(self, format: str, style: Style) -> bytes | None:
        return None if format == "grid" else self.picture(format)

    def picture(self, format: str) -> bytes:
        from sudoku.drawing.pictures import picture

        return picture(self._scene, format, *self._look)


class GeneratedView(View):
    """A batch of one puzzle."""

    def __init__(self, batch: GeneratedBatch, algorithm: str, seed: str) -> None:
        self._made = batch
        self._run = {"algorithm": algorithm, "seed": seed}

    def fields(self) -> Fields:
        from sudoku.formats.datasets import json_rows

        fields: Fields = json.loads(json_rows(self._made, self._run))
        return fields

    def grid(self, style: Style) -> str:
        puzzle, _, rating = next(self._made.generated())
        rated = rating and f"Rated {rating.value:.1f}, {rating.difficulty}."
        if self._made.is_unrated:
            rated = "Not rated: our logic cannot finish this variant."
        elif rating and (grade := self._made.grade):
            rated = f"Grade: {grade}. Rated {rating.value:.1f}."
        lines = [style.grid(Scene(puzzle)), style.rules(puzzle.rules), rated]
        return joined("\n", filter(None, lines))


def svg_of(puzzle: Puzzle) -> str:
    return PictureView(Scene(puzzle)).picture("svg").decode()


def as_read(record: Record, style: Style) -> str:
    """What was read from a picture, with the doubtful cells marked."""
    game = record.as_game()
    return style.grid(Scene(game.puzzle, game.entries, game.marks, doubtful=game.doubtful or ()))
