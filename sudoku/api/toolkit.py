"""The operations of the Python API."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from sudoku.api.results import (
    Counted,
    Deduction,
    Explanation,
    NewPuzzle,
    Rated,
    Solved,
    SolvedBatch,
)
from sudoku.api.sources import Source, drawing, read_options, readable, restated, warned
from sudoku.model.digits import line_of
from sudoku.model.errors import (
    InputError,
    MultipleSolutionsError,
    NoSolutionError,
    OutOfBudgetError,
)
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, ReadOptions, Record
from sudoku.model.request import Order
from sudoku.model.results import Status
from sudoku.services.spellings import Box, Clues, Ratings

if TYPE_CHECKING:
    from dependency_injector.containers import DynamicContainer

    from sudoku.services import explaining, generating, solving

_NOT_RATED = {
    Status.NONE: (NoSolutionError, "the puzzle has no solution, so it has no rating"),
    Status.MULTIPLE: (MultipleSolutionsError, "the puzzle has several solutions, so no rating"),
    Status.UNKNOWN: (OutOfBudgetError, "the time ran out; raise the setting logic.timeout"),
}


class Toolkit:
    """The operations, with settings and a container of their own.

    `settings` has the keys of config.yaml, nested or dotted, and wins over the file `config`.
    No file is found by looking. Override a provider of `container` to swap an implementation.
    """

    def __init__(
        self,
        settings: Mapping[str, Any] | None = None,
        *,
        config: str | os.PathLike[str] | None = None,
    ) -> None:
        from sudoku import bootstrap

        chosen = bootstrap.default_settings()
        if config is not None:
            chosen = chosen.with_file(Path(config))
        self.container: DynamicContainer = bootstrap.wire(
            chosen.with_values(settings or {}, "the settings")
        )

    def read(
        self,
        source: Puzzle | Source,
        *,
        size: int | None = None,
        box: Box | None = None,
        variants: Iterable[str] = (),
        symbols: str | None = None,
        input_format: str | None = None,
    ) -> Puzzle:
        """The one puzzle in a file, text, link or picture. Doubts come as warnings."""
        return self._record(source, read_options(size, box, variants, symbols, input_format)).puzzle

    def read_all(
        self,
        source: Source,
        *,
        size: int | None = None,
        box: Box | None = None,
        variants: Iterable[str] = (),
        symbols: str | None = None,
        input_format: str | None = None,
    ) -> Iterator[Puzzle]:
        """Each puzzle in the source, streamed. `InputError` at the first damaged one."""
        from sudoku.services.inputs import records_in

        options = read_options(size, box, variants, symbols, input_format)
        items = self.container.inputs().read([readable(source)], options)
        return (warned(record).puzzle for record in records_in(iter(items)))

    def solve(self, puzzle: Puzzle | Source, *, first: bool = False) -> Solved:
        """Solve a puzzle and, unless `first`, prove whether the solution is the only one."""
        record, outcome, status, _ = answer = self._answer(puzzle, 1 if first else 2)
        solution = line_of(answer.solution, record.symbols) if answer.solution else None
        return Solved(record.puzzle, status, solution, outcome.algorithm, outcome.guesses)

    def solve_batch(
        self,
        puzzles: Any,
        *,
        first: bool = False,
        box: Box | None = None,
        variants: Iterable[str] = (),
    ) -> SolvedBatch[Any]:
        """Solve bytes of lines, a list of strings or of Puzzles, or an integer array (n, 81)."""
        from sudoku.api.batches import gathered, items_of

        items, restore = items_of(
            puzzles, self.container.inputs(), read_options(None, box, variants)
        )
        service: solving.SolvingService = self.container.solving()
        return gathered(service.solve(items, 1 if first else 2, in_bulk=True), restore)

    def count(self, puzzle: Puzzle | Source, *, limit: int | None = None) -> Counted:
        """Count solutions up to `limit`: by default solver.count_limit, and 0 for no limit."""
        if limit is None:
            limit = self.container.config()["solver"]["count_limit"]
        if limit < 0:
            raise InputError(f"the limit must be 0 or more, not {limit}")
        record, outcome, _, _ = self._answer(puzzle, limit)
        return Counted(record.puzzle, outcome.found, outcome.exhausted)

    def generate(
        self,
        *,
        seed: str | int | None = None,
        difficulty: str | None = None,
        rating: Ratings | None = None,
        technique: str | None = None,
        clues: Clues | None = None,
        symmetry: str = "none",
        pattern: str | os.PathLike[str] | None = None,
        size: int | None = None,
        box: Box | None = None,
        variants: Iterable[str] = (),
        timeout: float | None = None,
    ) -> NewPuzzle:
        """The seed's first puzzle. `pattern` is a drawing, or the file that holds one."""
        keywords = {name: value for name, value in locals().items() if name != "self"}
        (made,) = self.generate_many(1, **keywords)
        return made

    def generate_many(
        self,
        count: int,
        *,
        seed: str | int | None = None,
        difficulty: str | None = None,
        rating: Ratings | None = None,
        technique: str | None = None,
        clues: Clues | None = None,
        symmetry: str = "none",
        pattern: str | os.PathLike[str] | None = None,
        size: int | None = None,
        box: Box | None = None,
        variants: Iterable[str] = (),
        distinct: bool = False,
        timeout: float | None = None,
    ) -> Iterator[NewPuzzle]:
        """The puzzles that `sudoku-di generate` gives for the same options, streamed."""
        from sudoku.services.generating import fresh_seed

        service: generating.GeneratingService = self.container.generating()
        request = service.request(
            size=size,
            box=box,
            variants=variants,
            symmetry=symmetry,
            clues=clues,
            difficulty=difficulty,
            rating=rating,
            technique=technique,
            pattern=None if pattern is None else drawing(pattern),
        )
        order = Order(request, fresh_seed() if seed is None else str(seed), count, distinct)
        return (
            NewPuzzle(
                made.puzzle,
                line_of(made.solution),
                service.algorithm,
                order.seed,
                index,
                made.rating.value if made.rating else None,
                made.rating.difficulty if made.rating else None,
            )
            for lot in service.lots(order, timeout)
            for index, made in zip(lot.indexes, lot.generated(), strict=True)
        )

    def rate(self, puzzle: Puzzle | Source) -> Rated:
        """Rate a puzzle; an error unless it has exactly one solution."""
        given = self._record(puzzle).puzzle
        status, rating, effort = self.container.rating().grade(given)
        if rating is None:
            error, message = _NOT_RATED[status]
            raise error(message)
        return Rated(given, rating.value, rating.difficulty, rating.hardest, effort, rating.solved)

    def hint(
        self, puzzle: Puzzle | Source, *, progress: Puzzle | Source | None = None
    ) -> Explanation:
        """The easiest next step; without pencil marks, the steps that the next digit needs."""
        return _explanation(self.container.explaining().hint(self._game(puzzle, progress)))

    def explain(
        self, puzzle: Puzzle | Source, *, progress: Puzzle | Source | None = None
    ) -> Explanation:
        """Every step to the solution, or as far as the techniques go."""
        return _explanation(self.container.explaining().explain(self._game(puzzle, progress)))

    def draw(
        self,
        puzzle: Puzzle | Source,
        output: str | os.PathLike[str] | None = None,
        *,
        format: str | None = None,
        solution: bool = False,
        candidates: bool = False,
    ) -> bytes:
        """A picture as svg, png or pdf: `format`, else the extension of `output`, else svg."""
        from sudoku.drawing.pictures import picture
        from sudoku.services.files import replacing

        scene = self.container.drawing().scene(self._record(puzzle), solution, candidates)
        data = picture(scene, format or (Path(output).suffix[1:].lower() if output else "svg"))
        if output:
            with replacing(Path(output)) as file:
                file.write(data)
        return data

    def _record(self, source: Puzzle | Source, options: ReadOptions | None = None) -> Record:
        if isinstance(source, Puzzle):
            return Record(restated(source, options) if options else source, Place("the puzzle"))
        return warned(self.container.inputs().read_one(readable(source), options or ReadOptions()))

    def _game(self, puzzle: Puzzle | Source, progress: Puzzle | Source | None) -> Record:
        from sudoku.services.progress import with_progress

        played = None if progress is None else self._record(progress)
        return with_progress(self._record(puzzle), played)

    def _answer(self, puzzle: Puzzle | Source, limit: int) -> "solving.Answer":
        (answer,) = self.container.solving().solve([self._record(puzzle)], limit)
        return cast("solving.Answer", answer)


def _explanation(found: "explaining.Explanation") -> Explanation:
    puzzle = found.record.puzzle
    at = puzzle.rules.coordinates
    steps = tuple(
        Deduction(
            each.step.technique,
            each.step.rating,
            each.text,
            tuple((*at(cell), digit) for cell, digit in each.step.placements),
            tuple((*at(cell), digit) for cell, digit in each.step.eliminations),
        )
        for each in found.steps
    )
    mistakes = tuple(map(at, found.mistakes.cells))
    return Explanation(puzzle, found.status, found.position.solved, steps, mistakes)


def _as_svg(puzzle: Puzzle) -> str:
    from sudoku.drawing.pictures import picture
    from sudoku.drawing.scene import Scene

    return picture(Scene(puzzle), "svg").decode()


# Notebooks show whatever has this method. It is added here because the model knows no drawing.
setattr(Puzzle, "_repr_svg_", _as_svg)  # noqa: B010
