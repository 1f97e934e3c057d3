"""Text of any kind. Each line is offered to the recognisers in turn, until one takes it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from io import BytesIO

from sudoku.formats.core import limits
from sudoku.formats.core.cells import Context, SolutionCounter
from sudoku.formats.core.source import Source, plain
from sudoku.formats.lines.single import read_word
from sudoku.formats.recognisers import RECOGNISERS
from sudoku.formats.text import detection, structured
from sudoku.formats.text.pending import PendingGrids, Puzzles
from sudoku.formats.text.state import Example, Recogniser, State
from sudoku.model.records import Batch, Invalid, Item, ReadOptions, Record, one_by_one

_MOST_STRINGS_IN_STRINGS = 2
_BY_KIND: dict[type, Sequence[object]] = {
    kind: [row for row in RECOGNISERS if type(row) is kind] for kind in set(map(type, RECOGNISERS))
}


def context_for(source: str, options: ReadOptions, count_solutions: SolutionCounter) -> Context:
    return Context(source, options, count_solutions, _BY_KIND, _read_string)


def read_text(source: Source, context: Context) -> Iterator[Item]:
    state = State(source, context, PendingGrids(context))
    is_empty = True
    for item in _items(state):
        is_empty = False
        yield item
    if is_empty and not context.depth:
        yield from state.link_faults


def _items(state: State) -> Iterator[Item]:
    source, context, pending = state.source, state.context, state.pending
    name = context.options.input_format or "auto"
    recognisers = [
        each for each in context.formats_of(Recogniser) if name in each.input_formats.split()
    ]
    while True:
        if pending:
            if source.pauses():
                yield from pending.finish_if_whole()
        elif not pending.has_remarks and (batch := _batch(state)):
            yield batch
            continue
        if (raw := source.next_line()) is None:
            break
        yield from _read_line(raw, recognisers, state)
    yield from pending.finish()


def _read_line(
    raw: str, recognisers: Sequence[Recogniser], state: State
) -> Iterable[Record | Invalid]:
    if state.source.cut:  # Only a format that is read as a stream can take such a line.
        taken = structured.xml(raw, raw, state) or structured.literal(raw, raw, state)
        return taken or _overlong(raw, state)
    text = detection.without_markup(plain(raw))
    # Nine spaces may be the empty row of a grid whose blanks are spaces.
    if not text.strip(" ") and len(text) != 9:
        return state.pending.gap()
    results = (each.read(raw, text, state) for each in recognisers)
    return next(taken for taken in results if taken is not None)


def _overlong(raw: str, state: State) -> Puzzles:
    yield from state.puzzles_of_line(
        [state.context.invalid(state.source.number, limits.too_long(), raw)]
    )
    state.source.skip_rest_of_line()


def _batch(state: State) -> Batch | None:
    """The lines that are like the last one, taken by the fast path."""
    small = state.pending.last_small_puzzle
    example = state.example or (Example(small) if small else None)
    if not ((example or state.run) and state.source.await_whole_line()):
        return None
    if example:
        from sudoku.formats.lines.runs import run_after

        state.run = run_after(example.record, state.context, state.table, example.is_json)
        state.example = state.pending.last_small_puzzle = None
    batch = state.run.take(state.source, state.context.source) if state.run else None
    if batch:
        state.label = None
        state.list_end = None if state.list_end is None else batch.line_numbers[-1]
    return batch


def _read_string(text: str, number: int, context: Context) -> list[Record | Invalid]:
    if text.replace(".", "").isdecimal() and text.isascii() and len(text) >= 15:
        return [read_word(text, number, context)]
    if context.depth >= _MOST_STRINGS_IN_STRINGS:
        return []
    source = Source(BytesIO(text.encode("utf-8", "replace")))
    options = context.options._replace(input_format=None, keep_columns=False, on_other_columns=None)
    found = read_text(source, replace(context, options=options, depth=context.depth + 1))
    items = (each for item in found for each in one_by_one(item))
    place = context.place(number)
    return [
        replace(item, place=place) if isinstance(item, Record) else item._replace(place=place)
        for item in items
    ]
