"""The operations of the Python API."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sudoku.api.results import (
    Counted,
    Deduction,
    Explanation,
    Lines,
    NewPuzzle,
    Rated,
    Solved,
    SolvedBatch,
)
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

if TYPE_CHECKING:
    from dependency_injector.containers import DynamicContainer

    from sudoku.services import explaining, generating, solving

Source = str | bytes | os.PathLike[str] | Sequence[Sequence[int | None]]
"""Whatever the command line takes as INPUT, a file's contents, or rows of numbers."""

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
        source: Source,
        *,
        size: int | None = None,
        box: tuple[int, int] | None = None,
        variants: Iterable[str] = (),
        symbols: str | None = None,
        input_format: str | None = None,
    ) -> Puzzle:
        """The one puzzle in a file, text, link or picture. Doubts come as warnings."""
        return self._record(source, _options(size, box, variants, symbols, input_format)).puzzle

    def read_all(
        self,
        source: Source,
        *,
        size: int | None = None,
        box: tuple[int, int] | None = None,
        variants: Iterable[str] = (),
        symbols: str | None = None,
        input_format: str | None = None,
    ) -> Iterator[Puzzle]:
        """Each puzzle in the source, streamed. `InputError` at the first damaged one."""
        from sudoku.services.inputs import records_in

        options = _options(size, box, variants, symbols, input_format)
        items = self.container.inputs().read([_readable(source)], options)
        return (_warned(record).puzzle for record in records_in(iter(items)))

    def solve(self, puzzle: Puzzle | Source, *, first: bool = False) -> Solved:
        """Solve a puzzle and, unless `first`, prove whether the solution is the only one."""
        record, outcome, status, _ = answer = self._answer(puzzle, 1 if first else 2)
        solution = line_of(answer.solution, record.symbols) if answer.solution else None
        return Solved(record.puzzle, status, solution, outcome.algorithm, outcome.guesses)

    def solve_batch(
        self,
        puzzles: Lines,
        *,
        first: bool = False,
        box: tuple[int, int] | None = None,
        variants: Iterable[str] = (),
    ) -> SolvedBatch[Lines]:
        """Solve bytes of lines, a list of strings, or an integer array such as (n, 81)."""
        from sudoku.api.batches import gathered, items_of

        items, restore = items_of(puzzles, self.container.inputs(), _options(None, box, variants))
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

    def generate(self, *, seed: str | int | None = None, **request: Any) -> NewPuzzle:
        """The seed's first puzzle. It takes the keywords of `generate_many`."""
        (made,) = self.generate_many(1, seed=seed, **request)
        return made

    def generate_many(
        self,
        count: int,
        *,
        seed: str | int | None = None,
        difficulty: str | None = None,
        rating: tuple[float, float] | None = None,
        technique: str | None = None,
        clues: int | tuple[int, int] | None = None,
        symmetry: str = "none",
        pattern: str | None = None,
        size: int | None = None,
        box: tuple[int, int] | None = None,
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
            pattern=pattern,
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
            return Record(source, Place("the puzzle"))
        return _warned(
            self.container.inputs().read_one(_readable(source), options or ReadOptions())
        )

    def _game(self, puzzle: Puzzle | Source, progress: Puzzle | Source | None) -> Record:
        from sudoku.services.progress import with_progress

        played = None if progress is None else self._record(progress)
        return with_progress(self._record(puzzle), played)

    def _answer(self, puzzle: Puzzle | Source, limit: int) -> "solving.Answer":
        answers: Iterator[solving.Answer]
        answers = self.container.solving().solve([self._record(puzzle)], limit)
        return next(answers)


def _options(
    size: int | None,
    box: tuple[int, int] | None,
    variants: Iterable[str],
    symbols: str | None = None,
    input_format: str | None = None,
) -> ReadOptions:
    names = (variants,) if isinstance(variants, str) else tuple(variants)
    return ReadOptions(size, box and (box[0], box[1]), names, symbols, input_format)


def _readable(source: Source) -> str | bytes | os.PathLike[str]:
    if isinstance(source, str | bytes | os.PathLike):
        return source
    import json

    try:
        return json.dumps(source, default=lambda array: array.tolist()).encode()
    except AttributeError:
        raise InputError(f"a {type(source).__name__} cannot be read as a puzzle") from None


def _warned(record: Record) -> Record:
    for note in record.notes:
        warnings.warn(f"{record.place}: {note}", stacklevel=4)
    return record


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
