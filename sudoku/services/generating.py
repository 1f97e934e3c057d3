"""Generating a seed's sequence of puzzles."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from time import time
from typing import Any, NamedTuple

from sudoku.model.budget import Budget
from sudoku.model.chance import Chance, fresh_seed
from sudoku.model.digits import line_of
from sudoku.model.errors import InputError, OutOfBudgetError, UnsupportedError
from sudoku.model.feasibility import check_drawable, check_possible
from sudoku.model.grades import Grade
from sudoku.model.messages import Message, Option, joined
from sudoku.model.request import GeneratedBatch, Order, Request, draws_clues
from sudoku.ports import Generator, Rater, Runner, Solver, rater_method
from sudoku.services.checked_generator import CheckedGenerator
from sudoku.services.pacing import Pace
from sudoku.services.requests import build_request, quotas_of

# Small grids have few distinct puzzles. So many repeats in a row mean that they have run out.
_MOST_REPEATS = 5000


def _seed_of_its_own(seed: str, request: Request, algorithm: str) -> str:
    """The seed with the whole request, so that one day's gentle puzzle gives no other away."""
    rules = request.rules
    parts = [
        *(seed, algorithm, request.grade, rules.size, rules.box, request.symmetry),
        *([rule.name for rule in rules.constraints], request.layouts),
        *(request.clues, request.rating and [float(end) for end in request.rating]),
        *(request.technique, request.pattern and sorted(request.pattern)),
        request.cage_size,
    ]
    return json.dumps(parts)


class GeneratingService:
    def __init__(
        self,
        generator: Generator,
        generators: Mapping[str, Callable[[], Generator]],
        layouts: Mapping[str, Callable[..., Generator]],
        steered: Callable[..., Generator],
        drawn: Callable[..., Generator],
        solver: Solver,
        rater: Rater,
        first_scale_rater: Rater,
        runner: Runner,
        patience: float,
    ) -> None:
        self.algorithm = generator.name
        self._generator = generator
        self._generators = generators
        self._layouts = layouts
        self._steered = steered
        self._drawn = drawn
        self._solver = solver
        self._rater = rater
        self._first_scale_rater = first_scale_rater
        self._runner = runner
        self._patience = patience or None

    def request(self, **wishes: Any) -> Request:
        """A request from the keywords of `build_request`. Layouts count as variants."""
        return build_request(self._layouts, **wishes)

    def order(
        self,
        count: int | None,
        seed: str | int | None = None,
        distinct: bool = False,
        rate: bool = False,
        quotas: Mapping[str, int] | Iterable[str] = (),
        **wishes: Any,
    ) -> Order:
        """A whole run. Without a seed, it gets a fresh one."""
        seed = fresh_seed() if seed is None else str(seed)
        if shares := quotas_of(quotas):
            if count is not None or wishes.get("grade"):
                rival = Option("grade" if count is None else "count")
                raise InputError("give ", Option("quotas"), " or ", rival, ", not both")
            count, wishes["grade"] = sum(dict(shares).values()), shares[0][0]
        count = 1 if count is None else count
        return Order(self.request(**wishes), seed, count, distinct, rate, shares)

    def batches(
        self, order: Order, timeout: float | None = None, earlier: Iterable[GeneratedBatch] = ()
    ) -> Iterator[GeneratedBatch]:
        """The order's puzzles, after the `earlier` ones. An impossible order fails at once.

        `timeout` is for the whole run, and 0 is no limit. Without one, each puzzle has the
        patience of the settings. `OutOfBudgetError` follows the last puzzle that was found.
        """
        limits = (
            self._patience if timeout is None else None,
            timeout or None,
            time() + timeout if timeout else None,
        )
        makers = [
            _Maker(self._generator_for(part.request), self._rater, part, *limits)
            for part in order.parts
        ]
        tally = _Tally(order, earlier)
        return chain.from_iterable(self._batches(maker, tally) for maker in makers)

    def _generator_for(self, request: Request) -> Generator:
        rater = self._rater if request.grade or draws_clues(request) else self._first_scale_rater
        if request.technique is not None:
            rater.rating_range(request.technique)  # Refuses an unknown name.
        if draws_clues(request) or request.cage_size:
            check_drawable(request)
            return self._drawn(jigsaw=self._layouts["jigsaw"](inner=self._generator))
        if not request.layouts:  # A layout checks the rules that it has drawn.
            check_possible(request)
        if not self._generator.supports(request):
            raise self._refusal(request)
        generator = self._steered(inner=self._generator) if request.grade else self._generator
        generator = CheckedGenerator(generator, self._solver, rater)
        for name in reversed(request.layouts):
            generator = self._layouts[name](inner=generator)
        return generator

    def _refusal(self, request: Request) -> UnsupportedError:
        able = [name for name, build in self._generators.items() if build().supports(request)]
        what = "this request" if request.pattern is None else "a pattern"
        others = joined(" or ", (Option("generator.algorithm", name) for name in able))
        advice = Message("use ", others) if able else "no other can either"
        return UnsupportedError(f"the {self.algorithm} generator cannot honour {what}; ", advice)

    def _batches(self, maker: "_Maker", state: "_Tally") -> Iterator[GeneratedBatch]:
        pace, grade = Pace(), maker.order.request.grade
        # Each round asks for just the puzzles that are missing; duplicates bring another round.
        while (missing := maker.order.count - state.found[grade]) > 0:
            indexes = range(state.next_index[grade], state.next_index[grade] + missing)
            for batches, failure in pace.map(self._runner, maker.batches, pace.ranges(indexes)):
                for batch in batches:
                    if (kept := state.accept(batch)).indexes:
                        yield kept
                    if state.repeats >= _MOST_REPEATS:
                        failure = f"the last {state.repeats:,} were all repeats of those"
                        failure += ", or excluded" * bool(state.order.excluded)
                        break
                if failure:
                    raise OutOfBudgetError(
                        f"found {state.found.total():,} of {state.order.count:,} puzzles: ", failure
                    )


class _Tally:
    """How far a run has come, and which puzzles it has had."""

    def __init__(self, order: Order, earlier: Iterable[GeneratedBatch]) -> None:
        self.order = order
        self.found = Counter[Grade | None]()
        self.next_index = Counter[Grade | None]()
        self.repeats = 0
        self._is_new: Callable[[int], bool] | None = None
        if order.distinct:
            from sudoku.services.distinct import Seen

            self._is_new = Seen().add
        for batch in earlier:
            self._counted(batch, self._new(batch))

    def accept(self, batch: GeneratedBatch) -> GeneratedBatch:
        """The batch without its duplicates and without what is excluded."""
        kept = batch
        if excluded := self.order.excluded:
            allowed = excluded.allows(batch.rules, batch.puzzles, batch.solutions)
            kept = batch.keeping([place for place, is_allowed in enumerate(allowed) if is_allowed])
        return self._counted(batch, self._new(kept))

    def _new(self, batch: GeneratedBatch) -> GeneratedBatch:
        if not (is_new := self._is_new):
            return batch
        return batch.keeping([at for at, mark in enumerate(batch.fingerprints) if is_new(mark)])

    def _counted(self, batch: GeneratedBatch, kept: GeneratedBatch) -> GeneratedBatch:
        self.next_index[batch.grade] = batch.indexes[-1] + 1
        self.found[batch.grade] += len(kept.indexes)
        self.repeats = 0 if kept.indexes else self.repeats + len(batch.indexes)
        return kept


class _Maker(NamedTuple):
    """The part of the work that a runner may send to another process."""

    generator: Generator
    rater: Rater
    order: Order
    patience: float | None
    timeout: float | None
    deadline: float | None
    """By the calendar clock, the only one that the machines of a cluster share."""

    def batches(self, indexes: range) -> tuple[list[GeneratedBatch], str | None]:
        """The batches that were made, and why the rest were not."""
        batches = []
        try:
            for batch in self._made(indexes):
                for each in self._rated(batch):
                    batches.append(self._fingerprinted(each))
        except OutOfBudgetError as error:
            return batches, Message(error, self._allowance())
        return batches, None

    def _allowance(self) -> str:
        if self.timeout:
            return f" ({self.timeout:g} s allowed)"
        return f" ({self.patience:g} s allowed for each)" if self.patience else ""

    def _budget(self) -> Budget:
        if self.deadline is None:
            return Budget(self.patience)
        if (left := self.deadline - time()) <= 0:
            raise OutOfBudgetError("the time ran out")
        return Budget(left)

    def _made(self, indexes: range) -> Iterator[GeneratedBatch]:
        request, seed = self.order.request, self.order.seed
        if request.grade or draws_clues(request):
            seed = _seed_of_its_own(seed, request, self.generator.name)
        self._budget()
        if lines := self.generator.generate_batch(request, seed, indexes):
            yield GeneratedBatch(request.rules, indexes, *lines, grade=request.grade)
            return
        for index in indexes:
            made = self.generator.generate(request, Chance.for_puzzle(seed, index), self._budget())
            line, solution = f"{made.puzzle}\n".encode(), f"{line_of(made.solution)}\n".encode()
            yield GeneratedBatch(
                made.puzzle.rules, [index], line, solution, made.rating, grade=request.grade
            )

    def _rated(self, batch: GeneratedBatch) -> Iterator[GeneratedBatch]:
        if batch.is_unrated:
            yield self._rated_again(batch)
            return
        if not self.order.rated or batch.rating is not None:
            yield batch
            return
        ratings = rater_method(self.rater, "rate_batch")(batch.rules, batch.puzzles, self._budget())
        for single, rating in zip(batch.one_by_one(), ratings, strict=True):
            if rating is None:
                rating = self.rater.rate(next(single.generated()).puzzle, None, self._budget())
            yield single._replace(rating=rating)

    def _rated_again(self, single: GeneratedBatch) -> GeneratedBatch:
        """The first scale, which steered the generator, lacks most techniques for variants."""
        puzzle = next(single.generated()).puzzle
        try:
            return single._replace(rating=self.rater.rate(puzzle, None, self._budget()))
        except OutOfBudgetError:
            return single  # The puzzle meets its request, so it is kept, unrated.

    def _fingerprinted(self, batch: GeneratedBatch) -> GeneratedBatch:
        if not self.order.distinct:
            return batch
        from sudoku.services.distinct import fingerprints

        return batch._replace(fingerprints=fingerprints(batch.rules, batch.puzzles))
