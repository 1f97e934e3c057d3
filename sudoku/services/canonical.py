"""Replacing puzzles by their canonical forms."""

from collections.abc import Iterable, Iterator

from sudoku.canonical.forms import canonical_form, canonical_lines
from sudoku.model.errors import OutOfBudgetError, UnsupportedError
from sudoku.model.records import Batch, Invalid, Item, Record


def canonical_items(items: Iterable[Item]) -> Iterator[Item]:
    """The items in order. A puzzle whose form cannot be found becomes `Invalid`, with the cause."""
    for item in items:
        if isinstance(item, Batch):
            try:
                yield item._replace(data=canonical_lines(item.rules, item.data))
            except OutOfBudgetError:
                yield from map(_canonical_record, item.records())
        else:
            yield _canonical_record(item) if isinstance(item, Record) else item


def _canonical_record(record: Record) -> Record | Invalid:
    try:
        form = canonical_form(record.puzzle)
    except (OutOfBudgetError, UnsupportedError) as error:
        return Invalid(record.place, str(error))
    # A player's entries and marks would no longer lie on their cells, so they stay behind.
    return Record(form, record.place, record.symbols, title=record.title, notes=record.notes)
