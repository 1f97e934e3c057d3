"""Reading a collection in a literal one element at a time, so that it may be of any length."""

import re
from collections.abc import Generator, Iterator, Sequence
from typing import Any, NamedTuple

from sudoku.formats.core import limits
from sudoku.formats.core.related_grids import is_answer_key
from sudoku.formats.core.rule_names import may_state_rules
from sudoku.formats.core.signatures import Object
from sudoku.formats.data.literals import Literal, Member
from sudoku.model.rules import SIZES

_MOST_KEYS = 100
_COLLECTIONS = re.compile(r"(?i)puzzles|sudokus|games|grids|boards|items|records|results|data")


class Element(NamedTuple):
    line: int
    value: Any
    rule_fields: dict[str, Any]
    """The keys about rules in the objects that enclose it."""
    has_key: bool = False
    is_beside_collection: bool = False
    """Whether it only stands beside a collection, and so need not be a puzzle."""
    fault: str | None = None


class ElementStream:
    def __init__(self, literal: Literal, signatures: Sequence[Object]) -> None:
        """An object with one of the `signatures` is kept whole for its own reader."""
        self._signatures = signatures
        self._literal = literal
        self._count = 0
        self.late_rules: dict[str, Any] = {}
        """Rules that were stated only after the puzzles that they are for."""

    def __iter__(self) -> Iterator[Element]:
        literal = self._literal
        line = literal.line
        whole = yield from self._streamed(literal.next_token(), {}, is_collection=True)
        if whole not in ([], {}):
            yield Element(line, whole, {}, fault=literal.take_fault())
        literal.close()

    def _streamed(
        self, opener: str, outer: dict[str, Any] | None, is_collection: bool
    ) -> Generator[Element, None, Any]:
        """Yield the puzzles of the collections in a value, or return the value if it has none.

        `outer` has the enclosing objects' rule keys. It is None among solutions, which are skipped.
        """
        literal, before = self._literal, self._count
        if opener not in ("[", "{", "("):
            return literal.value(opener)
        rule_fields, held, is_listing = dict(outer or {}), list[Member](), False
        has_signature = False
        for key, token in literal.members(opener):
            line, count = literal.line, self._count
            if not has_signature and token in "[{" and (has_signature := self._has_signature(held)):
                literal.start_record(limits.SAVED_GAMES_BYTES)
            if has_signature or (key is None and token != "{"):
                value = literal.value(token)
            else:
                inner = None if outer is None or is_answer_key(key or "") else rule_fields
                is_named = token == "[" and bool(_COLLECTIONS.fullmatch(key or ""))
                value = yield from self._streamed(token, inner, is_named)
            if self._count > count:
                is_listing = is_listing or key is None
                continue
            if key is not None and may_state_rules(key):
                (self.late_rules if count > before else rule_fields)[key.lower()] = value
            held.append(Member(line, key, value))
            is_first = is_collection and key is None and len(held) == 1
            is_long = literal.is_nearly_full() and len(held) > SIZES[-1]
            if is_listing or ((is_first or is_long) and _is_whole_puzzle(value)):
                is_listing = True
                yield from self._flushed(held, None if outer is None else rule_fields, True)
        if self._count == before:
            return literal.gathered(opener, held)
        yield from self._flushed(held, None if outer is None else rule_fields, False)
        return []

    def _has_signature(self, held: list[Member]) -> bool:
        if not held or held[0].key is None or len(held) > _MOST_KEYS:
            return False
        fields = {str(member.key): member.value for member in held}
        return any(kind.test(fields) for kind in self._signatures)

    def _flushed(
        self, held: list[Member], rule_fields: dict[str, Any] | None, is_listing: bool
    ) -> Iterator[Element]:
        for line, key, value in held:
            if rule_fields is not None and not is_answer_key(key or ""):
                fault = self._literal.take_fault()
                yield Element(line, value, rule_fields, key is not None, not is_listing, fault)
        held.clear()
        self._count += 1
        self._literal.start_record()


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
