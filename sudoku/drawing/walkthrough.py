"""A whole solve as one web page, which needs no other file, no script and no network."""

from collections.abc import Sequence
from html import escape

from sudoku.drawing.lettering import clean
from sudoku.drawing.pictures import figure_of
from sudoku.drawing.scene import Scene
from sudoku.drawing.svg import svg
from sudoku.drawing.wording import basic_rule, further_rules

_STYLE = """
body { margin: 0 auto; max-width: 62rem; padding: 1.5rem 1rem 4rem; background: #f4f5f7;
  color: #1b1f24; font: 1.05rem/1.55 Lato, "Helvetica Neue", Arial, sans-serif; }
h1 { margin: .5rem 0; font-size: 2rem; line-height: 1.2; }
h1, h2, p { overflow-wrap: anywhere; }
h2 { margin: 0 0 .5rem; font-size: 1.3rem; line-height: 1.3; }
a { color: #1f5fbf; }
summary { cursor: pointer; color: #1f5fbf; }
details ul { columns: 16rem; padding: 0; list-style: none; }
section { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 0 1.5rem;
  margin-top: 1.25rem; padding: 1rem; background: #fff; border: 1px solid #d9dde3;
  border-radius: .6rem; scroll-margin-top: 1rem; break-inside: avoid; }
section:target { border-color: #1f5fbf; }
section svg { flex: none; max-width: 100%; height: auto; }
section div { flex: 1 1 16rem; padding: 1rem .5rem 0; }
section p { margin: 0 0 .75rem; white-space: pre-line; }
nav { display: flex; gap: 1.25rem; font-size: .95rem; }
@media print {
  body { background: none; font-size: 10pt; }
  nav, details { display: none; }
  section svg { width: 8cm; }
}
"""


def walk_html(title: str, slides: Sequence[tuple[Scene, str, str]]) -> str:
    """A page with a picture, a heading and a text for each item of `slides`."""
    contents = "".join(
        f'<li><a href="#stop-{number}">{_text(heading)}</a></li>'
        for number, (_, heading, _) in enumerate(slides, 1)
    )
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',
        f"<title>{_text(title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
        f"<h1>{_text(title)}</h1>",
        f"<p>{_text(_rules(slides[0][0]))}</p>" if slides else "",
        f"<details><summary>All steps</summary><ul>{contents}</ul></details>",
        *(_section(number, len(slides), *slide) for number, slide in enumerate(slides, 1)),
        "</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _rules(scene: Scene) -> str:
    rules = scene.puzzle.rules
    return " ".join([basic_rule(rules, scene.symbols), *further_rules(rules)])


def _section(number: int, last: int, scene: Scene, heading: str, text: str) -> str:
    drawing = svg(figure_of(scene, with_rules=False)._replace(title=heading))
    links = "".join(
        f'<a href="#stop-{other}">{word}</a>'
        for other, word in ((number + 1, "Next"), (number - 1, "Back"))
        if 1 <= other <= last
    )
    return (
        f'<section id="stop-{number}">\n{drawing}<div><h2>{_text(heading)}</h2>\n'
        f"<p>{_text(text)}</p>\n<nav>{links}</nav></div></section>"
    )


def _text(text: str) -> str:
    return "\n".join(escape(clean(line)) for line in text.splitlines())
