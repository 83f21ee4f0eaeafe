"""The teachers' lists on this device, each with its rounds."""

import re

from htpy import Element, a, div, h1, h2, header, li, ol, p, small
from markupsafe import Markup

from playproof.catalog import GROWNUPS
from playproof.core.markup import layers
from playproof.core.page import Input, Key, Layers
from playproof.core.screens import StillScreen
from playproof.games.poetry.own import PoemList, rounds_of
from playproof.games.poetry.ui.addresses import PoemAddress
from playproof.games.poetry.ui.desk import Desk
from playproof.games.poetry.ui.parts import back, link, notice, painting
from playproof.learning.sharing.shelf import NO_SUCH_LIST

_TITLES = 8
_MOST_TO_RECITE = 60


def round_at(route: str) -> tuple[str, int]:
    """The key of a list and the number of a round; no key if the route names no round."""
    found = re.fullmatch(r"(poems-[0-9a-f]+)-([1-9][0-9]{0,5})", route)
    return (found[1], int(found[2])) if found else ("", 0)


class ListsPage(StillScreen):
    def __init__(self, desk: Desk, route: str) -> None:
        """A route that is a list's key shows that list alone."""
        self._desk = desk
        shelved = desk.learner.shelf.all("poems")
        self._notice = desk.learner.warning(route)
        if route in shelved:
            shelved = {route: shelved[route]}
        elif route != "lists":
            self._notice = NO_SUCH_LIST
        self._memories = desk.learner.journal.memories()
        self._rows = [
            Markup(self._list(key, own, is_alone=key == route))
            for key, own in shelved.items()
            if isinstance(own, PoemList)
        ]

    def handle(self, event: Input) -> bool:
        if event == Key("escape"):
            self._desk.device.go("")
        return event == Key("escape")

    def _list(self, key: str, own: PoemList, *, is_alone: bool) -> Element:
        from playproof.games.poetry.own_pages import to_recite  # Not at start-up.

        rounds, memories = rounds_of(self._desk.bank, own), self._memories
        done = [all(question.id in memories for question in each) for each in rounds]
        upcoming = 0 if all(done) else done.index(False)
        titles = list(dict.fromkeys(f"《{poem.title}》" for poem in own.poems))
        bank, most = self._desk.bank, _MOST_TO_RECITE if is_alone else _TITLES
        pages = [
            link(str(PoemAddress(poem)), "chip")[f"背《{bank.poems[poem].title}》"]
            for poem in to_recite(bank, list(own.poems[:most]))
        ]
        return li[
            h2[own.name],
            p(".origin")[titles[:_TITLES], len(titles) > _TITLES and f"等 {len(titles)} 首"],
            div(".rounds")[
                (
                    link(
                        f"{key}-{n + 1}",
                        "main" if n == upcoming else "plain",
                        id=f"{key}-{n + 1}",
                        data_autofocus=is_alone and n == upcoming,
                    )[f"第 {n + 1} 组", small["答过" if done[n] else f"{len(each)} 题"]]
                    for n, each in enumerate(rounds)
                )
            ],
            bool(pages) and div(".to-recite")[pages],
        ]

    def render(self) -> Layers:
        page = div("#lists.pages")[
            header[back("", "八卷")],
            div(".summary")[
                h1["学习单"],
                p["老师和家长选的诗。答过的句子也会回到“今日复习”。"],
                a(".quiet", href=f"../{GROWNUPS}/#lists")["做一份学习单"],
                notice(self._notice),
            ],
            ol(".couplets")[self._rows] if self._rows else painting(1, "vacant"),
        ]
        return layers({"lists": page})
