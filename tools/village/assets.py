"""Everything that is drawn, by the file that it becomes."""

import io
import json
import os
from pathlib import Path

import numpy as np
from PIL import Image as Pillow
from PIL.Image import Image

from tools.village import indoors, outdoors, people, pictures, sweetness, tmx
from tools.village.frames import frames
from tools.village.layout import Layout
from tools.village.palette import GREY
from tools.village.pixels import blank, enlarged, grid, packed
from tools.village.weather import overlays

GAME = Path("src/playproof/games/village")
SOURCES = Path("tools/village/tmx")
MONTAGE = Path("docs/village-montage.png")


def layouts() -> list[Layout]:
    return [*outdoors.layouts(), *indoors.layouts()]


def _png(image: Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", optimize=True)
    return buffer.getvalue()


def _indexed(image: Image) -> Image:
    """The same pixels at a byte each, which about halves a large picture's file."""
    colours, indices = np.unique(np.asarray(image).view("<u4"), return_inverse=True)
    indexed = Pillow.frombytes("P", image.size, indices.astype(np.uint8).tobytes())
    indexed.putpalette(colours.tobytes(), "RGBA")
    return indexed


def _montage(images: dict[str, Image]) -> Image:
    sheet, _ = packed(images, 1000)
    ground = blank(*sheet.size, GREY[2])
    ground.alpha_composite(sheet)
    return enlarged(ground, 2)


def _stature(image: Image) -> int:
    """From its foot to the top of what is drawn in the middle, which is where a marker hangs."""
    middle = image.width // 2
    box = image.crop((middle - 4, 0, middle + 4, image.height)).getbbox()
    return image.height - box[1] if box else 0


def _standing(sheets: dict[str, Image]) -> dict[str, Image]:
    """The first frame of everyone whom a quest may send the player to."""
    names = [name for name in sheets if name.startswith("npc_") or name in ("birds", "cloud")]
    return {name.removeprefix("npc_"): sheets[name].crop((0, 0, 16, 24)) for name in names}


def files() -> dict[Path, bytes]:
    """By path from the project's root. Tiled makes the maps' JSON from these."""
    tiles, props = outdoors.tiles() | indoors.tiles(), outdoors.props() | indoors.props()
    prop_sheet, boxes = packed(props, 512)
    sheets = {"tileset": grid([*tiles.values()], tmx.COLUMNS), **people.sheets()}
    maps = {f"map-{each.name}": each.picture(tiles, props) for each in layouts()}
    images = {**sheets, "props": prop_sheet, **overlays(), **sweetness.sheets()}
    images["emblem"] = sheets["sunflower"].crop((12 * 32, 0, 13 * 32, 32))
    images |= {f"picture-{name}": image for name, image in pictures.pictures().items()}
    image_path = Path(os.path.relpath(GAME / "static/tileset.png", SOURCES)).as_posix()
    images |= {f"frame-{name}": image for name, image in frames(layouts(), tiles, props).items()}
    statures = {name: _stature(image) for name, image in (props | _standing(sheets)).items()}
    atlas = {"tiles": list(tiles), "props": boxes, "statures": statures}
    return {
        **{
            GAME / f"static/{name}.png": min(_png(image), _png(_indexed(image)), key=len)
            for name, image in images.items()
        },
        **{SOURCES / f"{m.name}.tmx": tmx.tmx(m, list(tiles), image_path) for m in layouts()},
        GAME / "content/atlas.json": json.dumps(atlas).encode() + b"\n",
        MONTAGE: _png(_montage(sheets | maps)),
    }
