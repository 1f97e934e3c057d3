"""The options that commands share, so that one idea has one name everywhere."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click
from dependency_injector.containers import DynamicContainer

from sudoku import bootstrap
from sudoku.model.errors import InputError
from sudoku.model.records import ReadOptions
from sudoku.model.rules import SIZES
from sudoku.services.spellings import box_shape
from sudoku.settings import Settings

Function = Callable[..., Any]
Decorator = Callable[[Function], Function]
Completer = Callable[[click.Context, click.Parameter, str], list[str]]


def settings(flags: Mapping[str, Any] | None = None) -> Settings:
    """The settings in force, after the flags (by dotted key) that were given."""
    config_file = click.get_current_context().find_root().params.get("config")
    return bootstrap.user_settings(config_file, flags or {})


def wire(flags: Mapping[str, Any] | None = None) -> DynamicContainer:
    return bootstrap.wire(settings(flags))


def completing(names: Callable[[DynamicContainer], Iterable[str]]) -> Completer:
    """Shell completion from the names that the container knows."""

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
        container = bootstrap.wire(bootstrap.default_settings())
        bootstrap.add_plugins(container)
        return [name for name in names(container) if name.startswith(typed)]

    return complete


def _completing_choices(selector: str) -> Completer:
    return completing(lambda container: getattr(container, selector).providers)


def _variant_names(container: DynamicContainer) -> list[str]:
    from sudoku.model.variants.catalogue import WHOLE_GRID

    return [*WHOLE_GRID, *container.layouts()]


def _input_formats(container: DynamicContainer) -> Iterable[str]:
    from sudoku.formats.reading import INPUT_FORMATS

    return INPUT_FORMATS


def parsed(parse: Callable[[str], Any]) -> Callable[[click.Context, click.Parameter, Any], Any]:
    """A callback that converts an option's text, or each text of a repeatable one."""

    def callback(ctx: click.Context, param: click.Parameter, given: Any) -> Any:
        try:
            if isinstance(given, tuple):
                return [parse(text) for text in given] or None
            return None if given is None else parse(given)
        except InputError as error:
            raise click.BadParameter(str(error)) from None

    return callback


def _fixes(
    ctx: click.Context, param: click.Parameter, texts: Sequence[str]
) -> tuple[tuple[int, int, int], ...]:
    fixes = []
    for text in ",".join(texts).replace(",", " ").split():
        if not (match := re.fullmatch(r"r([1-9])c([1-9])=([0-9.]?)", text.lower())):
            raise click.BadParameter(
                f"'{text}' is not a cell and a digit, such as r3c4=7 or r3c4=."
            )
        fixes.append((int(match[1]), int(match[2]), int(match[3].strip(".") or 0)))
    return tuple(fixes)


def _together(*decorators: Decorator) -> Decorator:
    def decorate(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


rule_options = _together(
    click.option(
        "--size",
        type=click.IntRange(SIZES[0], SIZES[-1]),
        metavar="N",
        help="The cells in a row.",
    ),
    click.option(
        "--box", callback=parsed(box_shape), metavar="RxC", help="The rows and columns of a box."
    ),
    click.option(
        "--variant",
        "variants",
        multiple=True,
        metavar="NAME",
        shell_complete=completing(_variant_names),
        help="A further rule, such as diagonal, windoku or anti-knight. Repeatable.",
    ),
)


def reading_options(function: Function) -> Function:
    """The options that say how to read an input. The command gets them as `reading`."""

    @wraps(function)
    def with_reading(**arguments: Any) -> Any:
        reading = ReadOptions(**{name: arguments.pop(name) for name in ReadOptions._fields})
        return function(reading=reading, **arguments)

    return _together(
        rule_options,
        click.option("--symbols", metavar="TEXT", help="The input's alphabet, lowest digit first."),
        click.option(
            "--input-format",
            metavar="NAME",
            shell_complete=completing(_input_formats),
            help="The input's format if in doubt, such as line, grid, sukaku or yaml.",
        ),
        click.option(
            "--fix",
            "fixes",
            multiple=True,
            callback=_fixes,
            metavar="rRcC=D",
            help="Correct a cell read from a picture; . is a blank. Repeatable.",
        ),
    )(with_reading)


def output_options(formats: Sequence[str] = ("grid", "line", "jsonl")) -> Decorator:
    """`--format` and `--output`, which the command gets as `format` and `output`."""
    return _together(
        click.option(
            "--format",
            type=click.Choice(formats),
            help="By default grid on a terminal, line in a pipe, or as --output's extension says.",
        ),
        click.option(
            "--output",
            "-o",
            type=click.Path(dir_okay=False, path_type=Path),
            help="Write to this file, which only a complete result replaces.",
        ),
    )


def algorithm_option(kind: str) -> Decorator:
    return click.option(
        "--algorithm",
        metavar="NAME",
        shell_complete=_completing_choices(kind),
        help=f"The {kind} to use; `sudoku-di algorithms` lists them.",
    )


def timeout_option(meaning: str = "Give up on a puzzle after this long") -> Decorator:
    return click.option(
        "--timeout", type=click.FloatRange(0), metavar="SECONDS", help=f"{meaning}; 0 is no limit."
    )


inputs_argument = click.argument("sources", nargs=-1, type=click.Path(), metavar="[INPUT]...")
input_argument = click.argument("source", default="-", type=click.Path(), metavar="[INPUT]")

runner_options = _together(
    click.option(
        "--jobs",
        "-j",
        type=click.IntRange(0, 1024),
        metavar="N",
        help="Use this many cores; 0 is all. The output stays the same.",
    ),
    click.option(
        "--runner",
        metavar="NAME",
        shell_complete=_completing_choices("runner"),
        help="Where the work runs: local or dask.",
    ),
)


def runner_flags(jobs: int | None, runner: str | None) -> dict[str, Any]:
    """The settings that `runner_options` change."""
    return {"runner.kind": runner, "runner.jobs": jobs, "runner.dask.workers": jobs}
