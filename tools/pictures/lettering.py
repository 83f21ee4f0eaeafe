"""Numerals and Chinese characters as outlines, because a picture cannot load a font."""

from functools import cache
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from vendoring import MODULES

from .svg import number, path

# Each font is listed with the height of the middle of its characters, in ems.
_DIGITS = ("fredoka/files/fredoka-latin-600-normal.woff", 0.35)
_CHINESE = ("lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff", 0.36)


@cache
def _font(file: str) -> tuple[Any, dict[int, str], int]:
    font = TTFont(MODULES / "@fontsource" / file)
    return font.getGlyphSet(), font.getBestCmap(), font["head"].unitsPerEm


def lettering(text: str, x: float, y: float, size: float, fill: str, bold: float = 0) -> str:
    """The text, centred on (x, y). `size` is its em, and `bold` thickens each stroke."""
    file, middle = _DIGITS if max(text) < "\u0100" else _CHINESE
    outlines, names, em = _font(file)
    glyphs, scale = [outlines[names[ord(character)]] for character in text], size / em
    left = x - sum(glyph.width for glyph in glyphs) * scale / 2
    pen = SVGPathPen(outlines, ntos=lambda value: number(value, 1))
    for glyph in glyphs:
        glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, left, y + middle * size)))
        left += glyph.width * scale
    return path(pen.getCommands(), fill, fill if bold else None, bold)
