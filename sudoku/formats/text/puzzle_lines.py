"""Recognisers of puzzles that are listed one to a line."""

import re
from itertools import islice

from sudoku.formats.core.records import with_note
from sudoku.formats.lines.single import puzzles_on, read_word
from sudoku.formats.lines.wrapped import unwrapped
from sudoku.formats.text import detection
from sudoku.formats.text.data_sets import takes_as_header
from sudoku.formats.text.state import State, Taken

_SOLUTION_LABELS = ("solution", "answer")


def wrapped_line(raw: str, text: str, state: State) -> Taken:
    number = state.source.number
    if not (word := unwrapped(text, state.source)):
        return None
    note = f"lines {number} to {state.source.number} were joined into one puzzle"
    return state.puzzles_of_line([with_note(read_word(word, number, state.context), note)])


def link(raw: str, text: str, state: State) -> Taken:
    if not (detection.may_have_signature(text) and re.search(r"\S{8}", text)):
        return None
    from sudoku.formats.lines.links import puzzles_linked

    items = puzzles_linked(text, state.source.number, state.context, state.link_faults)
    return state.puzzles_of_line(items) if items else None


def sukaku_rows(raw: str, text: str, state: State) -> Taken:
    if not detection.could_start_sukaku(text):
        return None
    source = state.source
    number = source.number
    rest = list(islice(iter(source.next_line, None), 8))
    if len(rest) < 8 or not all(map(detection.could_start_sukaku, rest)):
        source.give_back(*rest)
        return None
    word = "".join("".join([text, *rest]).split())
    return state.puzzles_of_line([read_word(word, number, state.context)])


def line(raw: str, text: str, state: State) -> Taken:
    items = puzzles_on(text, state.source.number, state.context)
    if not items:
        return None
    state.leave_table()
    earlier, state.label = state.label, detection.label_of(text)
    is_solution = state.label in _SOLUTION_LABELS and earlier not in (None, *_SOLUTION_LABELS)
    return state.puzzles_of_line([] if is_solution else items, may_start_run=not state.label)


def any_line(raw: str, text: str, state: State) -> Taken:
    if takes_as_header(state):
        return ()
    word = "".join(text.split("#")[0].split())
    return state.puzzles_of_line(
        [read_word(word, state.source.number, state.context)] if word else []
    )
