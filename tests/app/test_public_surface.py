"""What programs written against a release rely on. Lines may be added, but never changed.

After adding to the surface, append the lines that this test reports as missing from the file.
"""

import dataclasses
import enum
import inspect
import json
from pathlib import Path

import click

import sudoku
from sudoku.bootstrap import default_settings
from sudoku.cli.main import COMMANDS, program
from sudoku.web.openapi import description
from sudoku.web.routes import PREFIX, ROUTES

PINNED = Path(__file__).with_name("public_surface.txt")
PUZZLE = "1..4.4.3..4.4..2"
JSON_RUNS = [
    f"solve --stats --candidates {PUZZLE}",
    *(f"{name} {PUZZLE}" for name in ("count", "rate", "explain", "hint", "check")),
    *(f"{name} {PUZZLE}" for name in ("canonical", "convert")),
    "generate --rate --variant killer --size 4 --seed 1",
    "scan grid.png",
    "algorithms",
    "rules",
    "config",
]


def parameters(name, function):
    """A line for each, so that a new keyword changes no line."""
    yield f"python {name}()"
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name != "self":
            where = "keyword" if each.kind >= each.KEYWORD_ONLY else f"at {place}"
            default = "" if each.default is each.empty else f"={each.default!r}"
            yield f"python {name}({each.name}{default}) {where}"


def class_lines(name, kind):
    yield f"python class {name}"
    if issubclass(kind, enum.Enum):
        yield from (f"python {name}.{member.name} = {member.value}" for member in kind)
        return
    fields = getattr(kind, "_fields", ())
    if dataclasses.is_dataclass(kind):
        fields = [field.name for field in dataclasses.fields(kind)]
    if hasattr(kind, "to_dict"):
        yield f"python {name}.to_dict()"
    yield from (f"python {name}.{field} at {place}" for place, field in enumerate(fields))
    for member, value in vars(kind).items():
        is_own_constructor = member == "__init__" and name in ("Toolkit", "Rules", "Chance")
        if is_own_constructor or not (member.startswith("_") or member in fields):
            if inspect.isfunction(value):
                yield from parameters(f"{name}.{member}", value)
            else:
                yield f"python {name}.{member}"


def keys(value, path):
    for item in value if isinstance(value, list) else [value]:
        for key, inner in item.items() if isinstance(item, dict) else ():
            yield f"{path}.{key}"
            yield from keys(inner, f"{path}.{key}")


def reply_keys(schema, path):
    while "items" in schema:
        schema = schema["items"]
    for key, inner in schema.get("properties", {}).items():
        yield f"{path}.{key}"
        yield from reply_keys(inner, f"{path}.{key}")


def surface(cli):
    for name in sudoku.__all__:
        value = getattr(sudoku, name)
        yield from class_lines(name, value) if inspect.isclass(value) else parameters(name, value)
    for command in (program, *(program.get_command(None, name) for name in COMMANDS)):
        for option in (each for each in command.params if isinstance(each, click.Option)):
            yield from (
                f"flag {command.name} {flag}" for flag in option.opts + option.secondary_opts
            )
            for choice in getattr(option.type, "choices", ()):
                yield f"flag {command.name} {option.opts[0]}={choice}"
    for name, route in ROUTES.items():
        yield (line := f"route {route.method} {PREFIX}/{name}")
        yield from (f"{line} {key}" for key in route.keywords)
        operation = description()["paths"][f"{PREFIX}/{name}"][route.method.lower()]
        reply = operation["responses"]["200"]["content"]["application/json"]["schema"]
        yield from reply_keys(reply, f"{line} reply")
    yield from (f"setting {key}" for key in default_settings())
    cli("draw", cli("generate --seed 1").stdout, "--output", "grid.png")
    for run in JSON_RUNS:
        rows = [json.loads(line) for line in cli(f"{run} --format jsonl").stdout.splitlines()]
        yield from keys(rows, f"output {run.split()[0]}")
        yield from (f"name {row['kind']} {row['name']}" for row in rows if run == "algorithms")


def test_the_public_surface_is_as_pinned(cli):
    current, pinned = set(surface(cli)), set(PINNED.read_text().splitlines())
    assert not pinned - current, "Released, and now gone:\n" + "\n".join(sorted(pinned - current))
    assert not current - pinned, "Missing from the file:\n" + "\n".join(sorted(current - pinned))
