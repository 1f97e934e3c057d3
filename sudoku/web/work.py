"""Answering one request. This runs in a worker process, which has only that one to think of."""

import json
import traceback
import warnings
from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

from sudoku import bootstrap
from sudoku.api.toolkit import Toolkit
from sudoku.model.errors import SudokuError
from sudoku.settings import found_files
from sudoku.web import progress
from sudoku.web.refusals import RefusalError, refusal_for
from sudoku.web.routes import ROUTES

# The server spreads requests over the cores, so one request keeps to its own process.
_ONE_CORE = {"runner.kind": "local", "runner.jobs": 1}


class Job(NamedTuple):
    route: str
    arguments: dict[str, Any]
    config: Path | None
    """The settings file that the server was started with."""


class Reply(NamedTuple):
    status: int | None
    """None for a report of progress, after which more is to come."""
    body: bytes


def reply_with(status: int | None, fields: dict[str, Any]) -> Reply:
    return Reply(status, json.dumps(fields, default=_base64).encode() + b"\n")


def _base64(data: bytes) -> str:
    return b64encode(data).decode()


def answer(job: Job, send: Callable[[Reply], None]) -> Reply:
    """The reply to a job. Any reports of progress go to `send` before it."""
    progress.listener.set(lambda fields: send(reply_with(None, fields)))
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            result = ROUTES[job.route].function(toolkit_for(job.config), **job.arguments)
        notes = [str(each.message) for each in caught if each.category is UserWarning]
        return reply_with(HTTPStatus.OK, fields_of(result) | ({"warnings": notes} if notes else {}))
    except SudokuError as error:
        refusal = refusal_for(error)
    except RefusalError as error:
        refusal = error
    except Exception:
        traceback.print_exc()
        cause = "the server failed; its terminal has the details"
        refusal = RefusalError(HTTPStatus.INTERNAL_SERVER_ERROR, "failed", cause)
    return reply_with(refusal.status, refusal.fields)


def toolkit_for(config: Path | None) -> Toolkit:
    """One that follows the settings files as they are now, so an edit needs no restart."""
    files = [bootstrap.DEFAULTS, *found_files(), *filter(None, [config])]
    return _toolkit(config, tuple(file.is_file() and file.read_bytes() for file in files))


@lru_cache(maxsize=1)
def _toolkit(config: Path | None, contents: tuple[object, ...]) -> Toolkit:
    settings = bootstrap.user_settings(config, _ONE_CORE)
    bootstrap.container_for(settings)  # Refuses an unknown name, with its file and line.
    return Toolkit({key: setting.value for key, setting in settings.items()})


def fields_of(result: Any) -> dict[str, Any]:
    """A reply is always an object, so that it can hold `warnings` too."""
    if isinstance(result, str | bytes):
        return {"text" if isinstance(result, str) else "base64": result}
    if isinstance(result, list):
        return {"results": list(map(fields_of, result))}
    return dict(result if isinstance(result, dict) else result.to_dict())
