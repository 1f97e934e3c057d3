"""What the readers of other programs' files share: making rules and games from their numbers."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from sudoku.formats.core.cells import too_large
from sudoku.formats.core.groups import Group
from sudoku.formats.core.records import unless_empty, with_marks
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Place, Record
from sudoku.model.rules import Constraint, Rules, classic
from sudoku.model.variants import with_variants

USE_ANOTHER_FORMAT = "give the puzzle as an f-puzzles link, or as a JSON or YAML file"


@contextmanager
def reporting_damage(what: str) -> Iterator[None]:
    """Report data that is not shaped as the format says. It also serves as a decorator."""
    try:
        yield
    except InputError as error:
        raise InputError(f"this {what} cannot be read: ", error) from None
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        raise InputError(f"this {what} is cut off or damaged; copy it again, whole") from None


def game(
    rules: Rules,
    place: Place,
    givens: Sequence[int],
    entries: Sequence[int] | None = None,
    marks: Sequence[int] | None = None,
) -> Record:
    """A checked record. `entries` may repeat the givens, and `marks` is a mask for each cell."""
    entries, marks = entries or [0] * len(givens), marks or [0] * len(givens)
    for cells in (givens, entries, marks):
        if len(cells) != rules.cell_count:
            raise InputError(f"it has {len(cells)} cells, and its grid has {rules.cell_count}")
    for cell, (given, entry, mask) in enumerate(zip(givens, entries, marks, strict=True)):
        for digit in (given, entry, mask.bit_length() if mask >= 0 else mask):
            if not 0 <= digit <= rules.size:
                raise InputError(too_large(str(digit)[:20], cell, rules.size))
    own = tuple(0 if given else entry for given, entry in zip(givens, entries, strict=True))
    record = Record(Puzzle(rules, tuple(givens)), place, entries=unless_empty(own))
    return with_marks(record, marks)


def rules_with(
    base: Rules,
    regions: Iterable[Group] | None = None,
    constraints: Iterable[Constraint] = (),
    variants: Iterable[str] = (),
) -> Rules:
    """`regions` replace the boxes of `base`, unless they are those boxes."""
    shapes = None if regions is None else sorted(tuple(sorted(cells)) for cells in regions)
    if shapes is not None and shapes != list(base.boxes):
        base = Rules(base.size, None, shapes)
    return with_variants(base.adding(*constraints), tuple(variants))


def unread(what: str) -> InputError:
    return InputError(f"{what} is in a form that sudoku-di does not read; {USE_ANOTHER_FORMAT}")


def cage(cells: Iterable[int], total: int | None) -> Constraint:
    from sudoku.model.variants.fields import whole_number
    from sudoku.model.variants.sums import Killer

    return Killer(cells=tuple(sorted(cells)), sum=whole_number(total) if total else None)


def cages_with_sums(groups: Iterable[Group], sums: Sequence[int], size: int) -> list[Constraint]:
    """The cages, given a number for each cell, which is 0 except once in each cage."""
    if len(sums) != size * size:
        raise InputError(f"it has sums for {len(sums)} cells, and its grid has {size * size}")
    cages = []
    for cells in groups:
        totals = [sums[cell] for cell in cells if sums[cell]]
        if len(totals) != 1:
            name = classic(size).cell_name(cells[0])
            raise InputError(f"the cage at {name} has {len(totals)} sums")
        cages.append(cage(cells, totals[0]))
    return cages


def cell_at(row: int, column: int, size: int) -> int:
    """The cell in a row and a column that count from 0."""
    if not (0 <= row < size and 0 <= column < size):
        raise InputError(f"it names a cell outside its {size}x{size} grid")
    return int(row) * size + int(column)


def mask_for(digits: Iterable[int], size: int) -> int:
    marked = set(map(int, digits))
    if not marked.issubset(range(1, size + 1)):
        raise InputError(f"it has a pencil mark that is not from 1 to {size}")
    return sum(1 << digit - 1 for digit in marked)
