"""How `explain` and `hint` show steps, and what comes before and after them."""

from collections.abc import Iterable
from typing import Any

from sudoku.cli.output import Output, puzzle_fields
from sudoku.cli.playing import clash_lines, mistake_fields, mistake_lines
from sudoku.drawing.scene import Scene
from sudoku.logic.reasoner import Explained
from sudoku.model.digits import line_of
from sudoku.model.position import Position
from sudoku.model.records import Record
from sudoku.model.results import Status
from sudoku.model.rules import Rules
from sudoku.model.step import Candidate, Step
from sudoku.services.explaining import Ending, Explanation

Stop = tuple[Scene, str, str]
"""A picture on a web page, with its heading and its text."""


def scene_of(record: Record, position: Position, marks: bool, step: Step | None = None) -> Scene:
    masks = position.masks if marks else [0] * len(position.masks)
    return Scene(record.puzzle, position.digits, masks, step, symbols=record.symbols)


def opening(found: Explanation) -> list[str]:
    """What the player must know before any step: mistakes first."""
    lines = mistake_lines(found.mistakes, found.position.rules)
    if lines:
        lines.append(f"Rub {'them' if found.mistakes.cells[1:] else 'it'} out before you go on.")
    if found.status is Status.MULTIPLE:
        lines.append("This puzzle has several solutions, so logic cannot finish it.")
    return lines


def closing(found: Explanation) -> str:
    """Why no step follows."""
    left = found.position.digits.count(0)
    if found.ending is Ending.IMPOSSIBLE:
        advice = "`sudoku-di check` names the clues that may be miscopied."
        return "\n".join(["This puzzle has no solution.", *clash_lines(found.record), advice])
    if found.ending is Ending.TIMEOUT:
        return f"The time ran out with {left} cells open; --timeout gives more."
    if found.ending is Ending.STUCK:
        return f"The techniques run out with {left} cells open, and a guess is not logic."
    return "The puzzle is solved." if found.ending is Ending.SOLVED else ""


def last_scene(found: Explanation) -> Scene:
    return scene_of(found.record, found.position, found.ending is not Ending.IMPOSSIBLE)


def print_closing(found: Explanation, out: Output) -> None:
    """The ending, with the position wherever the player will want to see it."""
    if found.ending is Ending.ENOUGH:
        return
    (out.block if out.format == "grid" else out.line)(closing(found))
    if out.format == "grid" or found.ending in (Ending.STUCK, Ending.TIMEOUT):
        out.line(out.grid(last_scene(found)))


def verdicts(found: Explanation) -> set[Status]:
    """What decides the exit status. Mistakes count as having no solution."""
    seen = {found.status}
    if found.mistakes.cells:
        seen.add(Status.NONE)
    if found.ending is Ending.TIMEOUT:
        seen.add(Status.UNKNOWN)
    return seen


def common_fields(found: Explanation) -> dict[str, Any]:
    fields = puzzle_fields(found.record) | {"status": found.status, "ending": found.ending}
    return fields | mistake_fields(found.mistakes, found.position.rules)


def position_fields(found: Explanation) -> dict[str, Any]:
    return {"position": line_of(found.position.digits, found.record.symbols)}


def step_fields(explained: Explained) -> dict[str, Any]:
    step, rules = explained.step, explained.position.rules
    return {
        "technique": step.technique,
        "rating": step.rating,
        "text": explained.text,
        "placements": _triples(step.placements, rules),
        "eliminations": _triples(step.eliminations, rules),
    }


def _triples(candidates: Iterable[Candidate], rules: Rules) -> list[tuple[int, int, int]]:
    return [(*rules.coordinates(cell), digit) for cell, digit in candidates]


def numbered(number: int, text: str) -> str:
    """A list item, with the links of a chain indented under it."""
    label = f"{number}. "
    return label + text.replace("\n", "\n" + " " * len(label))


def write_page(out: Output, title: str, stops: list[Stop]) -> None:
    from sudoku.drawing.walk import walk_html

    out.write(walk_html(title, stops).encode())
