"""Recognisers of text with a syntax: other programs' files, XML, YAML, JSON and code."""

import re
from itertools import chain, islice

from sudoku.formats.core import limits
from sudoku.formats.core.signatures import Document
from sudoku.formats.grids.rows import Kind, Line
from sudoku.formats.text import detection
from sudoku.formats.text.pending import Puzzles
from sudoku.formats.text.state import Example, State, Taken
from sudoku.model.errors import InputError
from sudoku.model.records import Record


def document(raw: str, text: str, state: State) -> Taken:
    kind = None if raw.startswith('{"') else _document_at(raw, state)
    return state.pending.followed_by(_read_document(kind, raw, state)) if kind else None


def _document_at(line: str, state: State) -> Document | None:
    kinds = state.context.formats_of(Document) if detection.may_have_signature(line) else ()
    return next((kind for kind in kinds if re.match(kind.start, line)), None)


def _read_document(kind: Document, first: str, state: State) -> Puzzles:
    number, state.list_end = state.source.number, None
    try:
        whole = state.source.text_from(first, kind.end)
    except InputError as error:
        yield state.context.invalid(number, error, first)
    else:
        yield from state.context.read_with(kind.reader(), whole, number)


def html(raw: str, text: str, state: State) -> Taken:
    """A table or a style sheet. The rest of a web page is read as text, without its tags."""
    source, number = state.source, state.source.number
    if number <= state.html_end or not re.match(r"(?i)\s*+(?=<).*?<(table|style)\b", raw):
        return None
    lines, length, depth = [], 0, 0
    for line in chain([raw], iter(source.next_line, None)):
        lines.append(line)
        length += len(line) + 1
        depth += sum(-1 if end else 1 for end in re.findall(r"(?i)<(/?)(?:table|style)\b", line))
        if depth <= 0 or length > limits.RECORD_BYTES or source.cut:
            break
    if length > limits.RECORD_BYTES or source.cut:
        state.html_end = source.number
        source.give_back(*lines[1:])
        return None
    state.list_end = None
    return state.pending.followed_by(_read_html("\n".join(lines), number, state))


def _read_html(markup: str, number: int, state: State) -> Puzzles:
    from sudoku.formats.data.html_tables import text_of

    try:
        yield from state.context.read_string(text_of(markup), number)
    except InputError as error:
        yield state.context.invalid(number, error)


def xml(raw: str, text: str, state: State) -> Taken:
    if not detection.starts_xml(raw):
        return None
    below = state.source.peek() if re.fullmatch(r"\s*<\?xml[^<>]*>\s*", raw) else ""
    if _document_at(below, state) or re.match(r"(?i)\s*<(!DOCTYPE )?html", below):
        return ()  # The next line has the signature.
    from sudoku.formats.apps.opensudoku import read_opensudoku

    return state.pending.followed_by(read_opensudoku(raw, state.source, state.context))


def yaml(raw: str, text: str, state: State) -> Taken:
    is_certain = state.context.options.input_format == "yaml"
    if not (is_certain or detection.starts_yaml(text) or _starts_with_rules(text, state)):
        return None
    from sudoku.formats.data.yaml_reader import read_yaml

    items = read_yaml(raw, state.source, state.context, is_certain)
    return None if items is None else state.pending.followed_by(items)


def _starts_with_rules(text: str, state: State) -> bool:
    """Whether this key, whatever it is called, has rules as its value."""
    if not (pair := re.fullmatch(r"([^\W\d][\w -]{0,30}):(?: +(.{0,200}))?", text)):
        return False
    from sudoku.formats.core.rule_names import is_rule_key, rules_named_by

    if pair[2]:
        return bool(rules_named_by(pair[2]))
    item = re.match(r"\s*- +\{?([\w-]+)(:?)", state.source.peek())
    entry = item and [{item[1]: None} if item[2] else item[1]]
    return bool(entry and (is_rule_key(pair[1]) or rules_named_by(entry)))


def literal(raw: str, text: str, state: State) -> Taken:
    """JSON, or a list or an array in a program's code."""
    whole = raw if raw.lstrip().startswith(("[", "{")) else text
    if (start := detection.literal_start(whole)) is None:
        return None
    if row := detection.printed_row(text):
        return state.pending.add_line(Line(state.source.number, row, Kind.ROW))
    return _read_literal(whole[start:], state, stands_alone=not whole[:start].strip())


def _read_literal(text: str, state: State, stands_alone: bool) -> Puzzles:
    from sudoku.formats.data.json_reader import read_literal

    state.list_end, pending = None, state.pending
    yield from pending.end_grids()
    items = read_literal(text, state.source, state.context, stands_alone)
    # In code, one array may be followed by another for its solution.
    first = [] if stands_alone else list(islice(items, 2))
    if len(first) == 1:
        yield from pending.add_grids(first)
    else:
        for item in pending.followed_by(chain(first, items)):
            if stands_alone and isinstance(item, Record):
                state.example = Example(item, is_json=True)
            yield item
