"""The `sudoku-di` program: its global options, its commands, and how it ends."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from sudoku.cli.exits import ExitStatus, status_for
from sudoku.cli.remedies import worded
from sudoku.model.errors import SudokuError, unknown_name

COMMANDS = (
    *("solve", "count", "generate", "rate", "explain", "hint", "check"),
    *("canonical", "convert", "draw", "book", "scan", "serve", "rules", "algorithms", "config"),
)

_PUZZLE_WITH_LEADING_DASH = re.compile(r"-[-.0-9A-Z]{15,}(\s.*)?", re.DOTALL)


class Program(click.Group):
    """Loads only the command that is run, and turns errors into messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name in COMMANDS:
            command: click.Command = import_module(f"sudoku.cli.{name}").command
            return command
        if ctx.resilient_parsing:
            return None
        raise click.UsageError(unknown_name("command", name, COMMANDS), ctx)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A line break in front keeps a puzzle whose blanks are dashes from passing for an option.
        args = [f"\n{arg}" if _PUZZLE_WITH_LEADING_DASH.fullmatch(arg) else arg for arg in args]
        with _errors_as_messages(ctx):
            return super().parse_args(ctx, args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            _note_repeated_options(command, rest)
        return name, command, rest

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Each command's whole first sentence, which click would cut off."""
        commands = ((name, self.get_command(ctx, name)) for name in COMMANDS)
        with formatter.section("Commands"):
            formatter.write_dl([(name, c.get_short_help_str(200)) for name, c in commands if c])

    def invoke(self, ctx: click.Context) -> Any:
        with _errors_as_messages(ctx):
            return super().invoke(ctx)


def _note_repeated_options(command: click.Command, args: list[str]) -> None:
    flags = [arg.partition("=")[0] for arg in args]
    for option in command.params:
        takes_one = isinstance(option, click.Option) and not (option.multiple or option.is_flag)
        if takes_one and sum(map(flags.count, option.opts)) > 1:
            click.echo(f"{option.opts[0]} was given more than once; the last one counts.", err=True)


@contextmanager
def _errors_as_messages(ctx: click.Context) -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        _discard_output()
        ctx.exit(ExitStatus.DONE)
    except click.NoSuchOption as error:
        if error.option_name == "--config":
            raise click.UsageError("--config goes before the command", error.ctx) from None
        raise
    except KeyboardInterrupt as interrupt:
        notes = map(worded, getattr(interrupt, "__notes__", ()))
        with suppress(OSError):  # After a hang-up there is no terminal.
            click.echo(" ".join(["\nInterrupted.", *notes]), err=True)
        ctx.exit(ExitStatus.INTERRUPTED)
    except SudokuError as error:
        click.echo(worded("Error: ", error), err=True)
        ctx.exit(status_for(error))
    except OSError as error:
        click.echo(f"Error: {error.filename or 'output'}: {error.strerror or error}", err=True)
        if not error.filename:
            _discard_output()
        ctx.exit(ExitStatus.BAD_INPUT)


def _discard_output() -> None:
    """Python flushes standard output once more at exit, which would report the failure again."""
    if sys.__stdout__ and sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())


def _show_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from sudoku import __version__
        from sudoku.cli.options import container

        try:
            core = container().cpu_path()
        except SudokuError as error:
            raise click.UsageError(str(error)) from None
        path = "no compiled core: pure Python" if core == "python" else f"compiled core: {core}"
        click.echo(f"sudoku-di {__version__} ({path})")
        ctx.exit()


@click.group("sudoku-di", cls=Program, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--config",
    type=click.Path(dir_okay=False, path_type=Path),
    envvar="SUDOKU_DI_CONFIG",
    is_eager=True,
    help="A YAML file of settings, which wins over those found by looking.",
)
@click.option(
    "--version",
    is_flag=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version and the active CPU path, and exit.",
)
def program(config: Path | None) -> None:
    """Play, solve, set, generate, rate, explain, print and scan Sudoku puzzles.

    \b
    Examples:
      sudoku-di serve
      sudoku-di generate --grade tough
      sudoku-di solve puzzles.txt
      sudoku-di hint photo.jpg
      sudoku-di book --output book.pdf --section easy:25

    \b
    Exit status: 0 done; 1 no solution, or mistakes; 2 bad usage, settings or
    input; 3 several solutions; 4 the time ran out.
    """
