"""Explaining many puzzles, on any number of cores."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from sudoku.model.records import Invalid, Item, one_by_one
from sudoku.ports import Runner
from sudoku.services.explaining import ExplainingService, Explanation
from sudoku.services.pacing import Pace

Shown = TypeVar("Shown")


class TracingService:
    def __init__(self, explaining: ExplainingService, runner: Runner) -> None:
        self._explaining = explaining
        self._runner = runner

    def explain_all(
        self, items: Iterable[Item], show: Callable[[Explanation | Invalid], Shown]
    ) -> Iterator[Shown]:
        """What `show` makes of each explanation, in order.

        It runs in the worker, as an explanation's positions are slow to send back.
        """
        pace, work = Pace(), partial(_explained, self._explaining, show)
        for shown in pace.map(self._runner, work, pace.chunks(items)):
            yield from shown


def _explained(
    explaining: ExplainingService, show: Callable[[Explanation | Invalid], Shown], item: Item
) -> list[Shown]:
    if isinstance(item, Invalid):
        return [show(item)]
    return [show(explaining.explain(record.as_game())) for record in one_by_one(item)]
