"""The room's addresses: `#VIEW/SETTINGS/CHOICE`. The choice is written as a homework's is."""

from collections.abc import Sequence

from playproof.catalog import ROOM
from playproof.homework.assignment import ID_BYTES, KEY_BYTES, Homework, Part, to_route

PROJECTOR, PAPER, READING = "play", "paper", "read"


def route_of(view: str, settings: str, choice: str) -> str:
    return f"{view}/{settings}/{choice}"


def _link(view: str, title: str, parts: Sequence[Part]) -> str:
    for_no_class = Homework(bytes(ID_BYTES).hex(), title, 0, bytes(KEY_BYTES), tuple(parts))
    return f"../{ROOM}/#{route_of(view, '', to_route(for_no_class))}"


def projector_link(title: str, parts: Sequence[Part]) -> str:
    """From any page but the home page. It raises `ValueError` as `to_route` does."""
    return _link(PROJECTOR, title, parts)


def paper_link(title: str, parts: Sequence[Part]) -> str:
    return _link(PAPER, title, parts)
