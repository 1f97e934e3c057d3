"""Holding a Python caller's keywords to their types, so that a wrong one is a clear error."""

import operator
import os
from collections.abc import Callable, Iterable
from functools import wraps
from numbers import Real
from typing import Any, TypeVar, cast

from sudoku.model.errors import InputError

Method = TypeVar("Method", bound=Callable[..., Any])


def _seconds(value: Any) -> float:
    if not isinstance(value, Real) or not float(value) >= 0:
        raise TypeError
    return float(value)


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _path(value: Any) -> object:
    return value if isinstance(value, os.PathLike) else _text(value)


def _file(value: Any) -> object:
    return value if isinstance(value, bytes) else _path(value)


def _files(value: Any) -> list[object]:
    several = [value] if isinstance(value, str | bytes | os.PathLike) else value
    return list(map(_file, several))


def _names(value: Iterable[Any]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(map(_text, value))


_Kind = tuple[str, Callable[[Any], Any]]
_WHOLE: _Kind = "a whole number", operator.index
_TEXT: _Kind = "text", _text
_KINDS: dict[str, _Kind] = {
    **dict.fromkeys(("size", "count", "limit", "level", "disguise", "width"), _WHOLE),
    **dict.fromkeys(("symbols", "input_format", "format", "form", "algorithm", "title"), _TEXT),
    **dict.fromkeys(("grade", "difficulty", "technique", "symmetry"), _TEXT),
    **dict.fromkeys(("variants", "techniques", "fixes"), ("a name or a list of names", _names)),
    **dict.fromkeys(
        ("output", "font", "description", "cover", "save_puzzles"), ("text or a path", _path)
    ),
    "pattern": ("text or a path", _file),
    "exclude": ("a file or a list of files", _files),
    "timeout": ("0 or more seconds", _seconds),
}


def checked(method: Method) -> Method:
    """The method, with each argument that has a kind converted to it. None means left out."""
    code = method.__code__
    positional = code.co_varnames[: code.co_argcount]
    required = len(positional) - len(method.__defaults__ or ())
    places = [(place, name) for place, name in enumerate(positional) if name in _KINDS]

    @wraps(method)
    def call(*args: Any, **keywords: Any) -> Any:
        for place, name in places:
            if place < len(args) and (args[place] is not None or place < required):
                args = (*args[:place], _converted(name, args[place]), *args[place + 1 :])
        for name in keywords.keys() & _KINDS.keys() if keywords else ():
            if keywords[name] is None:
                del keywords[name]
            else:
                keywords[name] = _converted(name, keywords[name])
        return method(*args, **keywords)

    return cast(Method, call)


def _converted(name: str, value: object) -> object:
    kind, convert = _KINDS[name]
    try:
        return convert(value)
    except TypeError:
        raise InputError(f"{name} must be {kind}, not {value!r:.60}") from None
