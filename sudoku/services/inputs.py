"""From inputs of any kind, text or pictures, to puzzles and games."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from io import BufferedReader
from itertools import islice
from typing import BinaryIO

from sudoku.formats.plain_line import read_plain_line
from sudoku.model.budget import Budget
from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError
from sudoku.model.messages import Option
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Invalid, Item, Place, ReadOptions, Record, one_by_one, puzzle_count
from sudoku.ports import Scanner, Solver
from sudoku.storage.inputs import Input

LARGEST_PICTURE = 256 * 2**20

_PICTURE_START = (
    rb"(?s)\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp|%PDF-"
    rb"|II\*\0|MM\0\*|BM....\0\0\0\0"
)
_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".gif")
_NO_OPTIONS = ReadOptions()


class InputService:
    def __init__(self, scanner: Callable[[], Scanner], solver: Callable[[], Solver]) -> None:
        """Few inputs need a scanner or a solver, so both come as factories."""
        self._scanner = scanner
        self._solver = solver

    def read(self, inputs: Sequence[Input], options: ReadOptions) -> "Reading":
        """Everything in the inputs, in order."""
        if options.box and not options.size:
            options = options._replace(size=options.box[0] * options.box[1])
        return Reading(inputs, lambda source, stream: self._items(source, stream, options))

    def read_one(self, source: Input | Puzzle, options: ReadOptions = _NO_OPTIONS) -> Record:
        """The only puzzle in an input, or one that was read before with any further variants."""
        if isinstance(source, Puzzle):
            return Record(restated(source, options), Place("the puzzle"))
        record = _plain_record(source.in_memory, source, options)
        return record or only_record(self.read([source], options))

    def read_game(
        self,
        source: Input | Puzzle,
        progress: Input | Puzzle | None,
        options: ReadOptions,
        on_read: Callable[[Record], object],
    ) -> Record:
        """The puzzle, with its own progress or that given. `on_read` sees each input's record."""
        from sudoku.services.progress import with_progress

        if options.symbols:
            from sudoku.services.drawing import alphabet, split_symbols

            plain, name = split_symbols(options)
            if name:
                game = self.read_game(source, progress, plain, on_read)
                return replace(game, symbols=alphabet(name, game.puzzle.rules.size))
        # With a picture of the progress, it is that picture which the fixes correct.
        fixes = options.fixes if isinstance(progress, Input) and _is_named_picture(progress) else ()
        on_read(record := self.read_one(source, options._replace(fixes=()) if fixes else options))
        if progress is None:
            return record.as_game()
        size = record.puzzle.rules.size
        symbols = None if SYMBOLS.startswith(record.symbols) else record.symbols
        alike = ReadOptions(size, symbols=symbols, fixes=fixes, rules_known=True)
        try:
            played = self.read_one(progress, alike if isinstance(progress, Input) else _NO_OPTIONS)
            on_read(played)
            return with_progress(record.as_game(), played.as_game())
        except InputError as error:
            place = f" for this {size}x{size} puzzle: "
            raise InputError(Option("progress"), place, error) from None

    def formats(self) -> Sequence[str]:
        """The names that the option `input_format` takes."""
        from sudoku.formats.reading import INPUT_FORMATS

        return INPUT_FORMATS

    def _items(self, source: Input, stream: BufferedReader, options: ReadOptions) -> Iterator[Item]:
        head = stream.peek(16)
        if re.match(_PICTURE_START, head) or _is_named_picture(source):
            yield self._scanned(stream, source.name, options)
        elif options.fixes:
            cause = " corrects the reading of a picture, and this is not one"
            raise InputError(f"{source.name}: ", Option("fixes"), cause)
        elif record := _plain_record(head, source, options):
            line = stream.read(len(head))
            yield record
            if stream.peek(1):  # The general reader is slow to load, so only now is it called.
                yield from islice(self._texts(stream, source.name, options, line), 1, None)
        else:
            yield from self._texts(stream, source.name, options)

    def _texts(
        self, stream: BinaryIO, name: str, options: ReadOptions, taken: bytes = b""
    ) -> Iterator[Item]:
        from sudoku.formats.reading import read_stream

        return read_stream(stream, name, options, self._count_solutions, taken)

    def _scanned(self, stream: BinaryIO, name: str, options: ReadOptions) -> Record | Invalid:
        try:
            return self._scanner().scan(picture_bytes(stream.read), name, options)
        except InputError as error:
            return invalid_input(name, error)

    def _count_solutions(self, puzzle: Puzzle) -> int:
        return self._solver().solve(puzzle, 2, Budget(nodes=200_000)).found


class Reading:
    """One pass over some inputs, which can tell how far along it is."""

    def __init__(
        self, inputs: Sequence[Input], items: Callable[[Input, BufferedReader], Iterator[Item]]
    ) -> None:
        self._inputs = inputs
        self._items = items
        self._bytes_read = 0
        self._puzzles_read = 0

    def expected(self) -> int | None:
        """About how many puzzles there are in all, if that can be told."""
        if not self._bytes_read:
            return None
        size = sum(source.size for source in self._inputs)
        return round(self._puzzles_read * size / self._bytes_read)

    def __iter__(self) -> Iterator[Item]:
        for source in self._inputs:
            try:
                yield from self._counted(source)
            except InputError as error:
                if len(self._inputs) == 1:
                    raise
                yield invalid_input(source.name, error)  # The other inputs are still answered.

    def _counted(self, source: Input) -> Iterator[Item]:
        bytes_before = self._bytes_read
        with source.open() as stream:
            for item in self._items(source, stream):
                self._puzzles_read += puzzle_count(item)
                if source.size and not stream.closed:
                    self._bytes_read = bytes_before + stream.tell()
                yield item


def only_record(items: Iterable[Item]) -> Record:
    """The one puzzle among the items; an error if one is damaged or there are more."""
    records = records_in(items)
    first = next(records, None)
    if first is None:
        raise InputError("there is no puzzle in the input")
    if second := next(records, None):
        raise InputError(f"{second.place}: here is a second puzzle, but only one can be taken")
    return first


def records_in(items: Iterable[Item]) -> Iterator[Record]:
    """Each puzzle as a record; an error at the first damaged one."""
    for item in items:
        if isinstance(item, Invalid):
            raise InputError(item)
        yield from one_by_one(item)


def restated(puzzle: Puzzle, options: ReadOptions) -> Puzzle:
    """A puzzle that has been read already, with any further variants."""
    if options == _NO_OPTIONS:
        return puzzle
    from sudoku.model.variants import with_variants

    rules = puzzle.rules
    if options.size not in (None, rules.size) or options.box not in (None, rules.box):
        raise InputError("a Puzzle has its own size and boxes; to change them, read str(puzzle)")
    return replace(puzzle, rules=with_variants(rules, options.variants))


def picture_bytes(read: Callable[[int], bytes]) -> bytes:
    if len(data := read(LARGEST_PICTURE + 1)) > LARGEST_PICTURE:
        raise InputError(f"the file is over {LARGEST_PICTURE >> 20} MB")
    return data


def invalid_input(name: str, error: InputError) -> Invalid:
    return Invalid(Place(name), error.message.removeprefix(f"{name}: "))


def _is_named_picture(source: Input) -> bool:
    return source.name.lower().endswith(_PICTURE_SUFFIXES)


def _plain_record(head: bytes, source: Input, options: ReadOptions) -> Record | None:
    """The puzzle, if `head` is a plain line and surely the whole of that line."""
    is_plain = options is _NO_OPTIONS or options._replace(on_other_columns=None) == _NO_OPTIONS
    if is_plain and (head.endswith(b"\n") or len(head) == source.size):
        return read_plain_line(head, source.name)
    return None
