"""Which view shows: `#lists`, `#lists/new`, `#lists/edit[/KEY]` or `#lists/share/KEY`."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from htpy import Element, Node, div, p, span

from playproof.core.errors import InputError
from playproof.core.page import Fetched, Input, Tap, Visibility
from playproof.grownups.files.values import Kind
from playproof.grownups.lists.authoring import kinds_on, no_game_for
from playproof.grownups.lists.draft import Draft
from playproof.grownups.lists.drafts import NEW, Drafts
from playproof.grownups.lists.intake import Intake
from playproof.grownups.lists.library import Library, materials_for
from playproof.grownups.lists.sharing import Sharing
from playproof.grownups.lists.shelving import Shelving
from playproof.grownups.lists.view import View, heading, link
from playproof.grownups.lists.worksheet import Work, Worksheet
from playproof.grownups.ui.parts import button, notice
from playproof.grownups.ui.screen import Desk, Section

_NO_SUCH_LIST = "这台设备上没有这份学习单，它可能已经删除了。"


class _Waiting(View):
    """For the materials that lists are made with."""

    title = "新建学习单"

    def __init__(self, desk: Desk, kinds: Sequence[str]) -> None:
        self._device, self._kinds, self._has_failed = desk.device, kinds, False
        self._texts: dict[str, str] = {}
        self.library: Library | None = None
        self._ask()

    def _ask(self) -> None:
        self._texts, self._has_failed = {}, False
        for path in materials_for(self._kinds):
            self._device.fetch(path)

    def handle(self, event: Input) -> bool:
        paths = materials_for(self._kinds)
        match event:
            case Tap("fetch-again"):
                self._ask()
            case Fetched(path, text) if path in paths and not self.library:
                self._texts[path] = text or ""
                if len(self._texts) == len(paths):
                    with suppress(ValueError, InputError):
                        self.library = Library(self._kinds, self._texts.__getitem__)
                    self._has_failed = not self.library
            case _:
                return False
        return True

    def draw(self) -> Node:
        if not self._has_failed:
            return notice("正在准备图片目录和题库……")
        return [
            notice("图片目录或题库没有下载下来。请检查网络，再试一次。", is_problem=True),
            div(".row")[button("fetch-again", "primary")["再试一次"]],
        ]


class ListsSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._waiting = _Waiting(desk, kinds_on(desk.device))
        self._just_read: Worksheet | None = None
        self._intake = Intake(desk, self._begin)
        self._drafts = Drafts(desk.store)
        self._names: dict[str, str] = {}
        """Of the drafts that the view reminds of."""
        self._view: View = self._intake
        self._route = ""
        self._is_fresh = self._is_guarded = False

    def _keep(self) -> None:
        if isinstance(self._view, Draft):
            self._view.keep()

    def enter(self, route: str) -> None:
        self._keep()
        self._is_fresh = bool(route or self._route)
        self._route = route
        self._view = view = self._view_at(route)
        reminds = isinstance(view, Shelving | Intake)
        self._names = (
            {key: each.name for key, each in self._drafts.all().items()} if reminds else {}
        )
        if self._is_fresh:
            self._desk.device.focus(self._heading_id)

    @property
    def _heading_id(self) -> str:
        return f"heading-{type(self._view).__name__.strip('_').lower()}"

    def _view_at(self, route: str) -> View:
        name, _, key = route.partition("/")
        if name in ("new", "edit") and not self._waiting.library:
            return self._waiting
        if name == "new":
            return self._intake
        draft = self._drafts.get(key) if name == "edit" else None
        own = self._desk.shelf.get(key) if name in ("edit", "share") and key else None
        if not (found := draft or own):
            is_missing = name in ("edit", "share") and key
            return Shelving(self._desk, self._drafts, _NO_SUCH_LIST if is_missing else "")
        if found.kind not in kinds_on(self._desk.device):
            return Shelving(self._desk, self._drafts, no_game_for(found.kind))
        if own and name == "share":
            return Sharing(self._desk, key, own)
        library = self._waiting.library
        assert library
        sheet, self._just_read = self._just_read if key == NEW else None, None
        if not sheet:
            sheet = (
                Worksheet(found, library)
                if isinstance(found, Work)
                else Worksheet.reopened(found, library)
            )
        return Draft(self._desk, self._drafts, sheet, key, partial(self._finish, key))

    def _begin(self, source: str | bytes, kind: Kind | None, name: str) -> None:
        if library := self._waiting.library:
            self._just_read = sheet = Worksheet.of(library.open(source), library, kind)
            sheet.work.name = sheet.work.name or name
            self._drafts.discard(NEW)
            self._drafts.keep(NEW, sheet.work)
            self._desk.device.go("lists/edit")

    def _finish(self, old: str, new: str) -> None:
        if old == NEW:
            self._intake.clear()
        self._desk.device.go(f"lists/share/{new}", replace=True)

    def handle(self, event: Input) -> bool:
        self._is_fresh = False
        match event:
            case Fetched() if self._waiting.handle(event):
                if isinstance(self._view, _Waiting):
                    self.enter(self._route)
            case Visibility():
                self._keep()
            case Tap("discard-draft", key):
                self._drafts.discard(key)
                self.enter(self._route)
                self._desk.device.focus(self._heading_id)
            case _:
                return self._view.handle(event)
        return True

    def _reminder(self, key: str, name: str) -> Element:
        name = f"“{name}”" if name else "刚才那份学习单"
        will_go = key == NEW and self._view is self._intake
        return div(".notice.row")[
            p[f"{name}{'的修改' if key else ''}还没有保存。", will_go and "再读入一份会替换它。"],
            span(".row.end")[
                link(f"edit/{key}", f"resume-{key or 'new'}")["接着改"],
                button(f"discard-draft {key}".strip(), "quiet")["不要了"],
            ],
        ]

    def draw(self) -> Node:
        view = self._view
        # The browser asks before it closes a page that has the only copy of a draft.
        if self._is_guarded != bool(self._drafts.unsaved):
            self._is_guarded = not self._is_guarded
            self._desk.device.theatre.guard_exit(self._is_guarded)
        is_top = isinstance(view, Shelving)
        return [
            heading(view.title, self._heading_id, is_top=is_top, is_new=self._is_fresh),
            [self._reminder(*each) for each in self._names.items()],
            view.draw(),
        ]
