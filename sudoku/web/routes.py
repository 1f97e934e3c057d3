"""The table of routes. The checks on a request and the OpenAPI description both derive from it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from sudoku.api.toolkit import Toolkit
from sudoku.web import books, limits, operations
from sudoku.web.keywords import Keyword, keywords_of
from sudoku.web.limits import Queue

PREFIX = "/api/v1"

Function = Callable[..., Any]


class Route:
    """A function of a `Toolkit` and keywords. It also takes those of the method that it `wraps`."""

    def __init__(
        self,
        function: Function,
        queue: Queue = Queue.SEARCHES,
        wraps: Function | None = None,
        most_bytes: int = limits.BODY_BYTES,
        seconds: float = limits.SEARCH_SECONDS,
    ) -> None:
        self.function = function
        self.queue = queue
        self.most_bytes = most_bytes
        self.seconds = seconds
        self._wraps = wraps

    @cached_property
    def keywords(self) -> dict[str, Keyword]:
        return (keywords_of(self._wraps) if self._wraps else {}) | keywords_of(self.function)

    @property
    def method(self) -> str:
        """GET for a list of what there is, which needs no puzzle."""
        needs_nothing = not any(each.required for each in self.keywords.values())
        return "GET" if self.queue is Queue.LOOKUPS and needs_nothing else "POST"


ROUTES = {
    "solve": Route(Toolkit.solve),
    "count": Route(Toolkit.count),
    "rate": Route(Toolkit.rate),
    "check": Route(Toolkit.check),
    "canonical": Route(Toolkit.canonical),
    "hint": Route(operations.hint, Queue.HINTS, wraps=Toolkit.hint),
    "explain": Route(operations.explain, wraps=Toolkit.explain),
    "generate": Route(operations.generate, wraps=Toolkit.generate_many),
    "convert": Route(Toolkit.convert),
    "draw": Route(Toolkit.draw),
    "read": Route(operations.read, most_bytes=limits.UPLOAD_BYTES),
    "scan": Route(Toolkit.scan, most_bytes=limits.UPLOAD_BYTES),
    "book": Route(books.book, most_bytes=limits.UPLOAD_BYTES, seconds=limits.BOOK_SECONDS),
    "lesson": Route(operations.lesson),
    "lessons": Route(operations.lessons, Queue.LOOKUPS),
    "choices": Route(operations.choices, Queue.LOOKUPS),
    "board": Route(operations.board, Queue.LOOKUPS),
    "algorithms": Route(Toolkit.algorithms, Queue.LOOKUPS),
    "rules": Route(Toolkit.rules, Queue.LOOKUPS),
}
