"""The rows of a data set, however it is stored: a puzzle in one column, and more in the others."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sudoku.formats.core.cells import Context
from sudoku.formats.core.mark_keys import is_marks_key, with_marks_from
from sudoku.formats.core.records import with_title
from sudoku.formats.core.related_grids import (
    is_answer_key,
    is_grid_key,
    puzzle_among,
    resembles_a_puzzle,
)
from sudoku.formats.core.rule_keys import stored_rules_key, with_rule_notes, with_rules_from
from sudoku.formats.core.rule_names import (
    is_rule_key,
    is_unknown_key,
    may_state_rules,
    rules_named_by,
    says_nothing,
)
from sudoku.formats.core.source import plain
from sudoku.formats.data.other_columns import with_columns
from sudoku.model.errors import InputError
from sudoku.model.records import Invalid, Record

PUZZLE_NAMES = (
    *("puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "problem", "mission"),
    *("link", "sudoku", "board", "grid"),
)
"""What a puzzle's column or key may be called, the likeliest first."""

_SHORTEST_PUZZLE = 16
_ROWS_WATCHED = 1000


class Table:
    def __init__(self, header: Sequence[str], context: Context) -> None:
        self.header = header
        self.names = [name.strip().lower() for name in header]
        self.cell_columns = _cell_columns(self.names)
        self.named_columns = [self.names.index(n) for n in PUZZLE_NAMES if n in self.names]
        self.column = (self.cell_columns or self.named_columns or [0])[0]
        """Where the puzzle is."""
        self.has_rules = any(map(is_rule_key, self.names))
        self.has_details = bool(self.cell_columns) or any(map(is_detail, self.names))
        """Whether the rows hold more about each puzzle than its cells."""
        self._empty_so_far = set(filter(is_unknown_key, self.names))
        """The columns that have been empty so far, and could yet turn out to name rules."""
        self._rows_read = 0
        self._context = context

    @property
    def needs_full_reader(self) -> bool:
        """Whether the next rows must be read in full, and not by the fast path."""
        return self.has_details or (bool(self._empty_so_far) and self._rows_read < _ROWS_WATCHED)

    def columns_with_puzzles(self, values: Sequence[Any], line: int) -> list[int]:
        """Where a row has puzzles, whole or damaged, with the likeliest first."""
        found = [
            column
            for column, (name, value) in enumerate(zip(self.names, values, strict=False))
            if not (is_answer_key(name) or is_rule_key(name) or stored_rules_key({name: value}))
            and any(map(_is_unsolved, self._puzzles_in(value, line, self._context)))
        ]
        return [*(c for c in self.named_columns if c in found), *found][: len(found)]

    def read(self, values: Sequence[Any], line: int) -> list[Record | Invalid]:
        """The puzzle of a row."""
        puzzle = _as_text(values[self.column]) if self.column < len(values) else ""
        if self.cell_columns:
            cells = (values[at] for at in self.cell_columns if at < len(values))
            puzzle = ",".join(str(cell or 0) for cell in cells)
        try:
            row = self._row(values)
            items = self._game(puzzle, row, line)
        except InputError as error:
            return [self._context.invalid(line, error, puzzle)]
        own = self.cell_columns or [self.column]
        others = (
            pair for at, pair in enumerate(zip(self.header, values, strict=False)) if at not in own
        )
        items = [with_title(item, row.get("title")) for item in items]
        return with_columns(items, others, self._context)

    def _row(self, values: Sequence[Any]) -> dict[str, Any]:
        """The values but the puzzle, by their names."""
        has_more = any(values[len(self.names) :]) and self._has_stray_rule(values)
        if has_more or (self.cell_columns and len(values) != len(self.names)):
            raise InputError(
                f"this row has {len(values)} fields, and the header has {len(self.names)}"
            )
        row: dict[str, Any] = {}
        for at, (name, value) in enumerate(zip(self.names, values, strict=False)):
            if at == self.column or (row.get(name) and not value):
                continue
            if row.get(name) not in (None, "", value) and may_state_rules(name):
                raise InputError(f"two columns are named '{name}'; join them")
            row[name] = value
        self._empty_so_far = {
            name for name in self._empty_so_far if name in row and says_nothing(row[name])
        }
        self._rows_read += 1
        return row

    def _has_stray_rule(self, values: Sequence[Any]) -> bool:
        """Whether a list of rules has lost its quotes, and spread to the next columns."""
        first = next((at for at, name in enumerate(self.names) if is_rule_key(name)), len(values))
        return any(map(rules_named_by, values[first + 1 :]))

    def _game(self, puzzle: str, row: dict[str, Any], line: int) -> list[Record | Invalid]:
        """The puzzle, with the rules, entries and marks that the other columns hold."""
        start = self.names[self.column]
        stored = row.pop(key) if (key := stored_rules_key(row)) is not None else None
        context = with_rules_from(self._context, row)
        text = with_stored_rules(puzzle, stored) if stored else puzzle
        if not (items := context.read_string(text, line)):
            raise InputError(f"the {start} column holds {puzzle[:30]!r}, not a puzzle")
        found = {start: items}
        for name, value in row.items():
            if name == start or is_answer_key(name) or is_rule_key(name) or is_marks_key(name):
                continue
            if others := list(filter(resembles_a_puzzle, self._puzzles_in(value, line, context))):
                found[name] = others
            self.has_details |= is_grid_key(name) and (bool(others) or not value)
        game = with_marks_from(with_rule_notes(puzzle_among(found, context), row), row)
        self.has_details |= game != items  # The fast path would look at the one column only.
        return game

    def _puzzles_in(self, value: Any, line: int, context: Context) -> Iterable[Record | Invalid]:
        text = _as_text(value)
        return context.read_string(text, line) if len(text) >= _SHORTEST_PUZZLE else ()


def is_detail(name: str) -> bool:
    """Whether a column with this name may say more about its puzzle."""
    return name == "title" or may_state_rules(name) or (is_marks_key(name) and name != "notes")


def with_stored_rules(puzzle: str, rules: str) -> str:
    """One document, from a puzzle and the JSON of its rules that `generate` writes beside it."""
    return f'{{"puzzle": {json.dumps(puzzle)}, {rules.strip()[1:]}'


def _as_text(value: Any) -> str:
    if isinstance(value, list | Mapping):
        return json.dumps(value, default=str)
    return plain(value).strip() if isinstance(value, str) else ""


def _is_unsolved(item: Record | Invalid) -> bool:
    return 0 in item.puzzle.givens if isinstance(item, Record) else resembles_a_puzzle(item)


def _cell_columns(names: list[str]) -> list[int]:
    """The columns such as c0 to c80 or 0 to 80, where a table has one for each cell."""
    if len(names) < 81:
        return []
    stems = [re.sub(r"\d+", "#", name) for name in names]
    numbered = [
        at
        for at, stem in enumerate(stems)
        if "#" in stem and not is_answer_key(stem) and not stem.startswith("unnamed")
    ]
    are_alike = len({stems[at] for at in numbered}) == 1
    are_distinct = len({names[at] for at in numbered}) == len(numbered)
    return numbered if are_alike and are_distinct and len(numbered) == 81 else []
