"""The HTTP API of a real `sudoku-di serve`: an operation is a POST, and a refusal is a 4xx."""

import atexit
import json
import shutil
import subprocess
import sys
from contextlib import closing
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from urllib.parse import urlsplit

from drivers import FrontEnd, Kind, Refusal, Reply

KINDS = {
    "no_solution": Kind.NO_SOLUTION,
    "several_solutions": Kind.SEVERAL_SOLUTIONS,
    "gave_up": Kind.GAVE_UP,
}


class Driver(FrontEnd):
    takes_fakes = False

    def ask(self, operation: str, **arguments: Any) -> Reply:
        status, reply = self.post(operation, json.dumps(arguments))
        if status == 200:
            return Reply(reply.get("results", [reply]))
        assert status == (400 if reply["kind"] == "bad_request" else 422), (status, reply)
        refusal = Refusal(KINDS.get(reply["kind"], Kind.BAD_REQUEST), reply["error"])
        return Reply(reply.get("results", []), refusal)

    def post(self, route: str, body: str, **headers: str) -> tuple[int, dict[str, Any]]:
        address, folder = server()
        shutil.copy(self.config, folder / "config.yaml")  # The server follows it as it changes.
        with closing(HTTPConnection(address)) as connection:
            connection.request("POST", f"/api/v1/{route}", body, headers)
            response = connection.getresponse()
            return response.status, json.load(response)


@cache
def server() -> tuple[str, Path]:
    """The address and the folder of the one server that all scenarios share."""
    folder = Path(mkdtemp())
    atexit.register(shutil.rmtree, folder)
    command = [sys.executable, "-m", "sudoku", "serve", "--port", "0", "--no-browser"]
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
    atexit.register(process.communicate)
    atexit.register(process.terminate)
    return urlsplit(process.stdout.readline()).netloc, folder
