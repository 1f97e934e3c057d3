"""Keeping results in order while several tasks run at once."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeVar

from sudoku.ports import Result, Task

_Awaited = TypeVar("_Awaited", covariant=True)

# Enough that the other workers stay busy behind one slow task, and few enough for flat memory.
TASKS_PER_WORKER = 8


class Pending(Protocol[_Awaited]):
    def done(self) -> bool: ...

    def result(self) -> _Awaited: ...


def in_order(
    submit: Callable[[Task], Pending[Result]], tasks: Iterable[Task], workers: Callable[[], int]
) -> Iterator[Result]:
    """Submit tasks a bounded distance ahead, and yield their results in the tasks' order."""
    pending: deque[Pending[Result]] = deque()
    try:
        for task in tasks:
            pending.append(submit(task))
            while pending and (len(pending) > TASKS_PER_WORKER * workers() or pending[0].done()):
                finished, pending = pending, deque()  # A failed task ends the run where it stands.
                yield finished.popleft().result()
                pending = finished
    except Exception:
        # Reading a later task failed. A serial run would have answered the earlier ones first.
        yield from (each.result() for each in pending)
        raise
    while pending:
        yield pending.popleft().result()
