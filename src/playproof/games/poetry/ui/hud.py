"""What is always on screen during a level: lamps, shield, combo, score and progress."""

from htpy import Element, b, div, header, i, img, small, span

from playproof.core.markup import icon, remembered
from playproof.games.poetry.rules.numbers import COMBO_PER_SHIELD, LAMPS
from playproof.games.poetry.rules.view import View
from playproof.games.poetry.ui.parts import button


@remembered
def _lamps(lit: int) -> Element:
    return div("#lamps", role="img", aria_label=f"还有 {lit} 盏诗灯")[
        (
            span(class_=["lamp", {"out": n >= lit}])[
                img(src="lantern-out.svg", alt=""), img(".flame", src="lantern-lit.svg", alt="")
            ]
            for n in range(LAMPS)
        )
    ]


@remembered
def _shield(shields: int, toward: int) -> Element:
    label = f"{shields} 枚护灯，再连对 {COMBO_PER_SHIELD - toward} 题得一枚"
    return div("#shield", class_={"held": shields > 0}, role="img", aria_label=label)[
        img(src="shield.svg", alt=""),
        small["有护灯" if shields else "护灯"],
        span("#toward-shield")[(i(class_={"on": n < toward}) for n in range(COMBO_PER_SHIELD))],
    ]


def draw_hud(view: View, title: str, *, is_paused: bool) -> Element:
    done = len(view.grades)
    number = done + (view.phase != "solved")
    marks = (
        i(class_=view.grades[n] if n < done else {"now": n == number - 1})
        for n in range(view.questions)
    )
    return header("#hud")[
        div(".place")[
            button("pause", "round", aria_label="继续" if is_paused else "暂停")[
                icon("play" if is_paused else "pause")
            ],
            div[
                span[title],
                div("#marks", role="img", aria_label=f"第 {number} 题，共 {view.questions} 题")[
                    marks
                ],
            ],
        ],
        _lamps(view.lamps),
        div(".figures")[
            div[span["连对", b("#combo")[view.combo]], span["得分", b("#score")[view.score]]],
            _shield(view.shields, view.toward_shield),
        ],
    ]
