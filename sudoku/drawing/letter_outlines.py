"""Text as the outlines of its letters, so that an SVG looks the same without any font."""

import logging
from functools import cache
from io import BytesIO
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from sudoku.drawing.figure import ANCHOR_SHIFT, Text
from sudoku.drawing.typeface import Typeface


def outline(typeface: Typeface, text: Text) -> str:
    """The `d` of an SVG path."""
    font = typeface.font(text.bold)
    glyphs, names, units = _glyphs(font.data)
    pen, scale = SVGPathPen(glyphs, lambda number: f"{round(number, 2):g}"), text.size / units
    left = text.x - ANCHOR_SHIFT[text.anchor] * font.width(text.text, text.size)
    for character in text.text:
        glyphs[names[ord(character)]].draw(TransformPen(pen, (scale, 0, 0, -scale, left, text.y)))
        left += font.width(character, text.size)
    return str(pen.getCommands())


@cache
def _glyphs(data: bytes) -> tuple[Any, dict[int, str], int]:
    logging.getLogger("fontTools").setLevel(logging.ERROR)  # It warns of odd dates in fonts.
    font = TTFont(BytesIO(data))
    return font.getGlyphSet(), font.getBestCmap(), font["head"].unitsPerEm
