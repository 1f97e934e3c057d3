"""What a request may hold, read off the signature of the Python function that answers it.

A keyword reaches HTTP only if JSON can hold its type. So one that names a file never does, and one
that takes a file's name or its contents is always handed contents.
"""

import base64
import inspect
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from types import NoneType, SimpleNamespace, UnionType
from typing import Any, Literal, NamedTuple, Union, Unpack, get_args, get_origin, get_type_hints

from sudoku.model.errors import InputError, unknown_name

Schema = dict[str, Any]
"""JSON Schema, as OpenAPI 3.1 has it."""

CONTENTS: Schema = {"$ref": "#/components/schemas/Contents"}
FILE: Schema = {"$ref": "#/components/schemas/File"}

_JSON_TYPES: dict[Any, tuple[str, str]] = {
    bool: ("boolean", "true or false"),
    int: ("integer", "a whole number"),
    float: ("number", "a number"),
    str: ("string", "text"),
    list: ("array", "a list"),
    dict: ("object", "an object"),
}
_WORDS = dict(_JSON_TYPES.values())
_LARGEST_NUMBER = 2**63 - 1


class Keyword(NamedTuple):
    schema: Schema
    required: bool = False


def keywords_of(function: Callable[..., Any]) -> dict[str, Keyword]:
    """Those after the function's first parameter, which takes the toolkit."""
    found: dict[str, Keyword] = {}
    for each in list(inspect.signature(function).parameters.values())[1:]:
        hint = _resolved(each.annotation, function)
        if get_origin(hint) is Unpack:
            inner = get_type_hints(get_args(hint)[0]).items()
            found |= {name: Keyword(schema) for name, kind in inner if (schema := schema_of(kind))}
        elif each.kind is not each.VAR_KEYWORD and (schema := schema_of(hint)):
            found[each.name] = Keyword(schema, each.default is each.empty)
    return found


def schema_of(hint: Any) -> Schema | None:
    """None for a type that a request may not fill."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint is bytes or (origin in (Union, UnionType) and bytes in parts):
        takes_several = any(get_origin(part) is Iterable for part in parts)
        return (
            {"anyOf": [{"type": "array", "items": FILE}, CONTENTS]} if takes_several else CONTENTS
        )
    if origin in (Union, UnionType):
        members = [schema_of(part) for part in parts if part is not NoneType]
        return None if None in members else {"anyOf": members} if members[1:] else members[0]
    if origin in (Iterable, Sequence, list, tuple):
        items = schema_of(parts[0])
        return items and {"type": "array", "items": items}
    if origin is Literal or (isinstance(hint, type) and issubclass(hint, StrEnum)):
        return schema_of(type(parts[0]) if parts else str)
    kind = dict if origin in (Mapping, dict) else hint
    return {"type": _JSON_TYPES[kind][0]} if kind in _JSON_TYPES else None


def arguments_from(body: object, keywords: Mapping[str, Keyword]) -> dict[str, Any]:
    """The function's arguments for a request's body. A null leaves its keyword out."""
    if not isinstance(body, dict):
        raise InputError('the body must be a JSON object, such as {"puzzle": "1..4.4.3..4.4..2"}')
    if stray := [name for name in body if name not in keywords]:
        if not keywords:
            raise InputError("this route takes no keys")
        raise InputError(unknown_name("key", stray[0][:40], keywords))
    given = {name: value for name, value in body.items() if value is not None}
    if missing := [name for name, each in keywords.items() if each.required and name not in given]:
        raise InputError(f"the body needs the key '{missing[0]}'")
    for name, value in given.items():
        if not _fits(value, schema := keywords[name].schema):
            raise InputError(f"'{name}' must be {_in_words(schema)}, not {json.dumps(value)[:40]}")
    return {name: _argument(value, keywords[name].schema) for name, value in given.items()}


def _resolved(annotation: Any, function: Callable[..., Any]) -> Any:
    holder = SimpleNamespace(__annotations__={"it": annotation})
    try:
        return get_type_hints(holder, inspect.unwrap(function).__globals__)["it"]
    except NameError:  # Imported for type checkers alone, so it is no type of JSON's.
        return None


def _fits(value: Any, schema: Schema) -> bool:
    if schema is CONTENTS:
        return isinstance(value, str | dict | list)
    if schema is FILE:
        return isinstance(value, dict) and list(value) == ["base64"]
    if "anyOf" in schema:
        return any(_fits(value, member) for member in schema["anyOf"])
    if value is None:
        return False
    if isinstance(value, int | float) and not abs(value) <= _LARGEST_NUMBER:  # Nor is NaN.
        return False
    kind = _JSON_TYPES[type(value)][0]
    if kind == "array" == schema["type"]:
        return all(_fits(item, schema["items"]) for item in value)
    return schema["type"] in (kind, "number" if kind == "integer" else kind)


def _in_words(schema: Schema) -> str:
    if schema is CONTENTS:
        return "text, a puzzle document or rows of numbers"
    if schema is FILE:
        return '{"base64": "..."}'
    if "anyOf" in schema:
        return " or ".join(dict.fromkeys(map(_in_words, schema["anyOf"])))
    if schema["type"] == "array":
        return f"a list in which each is {_in_words(schema['items'])}"
    return _WORDS[schema["type"]]


def _argument(value: Any, schema: Schema) -> Any:
    if schema in (CONTENTS, FILE):
        return _contents(value)
    if "anyOf" in schema:
        return _argument(value, next(each for each in schema["anyOf"] if _fits(value, each)))
    if schema["type"] == "array":
        return tuple(_argument(item, schema["items"]) for item in value)
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def _contents(value: Any) -> bytes:
    if _fits(value, FILE):
        try:
            return base64.b64decode(value["base64"], validate=True)
        except (ValueError, TypeError):
            raise InputError("'base64' must be a file's bytes in Base64") from None
    return (value if isinstance(value, str) else json.dumps(value)).encode(errors="replace")
