"""The map of eight scrolls, and one scroll unrolled to its twelve levels."""

from htpy import Element, a, b, div, h1, h2, header, li, nav, ol, p, small, span

from playproof.core.markup import icon, layers
from playproof.core.page import Input, Key, Layers
from playproof.core.screens import StillScreen
from playproof.games.poetry.rules.numbers import (
    CANDIDATES,
    CHAPTERS,
    LEVELS_PER_CHAPTER,
    candidates_at,
    chapter_of,
    levels_of,
)
from playproof.games.poetry.ui.addresses import ALBUM, LIBRARY, PUZZLE
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.parts import (
    TITLE,
    back,
    in_chinese,
    link,
    notice,
    painting,
    stars,
)
from playproof.games.poetry.ui.review import TODAY, count_due
from playproof.learning.ui.choosing_a_child import who_button
from playproof.learning.ui.signs import HOME, offline_sign

_STARS_PER_CHAPTER = 3 * LEVELS_PER_CHAPTER


class Map(StillScreen):
    def __init__(self, desk: Desk, message: str | None = None) -> None:
        self._desk = desk
        self._message = message
        self._due = count_due(desk)
        self._lists = len(desk.learner.shelf.all("poems"))

    def _scroll(self, number: int) -> Element:
        progress, chapter = self._desk.progress, self._desk.bank.chapters[number - 1]
        levels = levels_of(number)
        is_open = progress.is_open(levels[0])
        earned = sum(map(progress.stars, levels))
        tally = [icon("star"), f"{earned}/{_STARS_PER_CHAPTER}"] if is_open else icon("lock")
        state = {"shut": not is_open, "current": progress.frontier in levels}
        return li(class_=state)[
            link(f"chapter-{number}", "scroll", id=f"chapter-{number}")[
                span(".leaf")[
                    span(".name")[small[f"卷{in_chinese(number)}"], chapter.name], painting(number)
                ],
                span(".tally")[tally, span(".unseen")["颗星" if is_open else "未解锁"]],
            ]
        ]

    def _onward(self) -> Element:
        progress = self._desk.progress
        if (level := progress.frontier) is None:
            return p(".done")["八卷都已读完"]
        is_new = level == 1 and not self._desk.learner.bookmark(f"level-{level}").is_unfinished
        return link(f"level-{level}", "main", id="onward", data_autofocus=True)[
            "开卷" if is_new else "继续", small[f"第 {level} 关"]
        ]

    def render(self) -> Layers:
        progress, entries = self._desk.progress, self._desk.bank.entries
        mistakes = sum(key in entries for key in progress.book("mistakes"))
        favourites = sum(key in entries for key in progress.book("favourites"))
        has_guessed = progress.attempt_on(self._desk.device.today()).is_over
        page = div("#map")[
            header[
                a(".quiet", href=HOME)[icon("back"), "首页"],
                h1(".logo")[TITLE, span(".seal", aria_hidden="true")["诗"]],
                who_button(self._desk.learner.profile),
            ],
            ol(".scrolls", data_measure="scrolls")[map(self._scroll, range(1, CHAPTERS + 1))],
            nav[
                self._onward(),
                link(LIBRARY, "plain", id="to-library")[icon("search"), "课本诗库"],
                link(PUZZLE, "plain", id="to-puzzle")[
                    icon("riddle"), "每日诗谜", small["猜过了" if has_guessed else None]
                ],
                link(ALBUM, "plain", id="to-album")[
                    icon("seal"), "印谱", small[len(progress.seals) or None]
                ],
                link(TODAY, "plain due" if self._due else "plain", id="to-review")[
                    "今日复习", small[self._due or None]
                ],
                link("mistakes", "plain", id="to-mistakes")["错题本", small[mistakes or None]],
                link("favourites", "plain", id="to-favourites")["收藏", small[favourites or None]],
                bool(self._lists)
                and link("lists", "plain", id="to-lists")["学习单", small[self._lists]],
            ],
            notice(self._message or progress.notice),
            offline_sign(),
        ]
        return layers({"map": page})


class Unrolled(StillScreen):
    def __init__(self, desk: Desk, number: int) -> None:
        self._desk = desk
        self._number = number

    def handle(self, event: Input) -> bool:
        if event == Key("escape"):
            self._desk.device.go("")
        return event == Key("escape")

    def _level(self, level: int) -> Element:
        progress = self._desk.progress
        best, name = progress.best(level), f"第 {level} 关"
        if not progress.is_open(level):
            return span(".level.shut", role="img", aria_label=f"{name}，未解锁")[
                b[level], icon("lock")
            ]
        is_next = level == progress.frontier
        caption = (
            "未完"
            if self._desk.learner.bookmark(f"level-{level}").is_unfinished
            else f"{best.score} 分"
            if best
            else "开始"
        )
        return link(
            f"level-{level}",
            "level current" if is_next else "level",
            id=f"level-{level}",
            data_autofocus=is_next,
        )[
            span(".unseen")["第"],
            b[level],
            span(".unseen")["关"],
            stars(best.stars) if best else None,
            small[caption],
        ]

    def render(self) -> Layers:
        progress, number = self._desk.progress, self._number
        chapter, levels = self._desk.bank.chapters[number - 1], levels_of(number)
        rows = (
            div(".tier")[
                h2[f"{in_chinese(size)}词选"],
                (self._level(level) for level in levels if candidates_at(level) == size),
            ]
            for size in CANDIDATES
        )
        waiting = f"过了卷{in_chinese(chapter_of(levels[0] - 1))}的最后一关，这一卷就会打开。"
        page = div("#chapter")[
            header[back("", "八卷")],
            div(".unrolled")[
                div(".frontispiece")[
                    painting(number),
                    h1(".name")[small[f"卷{in_chinese(number)}"], chapter.name],
                    p(".about")[chapter.theme],
                ],
                div(".tiers")[rows],
            ],
            notice(progress.notice if progress.is_open(levels[0]) else waiting),
        ]
        return layers({"chapter": page})
