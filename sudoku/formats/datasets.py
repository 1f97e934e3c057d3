"""Writing generated puzzles, with their solutions and the description of the run."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

from sudoku.formats.document import to_document
from sudoku.model.errors import InputError
from sudoku.model.puzzle import Puzzle
from sudoku.model.records import Batch, Place, ReadOptions, Record
from sudoku.model.request import Lot, Order
from sudoku.model.rules import Rules

VERSION = 1

_WITH_RULES = (
    "jsonl",
    "json",
    "yaml",
    "csv",
    "parquet",
    "fpuzzles",
    "fpuzzles-link",
    "sudokupad-link",
)
_PLACE = Place("the generator")


def describe(order: Order, algorithm: str) -> dict[str, Any]:
    """What is stored with a data set: enough to make it again."""
    request = order.request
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
        },
    }


def check_writable(order: Order, format: str) -> None:
    """Refuse a format that cannot take these puzzles, before any work goes into them."""
    from sudoku.formats import writing

    layouts, rules = order.request.layouts, order.request.rules
    walls_say_all = format == "grid" and layouts == ("jigsaw",) and not rules.constraints
    if layouts and format not in _WITH_RULES and not walls_say_all:
        raise InputError(
            f"the {format} format cannot hold a {' '.join(layouts)} puzzle's layout; "
            "use jsonl, yaml or fpuzzles-link"
        )
    if format == "parquet":
        from sudoku.formats.parquet import require_pyarrow

        require_pyarrow()
    elif format not in ("line", "jsonl", "csv", "grid"):
        list(writing.write([Record(Puzzle(rules, (0,) * rules.cell_count), _PLACE)], format))


def write_lots(
    lots: Iterable[Lot], format: str, description: dict[str, Any], stream: BinaryIO
) -> None:
    if format == "parquet":
        from sudoku.formats.parquet import write_parquet

        write_parquet(map(columns, lots), description, stream)
    else:
        stream.writelines(text_of(lots, format, description))


def text_of(lots: Iterable[Lot], format: str, description: dict[str, Any]) -> Iterable[bytes]:
    if format == "line":
        return (lot.puzzles for lot in lots)
    if format == "jsonl":
        return (_json_rows(lot, description) for lot in lots)
    if format == "csv":
        return _csv_rows(lots)
    from sudoku.formats import writing

    batches = (Batch(lot.rules, lot.puzzles, _PLACE.source, lot.indexes) for lot in lots)
    asked = description["request"]
    variants = tuple(name for name in asked["variants"] if name != "jigsaw")  # Walls show it.
    return writing.write(batches, format, ReadOptions(None, asked["box"], variants))


def columns(lot: Lot) -> dict[str, list[Any]]:
    """The lot as a table. `rules` is the JSON of whatever a line does not say."""
    puzzles, count = lot.puzzles.decode().split(), len(lot.indexes)
    table: dict[str, list[Any]] = {
        "puzzle": puzzles,
        "solution": lot.solutions.decode().split(),
        "clues": [len(puzzle) - puzzle.count(".") for puzzle in puzzles],
        "index": list(lot.indexes),
    }
    table |= {key: [value] * count for key, value in _rating_fields(lot).items()}
    if rules := _rule_fields(lot.rules):
        table["rules"] = [json.dumps(rules)] * count
    return table


def _rating_fields(lot: Lot) -> dict[str, Any]:
    if lot.rating is None:
        return {}
    return {"rating": lot.rating.value, "difficulty": lot.rating.difficulty.value}


def _rule_fields(rules: Rules) -> dict[str, Any]:
    fields = to_document(Record(Puzzle(rules, (0,) * rules.cell_count), _PLACE))
    del fields["puzzle"]
    return fields


def _json_rows(lot: Lot, description: dict[str, Any]) -> bytes:
    # What the rows share is encoded once.
    run = json.dumps({key: description[key] for key in ("algorithm", "seed")})[1:-1]
    rest = json.dumps(_rating_fields(lot) | _rule_fields(lot.rules))[1:-1]
    end = f", {rest}}}\n" if rest else "}\n"
    rows = zip(
        lot.puzzles.decode().split(), lot.solutions.decode().split(), lot.indexes, strict=True
    )
    return "".join(
        f'{{"puzzle": "{puzzle}", "solution": "{solution}", {run}, "index": {index}, '
        f'"clues": {len(puzzle) - puzzle.count(".")}{end}'
        for puzzle, solution, index in rows
    ).encode()


def _csv_rows(lots: Iterable[Lot]) -> Iterator[bytes]:
    import csv
    from io import StringIO

    from sudoku.formats.tables import as_text

    for number, table in enumerate(map(columns, lots)):
        text = StringIO()
        writer = csv.writer(text, lineterminator="\n")
        if number == 0:
            writer.writerow(table)
        table["puzzle"] = list(map(as_text, table["puzzle"]))
        writer.writerows(zip(*table.values(), strict=True))
        yield text.getvalue().encode()
