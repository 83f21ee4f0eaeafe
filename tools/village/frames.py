"""What surrounds a map that does not fill the screen.

A room is shown as its own house, cut open, in its garden. A clearing goes on into the forest. Each
frame is clear where the map shows through.
"""

from collections.abc import Mapping
from itertools import product
from math import sqrt
from random import Random
from typing import NamedTuple

from PIL.Image import Image

from tools.village.layout import TILE, Layout
from tools.village.outdoors import building as b
from tools.village.outdoors.pen import Pen
from tools.village.palette import CLEAR, GREY
from tools.village.pixels import blank, mirrored, stamp

WIDTH, HEIGHT = 320, 180
_MARGIN = 12
"""Of a room's outermost tiles, this much lies outside its walls."""
_WALL = 8
_NUMBER_PLATE = 12
"""The rows of the bed's picture that say 7, which no other bed may."""
Art = Mapping[str, Image]


class House(NamedTuple):
    roof: str
    """The ramp of its shingles, or nothing for thatch."""
    flowers: str
    garden: tuple[tuple[str, int, int], ...]
    """Props, each with the middle of its foot."""


_HOUSES = {
    "home": House(
        "",
        "pP",
        (
            *(("pine", 12, 52), ("tree", 296, 58), ("peach-tree", 34, 96), ("hive", 272, 92)),
            *(("washing", 292, 128), ("bench", 34, 146), ("planter", 210, 176)),
        ),
    ),
    "clinic": House(
        "uUvV",
        "vV",
        (
            *(("pine", 44, 50), ("pine", 12, 78), ("tree", 292, 62), ("pine", 32, 128)),
            *(("lamp", 266, 128), ("bench", 297, 142), ("planter", 110, 176)),
        ),
    ),
    "bakery": House(
        "rRpP",
        "yY",
        (("tree", 8, 66), ("pine", 306, 60), ("barrel", 28, 112), ("hive", 296, 104)),
    ),
    "grocery": House(
        "aAbB",
        "pP",
        (("pine", 14, 58), ("apple-tree", 308, 70), ("barrel", 292, 122), ("cart", 20, 128)),
    ),
}


def _tiled(pen: Pen, tile: Image, columns: range, rows: range) -> None:
    for x, y in product(columns, rows):
        stamp(pen.image, tile, x, y)


def _garden(house: House, tiles: Art, props: Art) -> Pen:
    """It is a shade darker than the village, so that the room is where the light is."""
    pen, rng = Pen(WIDTH, HEIGHT), Random(4)
    turf = ("grass",) * 7 + ("grass-tufts", "grass-clover", "daisies", "buttercups")
    for x, y in product(range(0, WIDTH, TILE), range(0, HEIGHT, TILE)):
        stamp(pen.image, tiles[rng.choice(turf)], x, y)
    pen.swap("GlL", "gGl")
    _tiled(pen, tiles["forest"], range(0, WIDTH, TILE), range(1))
    _shaded(pen, tiles["forest-foot"], *((x, TILE) for x in range(0, WIDTH, TILE)))
    for name, x, y in house.garden:
        _shaded(pen, props[name], (x - props[name].width // 2, y - props[name].height))
    for x in (0, 16, 288, 304):
        _shaded(pen, tiles["fence"], (x, HEIGHT - 22))
    return pen


def _shaded(pen: Pen, part: Image, *places: tuple[int, int]) -> None:
    """A prop's shadow is see-through, and a frame may not be, so it darkens the ground instead."""
    drawn = Pen(*part.size)
    drawn.image.paste(part)
    for (left, top), (x, y) in product(places, drawn.points()):
        if pen.at(left + x, top + y) != ".":
            if (letter := drawn.at(x, y)) == "~":
                pen.darken(left + x, top + y, 1, 1)
            elif letter != ".":
                pen.dot(letter, left + x, top + y)


def _thatch(pen: Pen, left: int, right: int, eaves: int) -> None:
    """Three coils of straw, as on the house in the square."""
    roof, middle = Pen(WIDTH, HEIGHT), (left + right) // 2
    for low, inset in ((eaves, 0), (eaves - 9, 9), (eaves - 18, 26)):
        half = middle - left - inset
        for x in range(middle - half, middle + half):
            across = (x + 0.5 - middle) / half
            top = low - round(16 * sqrt(1 - across**8))
            tone = 3 if across < -0.5 + x % 3 * 0.1 else 2 if across < 0.45 + x % 3 * 0.1 else 1
            foot = low - (x * 7 % 5 == 0)
            roof.line("hHyY"[tone], x, top, x, foot)
            roof.line("hHyY"[tone - 1], x, max(foot - (1, 4, 2, 1, 6, 2, 3)[x % 7], top), x, foot)
            roof.dot("2" if across > 0.3 else "h", x, foot)
    pen.put(roof.outline())


def _house(room: Layout, tiles: Art, props: Art) -> Image:
    house = _HOUSES[room.name]
    pen = _garden(house, tiles, props)
    origin, top = (WIDTH - room.width * TILE) // 2, (HEIGHT - room.height * TILE) // 2
    left, right = origin + _MARGIN, WIDTH - origin - _MARGIN
    floor = HEIGHT - top - _MARGIN
    door = origin + next(thing.x for thing in room.things if thing.type == "door") * TILE
    outer, span, sill = left - _WALL, right - left + 2 * _WALL, floor + _MARGIN

    blossom = ".o. oWo .o.".replace("o", house.flowers[0])
    pen.darken(outer + 3, top, span + 3, sill - top + 3)
    pen.box("k", outer - 1, top, span + 2, sill - top + 1)
    for x in (outer, right):
        pen.box("D", x, top, _WALL, floor - top)
        pen.darken(x + _WALL - 2, top, 2, floor - top)
        for y in range(top + 22, floor - 8, 28):
            pen.beam("234", x, y, _WALL, 3)
        pen.beam("123", x if x == outer else x + _WALL - 3, top, 3, floor - top)
        pen.darken(x, top, _WALL, 5)
    b.masonry(pen, "sSt", outer, floor, span, _MARGIN)
    for x in range(outer + 10, right - 20, 38):
        if not door - 30 < x < door + TILE + 4:
            b.flower_box(pen, house.flowers, x, floor + 3, 23)
            for step in range(1, 21, 5):
                pen.text(x + step, floor + 1 + step % 2, blossom)
    for x in (door - 3, door + TILE):
        pen.beam("123", x, floor, 3, _MARGIN)
    pen.beam("Std", door - 3, sill, TILE + 6, 4)
    for n, y in enumerate(range(sill + 6, HEIGHT, 8)):
        pen.ball("cCd", door + 2 + n % 2 * 2, y, 11, 6)

    if house.roof:
        ridge = max(top - 23, -4)
        slope = (top - ridge) * 2 // 3
        near, far = outer - 6, outer + span + 5
        b.shingles(pen, house.roof, near + slope, ridge, far - slope, ridge, far, top, near, top)
    else:
        _thatch(pen, outer - 7, outer + span + 7, top)
    if top > TILE:
        b.chimney(pen, "sSt", right - 26, 3, 10, 15)
    pen.box(".", left, top + 1, right - left, floor - top - 1)
    pen.box(".", door, floor, TILE, _MARGIN)
    return pen.image


def _clearing(place: Layout, tiles: Art) -> Image:
    """Each tile of the map's border is carried on to the edge of the screen."""
    ground = blank(WIDTH, HEIGHT)
    left, top = (WIDTH - place.width * TILE) // 2, (HEIGHT - place.height * TILE) // 2
    whole = place.picture(tiles, {})
    for column, row in product(range(-4, place.width + 4), range(-2, place.height + 2)):
        x, y = min(max(column, 0), place.width - 1), min(max(row, 0), place.height - 1)
        if (x, y) != (column, row):
            tile = whole.crop((x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE))
            border = place.obstacles.get((x, y))
            is_wooded = border and border.tile.startswith("forest")
            tile = tiles["forest"] if is_wooded else tile
            ground.paste(tile, (left + column * TILE, top + row * TILE))
    return ground


def _dimmed(picture: Image) -> Image:
    """In the three darkest greys."""
    dark = blank(*picture.size)
    light = picture.convert("L")
    for least, grey in ((0, GREY[0]), (150, GREY[1]), (222, GREY[2])):
        dark.paste(grey, mask=light.point([255 * (n >= least) for n in range(256)]))
    return dark


def _next_wards(place: Layout, tiles: Art, props: Art) -> Image:
    """The rooms on either side of the player's, with their lights out."""
    rooms = blank(place.width * TILE, place.height * TILE)
    for x, y in product(range(place.width), range(place.height)):
        name = ("ward-wall", "ward-wainscot", "ward-floor")[min(y, 2)]
        rooms.paste(tiles[name], (x * TILE, y * TILE))
    bed = props["ward-bed.empty"]
    bed = bed.crop((0, _NUMBER_PLATE, *bed.size))
    parts = ((props["ward-window"], 4, 0), (props["ward-plant"], 8, 88), (bed, 36, 24))
    for part, x, y in (*parts, (mirrored(bed), 286, 24)):
        rooms.alpha_composite(part, (x, y))
    frame, whole = _dimmed(rooms), place.picture(tiles, {})
    for x, y in product(range(frame.width), range(frame.height)):
        is_outside = (x // TILE, y // TILE) in place.obstacles and whole.getpixel((x, y)) == GREY[1]
        if not is_outside:
            frame.putpixel((x, y), CLEAR)
    return frame


def frames(layouts: list[Layout], tiles: Art, props: Art) -> dict[str, Image]:
    made = {}
    for place in layouts:
        if place.name in _HOUSES:
            made[place.name] = _house(place, tiles, props)
        elif place.name == "white":
            made[place.name] = _next_wards(place, tiles, props)
        elif place.width * TILE < WIDTH or place.height * TILE < HEIGHT:
            made[place.name] = _clearing(place, tiles)
    return made
