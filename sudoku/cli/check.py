"""`sudoku-di check`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from sudoku.cli import options
from sudoku.cli.exits import finish
from sudoku.cli.output import Output, open_output, puzzle_fields
from sudoku.cli.playing import (
    clash_lines,
    coordinates,
    mistake_fields,
    mistake_lines,
    named,
    progress_option,
    read_game,
)
from sudoku.cli.reading import announced, read
from sudoku.drawing.scene import Scene
from sudoku.logic.techniques.words import listed
from sudoku.model.records import Batch, Invalid, Item, ReadOptions, Record
from sudoku.model.results import Status
from sudoku.services.checking import CheckingService, Findings, Suspect


@click.command("check")
@options.input_argument
@progress_option
@options.timeout_option()
@options.reading_options
@options.output_options()
def command(
    source: str,
    progress: str | None,
    timeout: float | None,
    reading: ReadOptions,
    format: str | None,
    output: Path | None,
) -> None:
    """Say whether a puzzle is proper and minimal, and which of your entries are wrong.

    It gives away no digit. For a puzzle with no solution it names the clues that may be
    miscopied, and for one with several, the cells where two solutions differ.

    \b
    Examples:
      sudoku-di check puzzle.txt
      sudoku-di check puzzle.txt --progress mine.txt
      sudoku-di check saved-game.sdk --format jsonl
    """
    container = options.wire({"logic.timeout": timeout})
    checking: CheckingService = container.checking()
    items: Iterable[Item]
    if progress is None:
        items = announced(read(container, [source], reading))
    else:
        items = [read_game(container, source, progress, reading)]
    seen: set[Status] = set()
    with open_output(format, output) as out:
        for item in items:
            if isinstance(item, Invalid):
                seen.add(Status.INVALID)
                _show_invalid(item, out)
                continue
            for record in item.records() if isinstance(item, Batch) else [item]:
                findings = checking.check(record)
                seen |= _verdicts(findings)
                _show(findings, out)
    finish(seen)


def _verdicts(findings: Findings) -> set[Status]:
    seen = {findings.status}
    if findings.mistakes.cells:
        seen.add(Status.NONE)
    return seen if findings.complete else seen | {Status.UNKNOWN}


def _show_invalid(invalid: Invalid, out: Output) -> None:
    if out.format == "jsonl":
        fields = {"puzzle": invalid.text, "status": Status.INVALID, "error": str(invalid)}
        out.json({**fields, "mistakes": []})
    else:
        (out.block if out.format == "grid" else out.line)(Status.INVALID)


def _show(findings: Findings, out: Output) -> None:
    if out.format == "jsonl":
        out.json(_fields(findings))
    elif out.format == "grid":
        record = findings.record
        faulty = findings.mistakes.cells or findings.differing or _blamed(findings)
        scene = Scene(record.puzzle, record.entries, record.marks, None, faulty, (), record.symbols)
        out.block("\n".join([out.grid(scene), *_lines(findings)]))
    else:
        out.line(" ".join(_lines(findings)))


def _blamed(findings: Findings) -> list[int]:
    return [suspect.cell for suspect in findings.suspects] or list(findings.culprits)


def _suspect_rules(findings: Findings) -> list[str]:
    return [rule.label(findings.record.puzzle.rules) for rule in findings.suspect_rules]


def _fields(findings: Findings) -> dict[str, Any]:
    rules = findings.record.puzzle.rules
    repairs = [(*rules.coordinates(c), d) for c, digits in findings.suspects for d in digits]
    return {
        **puzzle_fields(findings.record),
        "status": findings.status,
        **mistake_fields(findings.mistakes, rules),
        "minimal": findings.minimal,
        "spare": coordinates(findings.spare or (), rules),
        "differing": coordinates(findings.differing, rules),
        "suspects": coordinates(_blamed(findings), rules),
        "suspect_rules": _suspect_rules(findings),
        "repairs": repairs,
        "complete": findings.complete,
    }


def _lines(findings: Findings) -> list[str]:
    rules = findings.record.puzzle.rules
    lines = mistake_lines(findings.mistakes, rules) or _all_is_well(findings)
    if findings.status is Status.UNIQUE:
        lines += ["The puzzle is proper: it has exactly one solution.", *_minimality(findings)]
    elif findings.status is Status.MULTIPLE:
        cells = named(findings.differing, rules)
        lines.append(f"The puzzle has several solutions: two of them differ in {cells}.")
    elif findings.status is Status.NONE:
        lines += ["The puzzle has no solution.", *clash_lines(findings.record), *_blame(findings)]
        if labels := _suspect_rules(findings):
            lines.append(f"Without {listed(labels, 'or')} it is solvable.")
    if not findings.complete:
        lines.append("The time ran out before the check was done; --timeout gives more.")
    return lines


def _all_is_well(findings: Findings) -> list[str]:
    record = findings.record
    if not findings.progress_checked or not any((*(record.entries or ()), *(record.marks or ()))):
        return []
    left = sum(not digit for digit in record.puzzle.givens) - sum(map(bool, record.entries or ()))
    if not left:
        return ["No mistakes: you have solved it."]
    return [f"No mistakes so far, with {left} cell{'s' * (left > 1)} to go."]


def _minimality(findings: Findings) -> list[str]:
    puzzle, spare = findings.record.puzzle, findings.spare
    if spare is None:
        return []
    if not spare:
        return ["It is minimal: no clue can be left out."]
    if len(spare) == puzzle.clue_count > 1:
        return ["It is not minimal: any one of its clues could be left out."]
    which = "any one of the clues" if spare[1:] else "the clue"
    return [f"It is not minimal: {which} in {named(spare, puzzle.rules)} could be left out."]


def _blame(findings: Findings) -> list[str]:
    record, suspects = findings.record, findings.suspects
    rules = record.puzzle.rules
    if findings.culprits:
        cells = named(findings.culprits, rules)
        return [f"No one clue is to blame, but without all of {cells} it is solvable."]
    if not suspects:
        return ["Its rules allow none, whatever the clues."] if findings.complete else []
    cells = named((suspect.cell for suspect in suspects), rules, "or")
    lines = [f"Without the clue in {cells} it is solvable."]
    if record.doubtful is not None:  # The repairs could give away a player's digit.
        lines.append(
            "In a picture your own digits count as clues. To check them, give the bare puzzle, "
            "and the picture as --progress."
        )
    elif repairs := [_repair(suspect, record) for suspect in suspects if suspect.repairs]:
        lines.append(f"A likely miscopy: it has exactly one solution if {listed(repairs, 'or')}.")
    return lines


def _repair(suspect: Suspect, record: Record) -> str:
    words = [record.symbols[digit - 1] if digit else "blank" for digit in suspect.repairs]
    return f"{record.puzzle.rules.cell_name(suspect.cell)} is {listed(words, 'or')}"
