"""XML as a stream of events, with no entities expanded and within the limits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.parsers import expat

from sudoku.formats.core import limits
from sudoku.model.errors import InputError


class Event(NamedTuple):
    """An element's start, with `attributes`, or its end, with None and its own `text`."""

    name: str
    attributes: dict[str, str] | None
    text: str
    line: int


def events_in(pieces: Iterable[str]) -> Iterator[Event]:
    """The events of a document. Names lose their prefixes."""
    parser = _Parser()
    for piece in pieces:
        yield from parser.feed(piece)
    yield from parser.feed("", last=True)


class Element(NamedTuple):
    name: str
    attributes: dict[str, str]
    text: str


def elements_in(document: str) -> Iterator[Element]:
    """The elements of a document, each as it ends."""
    opened: list[dict[str, str]] = []
    for name, attributes, text, _ in events_in([document.lstrip()]):
        if attributes is None:
            yield Element(name, opened.pop(), text)
        else:
            opened.append(attributes)


class _Parser:
    def __init__(self) -> None:
        self._events: list[Event] = []
        self._text: list[str] = []
        self._depth = 0
        self._since_event = 0
        self._expat = expat.ParserCreate()
        self._expat.buffer_text = True
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._text.append
        self._expat.EntityDeclHandler = self._refuse_entity
        self._expat.SkippedEntityHandler = self._refuse_entity

    def feed(self, piece: str, last: bool = False) -> Iterator[Event]:
        fault = None
        try:
            self._expat.Parse(piece, last)
        except InputError as error:
            fault = error
        except (expat.ExpatError, ValueError, LookupError) as error:
            fault = InputError(f"the XML is damaged: {error}")
        events, self._events = self._events, []
        yield from events
        if fault:
            raise fault
        self._since_event = 0 if events else self._since_event + len(piece)
        if self._since_event > limits.RECORD_BYTES:
            raise limits.too_long()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > limits.NESTING:
            raise limits.too_deep()
        self._add_event(name, attributes)

    def _end(self, name: str) -> None:
        self._depth -= 1
        self._add_event(name, None)

    def _add_event(self, name: str, attributes: dict[str, str] | None) -> None:
        line = self._expat.CurrentLineNumber
        self._events.append(Event(name.rpartition(":")[2], attributes, "".join(self._text), line))
        self._text.clear()

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise InputError(f"the XML uses the entity '{name[:30]}', and entities are not expanded")
