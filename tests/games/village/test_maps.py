import json

import pytest

from playproof.games.village.library import CONTENT
from playproof.games.village.rules.cast import footprint
from playproof.games.village.rules.maps import centre_of
from playproof.games.village.rules.view import Figure
from playproof.games.village.rules.walker import nearest
from playproof.games.village.wayfinding import stands
from tests.games.village.scenes import STORY

SIZES = {
    "home": (12, 8),
    "plaza": (30, 20),
    "bakery": (15, 10),
    "grocery": (15, 10),
    "clinic": (12, 8),
    "lake": (24, 16),
    "field": (20, 14),
    "well": (14, 10),
    "fog": (20, 8),
    "white": (20, 14),
}
every_map = pytest.mark.parametrize("place", STORY.maps.values(), ids=STORY.maps)


def test_there_are_ten_maps_at_the_specified_sizes():
    assert {name: (place.width, place.height) for name, place in STORY.maps.items()} == SIZES


def test_tiled_exported_three_layers_and_four_kinds_of_object():
    kinds = set()
    for name in SIZES:
        data = json.loads((CONTENT / "maps" / f"{name}.json").read_text())
        assert data["tiledversion"] and data["tilesets"][0]["tilecount"] == 72
        assert [layer["name"] for layer in data["layers"]] == ["ground", "obstacles", "objects"]
        kinds |= {item["type"] for item in data["layers"][2]["objects"]}
    assert kinds == {"spawn", "door", "npc", "interact"}


@every_map
def test_each_door_lands_beside_the_door_back(place):
    assert bool(place.doors) == (place.name != "white")
    for target, dest in place.doors.values():
        other = STORY.maps[target]
        x, y = other.spawns[dest]
        back = [cell for cell, door in other.doors.items() if door.target == place.name]
        assert min(abs(x - a) + abs(y - b) for a, b in back) == 1
        assert "plaza" in (place.name, target)


@every_map
def test_every_object_can_be_walked_to_and_used(place):
    start, taken = next(iter(place.spawns.values())), set(place.npcs.values())
    for cell in (*place.spawns.values(), *place.doors):
        assert place.path(start, {cell}, taken), cell
    people = [footprint(Figure(name, "", *centre_of(cell))) for name, cell in place.npcs.items()]
    things = [*place.things, *people]
    for thing in things:
        usable = {
            cell
            for cell, facing in stands(thing).items()
            if cell not in place.doors and nearest(things, *centre_of(cell), facing) == thing.name
        }
        assert place.path(start, usable, taken), thing
