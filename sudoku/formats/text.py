"""Text of any kind: each line is offered to the families in turn, until one takes it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import chain, islice
from typing import TYPE_CHECKING

from sudoku.formats import limits
from sudoku.formats.cells import Context
from sudoku.formats.games import read_marks_section
from sudoku.formats.gathering import Gathering
from sudoku.formats.lines import puzzles_on, read_word
from sudoku.formats.rows import BAR, Kind, Line, kind_of
from sudoku.formats.source import Source, plain
from sudoku.model.digits import SYMBOLS
from sudoku.model.errors import InputError
from sudoku.model.records import Batch, Invalid, Item, Record

if TYPE_CHECKING:
    from sudoku.formats.runs import Run
    from sudoku.formats.tables import Table

Taken = Iterable[Record | Invalid] | None
"""What a family makes of a line; None if the line is not of its kind."""

_MOST_STRINGS_IN_STRINGS = 2
_FORUM_MARKUP = r"(?i)\[/?(?:code|quote|[biu]|tt|pre|font|size|color|url)(?:=[^\]]{0,99})?\]"
_WEB_MARKUP = r"(?i)</?(?:pre|code|br|p|div|span|tt|b)\b[^<>]{0,99}>|```\w*|^\s*(?:> ?)+"
_YAML_START = r"%YAML|(- )?(version|size|box|regions|rules|puzzle|variants?):(\s|$)"
_LITERAL_START = (
    r"(?:\s*+(?:[\w.]+(?=\())?"
    r"|[^|#{]{0,200}?(?:[=:]|\breturn)[^|=:\[{(]{0,40}?(?:\[\w*\][\w ]{0,20}){0,3})\s*+"
    r"""([\[{(]\s*(?:$|[\[{("'“]|//|#|\w+:|(?:-?\d[\d.]*|None|null|nan)(?:\s*,|\s+\d)))"""
)
_HEADING = r"(?i).*[^\W\d]:|\W*(grid|puzzle|sudoku|level|easy|medium|hard|expert|diabolical)\b"


class TextReader:
    def __init__(self, source: Source, context: Context, depth: int = 0) -> None:
        self._source = source
        self._context = context
        self._depth = depth
        self._gathering = Gathering(context)
        self._table: Table | None = None
        self._run: Run | None = None
        self._last_listed: Record | None = None
        self._list_end: int | None = 0
        """The last line of a text that is so far only a list of puzzles; None for any other."""
        self._families: Sequence[Callable[[str, str], Taken]] = {
            "line": [self._comment, self._link, self._line, self._any_line],
            "grid": [self._comment, self._section, self._sheet_row, self._grid_row, self._prose],
            "yaml": [self._comment, self._any_yaml],
        }.get(
            context.options.input_format or "",
            [
                *(self._comment, self._section, self._xml, self._yaml, self._literal),
                *(self._table_row, self._link, self._line, self._sheet_row, self._grid_row),
                self._prose,
            ],
        )

    def items(self) -> Iterator[Item]:
        source, gathering = self._source, self._gathering
        while True:
            if gathering:
                if source.pauses():
                    yield from gathering.finish_if_whole()
            elif source.has_whole_lines and (batch := self._batch()):
                yield batch
                continue
            if (raw := source.next_line()) is None:
                break
            for item in self._read_line(raw):
                if isinstance(item, Record) and item.puzzle.rules.size <= 5:
                    self._last_listed = item  # Small puzzles are known as lines only afterwards.
                yield item
        yield from gathering.finish()

    def _batch(self) -> Batch | None:
        if record := self._last_listed:
            from sudoku.formats.runs import run_after

            self._run, self._last_listed = run_after(record, self._context, self._table), None
        batch = self._run.take(self._source, self._context.source) if self._run else None
        if batch and self._list_end is not None:
            self._list_end = batch.line_numbers[-1]
        return batch

    def _read_line(self, raw: str) -> Iterable[Record | Invalid]:
        if self._source.cut:
            return self._xml(raw, raw) or self._literal(raw, raw) or self._overlong(raw)
        text = plain(raw)
        if "[" in text or "<" in text or "`" in text or ">" in text:
            text = re.sub(_WEB_MARKUP, "", re.sub(_FORUM_MARKUP, "", text))
        if not text.strip(" ") and not (len(text) == 9 and self._gathering.has_rows):
            return self._gathering.gap()
        offers = (family(raw, text) for family in self._families)
        return next(taken for taken in offers if taken is not None)

    def _overlong(self, raw: str) -> Iterator[Record | Invalid]:
        yield from self._gathering.finish()
        yield self._context.invalid(self._source.number, limits.too_long(), raw[:100])
        self._source.skip_rest_of_line()

    def _comment(self, raw: str, text: str) -> Taken:
        if not re.match(r"\s*(#|%(?!YAML)|//)", text):
            return None
        if re.match(r"\s*#\d", text) and (len(text) > 81 or re.match(r"(\s*#?\d+){9}\b", text)):
            rest = re.sub(r"^\s*#\d+[.:)]?\s", "", text)
            if puzzles_on(rest, 0, self._context) or (len(text.split()) >= 9 and kind_of(text)):
                return None
        if re.match(r"#D(?![a-z]{2})", text):
            return self._gathering.title(raw[2:].strip())
        return self._gathering.gap()

    def _section(self, raw: str, text: str) -> Taken:
        section = re.fullmatch(r"\s*\[([A-Za-z][A-Za-z ]+)\]\s*", text)
        return self._read_section(section[1].lower(), text) if section else None

    def _read_section(self, name: str, text: str) -> Iterator[Record | Invalid]:
        number, games = self._source.number, self._gathering.games
        yield from self._prose(text, text)
        if name in ("pencilmarks", "colours", "colors"):
            rows = list(islice(self._section_rows(), games.size))
            if name == "pencilmarks" and (record := games.record):
                try:
                    games.add_marks(read_marks_section(rows, record))
                except InputError as error:
                    games.add_marks(self._context.invalid(number, error))

    def _section_rows(self) -> Iterator[str]:
        while (line := self._source.next_line()) is not None:
            if line.lstrip().startswith("["):
                self._source.give_back(line)
                return
            if line.strip():
                yield plain(line)

    def _xml(self, raw: str, text: str) -> Taken:
        if not re.match(r"\s*<(\?xml|opensudoku|!DOCTYPE opensudoku|sudoku|game\b)", raw):
            return None
        from sudoku.formats.opensudoku import read_opensudoku

        return chain(self._gathering.finish(), read_opensudoku(raw, self._source, self._context))

    def _yaml(self, raw: str, text: str) -> Taken:
        if not re.match(_YAML_START, raw):
            return None
        return chain(self._gathering.finish(), self._any_yaml(raw, text))

    def _any_yaml(self, raw: str, text: str) -> Iterator[Record | Invalid]:
        from sudoku.formats.structured import read_yaml

        return read_yaml(raw, self._source, self._context, self._read_string)

    def _literal(self, raw: str, text: str) -> Taken:
        if not ("[" in text or "{" in text or "(" in text):
            return None
        whole = raw if raw.lstrip().startswith(("[", "{")) else text
        if not (start := re.match(_LITERAL_START, whole)):
            return None
        if not self._source.cut and re.fullmatch(r"\s*[\[{(][^\[\]{}():]{7,140}[\]})],?\s*", text):
            cells = re.findall(r"[^\s,'\"\[\]{}()]+", text)
            if len(cells) in range(3, 26) and max(map(len, cells)) <= 4:  # One row, as printed.
                row = Line(self._source.number, " ".join(cells), Kind.ROW)
                return self._gathering.add_line(row)
        return self._read_literal(whole[start.start(1) :])

    def _read_literal(self, text: str) -> Iterator[Record | Invalid]:
        from sudoku.formats.structured import read_literal

        self._list_end = None
        gathering = self._gathering
        yield from gathering.end_grids()
        items = read_literal(text, self._source, self._context, self._read_string)
        if text.startswith('{"'):
            yield from chain(gathering.finish(), items)
        else:
            # One array may be followed by another, for its solution.
            first = list(islice(items, 2))
            if len(first) < 2:
                yield from gathering.add_grids(first)
            else:
                yield from chain(gathering.finish(), first, items)

    def _read_string(self, text: str, number: int, context: Context) -> list[Record | Invalid]:
        """The puzzles in a string of structured data, which all count as being on its line."""
        if text.isascii() and text.replace(".", "").isalnum() and "N4Ig" not in text:
            if len(text) in (16, 25) and (text.replace(".", "").isdecimal()):
                return [read_word(text, number, context)]
            return puzzles_on(text, number, context)
        if self._depth >= _MOST_STRINGS_IN_STRINGS:
            return []
        source = Source(BytesIO(text.encode("utf-8", "replace")))
        context = context.stating(context.options._replace(input_format=None))
        found = TextReader(source, context, self._depth + 1).items()
        items = chain.from_iterable(i.records() if isinstance(i, Batch) else [i] for i in found)
        place = context.place(number)
        return [
            replace(item, place=place) if isinstance(item, Record) else item._replace(place=place)
            for item in items
        ]

    def _table_row(self, raw: str, text: str) -> Taken:
        if not self._table or self._gathering.delimiter:
            return None
        items = self._table.read_row(raw, self._source, self._read_string)
        return None if items is None else self._listed(items)

    def _link(self, raw: str, text: str) -> Taken:
        if "N4Ig" not in text and ("/" not in text or not re.search(r"://|\.[a-z]{2,3}/", text)):
            return None
        from sudoku.formats.links import puzzles_linked

        items = puzzles_linked(text, self._source.number, self._context)
        return self._listed(items) if items else None

    def _line(self, raw: str, text: str) -> Taken:
        items = puzzles_on(text, self._source.number, self._context)
        if items and self._table:
            self._table = None
        return self._listed(items) if items else None

    def _any_line(self, raw: str, text: str) -> Taken:
        word = "".join(text.split("#")[0].split())
        return self._listed([read_word(word, self._source.number, self._context)])

    def _listed(self, items: list[Record | Invalid]) -> Iterator[Record | Invalid]:
        gathering = self._gathering
        if gathering:
            yield from gathering.end_grids()
            first = items[0] if items else None
            if isinstance(first, Record) and gathering.games.takes_as_givens(first):
                items = items[1:]
            yield from gathering.finish()
        if self._list_end is not None:
            self._list_end = self._source.number
        for item in items:
            if isinstance(item, Record) and item.symbols == SYMBOLS:
                self._last_listed = item
            yield gathering.titled(item)

    def _sheet_row(self, raw: str, text: str) -> Taken:
        delimiter = self._gathering.delimiter or max(",;\t", key=text.count)
        if text.count(delimiter) < 3 and not (self._gathering.delimiter and delimiter in text):
            return None
        from sudoku.formats.sheets import cleaned, is_sheet_row
        from sudoku.formats.tables import whole_row

        number = self._source.number
        if BAR.search(text) and kind_of(text):
            return None
        fields = cleaned(whole_row(text, delimiter, self._source))
        filled = [field for field in fields if field]
        if not self._gathering.delimiter:
            if self._starts_table(text):
                return self._gathering.finish()
            if filled and all(len(field) > 2 and kind_of(f"|{field}") for field in filled):
                return None  # A row of text, or its boxes, in fields.
            if not is_sheet_row(fields):
                return None
        return self._gathering.add_fields(number, fields, delimiter)

    def _grid_row(self, raw: str, text: str) -> Taken:
        row = text.strip("\t") if text.count("\t") and not BAR.search(text) else text.expandtabs()
        if quoted := re.fullmatch(r"""[\s,;]*(["']?)([^"',;]+)\1[\s,;]*""", row):
            row = quoted[2] if re.search("[\"',;]", row) else row
        kind = kind_of(row, self._context.options.symbols)
        if kind in (None, Kind.GAP) and re.fullmatch("[1-9 ]{9}", text):
            kind = Kind.ROW
        if kind is None or (kind is Kind.ROW and self._is_odd_one_in_list(row)):
            return None
        if kind is not Kind.GAP:
            self._table = None
        return self._gathering.add_line(Line(self._source.number, row, kind))

    def _is_odd_one_in_list(self, row: str) -> bool:
        """A short number among puzzles is no caption, though it could be a row of a 4x4."""
        is_number = row.strip().isdecimal() and len(row.strip()) == 5
        return is_number and self._continues_list()

    def _continues_list(self) -> bool:
        return bool(self._list_end) and self._list_end == self._source.number - 1

    def _prose(self, raw: str, text: str) -> Iterable[Record | Invalid]:
        if self._starts_table(text):
            return self._gathering.finish()
        if self._continues_list() and not re.match(_HEADING, text) and text[0] != "[":
            cause = f"{text[:30]!r} is not a puzzle; if it is a comment, start it with #"
            return self._listed([self._context.invalid(self._source.number, cause, text)])
        self._list_end = None
        return self._gathering.heading(text)

    def _starts_table(self, text: str) -> bool:
        if not re.search("[,;\t]", text):
            return False
        from sudoku.formats.tables import table_headed

        table = table_headed(text, self._source.number, self._context)
        self._table, self._run = table or self._table, None if table else self._run
        return table is not None
