"""The pieces that the homework's own screens share."""

from datetime import date, timedelta

from htpy import Element, Node, button, div, h1, header, img, p, span

from playproof.core.markup import layers, phrased
from playproof.core.page import Layers
from playproof.homework.assignment import Homework
from playproof.learning.record.profiles import Profile

TITLE = "今天的作业"
BLURB = "点开就能做，做完把回执发给老师。"
_SHORT_TITLE = 9
"""So many characters fit across a phone at full size."""


def day_in_words(day: int) -> str:
    when = date(1970, 1, 1) + timedelta(day)
    return f"{when.month} 月 {when.day} 日 星期{'一二三四五六日'[when.weekday()]}"


def heading(homework: Homework) -> Element:
    title = h1(class_=["theirs", {"long": len(homework.title) > _SHORT_TITLE}])
    return header[p(".day")[day_in_words(homework.day)], title[phrased(homework.title)]]


def signature(child: Profile, name: str) -> Element:
    return div(".signature")[
        img(src=child.picture, alt=""),
        span("#pupil.theirs")[name],
        button("#rename.quiet", data_tap="rename")["改名字"],
        button("#who.quiet", data_tap="who")["换个人"],
    ]


def notice(text: str | None) -> Node:
    return text and p(".warning", role="status")[text]


def notebook(name: str, *content: Node) -> Layers:
    """Each screen is a layer of its own, so that none is morphed into another."""
    return layers({name: div(".notebook", id=name)[div(".leaf")[content]]})
