"""What is known of each picture: the names by which a teacher finds it, and its colours."""

import colorsys
import json
import re
from bisect import bisect
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from fontTools.pens.areaPen import AreaPen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder

from playproof.games.match3.picture_tables import DRAWN, is_drawn, picture_tables
from playproof.site.vendored import VENDOR, picture_svg
from vendoring import MODULES

_SET = MODULES / "@iconify-json/fluent-emoji-flat"
_HUES = (15, 38, 68, 170, 250, 310)
"""Where the tiles' orange, yellow, green, blue and purple begin, and their pink again."""
_TONES = ("light", "medium-light", "medium", "medium-dark", "dark")
_SHAPES = ("path", "rect", "circle", "ellipse", "polygon")


def _emoji(hexcode: str) -> str:
    return "".join(chr(int(code, 16)) for code in hexcode.split("-")).replace("\ufe0f", "")


def _described(language: str) -> dict[str, Any]:
    entries = json.loads((MODULES / f"emojibase-data/{language}/data.json").read_bytes())
    return {
        _emoji(each["hexcode"]): each
        for entry in entries
        for each in (entry, *entry.get("skins", ()))
    }


def write_names() -> None:
    """Rows of name, emoji, Chinese name, English name where it differs, keywords and tones.

    A picture's five skin tones have no rows: its own row ends in a 1 if it has them.
    """
    icons = json.loads((_SET / "icons.json").read_bytes())["icons"]
    characters = json.loads((_SET / "chars.json").read_bytes())
    emojis = {name: _emoji(hexcode) for hexcode, name in characters.items()}
    english, chinese = _described("en"), _described("zh")
    rows = []
    toned = {name for name in icons if all(f"{name}-{tone}" in icons for tone in _TONES)}
    tones = {f"{name}-{tone}" for name in toned for tone in _TONES}
    for name in (each for each in icons if each not in tones):
        emoji = emojis.get(name, "")
        en, zh = english.get(emoji, {}), chinese.get(emoji, {})
        label = en.get("label", "") if "tags" in en else ""
        alias = "" if label.lower().replace(" ", "-") == name else label
        tags = "|".join((*en.get("tags", ()), *zh.get("tags", ())))
        row = [name, emoji, zh.get("label", ""), alias, tags, *[1] * (name in toned)]
        rows.append((en.get("order", 10**6), row))
    text = json.dumps([row for _, row in sorted(rows)], ensure_ascii=False, separators=(",", ":"))
    (VENDOR / "picture-names.json").write_text(text, encoding="utf-8")


def _patches(element: Element, fill: str = "", scale: float = 1) -> Iterator[tuple[str, float]]:
    """The fill and the area of each shape. Strokes are too thin to count."""
    tag, fill = element.tag.rpartition("}")[2], element.get("fill", fill)
    for numbers in re.findall(r"matrix\(([^)]*)", element.attrib.pop("transform", "")):
        a, b, c, d, *_ = map(float, re.split("[ ,]+", numbers))
        scale *= abs(a * d - b * c)
    if tag in _SHAPES and re.fullmatch(r"#(\w{3}){1,2}", fill):
        (outline := PathBuilder()).add_path_from_element(element)
        parse_path(re.sub("(?<=[^zZ])(?=[mM]|$)", "z", "".join(outline.paths)), pen := AreaPen())
        digits = fill[1:] if len(fill) == len("#rrggbb") else re.sub("(.)", r"\1\1", fill[1:])
        yield digits, abs(pen.value) * scale
    for child in element if tag in ("svg", "g") else ():
        yield from _patches(child, fill, scale)


def shown_pictures() -> dict[str, bytes]:
    """The SVG of each picture that the tables give a word."""
    names = sorted({each.name for each in picture_tables().entries})
    return {e: (DRAWN / f"{e}.svg").read_bytes() if is_drawn(e) else picture_svg(e) for e in names}


def write_hues(pictures: Mapping[str, bytes]) -> None:
    """The share of each picture that has each tile's colour, in ninths. Overlaps count twice."""
    table = {}
    for name, svg in pictures.items():
        areas, whole = [0.0] * len(_HUES), 1.0
        for fill, area in _patches(fromstring(svg)):
            hue, saturation, value = colorsys.rgb_to_hsv(*bytes.fromhex(fill))
            whole += area
            if saturation > 0.2 and value > 170:
                areas[bisect(_HUES, hue * 360) % len(_HUES)] += area
        if max(areas) > whole / 4:
            table[name] = "".join(str(round(9 * each / whole)) for each in areas)
    (VENDOR / "hues.json").write_text(json.dumps(table, separators=(",", ":")))
