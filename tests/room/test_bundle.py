"""The room's code is in the room's page alone."""

from playproof.catalog import GAMES, GROWNUPS, ROOM
from playproof.site.bundle import modules_of


def test_no_other_page_downloads_the_room():
    def of_the_room(page):
        return {name for name in modules_of(page) if "/room/" in name}

    assert not any(map(of_the_room, GAMES))
    assert of_the_room(GROWNUPS) == {"playproof/room/__init__.py", "playproof/room/links.py"}
    assert "playproof/games/poetry/room/dictation.py" in of_the_room(ROOM)
