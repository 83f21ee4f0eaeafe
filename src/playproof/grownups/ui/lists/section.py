"""Which view shows: `#lists`, `#lists/new`, `#lists/edit[/KEY]` or `#lists/share/KEY`."""

from contextlib import suppress
from functools import partial

from htpy import Element, Node, div, p, span

from playproof.core.page import Fetched, Input, Tap
from playproof.grownups.reading.pictures import INDEX, Pictures
from playproof.grownups.reading.sheet import Sheet
from playproof.grownups.ui.lists.draft import Draft, Editor
from playproof.grownups.ui.lists.intake import Intake
from playproof.grownups.ui.lists.poem_editor import PoemEditor
from playproof.grownups.ui.lists.sharing import Sharing
from playproof.grownups.ui.lists.shelving import Shelving
from playproof.grownups.ui.lists.view import View, heading, kinds_on, link, no_game_for
from playproof.grownups.ui.lists.word_editor import WordEditor
from playproof.grownups.ui.parts import button, notice
from playproof.grownups.ui.screen import Desk, Section
from playproof.learning.lists import OwnList, WordList, kind_of

_NEW = ""
"""Where the draft that replaces no list is kept."""
_NO_SUCH_LIST = "这台设备上没有这份学习单，它可能已经修改或删除了。"


class _Waiting(View):
    """For the names of the pictures, without which no word can be understood."""

    title = "核对学习单"

    def __init__(self, desk: Desk) -> None:
        self._device = desk.device
        self.has_failed = False

    def ask(self) -> None:
        self.has_failed = False
        self._device.fetch(INDEX)

    def handle(self, event: Input) -> bool:
        if event == Tap("fetch-again"):
            self.ask()
        return event == Tap("fetch-again")

    def draw(self) -> Node:
        if not self.has_failed:
            return notice("正在准备图片……")
        return [
            notice("图片目录没有下载下来。您的内容还在，请检查网络，再试一次。", is_problem=True),
            div(".row")[button("fetch-again", "primary")["再试一次"]],
        ]


class ListsSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pictures: Pictures | None = None
        self._waiting = _Waiting(desk)
        self._intake = Intake(desk, self._begin)
        self._sheet: Sheet | None = None
        self._drafts: dict[str, Draft] = {}
        self._view: View = self._intake
        self._route = ""
        self._is_fresh = self._is_guarded = False
        if "words" in kinds_on(desk.device):
            self._waiting.ask()

    def enter(self, route: str) -> None:
        self._is_fresh = bool(route or self._route)
        self._route = route
        self._drafts = {key: draft for key, draft in self._drafts.items() if draft.is_changed}
        self._view = self._view_at(route)
        if self._is_fresh:
            self._desk.device.focus(self._heading_id)
        self._guard()

    @property
    def _heading_id(self) -> str:
        return f"heading-{type(self._view).__name__.strip('_').lower()}"

    def _view_at(self, route: str) -> View:
        name, _, key = route.partition("/")
        problem = ""
        if name == "new":
            return self._intake
        if name == "edit" and key in self._drafts:
            return self._drafts[key]
        if name == "edit" and key == _NEW and self._sheet:
            return self._open(self._sheet, self._sheet.title, _NEW)
        if name in ("edit", "share") and key:
            if not (own := self._desk.shelf.get(key)):
                problem = _NO_SUCH_LIST
            elif kind_of(own) not in kinds_on(self._desk.device):
                problem = no_game_for(kind_of(own))
            elif name == "edit":
                return self._open(own, own.name, key)
            else:
                return Sharing(self._desk, key, own)
        return Shelving(self._desk, self._discard, problem)

    def _editor_of(self, source: Sheet | OwnList) -> Editor | None:
        if isinstance(source, WordList) or (isinstance(source, Sheet) and source.kind == "words"):
            return WordEditor(self._desk, source, self._pictures) if self._pictures else None
        return PoemEditor(self._desk, source)

    def _open(self, source: Sheet | OwnList, name: str, key: str) -> View:
        if not (editor := self._editor_of(source)):
            return self._waiting
        if key == _NEW:
            self._sheet = None
        self._drafts[key] = Draft(self._desk, editor, name, key, partial(self._finish, key))
        return self._drafts[key]

    def _begin(self, sheet: Sheet) -> None:
        self._drafts.pop(_NEW, None)
        self._sheet = sheet
        self._desk.device.go("lists/edit")

    def _discard(self, key: str) -> None:
        self._drafts.pop(key, None)
        self._guard()

    def _finish(self, old: str, new: str) -> None:
        self._discard(old)
        if old == _NEW:
            self._intake.clear()
        self._desk.device.go(f"lists/share/{new}", replace=True)

    def _guard(self) -> None:
        """The browser asks before it closes a page that holds a draft."""
        if self._is_guarded != bool(self._drafts):
            self._is_guarded = bool(self._drafts)
            self._desk.device.theatre.guard_exit(self._is_guarded)

    def handle(self, event: Input) -> bool:
        self._is_fresh = False
        match event:
            case Fetched(path, text) if path == INDEX:
                with suppress(ValueError):
                    self._pictures = self._pictures or Pictures(text or "")
                self._waiting.has_failed = not self._pictures
                if self._view is self._waiting:
                    self.enter(self._route)
            case Fetched():
                for draft in self._drafts.values():
                    draft.handle(event)
            case Tap("discard-draft", key):
                self._discard(key)
                self._desk.device.focus(self._heading_id)
            case _:
                return self._view.handle(event)
        return True

    def _reminder(self, key: str, draft: Draft) -> Element:
        name = f"“{draft.name}”" if draft.name else "刚才那份学习单"
        will_go = key == _NEW and self._view is self._intake
        return div(".notice.row")[
            p[f"{name}{'的修改' if key else ''}还没有保存。", will_go and "再读入一份会替换它。"],
            span(".row.end")[
                link(f"edit/{key}", f"resume-{key or 'new'}")["接着改"],
                button(f"discard-draft {key}".strip(), "quiet")["不要了"],
            ],
        ]

    def draw(self) -> Node:
        view = self._view
        is_top = isinstance(view, Shelving)
        return [
            heading(view.title, self._heading_id, is_top=is_top, is_new=self._is_fresh),
            (is_top or view is self._intake) and [self._reminder(*x) for x in self._drafts.items()],
            view.draw(),
        ]
