"""Work on this machine: in line, in threads or in processes."""

import os
from collections.abc import Callable, Iterable, Iterator

from sudoku.ports import Result, Runner, Task


class LocalRunner(Runner):
    """This machine's cores: threads for compiled work, and processes for Python."""

    def __init__(self, jobs: int = 1) -> None:
        self._jobs = jobs or core_count()

    def map(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], releases_gil: bool = False
    ) -> Iterator[Result]:
        if self._jobs == 1:
            return map(work, tasks)
        from sudoku.runners import pools

        return (pools.in_threads if releases_gil else pools.in_processes)(work, tasks, self._jobs)


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
