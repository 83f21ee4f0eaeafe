"""The game's files beside the room's page. No page has this module."""

from pathlib import Path


def files() -> dict[str, Path | bytes]:
    return {"room.css": Path(__file__).parent / "room.css"}
