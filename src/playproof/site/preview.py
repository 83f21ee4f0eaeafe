"""A game's first screens, drawn at build time, for a child to choose from while Python loads.

The page itself is run to learn what each early tap does, so `stills.js` holds no rule of a game.
"""

import json
import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from playproof.catalog import package_of
from playproof.core.listing import Listing
from playproof.core.page import Fetched, Page, Tap, Visit
from playproof.learning.storage.memory import MemoryStorage


class Preview(NamedTuple):
    html: str = ""
    fetches: Sequence[str] = ()
    """The files that the page asks for before it can draw that screen."""
    stills: bytes = b""
    """JSON: for each route, its `html`, and what its `taps` `say`."""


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
        self.voice, self.effect = self, dict[str, object]()

    def say(self, word: str, clip: str, *, restart: bool) -> None:
        self.effect = {"say": word, "clip": clip}

    def fetch(self, path: str) -> None:
        self.fetches.append(path)

    def address_of(self, path: str) -> str:
        return "http://localhost/"

    def today(self) -> int:
        return 0


def _drawn(page: Page) -> str:
    return "".join(map(str, page.render().values()))


def _links(html: str) -> list[str]:
    return re.findall(r'<a [^>]*href="#([^"]+)"', html)


def _stills(page: Page, device: _NewDevice, listing: Listing) -> dict[str, object]:
    """Of the screens that the first leads to, each that has an early tap or links to one."""
    screens, routes = dict[str, dict[str, Any]](), [*dict.fromkeys(_links(_drawn(page)))]
    for route in routes:
        page.handle(Visit(route))
        html, taps = _drawn(page), {}
        for command, argument in re.findall(r'data-tap="(\w+) ([^"]+)"', html):
            if command in listing.early_taps:
                page.handle(Tap(command, argument))
                taps[f"{command} {argument}"] = device.effect
        routes += sorted({*_links(html)} - {*routes})
        screens[route] = {"html": html, "taps": taps}
    live = {route for route, each in screens.items() if each["taps"]}
    return {key: e for key, e in screens.items() if live & {key, *_links(e["html"])}}


def _with_pictures(html: str, files: Mapping[str, bytes]) -> str:
    """On a slow link, dozens of small files would queue behind Python's large ones."""

    def inline(found: re.Match[str]) -> str:
        data = f"url(data:image/svg+xml;base64,{b64encode(files[found[1]]).decode()})"
        return data if html.count(found[0]) == 1 else found[0]

    return re.sub(r"url\(([\w/-]+\.svg)\)", inline, html)


def preview(game: str, listing: Listing, files: Mapping[str, bytes]) -> Preview:
    device = _NewDevice()
    page: Page = import_module(f"{package_of(game)}.ui.page").make_page(device, None)
    page.handle(Visit(""))
    for path in device.fetches:
        page.handle(Fetched(path, files[path].decode()))
    first = Preview(_with_pictures(_drawn(page), files), [*device.fetches])
    if not listing.early_taps:
        return first
    stills = json.dumps(_stills(page, device, listing), ensure_ascii=False)
    return first._replace(stills=stills.encode())
