"""Reading the address, fetching what its choice needs, and opening the screen that it names."""

from collections.abc import Sequence

from htpy import button, div, h1, p

from playproof.core.errors import InputError
from playproof.core.markup import layers
from playproof.core.page import Device, Fetched, Input, Layers, Page, Tap, Visit
from playproof.core.screens import Router, StillScreen
from playproof.homework.assignment import NEWER, Part, from_route
from playproof.room.links import PAPER, READING
from playproof.room.material import Selection, files_for
from playproof.room.ui.paper import Paper
from playproof.room.ui.parts import TITLE, Visiting, back_link
from playproof.room.ui.projector import Projector
from playproof.room.ui.reading import Reading

_UNCHOSEN = "先在“家长和老师”页选好单元、古诗或自己的学习单，再上大屏或打印。"
_CUT_SHORT = "这个链接不完整。请回到“家长和老师”页，重新选一次。"
_NEWER = "这个链接来自更新的版本。请联网后刷新这一页。"
_NOT_HERE = "这个网站没有这些内容要用的游戏。"
_UNFETCHED = "内容没有下载完整。请检查网络，再试一次。"


class _Notice(StillScreen):
    def __init__(self, text: str, *, can_retry: bool = False) -> None:
        self._text, self._can_retry = text, can_retry

    def render(self) -> Layers:
        retry = button("#retry.pill.primary", data_tap="retry", data_autofocus=True)["再试一次"]
        content = [h1[TITLE], p(role="status")[self._text], self._can_retry and retry, back_link()]
        return layers({"notice": div("#notice")[content]})


class _Room(Router[StillScreen]):
    def __init__(self, device: Device) -> None:
        self._device, self._screen = device, _Notice(_UNCHOSEN)
        self._texts: dict[str, str] = {}
        self._awaited: set[str] = set()
        self._route = ""

    def _is_showing(self, route: str) -> bool:
        """The projector writes its match into the address, which then comes back."""
        (view, _, choice), screen = _split(self._route), self._screen
        return isinstance(screen, Projector) and _split(route) == (view, screen.settings, choice)

    def _fetch(self, parts: Sequence[Part]) -> None:
        self._awaited = {*files_for(parts)} - self._texts.keys()
        for path in sorted(self._awaited):
            self._device.fetch(path)

    def _open(self) -> StillScreen:
        view, settings, choice = _split(self._route)
        self._awaited = set()
        try:
            chosen = from_route(choice)
        except InputError as error:
            return _Notice(_NEWER if str(error) == NEWER else _CUT_SHORT if choice else _UNCHOSEN)
        if any(part.game not in self._device.games for part in chosen.parts):
            return _Notice(_NOT_HERE)
        self._fetch(chosen.parts)
        if self._awaited:
            return _Notice("正在准备……")
        try:
            selection = Selection(chosen.title, chosen.parts, self._texts)
            screen = {PAPER: Paper, READING: Reading}.get(view, Projector)
            opened: StillScreen = screen(Visiting(self._device, selection, choice), settings)
        except InputError as error:
            self._texts.clear()  # A Wi-Fi sign-in page may have come in a file's place.
            return _Notice(_NEWER if str(error) == NEWER else str(error), can_retry=True)
        self._device.prefetch(files_for(chosen.parts))
        return opened

    def handle(self, event: Input) -> bool:
        match event:
            case Visit(route):
                if not self._is_showing(route):
                    self._device.voice.hush()
                    self._route = route
                    self._screen = self._open()
            case Fetched(path, None) if path in self._awaited:
                self._screen = _Notice(_UNFETCHED, can_retry=True)
            case Fetched(path, str(text)) if path in self._awaited:
                self._texts[path] = text
                self._awaited.remove(path)
                if not self._awaited:
                    self._screen = self._open()
            case Tap("retry"):
                self._screen = self._open()
            case _:
                return self._screen.handle(event)
        return True


def _split(route: str) -> tuple[str, str, str]:
    view, _, rest = route.partition("/")
    settings, _, choice = rest.partition("/")
    return view if view in (PAPER, READING) else "", settings, choice


def make_page(device: Device, replay: str | None = None) -> Page:
    return _Room(device)
