"""Generated puzzles in a format: as a stream, or as a file that survives being stopped."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sudoku.formats.datasets import check_writable, describe, text_of, write_batches
from sudoku.formats.writing import FORMATS
from sudoku.model.errors import InputError, OutOfBudgetError, SudokuError
from sudoku.model.messages import Message, Option
from sudoku.model.request import GeneratedBatch, Order
from sudoku.services.generating import GeneratingService
from sudoku.storage.files import beside, replacing

if TYPE_CHECKING:
    from sudoku.storage.journal import Journal

DATA_SET_FORMATS = (*FORMATS, "parquet")

_DESCRIBED_BESIDE = ("csv", "jsonl")
_RESUME = Option("resume", True)


class DataSetService:
    def __init__(
        self, generating: GeneratingService, generator_settings: Mapping[str, Any]
    ) -> None:
        self._generating = generating
        self._tuning = generator_settings.get(generating.algorithm, {})

    def stream(
        self, order: Order, format: str, timeout: float | None, advance: Callable[[int], None]
    ) -> Iterable[bytes]:
        """The puzzles as they are made. What cannot be made or written is refused at once."""
        if format == "parquet":
            raise InputError("Parquet needs an ", Option("output"), " file")
        check_writable(order, format)
        batches = _reported(self._generating.batches(order, timeout), advance)
        return text_of(batches, format, describe(order, self._generating.algorithm))

    @contextmanager
    def open(self, order: Order, path: Path, format: str) -> Iterator["DataSet"]:
        """The data set at `path`, which no other run can write until the block ends."""
        from sudoku.storage.journal import Journal

        try:
            with Journal(path, order.request.rules) as journal:
                yield DataSet(self._generating, self._tuning, order, path, format, journal)
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(Message("The same request with ", _RESUME, " carries on."))
            raise


def _reported(
    batches: Iterable[GeneratedBatch], advance: Callable[[int], None]
) -> Iterator[GeneratedBatch]:
    for batch in batches:
        yield batch
        advance(len(batch.indexes))


class DataSet:
    """One order and its file. Puzzles also go to a journal, from which a run can be resumed."""

    def __init__(
        self,
        generating: GeneratingService,
        tuning: dict[str, Any],
        order: Order,
        path: Path,
        format: str,
        journal: "Journal",
    ) -> None:
        """`tuning` is the settings that shape the generator's puzzles."""
        check_writable(order, format)
        self.order = order
        self._journal = journal
        self._generating = generating
        self._tuning = tuning
        self._path = path
        self._format = format
        self._done = 0

    def resume(self, seed_was_given: bool) -> bool:
        """Take up the earlier run, which must have the same request. False if it has finished."""
        unfinished = self._journal.description()
        earlier = unfinished or self._stored_description()
        if earlier is None:
            return True
        if not seed_was_given:
            self.order = replace(self.order, seed=str(earlier.get("seed")))
        before, now = _flat(earlier), _flat(self._description(self.order))
        if differences := [
            f"{key} was {json.dumps(before.get(key))} and is now {json.dumps(now.get(key))}"
            for key in before | now
            if before.get(key) != now.get(key)
        ]:
            raise InputError(
                f"cannot resume {self._path} with a different request: {'; '.join(differences)}. "
                "Repeat the first request, or leave out ",
                _RESUME,
                " to start afresh",
            )
        return unfinished is not None

    def fill(
        self, timeout: float | None, advance: Callable[[int], None], warn: Callable[[str], None]
    ) -> None:
        """Make the missing puzzles and write the file, telling `advance` how many are done."""
        try:
            # Written as they come, since afterwards only one core would be at work.
            self._write(self._path, self.order, self._batches(timeout, advance, warn))
        except OutOfBudgetError as error:
            if not self._done:
                raise
            # An earlier file gives way only to a complete result.
            path = self._path
            path = path.with_stem(f"{path.stem}.incomplete") if path.exists() else path
            self._write(path, replace(self.order, count=self._done), self._journal.batches())
            raise OutOfBudgetError(
                error, f". They are in {path}; ", _RESUME, " carries on"
            ) from None
        except OSError as error:
            raise InputError(
                f"cannot write {self._path}: {error.strerror or error}. Once that is mended, ",
                _RESUME,
                " carries on",
            ) from None
        self._journal.finish()

    def _batches(
        self, timeout: float | None, advance: Callable[[int], None], warn: Callable[[str], None]
    ) -> Iterator[GeneratedBatch]:
        """Those in the journal, and then new ones, each recorded there."""

        def count(puzzles: int) -> None:
            self._done += puzzles
            advance(puzzles)

        description = self._description(self.order)
        # The very same run gives the same rows, so its work is kept even unasked.
        resuming = _flat(self._journal.description() or {}) == _flat(description)
        earlier = _reported(self._journal.batches(), count) if resuming else ()
        batches = self._generating.batches(self.order, timeout, earlier)
        if not resuming:
            if self._journal.description():
                warn(self._starting_afresh(self._journal.set_aside()))
            self._journal.begin(description)
        yield from self._journal.batches()
        try:
            for batch in _reported(batches, count):
                self._journal.record(batch)
                yield batch
        except SudokuError:
            if not self._done:
                self._journal.discard()
            raise

    def _starting_afresh(self, kept: Path) -> str:
        return Message(
            f"Starting afresh. An unfinished run is kept in {kept} until this one ends. To carry ",
            f"that on instead, stop now, rename it to {self._journal.path}, and give ",
            _RESUME,
            ".",
        )

    def _description(self, order: Order) -> dict[str, Any]:
        return describe(order, self._generating.algorithm) | {"settings": self._tuning}

    def _write(self, path: Path, order: Order, batches: Iterable[GeneratedBatch]) -> None:
        description = self._description(order)
        with replacing(path, is_locked=True) as file:
            write_batches(batches, self._format, description, file)
        if self._format in _DESCRIBED_BESIDE:
            with replacing(beside(path, ".meta.json")) as file:
                file.write(f"{json.dumps(description, indent=2)}\n".encode())

    def _stored_description(self) -> dict[str, Any] | None:
        if not self._path.exists():
            return None
        if self._format == "parquet":
            from sudoku.formats.parquet import stored_description

            return stored_description(self._path)
        meta = beside(self._path, ".meta.json")
        try:
            if meta.stat().st_mtime_ns < self._path.stat().st_mtime_ns:
                return None  # Something else has written the file since.
            stored = json.loads(meta.read_bytes())
        except (OSError, ValueError):
            return None
        return stored if isinstance(stored, dict) else None


def _flat(description: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in json.loads(json.dumps(description)).items():
        flat |= value if isinstance(value, dict) else {key: value}
    return flat
