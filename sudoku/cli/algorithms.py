"""`sudoku-di algorithms`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
from dependency_injector.containers import DynamicContainer

from sudoku.bootstrap import add_plugins
from sudoku.cli import options
from sudoku.cli.output import open_output
from sudoku.model.errors import SudokuError


@click.command("algorithms")
@options.output_options()
def command(format: str | None, output: Path | None) -> None:
    """List the solvers, generators, runners and techniques; * marks those in use.

    \b
    Examples:
      sudoku-di algorithms
      sudoku-di algorithms --format jsonl
    """
    container = options.wire()
    add_plugins(container)
    rows = list(_rows(container))
    with open_output(format, output) as out:
        if out.format == "jsonl":
            for row in rows:
                out.json(row)
            return
        for kind in dict.fromkeys(row["kind"] for row in rows):
            group = [row for row in rows if row["kind"] == kind]
            width = max(len(row["name"]) for row in group)
            lines = (
                f"{'*' if row['active'] else ' '} {row['name']:<{width}}  {row['description']}"
                for row in group
            )
            out.block("\n".join([f"{kind.capitalize()}s", *lines]))


def _rows(container: DynamicContainer) -> Iterator[dict[str, Any]]:
    for kind in ("solver", "generator", "runner"):
        selector = getattr(container, kind)
        for name, build in selector.providers.items():
            try:
                description = (type(build()).__doc__ or "").strip().partition("\n")[0]
            except SudokuError as error:
                description = f"Not available: {error}"
            yield _row(kind, name, description, name == selector.selector())
    chosen = container.config()["logic"]["techniques"]
    for each in container.techniques():
        yield _row("technique", each.name, each.title, not chosen or each.name in chosen)


def _row(kind: str, name: str, description: str, active: bool) -> dict[str, Any]:
    return {"kind": kind, "name": name, "description": description, "active": active}
