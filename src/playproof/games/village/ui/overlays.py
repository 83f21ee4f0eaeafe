"""What lies over the canvas during play: the corruption, the sunflower and the words."""

import htpy as h
from markupsafe import escape

from playproof.core.markup import flag, remembered
from playproof.core.page import Group
from playproof.games.village.rules.numbers import PETALS
from playproof.games.village.rules.view import Angling, Line, Look, Smiling
from playproof.games.village.ui.parts import button
from playproof.games.village.ui.sprites import FACES, HEIGHT, RESIDENTS, WIDTH
from playproof.games.village.ui.world import CANVAS

LETTER_MS = 32
_KEY_PX, _LETTER_PX = 36, 12
_PORTRAITS = (*RESIDENTS, "birds")
_ANGLING = {
    "waiting": "等浮漂沉下去……",
    "early": "太早啦，再等等……",
    "late": "跑掉了，再等等……",
    "bite": "咬钩了！按 E",
}


@remembered
def canvas(saturation: int, is_negative: bool, zoom_at: tuple[int, int] | None = None) -> h.Element:
    style = f"filter:saturate({saturation}%){' invert(1)' if is_negative else ''}"
    if zoom_at:
        origin = " ".join(f"calc({each}*var(--px))" for each in zoom_at)
        style += f";transform:scale(2);transform-origin:{origin}"
    return h.canvas(id=CANVAS, width=WIDTH, height=HEIGHT, style=style)


@remembered
def air(look: Look, is_outdoors: bool, garden_px: int = 0) -> h.Element:
    """Indoors, it rains only on the garden, which is so wide on either side of the house."""
    is_wet_outside = look.rain and garden_px and not look.picture
    weather = {
        "dusk": look.is_dusk,
        "overcast": look.rain and not look.picture,
        "rain": look.rain and is_outdoors and not look.picture,
        "confetti": look.confetti,
    }
    return h.div("#air", data_stage=look.stage)[
        (h.div(id=name) for name, is_on in weather.items() if is_on),
        h.div("#garden", style=f"--side:{garden_px}")[h.div("#rain")] if is_wet_outside else None,
        h.div("#vignette", style=f"opacity:{look.vignette}%"),
    ]


@remembered
def sunflower(petals: int, seeds: bool) -> h.Element:
    label = "向日葵开满了，花心结了黑籽" if seeds else f"向日葵亮着 {petals} 片花瓣"
    cell = PETALS + 1 if seeds else petals
    return h.div("#sunflower", role="img", aria_label=label, style=f"--cell:{cell}")


@remembered
def closing_in(x: int, y: int, reach: int) -> h.Element:
    """The dark behind the guests' backs."""
    return h.div("#closing-in", style=f"--x:{x};--y:{y};--reach:{reach}")


@remembered
def plain(element_id: str, text: str = "") -> h.Element:
    return h.div(id=element_id, class_=element_id.partition("-")[0])[text]


def prompt(purpose: str, x: int, y: int, is_below: bool) -> Group:
    """It moves with the player, every frame, so it is written out and swapped in, not morphed.

    It goes over the player's head if the thing `is_below`, and so leaves that in sight.
    """
    width = _KEY_PX + _LETTER_PX * len(purpose)
    left = min(max(x - width // 2, 1), WIDTH - width - 1)
    is_over = y > HEIGHT - 25 or (is_below and y > 34)
    place = f"--x:{left:d};--y:{y - 33 if is_over else y + 10:d}"
    words = f"<kbd>按 E</kbd> {escape(purpose)}"
    return Group('<div id="prompt"></div>', [f'<b style="{place}">{words}</b>'])


@remembered
def caption(text: str) -> h.Element:
    return h.div("#caption", role="status")[f"〔{text}〕"]


def portrait(name: str, face: str) -> h.Element | None:
    if name in _PORTRAITS:
        place = f"--column:{FACES.index(face)};--row:{_PORTRAITS.index(name)}"
        return h.div(".portrait", style=place, data_face=face)
    return h.div(".portrait.player") if name else None


@remembered
def dialogue(line: Line, is_typing: bool, is_high: bool) -> h.Element:
    letters = (h.i(style=f"--at:{n * LETTER_MS}ms")[each] for n, each in enumerate(line.text))
    classes = {"high": is_high, "typing": is_typing, "told": not line.speaker}
    return h.div("#dialogue", class_=["box", classes], data_tap="advance", aria_live="polite")[
        portrait(line.portrait, line.face),
        h.b(".speaker")[line.speaker] if line.speaker else None,
        h.p(id=f"line-{line.number}")[letters if is_typing else line.text],
    ]


@remembered
def choices(
    options: tuple[str, ...], cursor: int | None, is_high: bool, is_left: bool
) -> h.Element:
    return h.div("#choices", class_=["box", {"high": is_high, "left": is_left}])[
        (
            button(f"answer {n}", tabindex="-1", aria_current=flag(n == cursor))[text]
            for n, text in enumerate(options)
        ),
        h.p(".how")["↑↓ 选一个" if cursor is None else "E 确定"],
    ]


@remembered
def pastime(state: Angling | Smiling) -> h.Element:
    if isinstance(state, Angling):
        return h.div("#pastime.prompt", data_state=state.state)[_ANGLING[state.state]]
    return h.div("#pastime", class_=["smiling", {"held": state.is_held}])[
        h.div(".portrait.player"),
        h.p(aria_live="polite")[state.thought if state.is_held else "按住 E，保持微笑"],
    ]


@remembered
def chart(name: str, seconds: int) -> h.Element:
    rows = {
        "姓名": name,
        "编号": "PT-07",
        "疗程": "意象引导",
        "时长": f"{seconds // 60} 分 {seconds % 60:02} 秒",
        "陪护": "家属在场",
        "自述": "“我很难过。”",
    }
    return h.dl("#chart")[([h.dt[key], h.dd[value]] for key, value in rows.items())]
