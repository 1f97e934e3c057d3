"""Fitting text into a width, with or without a font to measure it."""

import unicodedata
from collections.abc import Callable

Measure = Callable[[str, float, bool], float]
"""The width of a text, at a type size, in bold or not."""


def clean(text: str) -> str:
    """One line, with accents joined to their letters and a space for each control character."""
    return "".join(
        " "
        if unicodedata.category(character) in ("Cc", "Cs") or character in "\ufffe\uffff"
        else character
        for character in unicodedata.normalize("NFC", text)
    )


def estimated_width(text: str, size: float, bold: bool) -> float:
    """A `Measure` for SVG. The viewer chooses the font, so the estimate is generous."""
    return size * (1.1 if bold else 1) * sum(map(_estimated_ems, text))


def _estimated_ems(character: str) -> float:
    if character in "MWmw@%" or unicodedata.east_asian_width(character) in "WF":
        return 1.0
    if character in " .,:;'!ijlft":
        return 0.32
    return (0.74 if character.isupper() else 0.58) + (0 if character.isascii() else 0.08)


def wrapped(text: str, width: float, size: float, bold: bool, measure: Measure) -> list[str]:
    """The text in lines no wider than `width`. A word is split only if it fills a line alone."""
    lines = [""]
    for word in filter(None, clean(text).split(" ")):
        if lines[-1] and measure(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for character in word:
            if lines[-1] and measure(lines[-1] + character, size, bold) > width:
                lines.append("")
            lines[-1] += character
    return lines[1:]
