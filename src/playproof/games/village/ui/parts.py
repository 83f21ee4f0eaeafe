"""Small things that the screens share."""

from dataclasses import dataclass

import htpy as h

from playproof.core.markup import flag

TITLE = "崩坏童话：蜜糖村"
SUPPORT = "心里难受时，可以找信任的人说说，或拨打全国心理援助热线 12356。"


@dataclass
class Settings:
    """They last until the page closes: the game stores nothing."""

    flashes: bool
    instant: bool = False
    sound: bool = True
    captions: bool = True


def button(tap: str, *classes: str, **attributes: str | bool) -> h.Element:
    name = tap.replace(" ", "-")
    return h.button(id=name, class_=classes, data_tap=tap, data_spares_focus=True, **attributes)


def switches(settings: Settings, *, is_calm: bool) -> list[h.Element]:
    labels = {"sound": "声音", "captions": "字幕", "instant": "文字立显", "flashes": "闪帧"}
    return [
        button(
            f"switch {name}",
            "switch",
            aria_pressed=flag(getattr(settings, name)),
            disabled=is_calm and name == "flashes",
        )[label]
        for name, label in labels.items()
    ]
