import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from tools.village import assets, palette
from tools.village.palette import CLEAR

ROOT = Path(__file__).parents[2]
STATIC = ROOT / assets.GAME / "static"


def image(name):
    return Image.open(STATIC / f"{name}.png").convert("RGBA")


def pixels(picture):
    data = picture.tobytes()
    return list(zip(*[iter(data)] * 4, strict=True))


@pytest.mark.slow
def test_the_committed_files_are_what_the_generator_makes():
    for path, data in assets.files().items():
        assert (ROOT / path).read_bytes() == data, f"run python -m tools.village: {path}"


def test_each_export_matches_its_tiled_source():
    for source in (ROOT / assets.SOURCES).glob("*.tmx"):
        tree = ElementTree.parse(source)
        layers = json.loads((ROOT / assets.GAME / f"content/maps/{source.stem}.json").read_text())
        *tiles, objects = layers["layers"]
        assert [[*map(int, d.text.split(","))] for d in tree.iter("data")] == [
            t["data"] for t in tiles
        ]
        assert [(o.get("name"), int(o.get("x")), int(o.get("y"))) for o in tree.iter("object")] == [
            (o["name"], o["x"], o["y"]) for o in objects["objects"]
        ]
        assert (source.parent / tree.find("tileset/image").get("source")).is_file()


def test_every_pixel_is_in_a_palette():
    for path in STATIC.glob("*.png"):
        used = {colour if colour[3] else CLEAR for _, colour in image(path.stem).getcolors()}
        assert used <= palette.EVERY, path.name


@pytest.mark.parametrize(
    ("sheet", "width", "height", "count"), [("tileset", 16, 16, 72), ("extras", 16, 24, 10)]
)
def test_a_sheet_has_its_count_of_different_drawings(sheet, width, height, count):
    whole = image(sheet)
    cells = [
        whole.crop((x, y, x + width, y + height)).tobytes()
        for x in range(0, whole.width, width)
        for y in range(0, whole.height, height)
    ]
    assert len(cells) == len(set(cells)) == count


def test_the_walk_cycle_is_four_by_four():
    assert image("player").size == (4 * 16, 4 * 24)


@pytest.mark.parametrize("sheet", [*(path.stem for path in sorted(STATIC.glob("npc_*"))), "faces"])
def test_off_differs_from_smile_by_one_or_two_pixels(sheet):
    whole = image(sheet)
    width, height = (48, 48) if sheet == "faces" else (16, 24)
    for top in range(0, whole.height, height):
        smile, flat, off = (
            pixels(whole.crop((n * width, top, (n + 1) * width, top + height))) for n in range(3)
        )
        assert 1 <= sum(a != b for a, b in zip(smile, off, strict=True)) <= 2
        assert flat not in (smile, off)
