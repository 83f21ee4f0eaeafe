"""Drawing the map, and everyone on it, on the canvas."""

from collections.abc import Iterator
from functools import lru_cache

from playproof.core.theatre import Blit, Theatre
from playproof.games.village.library import built_in_story
from playproof.games.village.rules.maps import Map
from playproof.games.village.rules.numbers import TILE
from playproof.games.village.rules.view import Angling, View
from playproof.games.village.ui import markers, sprites, watchers
from playproof.games.village.ui.sprites import HEIGHT, WIDTH

CANVAS = "world"
BEAT_MS = 450
_SPARROW = (0, 0, 1, 0, 0, 0, 2, 2, 0, 1, 1, 0)
_BEE_PATH = ((-12, -2), (-9, -8), (-2, -12), (6, -11), (12, -5), (9, 1), (1, -2), (-6, 2))
_ON_THE_FLOOR = ("ward-light",)
_HEADROOM_PX = 26
"""Over the stage, so that it and the crowd both fit under the dialogue."""
_UMBRELLA_SIZE = (40, 26)
_SHARING_PX = 28
_Sorted = tuple[int, Blit]
"""With the line on the ground that it stands on."""


def camera(place: Map, view: View) -> tuple[int, int]:
    """It follows the player, and centres a map that is smaller than the screen."""

    def along(focus: int, extent: int, screen: int) -> int:
        spare = extent - screen
        return spare // 2 if spare < 0 else min(max(focus - screen // 2, 0), spare)

    y = view.y - _HEADROOM_PX if view.is_mounted else view.y
    return along(view.x, place.width * TILE, WIDTH), along(y, place.height * TILE, HEIGHT)


@lru_cache(maxsize=16)
def _props(place: Map, shown: tuple[str, ...]) -> list[_Sorted]:
    variants = {variant.partition(".")[0]: variant for variant in shown}
    props = []
    for name, left, _, right, bottom in place.things:
        if box := sprites.prop(variants.get(name, name)):
            sx, sy, w, h = box
            blit = ("props", sx, sy, w, h, (left + right - w) // 2, bottom - h)
            props.append((0 if name in _ON_THE_FLOOR else bottom, blit))
    return props


def _people(view: View, ms: int) -> Iterator[_Sorted]:
    if is_staring := watchers.is_staring(view.look):
        yield from watchers.staring_guests(built_in_story().maps[view.map], view)
    for number, (name, place, x, y, pose) in enumerate(view.figures):
        if place == view.map and not (is_staring and watchers.is_guest(name)):
            beat = (ms + number * 170) // (BEAT_MS // 2 if name == "birds" else BEAT_MS) % 2
            face = "smile" if name == "doctor" else view.look.face
            if view.line and view.line.portrait == name:
                face = view.line.face
            hop = (x + y) // 4 % 2 if pose == "moving" else beat if pose == "hiding" else 0
            yield y + TILE // 2, sprites.person(name, x, y - hop, face, beat)


def _player(view: View) -> Blit:
    return sprites.player(view.x, view.y, view.facing, view.stride)


def _flooded(standing: list[Blit], depth: int, left: int, top: int) -> Iterator[Blit]:
    """The honey covers the ground, and the foot of all that stands in it."""
    yield "honey", 0, 0, WIDTH, HEIGHT, left, top
    for sheet, sx, sy, w, h, x, y in standing:
        yield sheet, sx, sy, w, h if sheet == "watchers" else h - depth, x, y
        if sheet not in ("props", "watchers"):
            # The ripple round someone's legs is kept under the sheet's picture.
            yield "honey", 0, HEIGHT, w, 4, x, y + h - depth - 2


def _umbrella(view: View) -> Iterator[Blit]:
    """Over both, or over the other alone if the player strays."""
    for name, place, x, y, _ in view.figures:
        if (name, place) == (view.look.umbrella, view.map):
            is_shared = max(abs(view.x - x), abs(view.y - y)) <= _SHARING_PX
            middle, top = ((x + view.x) // 2, min(y, view.y)) if is_shared else (x + 7, y)
            width, height = _UMBRELLA_SIZE
            yield "umbrella", 0, 0, width, height, middle - width // 2, top - height - 2


def _details(place: Map, view: View, ms: int) -> Iterator[Blit]:
    for thing in place.things:
        if thing.name == "hive" and not view.look.rain:
            dx, dy = _BEE_PATH[(ms // 220 + thing.left) % len(_BEE_PATH)]
            yield sprites.mark("bee", ms // 110 % 2, thing.left + 8 + dx, thing.top + dy)
        elif thing.name == "rod" and isinstance(view.pastime, Angling):
            is_bite, bob = view.pastime.state == "bite", ms // BEAT_MS % 2
            yield sprites.mark("float", is_bite, thing.left - 20, thing.bottom - 4 + bob)


class World:
    def __init__(self, theatre: Theatre) -> None:
        self._theatre = theatre
        self._composed: set[str] = set()
        self._drawn: list[Blit] = []

    def _backdrop(self, place: Map, frame: int) -> Blit:
        frame *= place.name == "lake"
        sheet, width, height = f"{place.name}.{frame}", place.width * TILE, place.height * TILE
        if sheet not in self._composed:
            self._composed.add(sheet)
            self._theatre.compose(sheet, width, height, sprites.backdrop(place, frame))
        return sheet, 0, 0, width, height, 0, 0

    def _scene(self, view: View, ms: int) -> list[Blit]:
        if picture := view.look.picture:
            pose = _SPARROW[ms // BEAT_MS % len(_SPARROW)]
            sparrow: Blit = ("sparrow", pose * 32, 0, 32, 32, 176, 72)
            whole: Blit = (f"picture-{picture}", 0, 0, WIDTH, HEIGHT, 0, 0)
            return [whole, sparrow] if picture == "window" else [whole]
        place, beat = built_in_story().maps[view.map], ms // BEAT_MS % 2
        shown = (*view.look.shown, "lamp.lit") if view.look.is_dusk else view.look.shown
        afoot = [] if view.is_mounted else [(view.y + TILE // 2, _player(view))]
        things = [*_props(place, shown), *watchers.faces(place, view)]
        ranked = sorted([*things, *_people(view, ms), *afoot], key=lambda it: it[0])
        left, top = camera(place, view)
        blits, standing = [self._backdrop(place, beat)], [blit for _, blit in ranked]
        if place.name in sprites.FRAMED:
            blits.append(sprites.frame(place))
        blits += _flooded(standing, view.look.honey, left, top) if view.look.honey else standing
        if view.is_mounted:
            blits.append(_player(view))
        blits += _umbrella(view)
        blits += _details(place, view, ms)
        blits += watchers.drips(view.look, left, top)
        if not (view.in_scene or view.pastime):
            blits += markers.marks(view, beat, left, top)
        return [
            (sheet, sx, sy, w, h, x - left, y - top)
            for sheet, sx, sy, w, h, x, y in blits
            if -w < x - left < WIDTH and -h < y - top < HEIGHT
        ]

    def draw(self, view: View, ms: int) -> None:
        if (blits := self._scene(view, ms)) != self._drawn:
            self._drawn = blits
            self._theatre.draw(CANVAS, blits)
