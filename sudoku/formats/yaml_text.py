"""The YAML spelling of our own puzzle documents."""

import re
from collections.abc import Mapping
from math import isqrt
from typing import Any

import yaml

from sudoku.formats.core.repeated_keys import repeated_key
from sudoku.formats.document import KEYS, VERSION
from sudoku.model.errors import InputError


def load_yaml(text: str) -> list[dict[str, Any]]:
    """Each document of a YAML stream, with every value as text: `003020600` is no number."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        _check_shape(yaml.parse(text, loader))
        for root in yaml.compose_all(text, loader):
            _check_keys(root)
        documents = [each for each in yaml.load_all(text, loader) if each]
    except (yaml.YAMLError, UnicodeError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}" if mark else ""
        raise InputError(f"not valid YAML{where}: {getattr(error, 'problem', error)}") from None
    puzzles = [p for each in documents for p in (each if isinstance(each, list) else [each])]
    if not all(isinstance(puzzle, dict) for puzzle in puzzles):
        raise InputError("each YAML document must be a puzzle, as 'key: value' lines")
    return puzzles


def _check_shape(events: Any) -> None:
    """Aliases can blow a small file up, and deep nesting overflows the stack."""
    depth = 0
    for event in events:
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > 16:
            line = event.start_mark.line + 1
            raise InputError(f"line {line} has a YAML alias or more than 16 levels of nesting")


def _check_keys(node: Any) -> None:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _check_keys(item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if (name := str(key.value)) in seen:
                raise InputError(repeated_key(name, key.start_mark.line + 1))
            seen.add(name)
            _check_keys(value)


def dump_yaml(document: Mapping[str, Any]) -> str:
    """The document laid out for people, with its grids as rows."""

    class Dumper(yaml.SafeDumper):
        def represent_mapping(self, tag: str, mapping: Any, flow_style: Any = None) -> Any:
            is_rule_fields = "version" not in mapping and len(mapping) > 1
            return super().represent_mapping(tag, mapping, is_rule_fields)

        def represent_scalar(self, tag: str, value: Any, style: Any = None) -> Any:
            if re.search("[\x85\u2028\u2029]", value):  # Only double quotes spell these out.
                return super().represent_scalar(tag, value, '"')
            return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    size = isqrt(len(document["puzzle"]))
    whole = {"version": VERSION, "size": size, **document}
    for key in ("puzzle", "entries", "regions"):
        if key in whole:
            whole[key] = "".join(f"{row}\n" for row in re.findall("." * size, "".join(whole[key])))
    ordered = {key: whole[key] for key in KEYS if key in whole} | whole
    return yaml.dump(ordered, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=1000)
