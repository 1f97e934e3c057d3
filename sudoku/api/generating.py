"""The methods of `Toolkit` that make puzzles."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sudoku import bootstrap
from sudoku.api.results import NewPuzzle
from sudoku.api.sources import Excluded, FilePath, Source, exclusions_of, warn
from sudoku.model.digits import line_of
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.request import USUAL_SYMMETRY
from sudoku.services.spellings import Box, Clues, Ratings
from sudoku.storage.inputs import FileInput, Input

if TYPE_CHECKING:
    from sudoku.api.toolkit import Toolkit
    from sudoku.model.request import Order
    from sudoku.services.generating import GeneratingService


def generate(
    self: Toolkit,
    draft: Puzzle | Source | None = None,
    *,
    seed: str | int | None = None,
    grade: str | None = None,
    difficulty: str | None = None,
    rating: Ratings | None = None,
    technique: str | None = None,
    clues: Clues | None = None,
    symmetry: str = USUAL_SYMMETRY,
    pattern: FilePath | bytes | None = None,
    size: int | None = None,
    box: Box | None = None,
    variants: Iterable[str] = (),
    cage_size: Clues | None = None,
    rate: bool = False,
    algorithm: str | None = None,
    timeout: float | None = None,
) -> NewPuzzle:
    """The seed's first puzzle. `pattern` is a drawing, or the file that holds one.

    With a `grade`, the `symmetry` is rotational unless it is given.
    A `draft` is a puzzle in the making, which gets a few givens that leave it one solution.
    """
    keywords = {name: value for name, value in locals().items() if name != "self"}
    (made,) = self.generate_many(1, **keywords)
    return made


def generate_many(
    self: Toolkit,
    count: int,
    *,
    quotas: Mapping[str, int] | Iterable[str] = (),
    exclude: Excluded = (),
    draft: Puzzle | Source | None = None,
    distinct: bool = False,
    seed: str | int | None = None,
    grade: str | None = None,
    difficulty: str | None = None,
    rating: Ratings | None = None,
    technique: str | None = None,
    clues: Clues | None = None,
    symmetry: str = USUAL_SYMMETRY,
    pattern: FilePath | bytes | None = None,
    size: int | None = None,
    box: Box | None = None,
    variants: Iterable[str] = (),
    cage_size: Clues | None = None,
    rate: bool = False,
    algorithm: str | None = None,
    timeout: float | None = None,
) -> Iterator[NewPuzzle]:
    """The seed's puzzles, streamed. They are those that the command line gives.

    Any `quotas` must add up to `count`.
    """
    keywords = {name: value for name, value in locals().items() if name not in ("self", "timeout")}
    del keywords["draft"]
    if draft is not None:
        from sudoku.api.drafts import finished_drafts

        return finished_drafts(self, draft, timeout=timeout, **keywords)
    keywords["count"] = None if quotas else count
    generating, order = _order(self, **keywords)
    if order.count != count:
        raise InputError(f"the quotas add up to {order.count:,}, but count is {count:,}")
    return _new_puzzles(generating, order, timeout)


def generate_data_set(
    self: Toolkit,
    output: FilePath,
    count: int | None = None,
    *,
    format: str | None = None,
    resume: bool = False,
    timeout: float | None = None,
    **keywords: Any,
) -> str:
    """Write the puzzles of `generate_many` to a file, and return their seed.

    A run that was stopped leaves its work beside the file, and `resume` carries it on.
    """
    from sudoku.services.converting import format_of
    from sudoku.services.datasets import DATA_SET_FORMATS

    generating, order = _order(self, count, **keywords)
    path, data_sets = Path(output), self._container.data_sets(generating=generating)
    with data_sets.open(order, path, format or format_of(path, DATA_SET_FORMATS)) as data_set:
        if not resume or data_set.resume(seed_was_given=keywords.get("seed") is not None):
            data_set.fill(timeout, lambda count: None, lambda message: warn([message]))
        return data_set.order.seed


def _order(
    toolkit: Toolkit,
    count: int | None,
    exclude: Excluded = (),
    algorithm: str | None = None,
    pattern: FilePath | bytes | None = None,
    **wishes: Any,
) -> tuple[GeneratingService, Order]:
    container = toolkit._container
    if algorithm is None:
        generating = container.generating()
    else:
        generator = bootstrap.choice(container, "generator", algorithm, "algorithm")
        generating = container.generating(generator=generator())
    order = generating.order(count, pattern=_drawing(pattern) if pattern else None, **wishes)
    return generating, replace(
        order, excluded=exclusions_of(container, exclude, order.read_options)
    )


def _drawing(pattern: FilePath | bytes) -> str:
    from sudoku.services.requests import pattern_in

    if isinstance(pattern, bytes):
        return pattern_in(Input(pattern))
    is_text = isinstance(pattern, str) and not os.path.isfile(pattern)  # noqa: PTH113 (never raises)
    return str(pattern) if is_text else pattern_in(FileInput(pattern))


def _new_puzzles(
    generating: GeneratingService, order: Order, timeout: float | None
) -> Iterator[NewPuzzle]:
    from sudoku.views.puzzles import GeneratedView

    run = generating.algorithm, order.seed
    # Not a generator function, so that an impossible request fails before the first is asked for.
    return (
        NewPuzzle(
            puzzle,
            line_of(solution),
            *run,
            single.indexes[0],
            rating.value if rating and not single.is_unrated else None,
            rating.difficulty if rating and not single.is_unrated else None,
            single.grade,
        )._shown_by(GeneratedView(single, *run))
        for batch in generating.batches(order, timeout)
        for single, (puzzle, solution, rating) in zip(
            batch.one_by_one(), batch.generated(), strict=True
        )
    )
