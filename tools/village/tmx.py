"""Writing a layout as a Tiled map, and having Tiled export it as JSON."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree as xml

from tools.village.layout import TILE, Layout, Placed

COLUMNS = 8
_FLAGS = {"h": 0x80000000, "v": 0x40000000, "d": 0x20000000}


def _element(parent: xml.Element | None, tag: str, **attributes: object) -> xml.Element:
    element = xml.Element(tag, {key: str(value) for key, value in attributes.items()})
    if parent is not None:
        parent.append(element)
    return element


def _rows(layout: Layout, cells: Mapping[tuple[int, int], Placed], tiles: Sequence[str]) -> str:
    def number(placed: Placed | None) -> int:
        if placed is None:
            return 0
        return tiles.index(placed.tile) + 1 + sum(_FLAGS[flip] for flip in set(placed.flips))

    rows = (
        ",".join(str(number(cells.get((x, y)))) for x in range(layout.width))
        for y in range(layout.height)
    )
    return "\n" + ",\n".join(rows) + "\n"


def tmx(layout: Layout, tiles: Sequence[str], image: str) -> bytes:
    size = {"width": layout.width, "height": layout.height}
    tile = {"tilewidth": TILE, "tileheight": TILE}
    root = _element(
        None,
        "map",
        version="1.8",
        orientation="orthogonal",
        renderorder="right-down",
        **size,
        **tile,
    )
    tileset = _element(
        root, "tileset", firstgid=1, name="village", tilecount=len(tiles), columns=COLUMNS, **tile
    )
    height = len(tiles) // COLUMNS * TILE
    _element(tileset, "image", source=image, width=COLUMNS * TILE, height=height)
    layers = {"ground": layout.ground, "obstacles": layout.obstacles}
    for number, (name, cells) in enumerate(layers.items(), 1):
        layer = _element(root, "layer", id=number, name=name, **size)
        _element(layer, "data", encoding="csv").text = _rows(layout, cells, tiles)
    group = _element(root, "objectgroup", id=3, name="objects")
    for number, thing in enumerate(layout.things, 1):
        box = {key: getattr(thing, key) * TILE for key in ("x", "y", "width", "height")}
        item = _element(group, "object", id=number, name=thing.name, type=thing.type, **box)
        if thing.properties:
            properties = _element(item, "properties")
            for key, value in thing.properties.items():
                _element(properties, "property", name=key, value=value)
    xml.indent(root, " ")
    return bytes(xml.tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


def export(source: Path, target: Path) -> None:
    if not (tiled := shutil.which("tiled")):
        raise SystemExit("Tiled is needed to export the maps. Install it, and put it on the PATH.")
    command = [tiled, "--export-map", "json", str(source), str(target)]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"Tiled could not export {source}: {done.stderr.strip()}")
