"""Refusing keys that are given twice. Parsers keep only the last, and so lose data."""

from typing import Any

from sudoku.model.errors import InputError


def repeated_key(key: str, line: int | None = None) -> str:
    where = f" (again at line {line})" if line else ""
    return f"the key {key[:30]!r} is given twice{where}; join the two, or make them items of a list"


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An `object_pairs_hook` for `json.loads`."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise InputError(repeated_key(key))
        fields[key] = value
    return fields
