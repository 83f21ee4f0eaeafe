"""The village looking back: faces on its things, honey down the screen, and the guests' ring."""

from collections.abc import Iterator
from math import cos, sin, tau

from playproof.core.theatre import Blit
from playproof.games.village.rules.maps import Map, cell_of
from playproof.games.village.rules.numbers import TILE
from playproof.games.village.rules.view import Look, View
from playproof.games.village.ui import sprites

_FACE_WIDTH, _FACE_HEIGHT = 32, 24
_FACES = {
    "house-home": 24,
    "house-bakery": 28,
    "house-grocery": 24,
    "fountain": 34,
    "bell": 0,
    "washing": 3,
    "hive": 4,
    "rowboat": 2,
    "shed": 8,
    "tree": 12,
    "peach-tree": 12,
    "apple-tree": 12,
    "osmanthus": 12,
    "pine": 20,
    "well": 2,
    "oven": 8,
    "sayings": 16,
    "bed": 32,
    "home-table": 4,
}
"""How far down each prop its face is. The clinic and the willow never get one."""
_GUEST_EYES = {"extra-1": 9, "extra-2": 6, "extra-3": 6, "extra-4": 4, "extra-5": 11}
_GUESTS_ROW = 3
_DRIPS_HEIGHT = 48
_SHOULDERS_PX = 17
_LAST_STAGE = 4


def is_guest(name: str) -> bool:
    return name in _GUEST_EYES


def is_staring(look: Look) -> bool:
    return look.is_watched or look.stage == _LAST_STAGE


def _face(view: View, row: int, middle: int, top: int) -> Blit:
    """Open eyes follow the player."""
    across, down = view.x - middle, view.y - TILE // 2 - top
    gaze_x, gaze_y = (
        (along > 0) - (along < 0) if 2 * abs(along) > abs(other) else 0
        for along, other in ((across, down), (down, across))
    )
    column = 5 + 3 * gaze_y + gaze_x if is_staring(view.look) else 0
    cell = column * _FACE_WIDTH, row * _FACE_HEIGHT, _FACE_WIDTH, _FACE_HEIGHT
    return "watchers", *cell, middle - _FACE_WIDTH // 2, top


def faces(place: Map, view: View) -> Iterator[tuple[int, Blit]]:
    """Each with the line that its prop stands on. The grin widens from S1 to S3."""
    if not (view.look.stage or view.look.is_watched):
        return
    mouth = min(max(view.look.stage - 1, 0), 2)
    for name, left, _, right, bottom in place.things:
        if name in _FACES and (box := sprites.prop(name)):
            yield bottom, _face(view, mouth, (left + right) // 2, bottom - box[3] + _FACES[name])


def _ring(place: Map, view: View) -> Iterator[tuple[str, int, int]]:
    """There are more of them than the village has."""
    radius, names = view.look.crowd, list(_GUEST_EYES)
    count = int(tau * radius / _SHOULDERS_PX) * 4 // 5
    for number in range(count):
        turn = tau * (number + 0.5) / count
        x, y = view.x + round(radius * sin(turn)), view.y + round(radius * cos(turn) * 0.75)
        if cell_of((x, y)) in place.free:
            yield names[number * 2 % len(names)], x, y


def staring_guests(place: Map, view: View) -> Iterator[tuple[int, Blit]]:
    """They stand stock still, at their places or round the player."""
    at_home = (each for each in view.figures if each.map == view.map and is_guest(each.name))
    guests = _ring(place, view) if view.look.crowd else ((g.name, g.x, g.y) for g in at_home)
    for name, x, y in guests:
        body = sprites.person(name, x, y, view.look.face, 0)
        yield y + TILE // 2, body
        yield y + TILE // 2, _face(view, _GUESTS_ROW, x, body[-1] + _GUEST_EYES[name])


def drips(look: Look, left: int, top: int) -> Iterator[Blit]:
    if look.stage:
        yield "drips", 0, (look.stage - 1) * _DRIPS_HEIGHT, sprites.WIDTH, _DRIPS_HEIGHT, left, top
