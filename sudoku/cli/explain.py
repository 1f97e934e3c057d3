"""`sudoku-di explain`."""

from pathlib import Path

import click

from sudoku.cli import options, steps
from sudoku.cli.console import Progress
from sudoku.cli.exits import finish
from sudoku.cli.output import Output, open_output
from sudoku.cli.playing import logic_flags, progress_option, read_game, technique_option
from sudoku.logic.reasoner import Explained
from sudoku.model.records import ReadOptions
from sudoku.services.explaining import Ending, ExplainingService, Explanation

_NEEDS_MARKS = 1.6
"""From this rating up, a step is hard to follow without the candidates in view."""


@click.command("explain")
@options.input_argument
@progress_option
@technique_option
@options.timeout_option("Stop after this long")
@options.reading_options
@options.output_options(("grid", "line", "jsonl", "html"))
def command(
    source: str,
    progress: str | None,
    techniques: tuple[str, ...],
    timeout: float | None,
    reading: ReadOptions,
    format: str | None,
    output: Path | None,
) -> None:
    """Solve a puzzle step by step, the way a person does.

    It never guesses: if the techniques run out, it says so and shows the position.

    \b
    Examples:
      sudoku-di explain puzzle.txt
      sudoku-di explain puzzle.txt --progress mine.txt
      sudoku-di explain puzzle.txt --output walk.html
    """
    container = options.wire(logic_flags(techniques, timeout))
    explaining: ExplainingService = container.explaining()
    record = read_game(container, source, progress, reading)
    with open_output(format, output) as out:
        with Progress("Solving", record.puzzle.givens.count(0)) as bar:
            found = explaining.explain(record, lambda step: bar.advance(len(step.placements)))
        if out.format == "jsonl":
            fields = {"solved": found.ending is Ending.SOLVED, **steps.position_fields(found)}
            told = [steps.step_fields(each) for each in found.steps]
            out.json(steps.common_fields(found) | fields | {"steps": told})
        elif out.format == "html":
            steps.write_page(out, record.title or "Sudoku, step by step", _stops(found))
        else:
            _print(found, out)
    finish(steps.verdicts(found))


def _opening(found: Explanation) -> list[str]:
    record, lines = found.record, steps.opening(found)
    if found.steps and any((*(record.entries or ()), *(record.marks or ()))):
        lines.append("The steps start from your progress.")
    return lines


def _heading(each: Explained) -> str:
    return f"{each.title} ({each.step.rating:.1f})"


def _print(found: Explanation, out: Output) -> None:
    say = out.block if out.format == "grid" else out.line
    if opening := _opening(found):
        say("\n".join(opening))
    if found.steps and out.format == "grid":
        say(out.grid(steps.scene_of(found.record, found.steps[0].position, marks=False)))
        out.line("")
    for number, each in enumerate(found.steps, 1):
        out.line(steps.numbered(number, f"{_heading(each)}. {each.text}"))
        if out.format == "grid" and each.step.eliminations:
            out.line(out.grid(steps.scene_of(found.record, each.position, True, each.step)))
    steps.print_closing(found, out)


def _stops(found: Explanation) -> list[steps.Stop]:
    record, stops = found.record, []
    if found.steps:
        start = steps.scene_of(record, found.steps[0].position, marks=False)
        stops.append((start, "The puzzle", "\n".join(_opening(found))))
    marks = record.marks is not None
    for number, each in enumerate(found.steps, 1):
        # Once a candidate has been removed, later singles may rest on that.
        marks = marks or bool(each.step.eliminations)
        shown = marks or each.step.rating >= _NEEDS_MARKS
        scene = steps.scene_of(record, each.position, shown, each.step)
        stops.append((scene, f"{number}. {_heading(each)}", each.text))
    heading = "The solution" if found.ending is Ending.SOLVED else "No further"
    lines = [] if found.steps else _opening(found)
    return [*stops, (steps.last_scene(found), heading, "\n".join([*lines, steps.closing(found)]))]
