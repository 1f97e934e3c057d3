"""A draft with the givens that finish it."""

from collections.abc import Iterator

from sudoku.drawing.scene import Scene
from sudoku.model.digits import line_of
from sudoku.services.drafts import Finished
from sudoku.views.puzzles import PictureView
from sudoku.views.view import DRAWN_FORMATS, Fields, Style, counted, puzzle_fields

ALGORITHM = "draft"


class FinishedView(PictureView):
    def __init__(self, finished: Finished) -> None:
        record = finished.record
        scene = Scene(record.puzzle, symbols=record.symbols, title=record.title)
        super().__init__(scene, lambda: finished.solution)
        self._finished = finished

    def fields(self) -> Fields:
        record, solution, added, seed, number, rating, grade, _ = self._finished
        puzzle = record.puzzle
        fields = puzzle_fields(record) | {
            "solution": line_of(solution, record.symbols),
            "algorithm": ALGORITHM,
            "seed": seed,
            "index": number,
            "clues": puzzle.clue_count,
            "added": [(*puzzle.rules.coordinates(cell), solution[cell]) for cell in added],
        }
        if rating is None:
            return fields
        return fields | {"rating": rating.value, "difficulty": rating.difficulty, "grade": grade}

    def grid(self, style: Style) -> str:
        marked = self._scene._replace(highlighted=self._finished.added)
        return PictureView(marked, self._solve).grid(style)

    def data(self, format: str, style: Style) -> bytes | None:
        from sudoku.formats.writing import write

        if format in ("grid", "jsonl", *DRAWN_FORMATS):
            return super().data(format, style)
        return b"".join(write([self._finished.record], format))

    def remarks(self, format: str) -> Iterator[str]:
        record, solution, added, seed, _, rating, grade, note = self._finished
        name, symbols = record.puzzle.rules.cell_name, record.symbols
        givens = ", ".join(f"{name(cell)}={symbols[solution[cell] - 1]}" for cell in added)
        if added:
            yield f"Added {counted(len(added), 'given')}, with the seed {seed}: {givens}."
        else:
            yield "The draft needs no further given."
        if rating:
            yield f"Grade: {grade}. Rated {rating.value:.1f}."
        if note:
            yield note
