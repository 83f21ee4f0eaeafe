"""What the views of this section share."""

from collections.abc import Sequence

from htpy import Element, Node, a, div, h2

from playproof.core.markup import phrased
from playproof.core.page import Input
from playproof.grownups.ui.parts import way_back

_CITED = 8


class View:
    """One screen of the section."""

    title: str

    def handle(self, event: Input) -> bool:
        raise NotImplementedError

    def draw(self) -> Node:
        raise NotImplementedError


def cite(rows: Sequence[int]) -> str:
    more = f"等 {len(rows)} 行" if len(rows) > _CITED else ""
    return f"第 {'、'.join(map(str, rows[:_CITED]))} 行{more}"


def link(route: str, key: str, class_: str = "", label: str | None = None) -> Element:
    """A button that leads to another view."""
    return a(id=key, class_=["button", class_], href=f"#lists/{route}", aria_label=label)


def heading(title: str, key: str, *, is_top: bool, is_new: bool) -> Element:
    return div(".row.heading")[
        not is_top and way_back("to-shelf", "#lists", "全部学习单"),
        h2(id=key, tabindex=-1, data_reveal=is_new)[phrased(title)],
    ]
