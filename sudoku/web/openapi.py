"""The OpenAPI description, derived from the table of routes."""

import inspect
import json
from functools import cache
from typing import Any

from sudoku import __version__
from sudoku.api.toolkit import Toolkit
from sudoku.web.keywords import Schema, arguments_from
from sudoku.web.routes import PREFIX, ROUTES, Route
from sudoku.web.work import fields_of, reply_with

_ABOUT = "Each route takes the keywords of a Python function, but for those that name a file."
_PUZZLE = "1..4.4.3..4.4..2"
_EXAMPLES: dict[str, dict[str, Any]] = {
    **{name: {"puzzle": _PUZZLE} for name in ("count", "check", "canonical", "draw", "board")},
    **{name: {"puzzle": _PUZZLE, "slides": True} for name in ("hint", "explain")},
    **{name: {"source": _PUZZLE} for name in ("read", "convert")},
    **{name: {} for name in ("algorithms", "choices", "lessons", "rules")},
    "solve": {"puzzle": _PUZZLE, "candidates": True},
    "rate": {"puzzle": _PUZZLE, "pearl": True},
    "generate": {"size": 4, "seed": "1", "rate": True},
    "lesson": {"technique": "naked-pair"},
    "book": {"puzzles": _PUZZLE, "worksheet": True, "save_puzzles": True, "preview": True},
}
"""Requests that are put to the routes, to learn the keys of their replies."""

_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}
_TEXT = {"type": "string"}
_SCHEMAS: dict[str, Schema] = {
    "Contents": {
        "description": "Text in any format that is read, a puzzle document, rows of numbers, "
        'or the bytes of a file as {"base64": "..."}. Never the name of a file.',
        "anyOf": [_TEXT, {"type": "object"}, {"type": "array"}],
    },
    "File": {"type": "object", "required": ["base64"], "properties": {"base64": _TEXT}},
    "Refusal": {
        "type": "object",
        "required": ["error", "kind", "plain"],
        "properties": {
            "error": _TEXT | {"description": "The cause, and what to do."},
            "kind": _TEXT | {"description": "Such as bad_request, no_solution, gave_up or busy."},
            "plain": _TEXT | {"description": "The same as error, worded for a person."},
        },
    },
}


@cache
def description() -> dict[str, Any]:
    paths = {f"{PREFIX}/{name}": _path(name, route) for name, route in ROUTES.items()}
    itself = {"summary": "This description.", "responses": _responses({"type": "object"})}
    return {
        "openapi": "3.1.0",
        "info": {"title": "sudoku-di", "version": __version__, "description": _ABOUT},
        "paths": paths | {f"{PREFIX}/openapi.json": {"get": itself | {"operationId": "openapi"}}},
        "security": [{}, {"token": []}],
        "components": {
            "schemas": _SCHEMAS,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _path(name: str, route: Route) -> dict[str, Any]:
    summary, _, more = (inspect.getdoc(route.function) or "").partition("\n\n")
    operation: dict[str, Any] = {"operationId": name, "summary": summary, "description": more}
    schemas = {key: keyword.schema for key, keyword in route.keywords.items()}
    if route.method == "GET":
        query = [{"name": key, "in": "query", "schema": each} for key, each in schemas.items()]
        operation["parameters"] = query
    else:
        required = [key for key, keyword in route.keywords.items() if keyword.required]
        body = {"type": "object", "properties": schemas, "additionalProperties": False}
        body |= {"required": required, "examples": [_EXAMPLES[name]] if name in _EXAMPLES else []}
        operation["requestBody"] = {"required": True, **_json(body)}
    return {route.method.lower(): operation | {"responses": _responses(_reply(name, route))}}


def _reply(name: str, route: Route) -> Schema:
    if name not in _EXAMPLES:
        return {"type": "object"}
    arguments = arguments_from(_EXAMPLES[name], route.keywords)
    reply = reply_with(None, fields_of(route.function(Toolkit(), **arguments)))
    return _shape(json.loads(reply.body))


def _shape(value: Any) -> Schema:
    """A schema that the value fits. Another reply may have null in its place, or further keys."""
    if isinstance(value, dict):
        return {"type": "object", "properties": {key: _shape(v) for key, v in value.items()}}
    if isinstance(value, list):
        return {"type": "array", "items": _shape(value[0]) if value else {}}
    return {} if value is None else {"type": [_TYPES[type(value)], "null"]}


def _responses(reply: Schema) -> dict[str, Any]:
    refusal = _json({"$ref": "#/components/schemas/Refusal"})
    return {
        "200": {"description": "The result. `warnings` lists any doubts.", **_json(reply)},
        "4XX": {"description": "The request is refused.", **refusal},
        "503": {"description": "The queue is full.", **refusal},
    }


def _json(schema: Schema) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}
