"""Worker processes. A search runs in one of its own, so that it can be stopped at any moment."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from multiprocessing.connection import Connection
from time import monotonic
from typing import Any

from sudoku.web.limits import QUEUE_SECONDS, Capacity, Queue
from sudoku.web.refusals import RefusalError
from sudoku.web.work import Job, Reply, answer

_POLL_SECONDS = 0.02
"""How often to check that the client is still there."""
_CLIENT_CLOSED = 499

IsAbandoned = Callable[[], bool]


class Pool:
    """Starts workers as they are needed, and keeps those that finish for the next request."""

    def __init__(self) -> None:
        self._context: Any = multiprocessing.get_context("spawn")
        if "forkserver" in multiprocessing.get_all_start_methods():
            self._context = multiprocessing.get_context("forkserver")
            self._context.set_forkserver_preload(["sudoku.web.preload"])
        os.environ["PYTHONSAFEPATH"] = "1"  # A sudoku.py in the user's folder is not ours.
        self._turns = {queue: _Turns(queue.value) for queue in Queue}
        self._idle = [_Worker(self._context)]

    def replies(
        self, job: Job, queue: Queue, seconds: float, is_abandoned: IsAbandoned
    ) -> Generator[Reply, None, None]:
        """Any reports of progress, and then the reply. Unless that comes, the worker is killed."""
        with self._turns[queue].taken(is_abandoned):
            worker, finished = self._worker(), False
            try:
                worker.pipe.send(job)
                deadline = monotonic() + seconds
                while not finished:
                    _check_wanted(is_abandoned)
                    if monotonic() > deadline:
                        cause = f"the server's limit of {seconds:g} s for one request ran out"
                        raise RefusalError(HTTPStatus.UNPROCESSABLE_ENTITY, "gave_up", cause)
                    if worker.pipe.poll(_POLL_SECONDS):
                        reply: Reply = worker.pipe.recv()
                        finished = reply.status is not None
                        if not finished:
                            yield reply
            except (EOFError, OSError):
                cause = "the search stopped unexpectedly; it may have run out of memory"
                raise RefusalError(HTTPStatus.INTERNAL_SERVER_ERROR, "failed", cause) from None
            finally:
                if finished:
                    self._idle.append(worker)
                else:
                    worker.kill()
        yield reply

    def close(self) -> None:
        while self._idle:
            self._idle.pop().kill()

    def _worker(self) -> "_Worker":
        with suppress(IndexError):
            while (worker := self._idle.pop()).pipe.poll():  # Only a dead one's pipe has news.
                worker.kill()
            return worker
        return _Worker(self._context)


class _Turns:
    """Lets so many requests work and so many wait, and refuses the rest at once."""

    def __init__(self, capacity: Capacity) -> None:
        self._admitted = threading.Semaphore(capacity.working + capacity.waiting)
        self._working = threading.Semaphore(capacity.working)

    @contextmanager
    def taken(self, is_abandoned: IsAbandoned) -> Iterator[None]:
        cause = "the server is busy; try again in a moment"
        busy = RefusalError(HTTPStatus.SERVICE_UNAVAILABLE, "busy", cause)
        if not self._admitted.acquire(blocking=False):
            raise busy
        try:
            deadline = monotonic() + QUEUE_SECONDS
            while not self._working.acquire(timeout=10 * _POLL_SECONDS):
                _check_wanted(is_abandoned)
                if monotonic() > deadline:
                    raise busy
            try:
                yield
            finally:
                self._working.release()
        finally:
            self._admitted.release()


def _check_wanted(is_abandoned: IsAbandoned) -> None:
    if is_abandoned():
        raise RefusalError(_CLIENT_CLOSED, "abandoned", "the client closed the connection")


class _Worker:
    def __init__(self, context: Any) -> None:
        self.pipe: Connection
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=[theirs], daemon=True)
        self._process.start()
        theirs.close()

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to act on.
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(answer(pipe.recv(), pipe.send))


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
