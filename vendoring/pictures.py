"""The index by which a teacher's picture is found: each one's emoji, Chinese name and keywords."""

import json
from typing import Any

from playproof.site.vendored import VENDOR
from vendoring import MODULES

_SET = MODULES / "@iconify-json/fluent-emoji-flat"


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
    """Rows of name, emoji, Chinese name, English name where it differs, and keywords."""
    icons = json.loads((_SET / "icons.json").read_bytes())["icons"]
    characters = json.loads((_SET / "chars.json").read_bytes())
    emojis = {name: _emoji(hexcode) for hexcode, name in characters.items()}
    english, chinese = _described("en"), _described("zh")
    rows = []
    for name in icons:
        emoji = emojis.get(name, "")
        en, zh = english.get(emoji, {}), chinese.get(emoji, {})
        label = en.get("label", "") if "tags" in en else ""
        alias = "" if label.lower().replace(" ", "-") == name else label
        tags = "|".join((*en.get("tags", ()), *zh.get("tags", ())))
        rows.append((en.get("order", 10**6), [name, emoji, zh.get("label", ""), alias, tags]))
    text = json.dumps([row for _, row in sorted(rows)], ensure_ascii=False, separators=(",", ":"))
    (VENDOR / "picture-names.json").write_text(text, encoding="utf-8")
