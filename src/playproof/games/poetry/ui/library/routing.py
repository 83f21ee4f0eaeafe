"""Fetching the library, and choosing among its screens."""

from playproof.core.errors import InputError
from playproof.core.packs import font_of
from playproof.core.page import Device
from playproof.core.screens import StillScreen
from playproof.games.poetry import library, own_pages
from playproof.games.poetry.ui.addresses import ALBUM, LIBRARY, PUZZLE, poem_at
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.library.album import Album
from playproof.games.poetry.ui.library.poem import PoemPage
from playproof.games.poetry.ui.library.reciting import Learning, Reviewing
from playproof.games.poetry.ui.library.shelves import Browsing, Shelves
from playproof.games.poetry.ui.library.solving import Solving
from playproof.games.poetry.ui.loading import Loading

_NO_SUCH_POEM = "诗库里没有这首诗。可以按诗名或诗句找一找。"


class LibraryRouter:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._loading = Loading(device, library.FILE, "诗库", can_leave=True)
        self._library: library.Library | None = None
        self.browsing = Browsing()

    def receive(self, desk: Desk, text: str | None) -> None:
        try:
            self._library = library.loads(text or "", desk.bank)
        except InputError:
            self._loading.has_failed = True
        else:
            self._device.prefetch([library.FILE, font_of(library.PACK)])

    def screen_at(self, desk: Desk, route: str) -> StillScreen:
        if not (pages := self._library):
            return self._loading
        if route == ALBUM:
            return Album(desk, pages, self.browsing)
        if route == PUZZLE:
            self.browsing.route = PUZZLE
            return Solving(desk, pages)
        address = poem_at(route)
        if address and (own := own_pages.page_of(desk.bank, address.poem)):
            pages = pages._replace(pages={address.poem: own})
        if not address or address.poem not in pages.pages:
            is_lost = route.startswith("poem-")
            route, message = (LIBRARY, _NO_SUCH_POEM) if is_lost else (route, None)
            return Shelves(desk, pages, self.browsing, route, message)
        self.browsing.poem = poem = address.poem
        if address.task == "recite":
            return Learning(desk, pages, poem)
        if address.task == "review" and (lines := Reviewing.due_in_poem(desk, poem)):
            return Reviewing(desk, pages, poem, lines)
        return PoemPage(desk, pages, poem, self.browsing.route)
