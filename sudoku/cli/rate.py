"""`sudoku-di rate`."""

from pathlib import Path
from typing import Any

import click

from sudoku.cli import options
from sudoku.cli.console import Progress, note
from sudoku.cli.exits import finish
from sudoku.cli.output import Output, keep_earlier_answers, open_output, puzzle_fields
from sudoku.cli.reading import announced, read
from sudoku.drawing.scene import Scene
from sudoku.model.digits import line_of
from sudoku.model.records import Invalid, ReadOptions
from sudoku.model.results import Rating, Status
from sudoku.services.rating import Grade, Graded, RatingService, extends_scale

_EXTENSION = "The scale is defined for classic 9x9: this rating is our extension of it."
_WHY_NOT = {
    Status.NONE: "it has no solution",
    Status.MULTIPLE: "it has several solutions",
    Status.UNKNOWN: "the time ran out; --timeout gives more",
}


@click.command("rate")
@options.inputs_argument
@options.timeout_option()
@options.runner_options
@options.reading_options
@options.output_options()
def command(
    sources: tuple[str, ...],
    timeout: float | None,
    jobs: int | None,
    runner: str | None,
    reading: ReadOptions,
    format: str | None,
    output: Path | None,
) -> None:
    """Rate puzzles on the Sukaku Explainer scale.

    The bands are easy (below 1.5), medium (to 2.4), hard (to 4.9) and diabolical. The grid and
    jsonl formats add the hardest technique, and effort: how hard a person finds the puzzle.

    \b
    Examples:
      sudoku-di rate puzzle.txt
      sudoku-di rate --jobs 0 --output rated.jsonl puzzles.txt
    """
    container = options.wire({"logic.timeout": timeout} | options.runner_flags(jobs, runner))
    rating: RatingService = container.rating()
    items = read(container, sources, reading)
    with open_output(format, output) as out, Progress("Rating", items.expected) as progress:
        printer = _Printer(out)
        for reply in rating.rate(announced(items), with_effort=out.format != "line"):
            printer.show(reply)
            progress.advance()
        keep_earlier_answers(output, printer.seen)
    finish(printer.seen)


class _Printer:
    """Prints replies, and remembers the verdicts that decide the exit status."""

    def __init__(self, out: Output) -> None:
        self.seen: set[Status] = set()
        self._out = out
        self._extension_noted = False

    def show(self, reply: Graded | Invalid) -> None:
        out = self._out
        self.seen.add(Status.INVALID if isinstance(reply, Invalid) else reply.grade.status)
        if out.format == "jsonl":
            out.json(_fields(reply))
        elif isinstance(reply, Invalid):
            (out.block if out.format == "grid" else out.line)(Status.INVALID)
        elif out.format == "grid":
            scene = Scene(reply.record.puzzle, symbols=reply.record.symbols)
            out.block(f"{out.grid(scene)}\n{_in_words(reply)}")
        else:
            self._show_line(reply)

    def _show_line(self, reply: Graded) -> None:
        record, (status, rating, _) = reply
        line = line_of(record.puzzle.givens, record.symbols)
        if rating is None:
            note(f"{record.place}: not rated: {_WHY_NOT[status]}")
            self._out.line(f"{line} unrated {status}")
            return
        if not self._extension_noted and extends_scale(record.puzzle.rules):
            self._extension_noted = True
            note(f"{record.place}: {_EXTENSION}")
        self._out.line(f"{line} {_figure(rating, '>')} {rating.difficulty}")


def _figure(rating: Rating, above: str) -> str:
    return f"{'' if rating.solved else above}{rating.value:.1f}"


def _in_words(reply: Graded) -> str:
    record, (status, rating, effort) = reply
    if rating is None:
        return f"Not rated: {_WHY_NOT[status]}."
    hardest = rating.hardest or "none" if rating.solved else "beyond ours"
    lines = [
        f"Rating: {_figure(rating, 'above ')} ({rating.difficulty})",
        f"Hardest technique: {hardest}",
        f"Effort: {effort}",
    ]
    return "\n".join([*lines, _EXTENSION] if extends_scale(record.puzzle.rules) else lines)


def _fields(reply: Graded | Invalid) -> dict[str, Any]:
    if isinstance(reply, Invalid):
        return {"puzzle": reply.text, **_grade_fields(Grade(Status.INVALID)), "error": str(reply)}
    fields = puzzle_fields(reply.record) | _grade_fields(reply.grade)
    if reply.grade.rating is None:
        return fields | {"error": f"not rated: {_WHY_NOT[reply.grade.status]}"}
    return fields | {"extension": extends_scale(reply.record.puzzle.rules)}


def _grade_fields(grade: Grade) -> dict[str, Any]:
    status, rating, effort = grade
    return {
        "rating": rating and rating.value,
        "difficulty": rating and rating.difficulty,
        "hardest": rating and rating.hardest,
        "effort": effort,
        "status": status,
        "above": rating is not None and not rating.solved,
    }
