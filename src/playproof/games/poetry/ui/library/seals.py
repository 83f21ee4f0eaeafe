"""Cutting a seal. Its characters decide its form and its wear, so it always looks the same."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from playproof.core.randomness import stream
from playproof.games.poetry.results import Stamp
from playproof.games.poetry.rules.dates import date_of

_Box = tuple[float, float, float, float]
"""Its centre, width and height, on a face of 100 by 100."""
_POINTS = 72
_INKED = 86
"""How much of its em a character covers, in hundredths."""
_SEAL = Markup(
    '<svg class="impression" viewBox="0 0 100 100" role="img" aria-label="印章：{}" '
    'style="--tilt:{}deg;--wear:{}px">{}</svg>'
)
_PLACE = Markup(
    '<svg class="impression unearned" viewBox="0 0 100 100" aria-hidden="true">{}</svg>'
)
_PATH = Markup('<path class="{}" d="{}"/>')
_CHARACTER = Markup('<text class="{}" y="36" transform="matrix({:.2f} 0 0 {:.2f} {} {})">{}</text>')


class _Stone(NamedTuple):
    box: _Box
    roundness: float
    """From nearly 0, a rectangle, to 1, an ellipse."""
    is_white: bool
    """白文 has white characters in red. 朱文 has red ones within a red edge."""
    characters: Sequence[_Box]
    """In reading order: downwards, and from right to left."""
    waist: float = 0
    """How far it is pinched into a gourd."""
    swell: float = 0
    """How uneven it is, as a pebble that was left uncut."""
    lines: str = ""


def _four(pitch: float, size: float) -> list[_Box]:
    return [(50 + x * pitch, 50 + y * pitch, size, size) for x in (1, -1) for y in (-1, 1)]


def _column(count: int, width: float, height: float) -> list[_Box]:
    return [(50, 50 + (n - (count - 1) / 2) * height, width, height - 2) for n in range(count)]


def _either(box: _Box, roundness: float, characters: Sequence[_Box]) -> list[_Stone]:
    return [_Stone(box, roundness, is_white, characters) for is_white in (True, False)]


_SQUARE, _ROUND = (50, 50, 86, 86), (50, 50, 96, 96)
_GOURD: list[_Box] = [(50, 28, 27, 27), (50, 70, 40, 36)]
_DESIGNS: dict[int, list[list[_Stone]]] = {
    2: [
        *([each._replace(waist=0.52)] for each in _either((50, 50, 74, 98), 0.85, _GOURD) * 2),
        *([each] for each in _either((50, 50, 54, 94), 0.14, _column(2, 41, 42))),
        [_Stone((50, 50, 62, 96), 0.8, False, _column(2, 38, 37))],
        [_Stone((50, 50, 64, 94), 0.62, True, _column(2, 39, 38), swell=0.07)],
        [_Stone(_ROUND, 1, False, [(69, 50, 36, 50), (31, 50, 36, 50)])],
        [  # 连珠: two small seals, one above the other.
            _Stone((50, 25, 47, 47), 1, False, [(50, 25, 31, 31)]),
            _Stone((50, 75, 45, 45), 0.14, True, [(50, 75, 35, 35)]),
        ],
    ],
    3: [
        *([x] for x in _either(_SQUARE, 0.12, [(69, 50, 35, 60), *_four(19, 35)[2:]])),
        [_Stone(_SQUARE, 0.3, True, [*_four(18, 34)[:2], (32, 50, 34, 58)])],
        *([each] for each in _either((50, 50, 47, 98), 0.14, _column(3, 35, 30))),
        [_Stone((50, 50, 56, 99), 0.68, False, _column(3, 31, 27))],
        [_Stone((50, 50, 56, 97), 0.55, True, _column(3, 32, 28), swell=0.07)],
    ],
    4: [
        *([each] for each in _either(_SQUARE, 0.1, _four(19, 36))),
        *([each] for each in _either(_ROUND, 1, _four(16, 30))),
        [
            _Stone(
                (50, 50, 90, 90),
                0.1,
                True,
                _four(19.5, 31),
                lines="M11 11H89V89H11ZM50 11V89M11 50H89",
            )
        ],
        [_Stone(_SQUARE, 0.1, False, _four(21, 33), lines="M50 8V92M8 50H92")],
        [_Stone((50, 50, 88, 92), 0.55, True, _four(17, 32), swell=0.05)],
        [  # 朱白相间: half of each kind.
            _Stone((71, 50, 44, 86), 0.08, True, _four(20.5, 35)[:2]),
            _Stone((29, 50, 42, 83), 0.08, False, _four(20, 33)[2:]),
        ],
    ],
}


def _edge(stone: _Stone, rng: Random, wear: float) -> str:
    """A path that trembles a little, and here and there is chipped."""
    (left, top, width, height), lean = stone.box, rng.random() * pi
    points = []
    for n in range(_POINTS):
        angle = 2 * pi * n / _POINTS
        x, y = cos(angle), sin(angle)
        power = 2 / stone.roundness
        reach = (abs(x) ** power + abs(y) ** power) ** (-1 / power)
        reach *= 1 + stone.swell * (sin(3 * angle + lean) - 0.6)
        reach -= wear * (rng.random() + (3 if rng.random() < 0.06 else 0))
        x, y = x * reach, y * reach
        if stone.waist:
            x *= (0.9 + 0.16 * y) * (1 - stone.waist / (1 + (8 * (y + 0.1)) ** 2))
        points.append(f"{left + x * width / 2:.1f} {top + y * height / 2:.1f}")
    return f"M{'L'.join(points)}Z"


def _design(words: str) -> tuple[list[_Stone], Random]:
    rng = stream(0, f"seal {words}")
    return rng.choice(_DESIGNS[len(words)]), rng


@cache
def impression(words: str) -> Markup:
    """`words` has two to four characters."""
    stones, rng = _design(words)
    parts, characters = [], iter(words)
    for stone in stones:
        ink = "white" if stone.is_white else "red"
        parts.append(_PATH.format("face" if stone.is_white else "rim", _edge(stone, rng, 0.016)))
        if stone.lines:
            parts.append(_PATH.format(f"lines {ink}", stone.lines))
        for x, y, width, height in stone.characters:
            scale = (width / _INKED, height / _INKED)
            parts.append(_CHARACTER.format(ink, *scale, x, y, next(characters)))
    return _SEAL.format(words, rng.randrange(-3, 4), rng.randrange(200), Markup().join(parts))


@cache
def empty_place(words: str) -> Markup:
    """The outline alone, which keeps the characters for a surprise."""
    stones, rng = _design(words)
    return _PLACE.format(Markup().join(_PATH.format("", _edge(each, rng, 0)) for each in stones))


def dated(stamp: Stamp | None) -> str:
    if not stamp:
        return "早已会背"
    when = date_of(stamp.day)
    return f"{when.year}年{when.month}月{when.day}日"
