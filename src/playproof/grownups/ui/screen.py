"""What the sections share."""

from typing import NamedTuple

from htpy import Node

from playproof.core.page import Device, Input
from playproof.learning.record.profiles import Profiles
from playproof.learning.sharing.shelf import Shelf
from playproof.learning.storage.store import Store


class Desk(NamedTuple):
    """All that a section works with."""

    device: Device
    store: Store
    profiles: Profiles
    shelf: Shelf


class Section:
    """What shows under one tab. It lasts as long as the page, so it may hold unsaved work."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def enter(self, route: str) -> None:
        """The address has become `#TAB/route`, or `#TAB` with an empty route."""

    def handle(self, event: Input) -> bool:
        """Inputs come while its tab shows; `Fetched` and `Visibility` come always."""
        return False

    def draw(self) -> Node:
        raise NotImplementedError
