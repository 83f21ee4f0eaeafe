"""The page after a level or a review."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Element, Node, dd, div, dl, dt, h1, header, p, span

from playproof.core.game import Outcome
from playproof.core.markup import icon
from playproof.games.poetry.rules.numbers import SLIPS_FOR_TWO_STARS
from playproof.games.poetry.rules.question import Question
from playproof.games.poetry.rules.view import View
from playproof.games.poetry.ui.couplets import Couplets
from playproof.games.poetry.ui.parts import button, notice, stars

_HEADINGS = ("灯熄了", "过关", "渐入佳境", "字字珠玑")
_REMARKS = {"clean": "", "hinted": "看了提示", "retried": "答错过"}


class Epilogue(NamedTuple):
    """What the result page knows besides the run."""

    onward: tuple[str, str] | None = None
    """The tap and the label of the way forward."""
    best: int | None = None
    is_record: bool = False
    notice: str | None = None
    stands_alone: bool = True
    """As a part of something else, the run can be neither played again nor saved."""


def _advice(view: View) -> str:
    slips = sum(grade != "clean" for grade in view.grades)
    if view.phase == "lost":
        unseen = view.questions - len(view.grades) - 1
        return "把这几句读一读，再点一次灯。" + (f"后面还有 {unseen} 题等着你。" if unseen else "")
    if not slips:
        return "每一题都是一次答对的。"
    if view.level is None:
        return f"还有 {slips} 题不够熟，下次再见。"
    if slips > SLIPS_FOR_TWO_STARS:
        return f"不看提示、一次答对 {view.questions - SLIPS_FOR_TWO_STARS} 题，就有两颗星。"
    return f"再记牢 {slips} 题，就是三颗星。"


def _figures(view: View, outcome: Outcome, epilogue: Epilogue) -> Element:
    minutes, seconds = divmod(outcome.duration_ms // 1000, 60)
    figures: dict[str, Node] = {
        "得分": [view.score, span(".record")["新纪录"] if epilogue.is_record else None],
        "一次答对": f"{outcome.stats['clean']}/{view.questions}",
        "用时": f"{minutes}:{seconds:02}",
        "最好成绩": epilogue.best,
    }
    return dl[(div[dt[name], dd[value]] for name, value in figures.items() if value is not None)]


def draw_result(
    view: View,
    title: str,
    outcome: Outcome,
    questions: Sequence[Question],
    couplets: Couplets,
    epilogue: Epilogue,
) -> Element:
    remarks = [_REMARKS[grade] for grade in view.grades]
    remarks.append("停在这一句")  # The questions after it stay unseen, for the next try.
    is_level, onward = view.level is not None, epilogue.onward
    heading = _HEADINGS[view.stars] if is_level or not view.stars else "温故知新"
    return div("#result.pages", data_phase=view.phase)[
        header[button("leave", "quiet")[icon("back"), "返回"]],
        div(".summary")[
            p(".where")[title],
            h1[heading],
            stars(view.stars) if is_level and view.stars else None,
            p[_advice(view)],
            _figures(view, outcome, epilogue),
            div(".others")[
                button(onward[0], "main", data_autofocus=True)[onward[1]] if onward else None,
                epilogue.stands_alone
                and button("restart", "plain" if onward else "main", data_autofocus=not onward)[
                    "再来一次"
                ],
            ],
            notice(epilogue.notice),
        ],
        couplets.draw(zip(questions, remarks, strict=False)),
        epilogue.stands_alone and button("save-replay", "quiet")["保存本局回放"],
    ]
