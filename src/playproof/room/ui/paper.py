"""The sheet and its answer key, as they will be printed."""

from collections.abc import Mapping
from typing import NamedTuple

from htpy import Element, Node, a, article, b, button, div, h1, h2, header, i, nav, p, section, span

from playproof.core.markup import icon, layers, phrased
from playproof.core.page import Input, Layers, Tap
from playproof.core.screens import StillScreen
from playproof.room.links import PAPER, PROJECTOR, READING
from playproof.room.material import Exercise
from playproof.room.ui.parts import Visiting, back_link

VERSIONS = {"a": "A 卷", "b": "B 卷"}
_PAGES = {"both": "题目和答案", "questions": "只印题目", "key": "只印答案"}
_NUMERALS = "一二三四五"


class Settings(NamedTuple):
    """Nothing is left to chance, so the words can be played next week to a sheet printed today."""

    version: str
    pages: str
    style: str

    def __str__(self) -> str:
        return "-".join(self)

    @classmethod
    def read(cls, text: str, visiting: Visiting) -> "Settings":
        def among(known: Mapping[str, str]) -> str:
            return next((each for each in text.split("-") if each in known), next(iter(known), ""))

        return cls(among(VERSIONS), among(_PAGES), among(visiting.selection.styles))

    def exercises(self, visiting: Visiting) -> list[Exercise]:
        return list(visiting.selection.exercises(list(VERSIONS).index(self.version), self.style))


class Paper(StillScreen):
    def __init__(self, visiting: Visiting, settings: str) -> None:
        self._visiting = visiting
        self._set = Settings.read(settings, visiting)
        self._exercises = self._set.exercises(visiting)
        self._layers = layers({"tools": self._tools(), "sheets": self._sheets()})

    def handle(self, event: Input) -> bool:
        if event == Tap("print"):
            self._visiting.device.print()
        return event == Tap("print")

    def _switch(self, field: str, name: str, choices: Mapping[str, str]) -> Node:
        links = [
            a(
                id=f"{field}-{key}",
                href=self._visiting.link(PAPER, str(self._set._replace(**{field: key}))),
                aria_current=key == getattr(self._set, field) and "true",
            )[each]
            for key, each in choices.items()
        ]
        return div(".switch", role="group", aria_label=name)[links] if links else None

    def _tools(self) -> Element:
        link = self._visiting.link
        return header("#tools")[
            nav[
                back_link(),
                a("#projector.plain", href=link(PROJECTOR))["上大屏玩"],
                any(each.script for each in self._exercises)
                and a("#reading.pill", href=link(READING, str(self._set)))[
                    icon("speaker"), "按顺序放单词"
                ],
                button("#print.pill.primary", type="button", data_tap="print")["打印"],
            ],
            div(".switches")[
                self._switch("version", "哪一卷", VERSIONS),
                self._switch("style", "题型", self._visiting.selection.styles),
                self._switch("pages", "印哪些", _PAGES),
            ],
            p["A4 纸，答案另起一页。双面打印时，请把题目和答案分开印。微信里不能打印。"],
        ]

    def _sections(self, *, is_key: bool) -> Node:
        is_numbered = len(self._exercises) > 1
        return [
            section[
                h2[
                    is_numbered and f"{numeral}、",
                    each.heading,
                    not is_key and span[each.instruction],
                ],
                each.key if is_key else each.questions,
            ]
            for numeral, each in zip(_NUMERALS, self._exercises, strict=False)
        ]

    def _sheets(self) -> Element:
        title, version = self._visiting.selection.title, VERSIONS[self._set.version]
        blanks = p(".pupil")[([span[each], i] for each in ("姓名", "班级", "日期", "得分"))]
        return div("#sheets")[
            self._set.pages != "key"
            and article("#questions")[
                header[h1[phrased(title)], b[version]], blanks, self._sections(is_key=False)
            ],
            self._set.pages != "questions"
            and article("#key")[
                header[h1[phrased(title)], b[f"{version}答案 · 老师用"]],
                self._sections(is_key=True),
            ],
        ]

    def render(self) -> Layers:
        return self._layers
