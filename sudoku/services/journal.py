"""The record of an unfinished run, from which `--resume` carries on.

It is a JSON line that describes the run, then a JSON line for each lot. Lines are only ever
appended, so whatever stops the run can damage only the last, which is then dropped.
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from sudoku.formats.document import read_document, to_document
from sudoku.model.errors import InputError
from sudoku.model.records import Place, ReadOptions, Record
from sudoku.model.request import Lot
from sudoku.model.results import Rating
from sudoku.model.rules import Rules
from sudoku.services.files import opened


class Journal:
    def __init__(self, output: Path, rules: Rules) -> None:
        self.path = output.with_name(f"{output.name}.partial")
        self._output = output
        self._rules = rules

    def description(self) -> dict[str, Any] | None:
        """What the run was asked for; None if there is no run to carry on."""
        if not self.path.exists():
            return None
        with self.path.open("rb") as file:
            return _entry(file.readline())

    def begin(self, description: dict[str, Any]) -> None:
        with opened(self.path, "wb", self._output) as file:
            file.write(f"{json.dumps(description)}\n".encode())

    def lots(self) -> Iterator[Lot]:
        """The lots so far. A damaged end is cut off the file."""
        with self.path.open("r+b") as file:
            sound = len(file.readline())
            for line in file:
                if (entry := _entry(line)) is None:
                    file.truncate(sound)
                    return
                sound += len(line)
                yield self._decoded(entry)

    def recording(self, lots: Iterable[Lot]) -> Iterator[Lot]:
        """The lots, each of which is on file by the time that it is yielded."""
        with opened(self.path, "ab", self._output) as file:
            for lot in lots:
                file.write(f"{json.dumps(self._encoded(lot))}\n".encode())
                file.flush()
                yield lot

    def _encoded(self, lot: Lot) -> dict[str, Any]:
        entry: dict[str, Any] = {
            "indexes": list(lot.indexes),
            "puzzles": lot.puzzles.decode(),
            "solutions": lot.solutions.decode(),
            "fingerprints": list(lot.fingerprints),
        }
        if lot.rating is not None:
            entry["rating"] = lot.rating._asdict() | {"techniques": sorted(lot.rating.techniques)}
        if lot.rules != self._rules:
            entry["document"] = to_document(Record(next(lot.generated()).puzzle, Place("")))
        return entry

    def _decoded(self, entry: dict[str, Any]) -> Lot:
        try:
            rules, rating = self._rules, None
            if "document" in entry:
                rules = read_document(entry["document"], Place(""), ReadOptions()).puzzle.rules
            if fields := entry.get("rating"):
                rating = Rating(**fields | {"techniques": frozenset(fields["techniques"])})
            lines = entry["puzzles"].encode(), entry["solutions"].encode()
            return Lot(rules, entry["indexes"], *lines, rating, entry["fingerprints"])
        except (KeyError, TypeError, AttributeError):
            raise InputError(f"{self.path} is damaged; delete it to start afresh") from None


def _entry(line: bytes) -> dict[str, Any] | None:
    try:
        entry = json.loads(line) if line.endswith(b"\n") else None
    except ValueError:
        return None
    return entry if isinstance(entry, dict) else None
