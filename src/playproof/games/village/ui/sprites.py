"""The sheets, and where each thing is on them."""

import json
from functools import cache
from typing import Any

from playproof.core.theatre import Blit, Tile
from playproof.games.village.library import built_in_story, text_of
from playproof.games.village.rules.maps import HEADINGS, Map
from playproof.games.village.rules.numbers import TILE
from playproof.games.village.rules.story import Direction

WIDTH, HEIGHT = 320, 180
FRAMED = ("home", "bakery", "grocery", "clinic", "well", "fog", "white")
"""The maps that leave part of the screen empty."""
RESIDENTS = ("afu", "yuanyuan", "dabao", "mimi", "doctor", "turtle")
FACES = ("smile", "flat", "off")
MARKS = ("goal", "glint", "float", "bee")
_ROWS = {facing: row for row, facing in enumerate(HEADINGS)}
_TILE_COLUMNS = 8
_FLAG_BITS = 29
_STEP_PX = 9


@cache
def _atlas() -> Any:
    return json.loads(text_of("atlas.json"))


def prop(name: str) -> list[int] | None:
    """Its left, top, width and height on the sheet, if it has a picture."""
    box: list[int] | None = _atlas()["props"].get(name)
    return box


def stature(name: str) -> int | None:
    """How high the drawing of a prop or a person stands, over the middle of its foot."""
    height: int | None = _atlas()["statures"].get(name)
    return height


@cache
def sheets() -> tuple[str, ...]:
    parts = (beat.part for scene in built_in_story().scenes.values() for beat in scene)
    shown = {p.arguments[0] for p in parts if isinstance(p, Direction) and p.command == "picture"}
    return (
        *("tileset", "props", "player", "birds", "extras", "cloud", "marks", "sparrow"),
        *("honey", "umbrella", "watchers", "drips", "spoon"),
        *("faces", "portraits", "sunflower"),
        *(f"frame-{name}" for name in FRAMED),
        *(f"npc_{name}" for name in RESIDENTS),
        *(f"picture-{name}" for name in sorted(shown - {"none"})),
    )


def _tile(number: int, x: int, y: int, flips: int) -> Tile:
    row, column = divmod(number, _TILE_COLUMNS)
    return Tile(("tileset", column * TILE, row * TILE, TILE, TILE, x * TILE, y * TILE), flips)


def backdrop(place: Map, frame: int) -> list[Tile]:
    """A map's tiles. In frame 1, those that have a second frame show it."""
    names, tiles = _atlas()["tiles"], []
    for layer in place.tiles:
        for at, code in enumerate(layer):
            flips, number = divmod(code, 1 << _FLAG_BITS)
            name = names[number - 1]
            # A footing makes its cell an obstacle, and the prop that stands on it has a shadow.
            if number and name != "footing":
                shown = names.index(f"{name}.2") if frame and f"{name}.2" in names else number - 1
                tiles.append(_tile(shown, at % place.width, at // place.width, flips))
    return tiles


def frame(place: Map) -> Blit:
    """What lies round a map, in the map's pixels."""
    wide, high = place.width * TILE, place.height * TILE
    width, height = max(wide, WIDTH), max(high, HEIGHT)
    return f"frame-{place.name}", 0, 0, width, height, (wide - width) // 2, (high - height) // 2


def _figure(sheet: str, column: int, row: int, x: int, y: int) -> Blit:
    return sheet, column * 16, row * 24, 16, 24, x - 8, y - 16


def player(x: int, y: int, facing: str, stride: int) -> Blit:
    return _figure("player", -(-stride // _STEP_PX) % 4, _ROWS[facing], x, y)


def person(name: str, x: int, y: int, face: str, beat: int) -> Blit:
    """`beat` is 0 or 1, for those who fidget."""
    if name in RESIDENTS:
        return _figure(f"npc_{name}", FACES.index(face), 0, x, y)
    if name.startswith("extra-"):
        return _figure("extras", beat, int(name.removeprefix("extra-")) - 1, x, y)
    return _figure(name, beat, 0, x, y)


def mark(name: str, frame: int, x: int, y: int) -> Blit:
    return "marks", (MARKS.index(name) * 2 + frame) * 12, 0, 12, 12, x - 6, y - 6


def arrow(eighths: int, x: int, y: int) -> Blit:
    """It points so many eighths of a turn clockwise from the east."""
    return "marks", eighths * 12, 12, 12, 12, x - 6, y - 6
