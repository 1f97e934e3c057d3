"""The puzzles in YAML, and where a YAML document ends among other text."""

import re

from sudoku.formats.core import limits
from sudoku.formats.core.cells import Context
from sudoku.formats.core.source import Source
from sudoku.formats.data.values import ValueReader
from sudoku.formats.yaml_text import load_yaml
from sudoku.model.errors import InputError
from sudoku.model.messages import Message
from sudoku.model.records import Invalid, Record

_YAML_RULES = r"(?m)^(version:|regions:|rules:\s*[-\[])"


def read_yaml(
    first: str, source: Source, context: Context, is_certain: bool
) -> list[Record | Invalid] | None:
    """The puzzles of the document that starts with the line `first`; None if it is only prose."""
    if first.strip() in ("---", "..."):
        return []
    start = source.number
    lines = _yaml_record(first, source, is_certain)
    text = "\n".join(lines).replace("\xa0", " ")
    if len(text) > limits.RECORD_BYTES:
        while (line := source.next_line()) is not None and not line.startswith("---"):
            pass
        return [context.invalid(start, limits.too_long())]
    is_certain = is_certain or bool(re.search(_YAML_RULES, text))
    values, found = ValueReader(context, start), []
    try:
        found = [item for each in load_yaml(text) for item in values.puzzles(each, is_certain)]
    except InputError as error:
        found = [context.invalid(start, _counted_from(start, error))] if is_certain else []
    is_heading = text.strip() == first.strip() and first.strip().endswith(":")
    if is_certain or (found and not is_heading):
        return found
    source.give_back(*lines[1:])
    return None


def _counted_from(start: int, error: InputError) -> Message:
    """The error's message, with its line numbers counted in the file and not in the document."""

    def shifted(text: str) -> str:
        return re.sub(r"line (\d+)", lambda n: f"line {int(n[1]) + start - 1}", text)

    return Message(*(shifted(p) if isinstance(p, str) else p for p in error.message.parts))


def _yaml_record(first: str, source: Source, is_certain: bool) -> list[str]:
    """The lines up to the next document, element of a top-level list, or second puzzle."""
    lines, length = [first], len(first)
    boundary = r"---(\s|$)|```" + ("|- " if first.startswith("- ") else "")
    keys = {first.partition(":")[0]}
    while length <= limits.RECORD_BYTES and (line := source.next_line()) is not None:
        key = line.partition(":")[0]
        is_other_text = not re.match(r"$|[\s#]|- |[\w-]+( rules)?:", line) or key in keys
        has_rules = not keys.isdisjoint(("version", "regions")) or (
            key == "rules" and bool(re.search(_YAML_RULES, "\n".join(lines)))
        )
        is_second = key == "puzzle" and key in keys
        if (
            re.match(boundary, line)
            or is_second
            or (is_other_text and not (is_certain or has_rules))
        ):
            source.give_back(line)
            break
        if key.isalpha():
            keys.add(key)
        lines.append(line)
        length += len(line) + 1
    return lines
