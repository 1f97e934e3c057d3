"""Limits on work, so that nothing hangs."""

from contextvars import ContextVar
from time import monotonic
from typing import NamedTuple, Self

from sudoku.model.errors import OutOfBudgetError


class Budget(NamedTuple):
    """Seconds and search nodes for one piece of work; None is no limit.

    Only the node limit is the same on every machine, so only it may shape a seeded result.
    """

    seconds: float | None = None
    nodes: int | None = None

    def start(self) -> "Meter":
        return Meter(self)


UNLIMITED = Budget()


class Meter:
    """A budget being spent. Inside `with meter:`, the function `check_time` checks it too."""

    def __init__(self, budget: Budget) -> None:
        self.spent = 0
        self._budget = budget
        self._deadline = None if budget.seconds is None else monotonic() + budget.seconds

    def __enter__(self) -> Self:
        _active.set((*_active.get(), self))
        return self

    def __exit__(self, *error: object) -> None:
        _active.set(_active.get()[:-1])

    def spend(self, nodes: int = 1) -> None:
        """Count work, and raise `OutOfBudgetError` once either limit is passed."""
        self.spent += nodes
        if self._budget.nodes is not None and self.spent > self._budget.nodes:
            raise OutOfBudgetError(f"the search passed {self._budget.nodes} nodes")
        if self._deadline is not None and monotonic() > self._deadline:
            # No figure is named: these seconds may be only what was left of the user's.
            raise OutOfBudgetError("the time ran out")

    def remaining(self, nodes: int | None = None) -> Budget:
        """The time that is left, as a budget for a part of the work with its own node limit."""
        seconds = None if self._deadline is None else max(0.0, self._deadline - monotonic())
        return Budget(seconds, nodes)


_active: ContextVar[tuple[Meter, ...]] = ContextVar("active", default=())


def check_time() -> None:
    """For work that is set off by a cached property, and so cannot be handed a meter."""
    for meter in _active.get():
        meter.spend(0)
