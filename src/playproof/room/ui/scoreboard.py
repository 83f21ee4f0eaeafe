"""The two teams: their line-up, their scores and the finish."""

from collections.abc import Sequence

from htpy import Element, Node, b, div, h1, h2, header, i, li, p, section, span, ul

from playproof.room.match import TEAMS, Match
from playproof.room.ui.parts import Prop, picture

_NAMES = ("熊猫队", "老虎队")
_FACES = (Prop.PANDA, Prop.TIGER)
_CONFETTI = 48
_MOST_MISSED = 8
_ROOM_FOR_MISSED = 90
"""In characters."""


def line_up() -> Element:
    first, second = (div(f".side.team-{n}")[picture(_FACES[n]), b[_NAMES[n]]] for n in TEAMS)
    return div(".line-up")[first, span(".versus")["对"], second]


def _call(match: Match, question: int, *, is_answered: bool) -> str:
    teams = match.teams_asked(question)
    if not is_answered:
        return "全班一起答" if teams == TEAMS else f"请{_NAMES[teams[0]]}回答"
    if not match.was_right(question):
        return "差一点，记住它！"
    return "答对啦，都加分！" if teams == TEAMS else "答对啦！"


def scores(match: Match, question: int, *, is_answered: bool) -> Element:
    asked = match.teams_asked(question)
    has_scored = is_answered and match.was_right(question)
    first, second = (
        div(class_=["plate", f"team-{n}", {"turn": n in asked}], id=f"team-{n}")[
            picture(_FACES[n]),
            span(".name")[_NAMES[n]],
            b(".score")[match.score(n)],
            has_scored and n in asked and span(".point", aria_hidden="true")["+1"],
        ]
        for n in TEAMS
    )
    middle = div(".call", role="status")[
        p[f"第 {question + 1} / {len(match.answers)} 题"],
        h1(class_=None if asked == TEAMS else f"team-{asked[0]}")[
            _call(match, question, is_answered=is_answered)
        ],
    ]
    return header[first, middle, second]


def _to_look_at(missed: Sequence[str]) -> Node:
    if not missed:
        return p(".flawless")["全班一题都没错！"]
    shown = list(missed[:_MOST_MISSED])
    while len(shown) > 1 and sum(map(len, shown)) > _ROOM_FOR_MISSED:
        shown.pop()
    more = len(shown) < len(missed) and li(".more")[f"等 {len(missed)} 题"]
    return section(".missed")[h2["再看一眼"], ul[(li[each] for each in shown), more]]


def finish(match: Match, missed: Sequence[str]) -> Node:
    leaders = match.leaders
    first, second = (
        div(class_=["side", f"team-{n}", {"winner": n in leaders}], id=f"team-{n}")[
            n in leaders and picture(Prop.CROWN, "crown"),
            picture(_FACES[n]),
            b(".score")[match.score(n)],
            span(".unseen")[_NAMES[n]],
        ]
        for n in TEAMS
    )
    # Steps that share no factor with their ranges scatter the pieces evenly.
    confetti = (
        i(style=f"left:{n * 37 % 100}%;--wait:{n * 13 % 29 / 10}s") for n in range(_CONFETTI)
    )
    verdict = "平局，两队都是冠军！" if len(leaders) > 1 else f"{_NAMES[leaders[0]]}获胜！"
    return [
        div(".confetti")[confetti],
        h1(".verdict", role="status")[picture(Prop.POPPER), verdict, picture(Prop.POPPER)],
        div(".line-up")[first, picture(Prop.TROPHY, "trophy"), second],
        _to_look_at(missed),
    ]
