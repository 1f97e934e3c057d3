"""The README and docs/ say what the product does.

In a `console` block, `$ sudoku-di ...` must print what follows it, and `$ cat FILE` sets up that
file unless a command has made it. `pycon` blocks are doctests. Each page has an empty folder.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from sudoku import native
from sudoku.bootstrap import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    having = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", having, ids=lambda page: page.name)


def matches(shown, printed):
    def trimmed(text):
        return "\n".join(line.rstrip() for line in text.strip().splitlines())

    pattern = ".*".join(map(re.escape, re.split(r"(?<!\.)\.\.\.(?!\.)", trimmed(shown))))
    return re.fullmatch(pattern, trimmed(printed), re.S)


def run_pipeline(cli, command):
    """What a terminal would show. The commands are ours, but for a first `echo` or `cat`."""
    piped, messages = None, ""
    for stage in command.split(" | "):
        words = shlex.split(stage, comments=True)
        target = words[-1] if words[-2:-1] == [">"] else None
        name, *arguments = words[:-2] if target else words
        if name == "sudoku-di":
            result = cli(shlex.join(arguments), input=piped)
            piped, shown = result.stdout, messages + result.output
            messages += result.stderr
        else:
            assert name in ("echo", "cat"), f"put `{command}` in an sh block"
            piped = shown = (
                f"{arguments[0]}\n" if name == "echo" else Path(arguments[0]).read_text()
            )
        if target:
            Path(target).write_text(piped)
            shown = messages
    return shown


@pages_with("console")
def test_commands_print_what_is_shown(cli, page):
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, _, shown = example.replace("\\\n", "").partition("\n")
        if (name := re.fullmatch(r"cat (\S+)", command)) and not Path(name[1]).exists():
            Path(name[1]).write_text(shown, "utf-8")
        elif "--technique nested" not in command or native.available("nested"):
            printed = run_pipeline(cli, command)
            assert matches(shown, printed), f"$ {command}\n{printed}"


@pages_with("pycon")
def test_python_examples(cli, page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, "", 0
    )
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', page.read_text("utf-8"))
    for name, anchor in links:
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
