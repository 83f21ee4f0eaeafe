"""A map as it is laid out, in tiles, before it becomes a Tiled file."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from PIL import Image as Pillow
from PIL.Image import Image

from tools.village.pixels import blank

TILE = 16
FOOTING = "footing"
"""The contact shadow under a solid prop. It is what makes the prop an obstacle."""

_FLIPS = {
    "d": Pillow.Transpose.TRANSPOSE,
    "h": Pillow.Transpose.FLIP_LEFT_RIGHT,
    "v": Pillow.Transpose.FLIP_TOP_BOTTOM,
}


class Placed(NamedTuple):
    tile: str
    flips: str = ""
    """Any of `d` (across the diagonal), `h` and `v`, which Tiled applies in that order."""


class Thing(NamedTuple):
    type: str
    name: str
    x: int
    y: int
    width: int
    height: int
    properties: Mapping[str, str]


class Layout:
    def __init__(self, name: str, width: int, height: int) -> None:
        self.name, self.width, self.height = name, width, height
        self.ground: dict[tuple[int, int], Placed] = {}
        self.obstacles: dict[tuple[int, int], Placed] = {}
        self.things: list[Thing] = []

    def spawn(self, name: str, x: int, y: int) -> None:
        """A place where the player arrives, or where the story stands someone."""
        self.things.append(Thing("spawn", name, x, y, 1, 1, {}))

    def npc(self, name: str, x: int, y: int) -> None:
        self.things.append(Thing("npc", name, x, y, 1, 1, {}))

    def door(self, target: str, x: int, y: int, width: int = 1, height: int = 1) -> None:
        """Stepping here leads to the spawn `from-THIS` of the map `target`."""
        properties = {"target": target, "dest": f"from-{self.name}"}
        self.things.append(Thing("door", f"to-{target}", x, y, width, height, properties))
        for cell in product(range(x, x + width), range(y, y + height)):
            self.obstacles.pop(cell, None)

    def interact(
        self, kind: str, x: int, y: int, width: int = 1, height: int = 1, *, solid: bool = True
    ) -> None:
        """A thing to look at. Its prop, if it has one, stands centred on the bottom edge."""
        self.things.append(Thing("interact", kind, x, y, width, height, {"kind": kind}))
        for cell in product(range(x, x + width), range(y, y + height)) if solid else ():
            self.obstacles.setdefault(cell, Placed(FOOTING))

    def picture(self, tiles: Mapping[str, Image], props: Mapping[str, Image]) -> Image:
        """The map as the game shows it, with whichever people `props` includes."""
        image = blank(self.width * TILE, self.height * TILE)
        for (x, y), placed in (*self.ground.items(), *self.obstacles.items()):
            tile = tiles[placed.tile]
            for flip, how in _FLIPS.items():
                tile = tile.transpose(how) if flip in placed.flips else tile
            image.alpha_composite(tile, (x * TILE, y * TILE))
        for thing in sorted(self.things, key=lambda thing: thing.y + thing.height):
            if thing.type != "spawn" and (prop := props.get(thing.name)):
                left = thing.x * TILE + (thing.width * TILE - prop.width) // 2
                image.alpha_composite(prop, (left, (thing.y + thing.height) * TILE - prop.height))
        return image
