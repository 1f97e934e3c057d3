"""JSON, and the lists and arrays of Python, C and similar languages. Nothing is evaluated."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sudoku.formats.core import limits
from sudoku.formats.core.repeated_keys import repeated_key
from sudoku.formats.core.source import Source, plain
from sudoku.model.errors import InputError

_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_TOKEN = re.compile(
    r"""(?: [\s,;] | //.* | \#.* | /\*.*?\*/ )*+
    ( [\[\]{}():] | "(?:[^"\\]|\\.)*+"? | '(?:[^'\\]|\\.)*+'? | “[^”]*+”? | ‘[^’]*+’?
      | [^\s,;\[\]{}():"']+ )?""",
    re.VERBOSE,
)
_WORDS = {"null": None, "None": None, "nil": None, "NULL": None, "true": True, "false": False}


class Numeral(str):
    """A number that is kept as text, since it may be a puzzle or one of its cells."""


def as_parsed(value: Any) -> Any:
    """The value as a JSON parser would give it."""
    if isinstance(value, dict):
        return {key: as_parsed(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(as_parsed, value))
    return json.loads(value) if isinstance(value, Numeral) and len(value) < 26 else value


class Member(NamedTuple):
    line: int
    key: str | None
    value: Any


class Literal:
    """The tokens of one literal, which starts in `text` and goes on in the source."""

    def __init__(self, text: str, source: Source) -> None:
        self._source = source
        self._text = text
        self._at = 0
        self._room = limits.RECORD_BYTES
        """The characters that the current record may still take."""
        self._open: list[str] = []
        self._ahead: str | None = None
        self._fault: str | None = None

    @property
    def line(self) -> int:
        return self._source.number

    def start_record(self, room: int | None = None) -> None:
        self._room = room or limits.RECORD_BYTES

    def is_nearly_full(self) -> bool:
        return self._room < limits.RECORD_BYTES // 8

    def take_fault(self) -> str | None:
        """What is wrong with the values just read, if reading can go on despite it."""
        fault, self._fault = self._fault, None
        return fault

    def close(self) -> None:
        if rest := self._text[self._at :].lstrip(",; \t"):
            self._source.give_back(rest)

    def abandon(self) -> None:
        """After an error, pass over the rest, up to a line that plainly starts something new."""
        source = self._source
        line: str | None = self._text
        if self._at > 1 or not self._text.startswith("{"):
            source.skip_rest_of_line()
            line = source.next_line()
        while line is not None and not re.match(r"\{|[A-Za-z#]|$", line):
            source.skip_rest_of_line()
            line = source.next_line()
        if line is not None:
            source.give_back(line)

    def value(self, token: str) -> Any:
        if token not in _CLOSERS:
            return _scalar(token)
        members = [Member(self.line, key, self.value(first)) for key, first in self.members(token)]
        return self.gathered(token, members)

    def gathered(self, opener: str, members: list[Member]) -> Any:
        fields: dict[str, Any] = {}
        for line, key, value in members:
            if key in fields:
                self._fault = self._fault or repeated_key(str(key), line)
            elif key is not None:
                fields[key] = value
        is_object = fields or (opener == "{" and not members)
        return fields if is_object else [member.value for member in members]

    def members(self, opener: str) -> Iterator[tuple[str | None, str]]:
        """The key, if any, and the first token of each member; the caller takes the rest."""
        self._open.append(opener)
        if len(self._open) > limits.NESTING:
            raise limits.too_deep()
        keyed = False
        while (token := self.next_token()) != _CLOSERS[opener]:
            key = None
            if token not in _CLOSERS and token not in "]})" and self._peek() == ":":
                self.next_token()
                key, token, keyed = str(_scalar(token)), self.next_token(), True
            elif keyed:
                raise InputError(
                    f"a key is missing before {token[:30]}, or a closing {_CLOSERS[opener]}"
                )
            if token in ("]", "}", ")", ":"):
                raise InputError(
                    f"there is a {token} where {_CLOSERS[opener]} or a value should be"
                )
            if token.isidentifier() and token not in _WORDS and self._peek() in _CLOSERS:
                token = self.next_token()  # A type or a function, as in array([1, 2]).
            yield key, token
        self._open.pop()

    def _peek(self) -> str:
        if self._ahead is None:
            self._ahead = self.next_token()
        return self._ahead

    def next_token(self) -> str:
        if self._ahead is not None:
            token, self._ahead = self._ahead, None
            return token
        while True:
            match = _TOKEN.match(self._text, self._at)
            assert match
            if match[1] and not (self._source.cut and match.end() == len(self._text)):
                break
            self._read_next_line(unread=self._text[self._at :] if self._source.cut else "")
        self._room -= match.end() - self._at
        if self._room < 0:
            raise limits.too_long()
        self._at = match.end()
        return match[1]

    def _read_next_line(self, unread: str) -> None:
        if len(unread) >= self._room:
            raise limits.too_long()
        line = self._source.next_line()
        if line is None:
            closer = _CLOSERS[self._open[-1]] if self._open else "bracket"
            self._text, self._at = "", 0
            raise InputError(f"the text ends before the closing {closer}")
        self._text, self._at = unread + line, 0


def _scalar(token: str) -> Any:
    if token[0] in "\"'“‘":
        if len(token) < 2 or token[-1] not in "\"'”’":
            raise InputError(f"the quotes around {token[:30]} are not closed on their line")
        if "\\" not in token:
            return token[1:-1]
        try:
            return json.loads(token, strict=False)
        except ValueError:
            return token[1:-1].replace("\\n", "\n")
    token = plain(token)
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,11})", token):
        return int(token)
    if re.fullmatch(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?", token):
        return Numeral(token)
    return _WORDS.get(token, token)
