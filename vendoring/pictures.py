"""What is known of each picture: the names by which a teacher finds it, and its colours."""

import colorsys
import json
import re
from bisect import bisect
from typing import Any

from fontTools.pens.areaPen import AreaPen
from fontTools.svgLib.path import parse_path

from playproof.site.vendored import VENDOR
from vendoring import MODULES

_SET = MODULES / "@iconify-json/fluent-emoji-flat"
_HUES = (15, 38, 68, 170, 250, 310)
"""Where the tiles' orange, yellow, green, blue and purple begin, and their pink again."""
_TONES = ("light", "medium-light", "medium", "medium-dark", "dark")
_PATH = re.compile(r'<path fill="#(\w{6})"[^>]* d="([^"]+)"')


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


def write_hues() -> None:
    """The share of each picture that has each tile's colour, in ninths. Overlaps count twice."""
    table = {}
    for name, icon in json.loads((_SET / "icons.json").read_bytes())["icons"].items():
        areas, whole = [0.0] * len(_HUES), 1.0
        for fill, path in (
            () if name.endswith(("-light", "-medium", "-dark")) else _PATH.findall(icon["body"])
        ):
            parse_path(re.sub("(?<=[^zZ])(?=[mM]|$)", "z", path), pen := AreaPen())
            hue, saturation, value = colorsys.rgb_to_hsv(*bytes.fromhex(fill))
            whole += abs(pen.value)
            if saturation > 0.2 and value > 170:
                areas[bisect(_HUES, hue * 360) % len(_HUES)] += abs(pen.value)
        if max(areas) > whole / 4:
            table[name] = "".join(str(round(9 * each / whole)) for each in areas)
    (VENDOR / "hues.json").write_text(json.dumps(table, separators=(",", ":")))
