"""Writing puzzles in another format, with or without their disguised duplicates."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b

from sudoku.formats.writing import keeps_progress, write
from sudoku.model.records import Batch, Invalid, Item, ReadOptions, Record
from sudoku.model.rules import Rules


class ConvertingService:
    def convert(
        self, items: Iterable[Item], format: str, stated: ReadOptions, distinct: bool = False
    ) -> "Conversion":
        """The puzzles among the items, in a format. `stated` has the options they were read by."""
        return Conversion(items, format, stated, distinct)


class Conversion:
    """The bytes of one conversion, and a count of what did not go into them."""

    def __init__(
        self, items: Iterable[Item], format: str, stated: ReadOptions, distinct: bool
    ) -> None:
        self.read = 0
        self.damaged = 0
        self.duplicates = 0
        self.games_reset = 0
        """Saved games that were written without their entries and pencil marks."""
        self._items = items
        self._format = format
        self._stated = stated
        self._seen: dict[Rules, set[bytes]] | None = {} if distinct else None

    def __iter__(self) -> Iterator[bytes]:
        return write(self._puzzles(), self._format, self._stated)

    def _puzzles(self) -> Iterator[Record | Batch]:
        for item in self._items:
            if isinstance(item, Invalid):
                self.damaged += 1
            elif isinstance(item, Batch):
                self.read += len(item.line_numbers)
                if (batch := self._new_lines(item)).data:
                    yield batch
            else:
                self.read += 1
                if self._is_new(item):
                    is_game = bool(item.entries or item.marks)
                    self.games_reset += is_game and not keeps_progress(self._format)
                    yield item

    def _is_new(self, record: Record) -> bool:
        if self._seen is None:
            return True
        from sudoku.canonical.forms import canonical_form

        form = str(canonical_form(record.puzzle)).encode()
        return self._is_first(form, self._seen.setdefault(record.puzzle.rules, set()))

    def _new_lines(self, batch: Batch) -> Batch:
        if self._seen is None:
            return batch
        from sudoku.canonical.forms import canonical_lines

        seen = self._seen.setdefault(batch.rules, set())
        forms = canonical_lines(batch.rules, batch.data).split()
        kept = [index for index, form in enumerate(forms) if self._is_first(form, seen)]
        lines = batch.data.splitlines(keepends=True)
        return batch._replace(
            data=b"".join([lines[index] for index in kept]),
            line_numbers=[batch.line_numbers[index] for index in kept],
        )

    def _is_first(self, form: bytes, seen: set[bytes]) -> bool:
        # A digest takes less room than the form, and 128 bits do not collide by chance.
        digest = blake2b(form, digest_size=16).digest()
        if digest in seen:
            self.duplicates += 1
            return False
        seen.add(digest)
        return True
