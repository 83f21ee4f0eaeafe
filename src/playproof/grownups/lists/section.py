"""Which view shows: `#lists`, `#lists/new`, `#lists/edit[/KEY]` or `#lists/share/KEY`."""

from contextlib import suppress
from functools import partial

from htpy import Element, Node, div, p, span

from playproof.core.page import Fetched, Input, Tap, Visibility
from playproof.grownups.lists.authoring import Material, authoring_of, kinds_on
from playproof.grownups.lists.draft import Draft
from playproof.grownups.lists.drafts import NEW, Drafts, Stored
from playproof.grownups.lists.intake import Intake
from playproof.grownups.lists.sharing import Sharing
from playproof.grownups.lists.shelving import Shelving
from playproof.grownups.lists.view import View, heading, link, no_game_for
from playproof.grownups.reading.sheet import Sheet
from playproof.grownups.ui.parts import button, notice
from playproof.grownups.ui.screen import Desk, Section

_NO_SUCH_LIST = "这台设备上没有这份学习单，它可能已经删除了。"


class _Waiting(View):
    """For the material of one kind of list."""

    title = "核对学习单"

    def __init__(self, desk: Desk, material: Material) -> None:
        self._device, self._material = desk.device, material
        self.value: object = None
        self._ask()

    def _ask(self) -> None:
        self._has_failed = False
        self._device.fetch(self._material.path)

    def handle(self, event: Input) -> bool:
        match event:
            case Tap("fetch-again"):
                self._ask()
            case Fetched(path, text) if path == self._material.path:
                with suppress(ValueError):
                    self.value = self.value or self._material.read(text or "")
                self._has_failed = not self.value
            case _:
                return False
        return True

    def draw(self) -> Node:
        noun = self._material.noun
        if not self._has_failed:
            return notice(f"正在准备{noun}……")
        return [
            notice(f"{noun}没有下载下来。您的内容还在，请检查网络，再试一次。", is_problem=True),
            div(".row")[button("fetch-again", "primary")["再试一次"]],
        ]


class ListsSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        materials = {kind: authoring_of(kind).material for kind in kinds_on(desk.device)}
        self._waiting = {kind: _Waiting(desk, each) for kind, each in materials.items() if each}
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
        if (waiting := self._waiting.get(found.kind)) and not waiting.value:
            return waiting
        source, material = draft.source if draft else own, waiting and waiting.value
        editor = authoring_of(found.kind).editor(self._desk.device, source, material)
        done = partial(self._finish, key)
        return Draft(self._desk, self._drafts, editor, key, found.kind, found.name, done)

    def _begin(self, sheet: Sheet) -> None:
        self._drafts.discard(NEW)
        self._drafts.keep(NEW, Stored(sheet.kind, sheet.title, sheet))
        self._desk.device.go("lists/edit")

    def _finish(self, old: str, new: str) -> None:
        if old == NEW:
            self._intake.clear()
        self._desk.device.go(f"lists/share/{new}", replace=True)

    def handle(self, event: Input) -> bool:
        self._is_fresh = False
        match event:
            case Fetched() if any(each.handle(event) for each in self._waiting.values()):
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
