"""The tabs. The address names one, and what shows under it: `#report`, `#lists/new`."""

from htpy import a, div, h1, header, nav, span

from playproof.core.markup import icon, layers
from playproof.core.page import Device, Fetched, Input, Layers, Page, Visibility, Visit
from playproof.core.screens import StillScreen
from playproof.grownups.backup.section import BackupSection
from playproof.grownups.children.section import ChildrenSection
from playproof.grownups.classes.ui.section import ClassesSection
from playproof.grownups.lists.section import ListsSection
from playproof.grownups.report.section import ReportSection
from playproof.grownups.ui.parts import TITLE
from playproof.grownups.ui.screen import Desk, Section
from playproof.learning.format_1 import upgrade
from playproof.learning.opening import open_store
from playproof.learning.record.profiles import Profiles
from playproof.learning.sharing.shelf import Shelf
from playproof.learning.subject import every_subject
from playproof.learning.ui.signs import HOME

_TABS: dict[str, tuple[str, type[Section]]] = {
    "report": ("学习报告", ReportSection),
    "lists": ("学习单", ListsSection),
    "classes": ("班级", ClassesSection),
    "children": ("孩子", ChildrenSection),
    "backup": ("备份", BackupSection),
}


class _Tabs(StillScreen):
    def __init__(self, device: Device) -> None:
        store = open_store(device, every_subject())
        self._desk = Desk(device, store, Profiles(store), Shelf(store))
        self._tab = next(iter(_TABS))
        self._sections: dict[str, Section] = {}
        device.storage.ask_to_persist()

    @property
    def _section(self) -> Section:
        if self._tab not in self._sections:
            self._sections[self._tab] = _TABS[self._tab][1](self._desk)
        return self._sections[self._tab]

    def handle(self, event: Input) -> bool:
        match event:
            case Visit(route):
                tab, _, rest = route.partition("/")
                self._tab = tab if tab in _TABS else next(iter(_TABS))
                upgrade(self._desk.store, every_subject(), self._desk.device.today())
                self._desk.profiles.refresh()
                self._section.enter(rest)
            case Fetched() | Visibility():
                for section in self._sections.values():
                    section.handle(event)
            case _:
                return self._section.handle(event)
        return True

    def render(self) -> Layers:
        tabs = (
            a(id=f"tab-{tab}", href=f"#{tab}", aria_current=tab == self._tab and "page")[
                icon(tab), name
            ]
            for tab, (name, _) in _TABS.items()
        )
        masthead = header("#masthead")[
            a(".home", href=HOME)[icon("back"), "游戏"],
            h1(".logo")[TITLE, span(".seal", aria_hidden="true")["阅"]],
            nav(aria_label="栏目")[tabs],
        ]
        key = f"section-{self._tab}"
        return layers({"masthead": masthead, key: div(".section", id=key)[self._section.draw()]})


def make_page(device: Device, replay: str | None = None) -> Page:
    return _Tabs(device)
