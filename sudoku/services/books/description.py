"""A book's order as a YAML file."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from sudoku.model.errors import InputError, unknown_name
from sudoku.services.books.keys import (
    BOOK_KEYS,
    LISTS,
    SECTION_KEYS,
    SYNONYMS,
    Converters,
    is_level,
    parse_level,
    parse_section,
)
from sudoku.storage.inputs import FileInput

_LARGEST_DESCRIPTION = 2**20


def is_description(path: Path) -> bool:
    """Whether a file is the description of a book rather than puzzles."""
    if path.suffix.lower() not in (".yaml", ".yml") or len(str(path)) > 250 or not path.is_file():
        return False
    start = FileInput(path).start(_LARGEST_DESCRIPTION).replace(b"\0", b"").replace(b"\r", b"\n")
    return re.search(rb"(?m)^\W*(sections?|count|page|worksheet|lesson)\W? *:", start) is not None


def read_description(path: Path) -> dict[str, Any]:
    """The file's keys. Values are read as text and then converted, so YAML never guesses."""
    data = FileInput(path).start(_LARGEST_DESCRIPTION + 1)
    if len(data) > _LARGEST_DESCRIPTION:
        raise InputError(f"{path}: a description may be at most 1 MB")
    try:
        root = yaml.compose(data, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}, line {line}: this is not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, RecursionError):
        raise InputError(f"{path}: this is not a YAML description in UTF-8 or UTF-16") from None
    if root is None:
        raise InputError(f"{path} is empty; list the book's sections in it")
    values = _DescriptionReader(path).mapping(root, BOOK_KEYS)
    values.pop("version", None)
    return values


class _DescriptionReader:
    def __init__(self, path: Path) -> None:
        self._path = path

    def mapping(self, node: yaml.Node, converters: Converters) -> dict[str, Any]:
        if not isinstance(node, yaml.MappingNode):
            raise self._error(node, "'key: value' lines belong here")
        values: dict[str, Any] = {}
        for name, value in node.value:
            key = self._text(name).replace("-", "_")
            key = SYNONYMS.get(key, key)
            if key not in converters:
                raise self._error(name, unknown_name("key", name.value, converters))
            if key in values:
                raise self._error(name, f"{key} is given twice")
            if key == "sections":
                values[key] = list(self._sections(value))
            elif key in LISTS:
                values[key] = tuple(self._value(each, converters[key]) for each in _items(value))
            else:
                values[key] = self._value(value, converters[key])
        return values

    def _sections(self, node: yaml.Node) -> Iterator[dict[str, Any]]:
        for item in _items(node):
            if isinstance(item, yaml.ScalarNode):
                yield self._value(item, parse_section)
            elif level := _only_level(item):  # `easy: 25`, which YAML takes for a key.
                yield parse_level(level) | {
                    "count": self._value(item.value[0][1], SECTION_KEYS["count"])
                }
            else:
                yield self.mapping(item, SECTION_KEYS)

    def _value(self, node: yaml.Node, convert: Callable[[str], Any]) -> Any:
        text = self._text(node)
        try:
            value = convert(text)
        except InputError as error:
            raise self._error(node, str(error)) from None
        return self._path.parent / value if isinstance(value, Path) else value

    def _text(self, node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode):
            raise self._error(node, "a single value belongs here")
        return str(node.value)

    def _error(self, node: yaml.Node, cause: str) -> InputError:
        return InputError(f"{self._path}, line {node.start_mark.line + 1}: {cause}")


def _items(node: yaml.Node) -> list[yaml.Node]:
    return list(node.value) if isinstance(node, yaml.SequenceNode) else [node]


def _only_level(node: yaml.Node) -> str | None:
    """The level in a mapping that has no other key."""
    keys = [key.value for key, _ in node.value] if isinstance(node, yaml.MappingNode) else []
    is_alone = len(keys) == 1 and isinstance(keys[0], str) and keys[0] not in SECTION_KEYS
    return keys[0] if is_alone and is_level(keys[0]) else None
