"""Where everything stands in the four rooms and the white layer."""

from itertools import product

from tools.village.layout import Layout, Placed


def _wall(layout: Layout, style: str, columns: range, top: int) -> None:
    for x in columns:
        layout.obstacles[x, top] = Placed(f"{style}-wall")
        layout.obstacles[x, top + 1] = Placed(f"{style}-wainscot")


def _sides(layout: Layout, style: str, left: int, right: int, rows: range) -> None:
    for y in rows:
        layout.obstacles[left, y] = Placed(f"{style}-edge", "dh")
        layout.obstacles[right, y] = Placed(f"{style}-edge", "d")


def _bottom(layout: Layout, style: str) -> None:
    right, y = layout.width - 1, layout.height - 1
    for x in range(1, right):
        layout.obstacles[x, y] = Placed(f"{style}-edge")
    layout.obstacles[0, y] = Placed(f"{style}-corner", "h")
    layout.obstacles[right, y] = Placed(f"{style}-corner")


def _floor(room: str, x: int, y: int) -> Placed:
    if room == "home" and (x + y * 2) % 3 == 0:
        return Placed("in-home-joint", "h" * (x % 2))
    return Placed(f"in-{room}-floor", "d" if room == "clinic" and (x + y) % 2 else "")


def _room(name: str, width: int, height: int, door: int) -> Layout:
    room = Layout(name, width, height)
    for x, y in product(range(width), range(height)):
        room.ground[x, y] = _floor(name, x, y)
    _wall(room, f"in-{name}", range(1, width - 1), 0)
    _sides(room, "in", 0, width - 1, range(height - 1))
    _bottom(room, "in")
    room.ground[door, height - 1] = Placed("in-doormat")
    room.door("plaza", door, height - 1)
    room.spawn("from-plaza", door, height - 2)
    return room


def _home() -> Layout:
    room = _room("home", 12, 8, door=4)
    room.interact("bed", 1, 2, 2, 2)
    room.interact("home-window", 3, 1, 2)
    room.interact("mirror", 8, 2)
    room.interact("honey-jar", 5, 1, 2)
    room.interact("room-stove", 9, 2, 2)
    room.interact("home-table", 5, 4, 4, 2)
    room.interact("room-armchair", 1, 6, 2)
    room.interact("umbrella", 3, 6)
    room.interact("room-flowers", 10, 6)
    room.spawn("wake", 3, 3)
    return room


def _bakery() -> Layout:
    room = _room("bakery", 15, 10, door=7)
    room.interact("flour", 1, 2, 2)
    room.interact("room-window", 3, 1, 2)
    room.interact("oven", 6, 2, 3, 2)
    room.interact("recipe", 10, 1)
    room.interact("room-bread-rack", 12, 2, 2)
    room.interact("honey-pot", 13, 4)
    room.interact("eggs", 1, 5, 2)
    room.interact("room-dough-table", 4, 5, 3, 2)
    room.interact("bread-counter", 10, 6, 4)
    room.interact("thermos", 13, 8)
    room.interact("room-tea-table", 1, 7, 3, 2)
    room.interact("room-flowers", 9, 8)
    room.npc("afu", 9, 5)
    return room


def _grocery() -> Layout:
    room = _room("grocery", 15, 10, door=7)
    room.interact("room-goods", 1, 2, 2)
    room.interact("room-window", 3, 1, 2)
    room.interact("sayings", 6, 2, 4)
    room.interact("room-bookcase", 10, 2, 2)
    room.interact("boxes", 12, 2, 2)
    room.interact("sweets", 2, 4, 4, 2)
    room.interact("till", 9, 5, 3)
    room.interact("scales", 12, 5, 2)
    room.interact("room-produce", 11, 7, 3, 2)
    room.interact("room-produce", 1, 7, 3, 2)
    room.interact("room-flowers", 5, 8)
    room.interact("room-flowers", 9, 8)
    room.npc("yuanyuan", 8, 5)
    return room


def _clinic() -> Layout:
    room = _room("clinic", 12, 8, door=7)
    room.interact("tissues", 1, 2)
    room.interact("couch", 2, 2, 3)
    room.interact("room-window", 5, 1, 2)
    room.interact("clock", 7, 1)
    room.interact("room-bookcase", 9, 2, 2)
    room.interact("desk", 8, 4, 3)
    room.interact("plant", 1, 6)
    room.interact("room-flowers", 10, 6)
    room.interact("room-tea-table", 3, 5, 3, 2)
    room.npc("doctor", 7, 4)
    return room


def _white() -> Layout:
    white = Layout("white", 20, 14)
    for x, y in product(range(20), range(14)):
        white.ground[x, y] = Placed("ward-floor")
        if y < 8 and not 4 <= x <= 17:
            white.obstacles[x, y] = Placed("ward-outside")
    _wall(white, "ward", range(5, 17), 0)
    _sides(white, "ward", 4, 17, range(8))
    _wall(white, "ward", range(1, 10), 8)
    _wall(white, "ward", range(12, 19), 8)
    _sides(white, "ward", 0, 19, range(8, 13))
    _bottom(white, "ward")
    white.interact("ward-plant", 1, 10)
    white.interact("ward-water", 3, 10)
    white.interact("ward-seats", 5, 10, 4)
    white.interact("ward-door", 12, 9)
    white.interact("ward-station", 15, 10, 4)
    white.interact("ward-curtain", 5, 2, 2)
    white.interact("ward-monitor", 8, 3)
    white.interact("ward-bed", 9, 2, 2, 3)
    white.interact("ward-phone", 11, 2)
    white.interact("ward-window", 13, 1, 2)
    white.interact("ward-clock", 16, 1)
    white.interact("ward-thermos", 16, 4)
    white.interact("ward-notes", 13, 4)
    white.interact("ward-diary", 9, 5, 2)
    white.interact("ward-box", 6, 5)
    white.interact("ward-plant", 5, 7)
    white.interact("ward-cot", 16, 6, 1, 2)
    white.interact("ward-light", 12, 6, 3, solid=False)
    white.spawn("corridor", 1, 12)
    white.spawn("bedside", 11, 4)
    return white


def layouts() -> list[Layout]:
    return [_home(), _bakery(), _grocery(), _clinic(), _white()]
