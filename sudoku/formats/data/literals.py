"""JSON, and the lists and arrays of Python, C and their kin. Nothing is evaluated.

A list of puzzles is read one element at a time, so it may be of any length.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from sudoku.formats.core import limits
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
_COLLECTIONS = re.compile(r"(?i)puzzles|sudokus|games|grids|boards|items|records|results|data")


class Literal:
    """The tokens of one literal, which starts in `text` and goes on in the source."""

    def __init__(self, text: str, source: Source) -> None:
        self._source = source
        self._text = text
        self._at = 0
        self._room = limits.RECORD_BYTES
        self._open: list[str] = []
        self._ahead: str | None = None

    def values(self) -> Iterator[tuple[int, Any]]:
        """The literal, or each element if it is a list of puzzles, with its line number."""
        yield from self._streamed(self._next())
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

    def _streamed(self, opener: str) -> Iterator[tuple[int, Any]]:
        line = self._source.number
        if opener not in _CLOSERS:
            yield line, _scalar(opener)
            return
        items: list[Any] = []
        fields: dict[str, Any] = {}
        listing = False
        for key, token in self._members(opener):
            if key is not None and token == "[" and _COLLECTIONS.fullmatch(key):
                listing = True
                yield from self._streamed(token)
                continue
            start, value = self._source.number, self._value(token)
            if key is not None:
                fields[key] = value
            elif not items and (listing or _is_whole_puzzle(value)):
                listing, self._room = True, limits.RECORD_BYTES
                yield start, value
            else:
                items.append(value)
        if not listing and (fields or items):
            yield line, fields or items

    def _value(self, token: str) -> Any:
        if token not in _CLOSERS:
            return _scalar(token)
        members = [(key, self._value(first)) for key, first in self._members(token)]
        fields = {key: value for key, value in members if key is not None}
        return fields if fields or (token == "{" and not members) else [each for _, each in members]

    def _members(self, opener: str) -> Iterator[tuple[str | None, str]]:
        """The key, if any, and the first token of each member; the caller takes the rest."""
        self._open.append(opener)
        if len(self._open) > limits.NESTING:
            raise limits.too_deep()
        keyed = False
        while (token := self._next()) != _CLOSERS[opener]:
            key = None
            if token not in _CLOSERS and token not in "]})" and self._peek() == ":":
                self._next()
                key, token, keyed = str(_scalar(token)), self._next(), True
            elif keyed:
                raise InputError(
                    f"a key is missing before {token[:30]}, or a closing {_CLOSERS[opener]}"
                )
            if token in ("]", "}", ")", ":"):
                raise InputError(
                    f"there is a {token} where {_CLOSERS[opener]} or a value should be"
                )
            if token.isidentifier() and token not in _WORDS and self._peek() in _CLOSERS:
                token = self._next()  # A type or a function, as in array([1, 2]).
            yield key, token
        self._open.pop()

    def _peek(self) -> str:
        if self._ahead is None:
            self._ahead = self._next()
        return self._ahead

    def _next(self) -> str:
        if self._ahead is not None:
            token, self._ahead = self._ahead, None
            return token
        while True:
            match = _TOKEN.match(self._text, self._at)
            assert match
            if match[1] and not (self._source.cut and match.end() == len(self._text)):
                break
            self._go_on(unread=self._text[self._at :] if self._source.cut else "")
        self._spend(match.end() - self._at)
        self._at = match.end()
        return match[1]

    def _go_on(self, unread: str) -> None:
        if len(unread) >= self._room:
            raise limits.too_long()
        line = self._source.next_line()
        if line is None:
            closer = _CLOSERS[self._open[-1]] if self._open else "bracket"
            self._text, self._at = "", 0
            raise InputError(f"the text ends before the closing {closer}")
        self._text, self._at = unread + line, 0

    def _spend(self, characters: int) -> None:
        self._room -= characters
        if self._room < 0:
            raise limits.too_long()


def _is_whole_puzzle(value: Any) -> bool:
    """Whether the first element of a list is a puzzle, and not a row or a cell of one."""
    if isinstance(value, dict):
        return not {"value", "given", "digit"}.intersection(value) or any(
            isinstance(each, list) and len(each) > 3 for each in map(value.get, ("value", "given"))
        )
    if isinstance(value, str):
        return len("".join(value.split())) > 25
    if not isinstance(value, list) or not value:
        return False
    rows = [each for each in value if isinstance(each, list | str) and len(each) == len(value)]
    return len(value) > 25 or (len(value) >= 4 and len(rows) >= len(value) - 1)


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
    return _WORDS.get(token, token)
