"""What the views of this section share."""

from collections.abc import Mapping, Sequence

from htpy import Element, Node, a, div, h2

from playproof.core.page import Device, Input
from playproof.learning import lists

KINDS: Mapping[str, str] = {"words": "单词", "poems": "诗词"}
_CITED = 8


class View:
    """One screen of the section."""

    title: str

    def handle(self, event: Input) -> bool:
        raise NotImplementedError

    def draw(self) -> Node:
        raise NotImplementedError


def kinds_on(device: Device) -> list[str]:
    return [kind for kind in KINDS if lists.game_of(kind) in device.games]


def no_game_for(kind: str) -> str:
    return f"这是{KINDS[kind]}学习单，可是这个网站没有{KINDS[kind]}游戏。"


def summary(own: lists.OwnList) -> str:
    if isinstance(own, lists.WordList):
        return f"{len(own.words)} 个单词，{len(own.boards)} 关"
    return f"{len(own.poems)} 首，{lists.size_of(own)} 道题"


def cite(rows: Sequence[int]) -> str:
    more = f"等 {len(rows)} 行" if len(rows) > _CITED else ""
    return f"第 {'、'.join(map(str, rows[:_CITED]))} 行{more}"


def link(route: str, key: str, class_: str = "", label: str | None = None) -> Element:
    """A button that leads to another view."""
    return a(id=key, class_=["button", class_], href=f"#lists/{route}", aria_label=label)


def picture(name: str) -> str:
    return f"../match3/pictures/{name}.svg"


def heading(title: str, key: str, *, is_top: bool, is_new: bool) -> Element:
    return div(".row.list-heading")[
        not is_top and a("#to-shelf.button.quiet", href="#lists")["‹ 全部学习单"],
        h2(id=key, tabindex=-1, data_reveal=is_new)[title],
    ]
