"""`sudoku-di hint`."""

from pathlib import Path
from typing import Any

import click

from sudoku.cli import options, steps
from sudoku.cli.console import note
from sudoku.cli.exits import finish
from sudoku.cli.output import Output, open_output
from sudoku.cli.playing import (
    coordinates,
    logic_flags,
    progress_option,
    read_game,
    technique_option,
)
from sudoku.drawing.scene import Scene
from sudoku.logic.hint import point_at
from sudoku.logic.reasoner import Explained
from sudoku.model.records import ReadOptions
from sudoku.services.explaining import ExplainingService, Explanation

_PICTURES = ("svg", "png", "pdf")


@click.command("hint")
@options.input_argument
@progress_option
@click.option(
    "--level",
    type=click.IntRange(1, 3),
    metavar="1..3",
    help="How much to tell: 1 where to look, 2 the technique and its cells, 3 the deduction.",
)
@click.option("--one-step", is_flag=True, help="As if every candidate were pencilled in.")
@technique_option
@options.timeout_option("Give up after this long")
@options.reading_options
@options.output_options(("grid", "line", "jsonl", *_PICTURES, "html"))
def command(
    source: str,
    progress: str | None,
    level: int | None,
    one_step: bool,
    techniques: tuple[str, ...],
    timeout: float | None,
    reading: ReadOptions,
    format: str | None,
    output: Path | None,
) -> None:
    """Give the easiest next step, or name the mistake that stands in its way.

    With pencil marks, you get one step. Without, you are led to the next digit.

    \b
    Examples:
      sudoku-di hint puzzle.txt --level 1
      sudoku-di hint puzzle.txt --progress mine.txt
      sudoku-di hint puzzle.txt --one-step --technique x-wing
      sudoku-di hint photo.jpg --output hint.png
    """
    container = options.wire(logic_flags(techniques, timeout) | {"logic.hint_level": level})
    explaining: ExplainingService = container.explaining()
    found = explaining.hint(read_game(container, source, progress, reading), one_step)
    hint = _Hint(found, explaining.hint_level)
    with open_output(format, output) as out:
        if out.format == "jsonl":
            out.json(hint.fields())
        elif out.format == "html":
            steps.write_page(out, found.record.title or "A hint", hint.stops())
        elif out.format in _PICTURES:
            hint.draw(out)
        else:
            hint.print(out)
    if out.format in _PICTURES and output and str(output) != "-":
        with open_output("line", None) as beside:  # The picture shows the step; this tells it.
            hint.print(beside)
    finish(steps.verdicts(found))


class _Hint:
    """A hint at one level, in each of its forms. None of them tells more than the level does."""

    def __init__(self, found: Explanation, level: int) -> None:
        self._found = found
        self._level = level

    def print(self, out: Output) -> None:
        found = self._found
        say = out.block if out.format == "grid" else out.line
        if opening := self._opening():
            say("\n".join(opening))
        for number, each in enumerate(found.steps, 1):
            text = point_at(each, self._level).text
            say(steps.numbered(number, text) if found.steps[1:] else text)
            if out.format == "grid":
                out.line(out.grid(self._scene(each)))
        steps.print_closing(found, out)

    def fields(self) -> dict[str, Any]:
        told = [self._step_fields(each) for each in self._found.steps]
        return steps.common_fields(self._found) | {"level": self._level, "steps": told}

    def stops(self) -> list[steps.Stop]:
        found, lead = self._found, self._opening()
        if not found.steps:
            return [(steps.last_scene(found), "No hint", "\n".join([*lead, steps.closing(found)]))]
        stops = []
        for number, each in enumerate(found.steps, 1):
            text = "\n".join([*(lead if number == 1 else ()), point_at(each, self._level).text])
            stops.append((self._scene(each), f"Step {number}", text))
        return stops

    def draw(self, out: Output) -> None:
        from sudoku.drawing.pictures import picture

        found = self._found
        scene = self._scene(found.steps[0]) if found.steps else steps.last_scene(found)
        if found.steps and self._level > 1:
            scene = scene._replace(title=found.steps[0].title)
        out.write(picture(scene, out.format))
        if found.steps[1:]:
            note(f"The picture is of step 1; --output hint.html shows all {len(found.steps)}.")

    def _opening(self) -> list[str]:
        lines, told = steps.opening(self._found), self._found.steps
        if told[1:]:
            goal = "digit" if told[-1].step.placements else "pencil mark to rub out"
            lines.append(f"The next {goal} takes {len(told)} steps.")
        return lines

    def _scene(self, each: Explained) -> Scene:
        found = self._found
        marks = bool(found.record.marks or found.record.puzzle.candidates)
        if self._level == 3:
            marks = (
                marks
                or len(found.steps) > 1
                or len(each.step.cells) > 1
                or not each.step.placements
            )
            return steps.scene_of(found.record, each.position, marks, each.step)
        # Later positions would show what the earlier steps remove.
        scene = steps.scene_of(found.record, found.steps[0].position, marks)
        return scene._replace(highlighted=point_at(each, self._level).cells)

    def _step_fields(self, each: Explained) -> dict[str, Any]:
        text, cells = point_at(each, self._level)
        fields: dict[str, Any] = {"text": text, "cells": coordinates(cells, each.position.rules)}
        if self._level == 2:
            return {"technique": each.step.technique, "rating": each.step.rating} | fields
        return fields | steps.step_fields(each) if self._level == 3 else fields
