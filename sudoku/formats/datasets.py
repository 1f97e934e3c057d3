"""Writing generated puzzles, with their solutions and the description of the run."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, BinaryIO

from sudoku.formats.document import to_document
from sudoku.model.digits import grid_of
from sudoku.model.errors import InputError, OutOfBudgetError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Batch, Place, ReadOptions, Record
from sudoku.model.request import GeneratedBatch, Order
from sudoku.model.rules import Rules

VERSION = 1

_PLACE = Place("the generator")


def describe(order: Order, algorithm: str) -> dict[str, Any]:
    """What is stored with a data set: enough to make it again."""
    request = order.request
    # Keys are left out unless used, so that a run which was begun without them can be resumed.
    optional = {
        "grade": None if order.quotas else request.grade,
        "quotas": order.quotas or None,
        "cage_size": request.cage_size,
        "excluded": order.excluded and f"{order.excluded.checksum:016x}",
    }
    return {
        "format_version": VERSION,
        "algorithm": algorithm,
        "seed": order.seed,
        "request": {
            "count": order.count,
            "distinct": order.distinct,
            "rated": order.rated or request.graded,
            "size": request.rules.size,
            "box": request.rules.box,
            "variants": [*(rule.name for rule in request.rules.constraints), *request.layouts],
            "symmetry": request.symmetry,
            "clues": request.clues,
            "rating": request.rating,
            "technique": request.technique,
            "pattern": None if request.pattern is None else sorted(request.pattern),
            **{key: value for key, value in optional.items() if value is not None},
        },
    }


def check_writable(order: Order, format: str) -> None:
    """Refuse a format that cannot take these puzzles, before any work goes into them."""
    from sudoku.formats import writing

    layouts, rules = order.request.layouts, order.request.rules
    walls_say_all = format == "grid" and layouts == ("jigsaw",) and not rules.constraints
    holds_rules = format in (*writing.WITH_RULES, "csv", "parquet")  # These two in a column.
    if layouts and not (holds_rules or walls_say_all):
        raise InputError(
            f"the {format} format cannot hold a {' '.join(layouts)} puzzle's layout; "
            "use jsonl, yaml or fpuzzles-link"
        )
    if format == "parquet":
        from sudoku.formats.parquet import require_pyarrow

        require_pyarrow()
    elif format not in ("line", "jsonl", "csv", "grid"):
        list(writing.write([Record(Puzzle(rules, (0,) * rules.cell_count), _PLACE)], format))


def write_batches(
    batches: Iterable[GeneratedBatch], format: str, description: dict[str, Any], stream: BinaryIO
) -> None:
    if format == "parquet":
        from sudoku.formats.parquet import write_parquet

        write_parquet(map(columns, batches), description, stream)
    else:
        stream.writelines(text_of(batches, format, description))


def text_of(
    batches: Iterable[GeneratedBatch], format: str, description: dict[str, Any]
) -> Iterable[bytes]:
    if format == "line":
        return (batch.puzzles for batch in batches)
    if format == "jsonl":
        return (json_rows(batch, description) for batch in batches)
    if format == "json":
        return _json_array(json_rows(batch, description) for batch in batches)
    if format == "csv":
        return _csv_rows(batches)
    from sudoku.formats import writing

    lines = (Batch(batch.rules, batch.puzzles, _PLACE.source, batch.indexes) for batch in batches)
    if format in writing.WITH_SOLUTION:
        return writing.write(chain.from_iterable(map(_solved_records, batches)), format)
    asked = description["request"]
    variants = tuple(name for name in asked["variants"] if name != "jigsaw")  # Walls show it.
    return writing.write(lines, format, ReadOptions(None, asked["box"], variants))


def _solved_records(batch: GeneratedBatch) -> Iterator[Record]:
    from sudoku.formats.setters.published import with_solution

    records = Batch(batch.rules, batch.puzzles, _PLACE.source, batch.indexes).records()
    return map(with_solution, records, map(grid_of, batch.solutions.splitlines()))


def columns(batch: GeneratedBatch) -> dict[str, list[Any]]:
    """The batch as a table. `rules` is the JSON of whatever a line does not say."""
    puzzles, count = batch.puzzles.decode().split(), len(batch.indexes)
    table: dict[str, list[Any]] = {
        "puzzle": puzzles,
        "solution": batch.solutions.decode().split(),
        "clues": [len(puzzle) - puzzle.count(".") for puzzle in puzzles],
        "index": list(batch.indexes),
    }
    return table | {key: [value] * count for key, value in _shared_columns(batch).items()}


def _shared_columns(batch: GeneratedBatch) -> dict[str, Any]:
    rules = _rule_fields(batch.rules)
    return _rating_fields(batch) | ({"rules": json.dumps(rules)} if rules else {})


def _rating_fields(batch: GeneratedBatch) -> dict[str, Any]:
    if batch.rating is None:
        return {}
    if batch.is_unrated:
        return {"rating": None, "difficulty": None}
    fields = {"rating": batch.rating.value, "difficulty": batch.rating.difficulty.value}
    return fields if batch.grade is None else fields | {"grade": batch.grade.value}


def _rule_fields(rules: Rules) -> dict[str, Any]:
    fields = to_document(Record(Puzzle(rules, (0,) * rules.cell_count), _PLACE))
    del fields["puzzle"]
    return fields


def _json_array(runs: Iterable[bytes]) -> Iterator[bytes]:
    """Runs of JSON lines as one array."""
    before = b"["
    try:
        for rows in runs:
            yield before + b"\n  " + rows[:-1].replace(b"\n", b",\n  ")
            before = b","
    except OutOfBudgetError:
        if before == b",":
            yield b"\n]\n"  # The puzzles that were found can still be parsed.
        raise
    yield b"[]\n" if before == b"[" else b"\n]\n"


def json_rows(batch: GeneratedBatch, description: dict[str, Any]) -> bytes:
    """A line of JSON for each puzzle. Of the description, it takes the algorithm and the seed."""
    # What the rows share is encoded once.
    run = json.dumps({key: description[key] for key in ("algorithm", "seed")})[1:-1]
    rest = json.dumps(_rating_fields(batch) | _rule_fields(batch.rules))[1:-1]
    end = f", {rest}}}\n" if rest else "}\n"
    return "".join(
        f'{{"puzzle": "{puzzle}", "solution": "{solution}", {run}, "index": {index}, '
        f'"clues": {len(puzzle) - puzzle.count(".")}{end}'
        for puzzle, solution, index in _rows(batch)
    ).encode()


def _csv_rows(batches: Iterable[GeneratedBatch]) -> Iterator[bytes]:
    import csv
    from io import StringIO

    from sudoku.formats.core.csv_fields import as_text

    # One process writes for all the cores, so this too encodes only once what the rows share.
    for number, batch in enumerate(batches):
        shared, end = _shared_columns(batch), StringIO()
        if number == 0:
            yield f"{','.join(columns(batch))}\n".encode()
        csv.writer(end, lineterminator="\n").writerow(["", *shared.values()] if shared else [])
        rest = end.getvalue()
        yield "".join(
            # A line with two blanks cannot be taken for a number.
            f"{puzzle if (blanks := puzzle.count('.')) > 1 else as_text(puzzle)},{solution},"
            f"{len(puzzle) - blanks},{index}{rest}"
            for puzzle, solution, index in _rows(batch)
        ).encode()


def _rows(batch: GeneratedBatch) -> Iterator[tuple[str, str, int]]:
    puzzles, solutions = batch.puzzles.decode().split(), batch.solutions.decode().split()
    return zip(puzzles, solutions, batch.indexes, strict=True)
