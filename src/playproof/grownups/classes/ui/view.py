"""What the tab's screens share."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from htpy import Element, Node, a, b, div, h2, i, li, ol, p, section, small, span
from markupsafe import Markup

from playproof.core.markup import phrased
from playproof.core.page import Device, Fetched, Input
from playproof.grownups.classes.classroom import Classroom
from playproof.grownups.classes.register import Register
from playproof.grownups.classes.results import Score, in_words
from playproof.grownups.report.exports import Row, as_csv
from playproof.grownups.report.findings import date_of
from playproof.grownups.ui.parts import button, way_back
from playproof.grownups.ui.screen import Desk
from playproof.homework import sheet
from playproof.homework.assignment import Part
from playproof.room.links import paper_link, projector_link

TAB = "classes"
HEADING = "class-heading"
GOOD, FAIR = 85, 60


class Fetcher:
    """The games' files. One that failed is `""` until it is asked for again."""

    def __init__(self, device: Device) -> None:
        self._device, self._awaited = device, set[str]()
        self.texts: dict[str, str] = {}

    def has(self, paths: Iterable[str]) -> bool:
        """If not, they are on their way."""
        lacking = {path for path in paths if path not in self.texts}
        for path in sorted(lacking - self._awaited):
            self._awaited.add(path)
            self._device.fetch(path)
        return not lacking

    def take(self, event: Fetched) -> bool:
        if is_ours := event.path in self._awaited:
            self._awaited.remove(event.path)
            self.texts[event.path] = event.text or ""
        return is_ours

    def forget_failures(self) -> None:
        self.texts = {path: text for path, text in self.texts.items() if text}


class View:
    """One screen. Its `handle` may raise `InputError`, which the tab then shows."""

    def __init__(self, desk: Desk, fetcher: Fetcher, room: Classroom) -> None:
        self._desk, self._device, self._fetcher, self._room = desk, desk.device, fetcher, room
        self._register = Register(desk.store)

    def refresh(self) -> None:
        """Storage may have changed, here or in another tab."""
        self._room = self._register.classroom(self._room.id) or self._room

    def handle(self, event: Input) -> bool:
        return False

    def draw(self) -> Node:
        raise NotImplementedError

    def _route(self, *steps: object) -> str:
        return "/".join(map(str, (TAB, self._room.id, *steps)))

    def _link(self, key: str, *steps: object, class_: str = "") -> Element:
        return a(id=key, class_=["button", class_], href=f"#{self._route(*steps)}")

    def _heading(self, title: str, note: str = "", *tools: Node) -> Node:
        address = f"#{self._route() if self._room.pupils else TAB}"
        back = way_back("to-class", address, self._room.name or "班级")
        # The page scrolls only to a new id, so each kind of screen has its own.
        top = f"top-of-{type(self).__name__.lower()}"
        return div(".row.heading", id=top, data_reveal=True)[
            back,
            div[h2(id=HEADING, tabindex=-1)[phrased(title)], note and p(".hint")[note]],
            any(tools) and div(".row.end")[tools],
        ]

    def _export(self, name: str, rows: Iterable[Row]) -> None:
        self._device.download(file_name(f"{self._room.name}-{name}", "csv"), as_csv(rows))


def file_name(stem: str, suffix: str) -> str:
    return re.sub(r"[^\w-]+", "_", stem) + f".{suffix}"


def short_day(day: int) -> str:
    return f"{date_of(day).month}/{date_of(day).day}"


def tone_of(score: Score) -> str:
    if (percent := score.percent) is None:
        return "plain"
    return "good" if percent >= GOOD else "warn" if percent >= FAIR else "bad"


@lru_cache(maxsize=512)
def score_tag(score: Score) -> Element:
    return span(class_=["tag", tone_of(score)])[str(score)]


@lru_cache(maxsize=1024)
def _answer_tag(row: sheet.Row, mark: str) -> Markup:
    tone = {sheet.HELPED: "warn", sheet.UNHEARD: "plain"}.get(mark, "bad")
    return Markup(span(class_=["tag", tone])[row.name, small[in_words(row, mark)]])


def answers(rows: Sequence[sheet.Row], marks: str) -> Node:
    """What a try did not get right, and which words it got right only after meeting them."""
    marked = list(zip(rows, marks, strict=True))
    faults = [_answer_tag(row, mark) for row, mark in marked if mark not in sheet.UNAIDED]
    studied = "、".join(row.name for row, mark in marked if mark == sheet.STUDIED)
    return [faults or "全对", studied and small(".studied")[f"先听后对：{studied}"]]


def tile(key: str, figure: str, name: str, tone: str = "") -> Element:
    return div(id=key, class_=["total", tone])[b[figure], span[name]]


def meter(part: int, whole: int, class_: str = "") -> Element:
    share = 100 * part // max(whole, 1)
    return span(class_=["meter", class_], aria_hidden="true")[i(style=f"width:{share}%")]


def scrolling(name: str, table: Node) -> Element:
    return div(".wide", role="region", aria_label=name, tabindex=0)[table]


def bars(name: str, scores: Sequence[tuple[int, Score | None]], absent: str) -> Element:
    """A score for each day. Every bar carries its number, so it reads aloud and prints in grey."""

    def bar(day: int, score: Score | None) -> Element:
        drawn: Node = small[absent]
        if score and score.asked:
            drawn = [i(class_=tone_of(score), style=f"height:{score.percent}%"), b[score.percent]]
        return li[span[short_day(day)], span(".plot")[drawn]]

    return div(".chart.trend")[ol(aria_label=name)[(bar(*each) for each in scores)]]


def room_links(key: str, title: str, parts: Sequence[Part]) -> Node:
    with suppress(ValueError):  # There is nothing to show, or more than a link holds.
        return [
            a(".button", id=f"{key}-projector", href=projector_link(title, parts))["上大屏玩"],
            a(".button", id=f"{key}-paper", href=paper_link(title, parts))["打印练习纸"],
        ]
    return None


def confirmation(question: str, warning: str, verb: str) -> Element:
    return section("#confirmation.card", role="alertdialog", aria_labelledby="class-question")[
        h2("#class-question")[question],
        p[warning],
        div(".row")[button("really-remove", "danger")[verb], button("keep")["不删了"]],
    ]
