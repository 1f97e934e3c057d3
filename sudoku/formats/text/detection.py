"""Quick tests of which format a line is in.

They are kept apart from the formats' readers, so that only the readers that are needed get loaded.
"""

import re

_FORUM_MARKUP = r"(?i)\[/?(?:code|quote|[biu]|tt|pre|font|size|color|url)(?:=[^\]]{0,99})?\]"
_WEB_MARKUP = r"(?i)</?(?:pre|code|br|p|div|span|tt|b)\b[^<>]{0,99}>|```\w*|^\s*(?:> ?)+"
_LITERAL = r"""(?x)
    (?: \s*+ (?: [\w.]+ (?=\() )?                      # nothing, or a function's name
      | [^|#{]{0,200}? (?: [=:] | \breturn )           # an assignment,
        [^|=:\[{(]{0,40}? (?: \[\w*+\] [\w ]{0,20}+ ){0,3}  # perhaps with a type
    ) \s*+
    ( [\[{(] \s*+                                      # an opening bracket, and then
      (?: $ | [\[{("'“#] | // | \w++:                  # another, a string, a comment or a key,
        | (?: -?\d[\d.]*+ | None | null | nan ) (?: \s*+, | \s++\d )  # or the first of some cells
    ) )
"""


def without_markup(text: str) -> str:
    """The line without the tags of forums and web pages, code fences, and mail quoting."""
    if "[" in text or "<" in text or "`" in text or ">" in text:
        return re.sub(_WEB_MARKUP, "", re.sub(_FORUM_MARKUP, "", text))
    return text


def is_comment(text: str) -> bool:
    text = text.lstrip()
    if not text.startswith(("#", "%", "//")):
        return False
    # `#` may also number a puzzle, mark a cell of a pattern, or begin a spreadsheet's error.
    return not re.match(
        r"#\d+[.:)]?[\s,;]+\S{60}|(?:#?\d++[\s|]++){8}#?\d|#[A-Z/0]+[!?A][,;\t]", text
    )


def title_in(comment: str) -> str | None:
    """The description in an .sdk header."""
    return comment[2:].strip() if re.match(r"#D(?![a-z]{2})", comment) else None


def section_named(text: str) -> str | None:
    section = "[" in text and re.fullmatch(r"\s*\[([A-Za-z][A-Za-z ]+)\]\s*", text)
    return section[1].lower() if section else None


def starts_xml(text: str) -> bool:
    return "<" in text and bool(re.match(r"\s*<(\?xml|(!DOCTYPE )?opensudoku|sudoku|game\b)", text))


def starts_yaml(text: str) -> bool:
    keys = "version|title|author|size|box|regions|rules|variants?|symbols|puzzle|candidates|entries"
    return ":" in text and bool(re.match(rf"(- )?(({keys}):(\s|$)|[\w-]+: true\s*$)", text))


def literal_start(text: str) -> int | None:
    """Where JSON, or a list or an array in some program's code, begins."""
    if text.startswith('{"'):
        return 0
    start = ("[" in text or "{" in text or "(" in text) and re.match(_LITERAL, text)
    return start.start(1) if start else None


def printed_row(text: str) -> str | None:
    """The cells of a line such as `[5, 3, 0, 0]`, which is one row of a grid."""
    if not re.fullmatch(r"\s*[\[{(][^\[\]{}():]{7,140}[\]})],?\s*", text):
        return None
    cells = re.findall(r"[^\s,'\"\[\]{}()]+", text)
    return " ".join(cells) if len(cells) in range(3, 26) and max(map(len, cells)) <= 4 else None


def may_have_signature(text: str) -> bool:
    """False for a plain puzzle or a row, which then need not be searched for one."""
    return re.search("[A-Za-z<^]", text) is not None


def could_be_header(text: str) -> bool:
    """Whether a line has fields, and names or the numbers of 81 columns in them."""
    if re.search(r"^\s*[\[{<]|[\d.]{9}|://", text) or not re.search(r"[,;\t|]", text):
        return False
    return bool(re.search(r"[^\W\d]{2}|79\W+[^\W\d]?80|9\w9$", text))


def is_heading(text: str) -> bool:
    """Whether prose in the middle of a list of puzzles is plainly meant to be there."""
    words = "grid|puzzle|sudoku|level|easy|medium|hard|expert|diabolical"
    return bool(re.match(rf"(?i).*[^\W\d]:|\W*+({words})\b|\[", text))


def label_of(text: str) -> str | None:
    """The word before a colon at the start of a line, as in `Solution: ...`."""
    label = ":" in text and re.match(r"\s*([A-Za-z]+)\s*:", text)
    return label[1].lower() if label else None


def could_start_sukaku(text: str) -> bool:
    """Whether a line is nine cells that each have a place for every digit."""
    cells = "".join(text.split())
    return (
        len(cells) == 81
        and all(cell in (".", "0", "123456789"[index % 9]) for index, cell in enumerate(cells))
        and all(cells[start : start + 9].strip(".0") for start in range(0, 81, 9))
    )
