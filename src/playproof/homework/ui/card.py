"""The receipt as a picture: who has finished, and its text as a QR code."""

import re

from playproof.core.drawing import Caption, Drawing, Fill

WIDTH, HEIGHT = 900, 1240
_CODE_TOP, _CODE_SIDE, _QUIET_MODULES = 370, 740, 4
_INK, _SOFT, _GREEN = "#4b2e3c", "#7a5a5c", "#27862f"


def _box(x: int, y: int, width: int, height: int, r: int) -> str:
    across, down = width - 2 * r, height - 2 * r
    return (
        f"M{x + r} {y}h{across}q{r} 0 {r} {r}v{down}q0 {r} -{r} {r}"
        f"h-{across}q-{r} 0 -{r} -{r}v-{down}q0 -{r} {r} -{r}z"
    )


def _code(text: str) -> str:
    """Each module is a whole number of pixels, which keeps it sharp when a chat compresses it."""
    from segno.encoder import encode  # Not at start-up. The page has no other part of Segno.

    rows = encode(text, error="m", encoding="utf-8", micro=False).matrix  # type: ignore[no-untyped-call]
    size = _CODE_SIDE // (len(rows) + 2 * _QUIET_MODULES)
    left, top = (WIDTH - size * len(rows)) // 2, _CODE_TOP + (_CODE_SIDE - size * len(rows)) // 2
    return "".join(
        f"M{left + run.start() * size} {top + y * size}h{len(run[0]) * size}v{size}"
        f"h-{len(run[0]) * size}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\1+", bytes(row))
    )


def card_of(name: str, text: str) -> Drawing:
    fills = [
        Fill(_box(0, 0, WIDTH, HEIGHT, 0), "#bfe9ff"),
        Fill(_box(30, 80, WIDTH - 60, HEIGHT - 104, 56), "#f0cf9c"),
        Fill(_box(30, 80, WIDTH - 60, HEIGHT - 116, 56), "#fffaf0"),
        Fill("M382 90a68 68 0 1 0 136 0a68 68 0 1 0 -136 0z", "#fff"),
        Fill("M392 90a58 58 0 1 0 116 0a58 58 0 1 0 -116 0z", _GREEN),
        Fill("M416 92l11 -11l15 15l32 -33l11 11l-43 44z", "#fff"),
        Fill(_box((WIDTH - _CODE_SIDE) // 2, _CODE_TOP, _CODE_SIDE, _CODE_SIDE, 28), "#fff"),
        Fill(_code(text), "#000"),
    ]
    captions = [
        Caption(name, "92px WenKai, sans-serif", _INK, 256, _CODE_SIDE),
        Caption("做完了作业", "54px Text, sans-serif", _GREEN, 336, _CODE_SIDE),
        Caption("答案已加密，只有老师能看", "36px Text, sans-serif", _SOFT, 1168, _CODE_SIDE),
    ]
    return Drawing(WIDTH, HEIGHT, fills, captions)
