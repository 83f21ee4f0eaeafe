"""What is left to do, across both games."""

from htpy import Element, Node, b, button, div, i, img, li, p, span, ul

from playproof.core.markup import phrased
from playproof.core.page import Layers
from playproof.core.screens import StillScreen
from playproof.homework.offer import asking_of, offer_of
from playproof.homework.ui.guest import beside
from playproof.homework.ui.parts import heading, notebook, notice, signature
from playproof.homework.work import Work
from playproof.learning.record.profiles import Profile

_FIRST_ANSWERS = "每题只记第一次的回答，做完有回执。"
_UNSAVED = "这个浏览器现在不能保存。请一次做完，拿到回执以前不要关掉或刷新这一页。"


def trouble_of(work: Work) -> Node:
    return notice(_UNSAVED if work.save.trouble == "blocked" else work.save.notice)


def other_receipts(work: Work, shown: int = 0) -> Node:
    return [
        button(".quiet", id=f"receipt-{number}", data_tap=f"receipt {number}")[
            f"第 {number} 次的回执"
        ]
        for number, each in enumerate(work.tries, 1)
        if each.receipt and number != shown
    ]


class Overview(StillScreen):
    def __init__(self, work: Work, child: Profile, name: str) -> None:
        self._work, self._child, self._name = work, child, name

    def _part(self, place: int, count: int) -> Element:
        (game, name), left = self._work.sheet.parts[place], len(self._work.left(place))
        unit = offer_of(game).counted_as
        state = (
            "做完了" if not left else f"还剩 {left} {unit}" if left < count else f"{count} {unit}"
        )
        face = [
            span(".badge")[img(src=beside(game, asking_of(game).emblem), alt="")],
            span(".about")[
                b(".theirs")[phrased(name)],
                span(".state")[f"{offer_of(game).title} · {state}"],
                span(".bar")[i(style=f"width:{100 * (count - left) // count}%")],
            ],
            span(".sign"),
        ]
        if not left:
            return li[div(".part.done", id=f"part-{place}")[face]]
        return li[button(".part", id=f"part-{place}", data_tap=f"part {place}")[face]]

    def render(self) -> Layers:
        work, left = self._work, self._work.left()
        places = [row.part for row in work.sheet.rows]
        verb = "开始做" if len(left) == len(places) else "接着做"
        advice = dict.fromkeys(asking_of(row.game).advice for row in left)
        return notebook(
            "overview",
            heading(work.homework),
            signature(self._child, self._name),
            p("#left", role="status")[
                len(work.tries) > 1 and f"第 {len(work.tries)} 次 · ",
                "还剩 ",
                b[len(left)],
                " 题",
            ],
            ul[(self._part(place, places.count(place)) for place in dict.fromkeys(places))],
            trouble_of(work),
            div(".actions")[button("#carry-on.big", data_tap="carry-on")[verb]],
            p(".small.lines")[(span[line] for line in (*advice, _FIRST_ANSWERS))],
            div(".earlier")[other_receipts(work)],
        )
