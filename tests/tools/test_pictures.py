import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from playproof.games.match3.picture_tables import is_drawn, picture_tables
from tools.pictures.catalogue import DRAWN, drawings
from tools.pictures.fluent import emoji
from tools.pictures.palette import BACKINGS

PARTS = Path(__file__).parents[2] / "src/playproof/games/match3/static/parts.css"


def committed():
    return {file.stem: file.read_text(encoding="utf-8") for file in DRAWN.glob("*.svg")}


def test_the_committed_pictures_are_what_the_tool_draws():
    drawn, files = drawings(), committed()
    stale = sorted(name for name in drawn | files if drawn.get(name) != files.get(name))
    assert not stale, "run python -m tools.pictures"


def test_the_tables_name_every_drawn_picture_and_no_other():
    named = {entry.name for entry in picture_tables().entries if is_drawn(entry.name)}
    assert named == set(committed())


def test_a_picture_needs_no_font_and_no_other_file():
    for name, text in committed().items():
        root = ElementTree.fromstring(text)
        tags = {element.tag.rpartition("}")[2] for element in root.iter()}
        assert root.get("viewBox") == "0 0 32 32", name
        assert not tags & {"text", "image", "script", "style", "foreignObject"}, name
        targets = re.findall(r'(?:href="|url\()([^")]*)', text)
        assert all(f'id="{target[1:]}"' in text for target in targets), name


def test_a_contact_sheet_has_the_colours_of_the_tiles():
    faces = re.findall(r"\.kind-\d \{[^}]*--face: (#\w+)", PARTS.read_text(encoding="utf-8"))
    assert tuple(faces) == BACKINGS


def test_recolouring_a_colour_that_an_emoji_lacks_is_refused():
    assert '"#123456"' in emoji("red-apple", recolour={"#f8312f": "#123456"})
    with pytest.raises(ValueError, match="red-apple has no colour #000001"):
        emoji("red-apple", recolour={"#000001": "#123456"})
