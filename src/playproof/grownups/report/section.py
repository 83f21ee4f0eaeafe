"""The report: one child and one game at a time."""

import re

from htpy import Node, a, div, h2, p, style

from playproof.catalog import LEARNING
from playproof.core.errors import InputError
from playproof.core.markup import flag
from playproof.core.page import Fetched, Input, Stored, Tap, Visibility
from playproof.grownups.report import cards, exports
from playproof.grownups.report.findings import (
    Findings,
    date_of,
    day_name,
    find,
)
from playproof.grownups.ui.parts import avatar, button, notice, print_button, vacant
from playproof.grownups.ui.screen import Desk, Section
from playproof.learning.record.journal import Journal
from playproof.learning.subject import Label, subject_of

_ROWS = 30
_MORE_ROWS = 200
_FONT = "@font-face{{font-family:Pack;font-display:swap;src:url(../fonts/{}.woff2)}}"
"""A device that has played the game has this already, so its verse costs no download."""


class ReportSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._games = [game for game in LEARNING if game in desk.device.games]
        self._child, self._game = desk.profiles.last, ""
        self._sources: dict[str, str] = {}
        """The files that labels are made from, by their paths."""
        self._has_failed = False
        self._found: Findings | None = None

    def enter(self, route: str) -> None:
        """`#report/GAME` opens at that game."""
        self._child = self._desk.profiles.find(self._child.number) or self._desk.profiles.last
        self._game = route if route in self._games else self._game or self._played_last()
        self._look()

    def _played_last(self) -> str:
        def last_day(game: str) -> list[int]:
            return sorted(Journal(self._desk.store, self._child, game).days())[-1:]

        return max(self._games, key=last_day)

    @property
    def _source(self) -> str:
        source = subject_of(self._game).report.source
        return source and f"../{self._game}/{source}"

    def _look(self) -> None:
        self._last_day, self._group, self._limit = self._desk.device.today(), "", _ROWS
        self._read()

    def _read(self) -> None:
        device, card = self._desk.device, subject_of(self._game).report
        self._today, self._whose = device.today(), f"{self._child.label}的{card.title}"
        journal = Journal(self._desk.store, self._child, self._game)
        self._notice, self._found, self._has_failed = journal.notice, None, False
        if not journal.memories():
            self._found = find(journal, dict[str, Label]().get, self._today)
        elif self._source and self._source not in self._sources:
            device.fetch(self._source)
        else:
            lists = self._desk.shelf.all(LEARNING[self._game]).values()
            try:
                label_of = card.labeller(self._sources.get(self._source, ""), lists)
            except InputError:
                self._sources.pop(self._source, None)
                self._has_failed = True
            else:
                self._found = find(journal, label_of, self._today)

    def handle(self, event: Input) -> bool:
        match event:
            case Fetched(path, text) if path == self._source and not self._found:
                self._sources[path] = text or ""
                self._look()
            case Tap("child", number) if child := self._desk.profiles.find(int(number)):
                self._child = child
                is_blank = not Journal(self._desk.store, child, self._game).days()
                self._game = self._played_last() if is_blank else self._game
                self._look()
            case Stored() | Visibility(hidden=False) if self._found:
                self._desk.profiles.refresh()
                if self._found.days and self._today == self._desk.device.today():
                    self._read()
                else:
                    self._game = self._game if self._found.days else self._played_last()
                    self._look()
            case Tap("subject", game):
                self._game = game
                self._look()
            case Tap("group", group):
                self._group, self._limit = "" if group == self._group else group, _ROWS
            case Tap("more"):
                self._limit += _MORE_ROWS
            case Tap("earlier"):
                self._last_day -= cards.CHART_DAYS
            case Tap("later"):
                self._last_day += cards.CHART_DAYS
            case Tap("print") if self._found:
                self._limit = max(self._limit, len(self._found.items))
                self._desk.device.print()
            case Tap("export", table) if self._found:
                self._export(table, self._found)
            case _:
                return False
        return True

    def _export(self, table: str, found: Findings) -> None:
        child, subject = self._child.label, subject_of(self._game).report.title
        name = f"{child}-{subject}-{exports.TABLES[table][0]}-{date_of(self._today)}"
        content = exports.to_csv(table, found, child, subject)
        self._desk.device.download(re.sub(r"[^\w-]", "_", name) + ".csv", content)

    def _choices(self) -> Node:
        children = (
            button(f"child {x.number}", "who", aria_pressed=flag(x == self._child))[
                avatar(x), x.label
            ]
            for x in self._desk.profiles.all
        )
        subjects = (
            button(f"subject {x}", aria_pressed=flag(x == self._game))[subject_of(x).report.title]
            for x in self._games
        )
        return div(".row.choosing.on-screen")[
            div(".row", role="group", aria_label="孩子")[children],
            div(".switch.end", role="group", aria_label="科目")[subjects],
        ]

    def _body(self, found: Findings) -> Node:
        if not (found.items or found.days):
            advice = "玩过一关，这里就能看到哪些记住了，哪些还要复习。"
            play = a(".button.primary", href=f"../{self._game}/")["去玩一关"]
            return vacant("lotus", "还没有记录", advice, play)
        font = subject_of(self._game).report.font
        items = cards.items_card(found, self._group, self._limit, self._today, self._whose)
        return [
            font and style[_FONT.format(font)],
            cards.totals(found, self._group),
            self._group and items,
            cards.days_card(
                found.days, self._last_day, self._today, subject_of(self._game).report.quiz_time
            ),
            cards.confusions_card(found.confusions),
            not self._group and items,
        ]

    def draw(self) -> Node:
        found = self._found
        heading = div(".row.heading")[
            div[h2[self._whose], p(".hint")[day_name(self._today)]],
            bool(found and found.days) and print_button("end"),
        ]
        if found:
            body = self._body(found)
        elif self._has_failed:
            again = button(f"subject {self._game}", "quiet", id="again")["再试一次"]
            body = notice(["题库没有下载下来，请检查网络。", again], is_problem=True)
        else:
            body = notice("正在读题库……")
        labels = "long" if subject_of(self._game).report.has_long_labels else "short"
        body = div(".stack", data_labels=labels)[body]
        return [self._choices(), heading, notice(self._notice, is_problem=True), body]
