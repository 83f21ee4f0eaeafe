"""A game's first screen, drawn at build time, for a newcomer to choose from while Python loads."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from playproof.catalog import package_of
from playproof.core.page import Fetched, Page, Visit
from playproof.learning.storage.memory import MemoryStorage


class Preview(NamedTuple):
    html: str = ""
    fetches: Sequence[str] = ()
    """The files that the page asks for before it can draw that screen."""


class Inert:
    """Takes any call, and answers no to any question."""

    def __getattr__(self, name: str) -> "Inert":
        return self

    def __call__(self, *arguments: Any, **options: Any) -> None:
        pass

    def __bool__(self) -> bool:
        return False


class _NewDevice(Inert):
    def __init__(self) -> None:
        self.storage = MemoryStorage()
        self.fetches: list[str] = []

    def fetch(self, path: str) -> None:
        self.fetches.append(path)

    def address_of(self, path: str) -> str:
        return "http://localhost/"

    def today(self) -> int:
        return 0


def preview(game: str, files: Mapping[str, bytes]) -> Preview:
    device = _NewDevice()
    page: Page = import_module(f"{package_of(game)}.ui.page").make_page(device, None)
    page.handle(Visit(""))
    for path in device.fetches:
        page.handle(Fetched(path, files[path].decode()))
    return Preview("".join(map(str, page.render().values())), device.fetches)
