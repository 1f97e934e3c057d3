"""Generating a seed's sequence of puzzles."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from time import time
from typing import Any, NamedTuple

from sudoku.model.budget import Budget
from sudoku.model.chance import Chance
from sudoku.model.digits import line_of
from sudoku.model.errors import OutOfBudgetError, UnsupportedError
from sudoku.model.feasibility import check_possible
from sudoku.model.request import Generated, Lot, Order, Request
from sudoku.ports import Generator, Rater, Runner
from sudoku.services.pacing import Pace
from sudoku.services.requests import build_request

# Small grids have few distinct puzzles. So many repeats in a row mean that they have run out.
_MOST_REPEATS = 5000


def fresh_seed() -> str:
    return os.urandom(6).hex()


class GeneratingService:
    def __init__(
        self,
        generator: Generator,
        generators: Mapping[str, Callable[[], Generator]],
        layouts: Mapping[str, Callable[..., Generator]],
        rater: Rater,
        runner: Runner,
        patience: float,
    ) -> None:
        self.algorithm = generator.name
        self._generator = generator
        self._generators = generators
        self._layouts = layouts
        self._rater = rater
        self._runner = runner
        self._patience = patience or None

    def request(self, **wishes: Any) -> Request:
        """A request from the keywords of `build_request`. Killer and jigsaw count as variants."""
        return build_request(self._layouts, **wishes)

    def puzzles(
        self, request: Request, seed: str, count: int = 1, distinct: bool = False
    ) -> Iterator[Generated]:
        for lot in self.lots(Order(request, seed, count, distinct)):
            yield from lot.generated()

    def lots(
        self, order: Order, timeout: float | None = None, earlier: Iterable[Lot] = ()
    ) -> Iterator[Lot]:
        """The order's puzzles, after those of the `earlier` lots. An impossible one fails at once.

        `timeout` is for the whole run, and 0 is no limit. Without one, each puzzle has the
        patience of the settings. `OutOfBudgetError` follows the last puzzle that was found.
        """
        maker = _Maker(
            self._generator_for(order.request),
            self._rater if order.rated else None,
            order,
            self._patience if timeout is None else None,
            time() + timeout if timeout else None,
        )
        return self._lots(maker, _Tally(order, earlier))

    def _generator_for(self, request: Request) -> Generator:
        if request.technique is not None:
            self._rater.rating_range(request.technique)  # Refuses an unknown name.
        if not request.layouts:  # A layout checks the rules that it has drawn.
            check_possible(request)
        if not self._generator.supports(request):
            able = [name for name, build in self._generators.items() if build().supports(request)]
            what = "a --pattern" if request.pattern is not None else "this request"
            advice = f"use --algorithm {' or '.join(able)}" if able else "no other can either"
            raise UnsupportedError(f"the {self.algorithm} generator cannot honour {what}; {advice}")
        generator = self._generator
        for name in reversed(request.layouts):
            generator = self._layouts[name](inner=generator)
        return generator

    def _lots(self, maker: "_Maker", tally: "_Tally") -> Iterator[Lot]:
        pace = Pace()
        # Each round asks for just the puzzles that are missing; duplicates bring another round.
        while tally.missing:
            indexes = range(tally.next_index, tally.next_index + tally.missing)
            for lots, failure in pace.map(self._runner, maker.lots, pace.ranges(indexes)):
                for lot in lots:
                    if (kept := tally.accept(lot)).indexes:
                        yield kept
                    if tally.repeats >= _MOST_REPEATS:
                        failure = f"the last {tally.repeats:,} were all repeats of those"
                        break
                if failure:
                    wanted = maker.order.count
                    raise OutOfBudgetError(
                        f"found {wanted - tally.missing:,} of {wanted:,} puzzles: {failure}"
                    )


class _Tally:
    """How far a run has come, and which puzzles it has had."""

    def __init__(self, order: Order, earlier: Iterable[Lot]) -> None:
        self.missing = max(order.count, 0)
        self.next_index = 0
        self.repeats = 0
        self._is_new: Callable[[int], bool] | None = None
        if order.distinct:
            from sudoku.services.distinct import Seen

            self._is_new = Seen().add
        for lot in earlier:
            self.accept(lot)

    def accept(self, lot: Lot) -> Lot:
        """The lot without its duplicates."""
        self.next_index = lot.indexes[-1] + 1
        if is_new := self._is_new:
            places = [place for place, mark in enumerate(lot.fingerprints) if is_new(mark)]
            self.repeats = 0 if places else self.repeats + len(lot.indexes)
            lot = lot.keeping(places)
        self.missing -= len(lot.indexes)
        return lot


class _Maker(NamedTuple):
    """The part of the work that a runner may send to another process."""

    generator: Generator
    rater: Rater | None
    order: Order
    patience: float | None
    deadline: float | None
    """By the calendar clock, the only one that the machines of a cluster share."""

    def lots(self, indexes: range) -> tuple[list[Lot], str | None]:
        """The lots that were made, and why the rest were not."""
        lots = []
        try:
            for lot in self._unrated(indexes):
                for each in self._rated(lot):
                    lots.append(self._fingerprinted(each))
        except OutOfBudgetError as error:
            return lots, str(error)
        return lots, None

    def _budget(self) -> Budget:
        if self.deadline is None:
            return Budget(self.patience)
        if (left := self.deadline - time()) <= 0:
            raise OutOfBudgetError("the time ran out")
        return Budget(left)

    def _unrated(self, indexes: range) -> Iterator[Lot]:
        request, seed = self.order.request, self.order.seed
        self._budget()
        if lines := self.generator.generate_batch(request, seed, indexes):
            yield Lot(request.rules, indexes, *lines)
            return
        for index in indexes:
            made = self.generator.generate(request, Chance.for_puzzle(seed, index), self._budget())
            puzzle, solution = f"{made.puzzle}\n", f"{line_of(made.solution)}\n"
            yield Lot(made.puzzle.rules, [index], puzzle.encode(), solution.encode(), made.rating)

    def _rated(self, lot: Lot) -> Iterator[Lot]:
        if self.rater is None or lot.rating is not None:
            yield lot
            return
        lines = zip(lot.puzzles.splitlines(True), lot.solutions.splitlines(True), strict=True)
        for index, made, pair in zip(lot.indexes, lot.generated(), lines, strict=True):
            yield Lot(lot.rules, [index], *pair, self.rater.rate(made.puzzle, None, self._budget()))

    def _fingerprinted(self, lot: Lot) -> Lot:
        if not self.order.distinct:
            return lot
        from sudoku.services.distinct import fingerprints

        return lot._replace(fingerprints=fingerprints(lot.rules, lot.puzzles))
