"""A map from Tiled's JSON: what blocks, what can be used, and the way from here to there."""

from collections import deque
from collections.abc import Container, Iterator, Mapping
from typing import Any, NamedTuple

from playproof.games.village.rules.numbers import TILE

Cell = tuple[int, int]
Point = tuple[int, int]

HEADINGS = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}


def cell_of(point: Point) -> Cell:
    return point[0] // TILE, point[1] // TILE


def centre_of(cell: Cell) -> Point:
    return cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2


class Thing(NamedTuple):
    """Whatever answers to E, with its footprint in pixels."""

    name: str
    left: int
    top: int
    right: int
    bottom: int

    def gap_squared(self, x: int, y: int) -> int:
        across, down = max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom)
        return across * across + down * down

    def cells(self) -> Iterator[Cell]:
        for y in range(self.top // TILE, self.bottom // TILE):
            yield from ((x, y) for x in range(self.left // TILE, self.right // TILE))


class Door(NamedTuple):
    target: str
    dest: str


class Map:
    def __init__(self, name: str, data: Mapping[str, Any]) -> None:
        self.name = name
        self.width: int = data["width"]
        self.height: int = data["height"]
        layers = {layer["name"]: layer for layer in data["layers"]}
        self.tiles: list[list[int]] = [layers[key]["data"] for key in ("ground", "obstacles")]
        self.free = frozenset(
            (n % self.width, n // self.width) for n, tile in enumerate(self.tiles[1]) if not tile
        )
        self.spawns: dict[str, Cell] = {}
        self.npcs: dict[str, Cell] = {}
        self.doors: dict[Cell, Door] = {}
        self.things: list[Thing] = []
        for item in layers["objects"]["objects"]:
            self._add(item)

    def _add(self, item: Mapping[str, Any]) -> None:
        x, y = item["x"], item["y"]
        properties = {each["name"]: each["value"] for each in item.get("properties", ())}
        thing = Thing(properties.get("kind", ""), x, y, x + item["width"], y + item["height"])
        match item["type"]:
            case "spawn":
                self.spawns[item["name"]] = cell_of((x, y))
            case "npc":
                self.npcs[item["name"]] = cell_of((x, y))
            case "door":
                self.doors |= dict.fromkeys(thing.cells(), Door(**properties))
            case "interact":
                self.things.append(thing)

    def path(
        self, start: Cell, ends: Container[Cell], taken: Container[Cell] = ()
    ) -> list[Cell] | None:
        """A shortest way to any of `ends`, `start` included, that passes through no door."""
        came_from: dict[Cell, Cell] = {start: start}
        frontier = deque([start])
        while frontier:
            here = frontier.popleft()
            if here in ends:
                way = [here]
                while way[-1] != start:
                    way.append(came_from[way[-1]])
                return way[::-1]
            for dx, dy in () if here in self.doors else HEADINGS.values():
                there = here[0] + dx, here[1] + dy
                if there in self.free and there not in came_from and there not in taken:
                    came_from[there] = here
                    frontier.append(there)
        return None


def door_toward(maps: Mapping[str, Map], here: str, there: str) -> list[Cell]:
    """The cells of the door to take. Every map opens on the plaza."""
    doors = maps[here].doors
    return [cell for cell, door in doors.items() if door.target == there or here != "plaza"]
