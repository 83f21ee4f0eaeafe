"""One poem of the preview: its heading, its couplets, and the forms that change them."""

from collections.abc import Iterator
from typing import NamedTuple

from htpy import Element, Node, div, h3, label, li, mark, p, span, textarea, ul
from htpy import button as html_button

from playproof.core.markup import flag
from playproof.games.poetry.authoring.asks import NOWHERE, Ask
from playproof.games.poetry.authoring.poem_item import UNTITLED, Item
from playproof.games.poetry.rules.question import PLACEHOLDER
from playproof.grownups.ui.parts import button, field

_SHOWN = 100
"""Characters of a title or a name, however long it was."""
_UNASKED = 12
"""A poem with more couplets than this that have no question shows them only while it is open."""


class Open(NamedTuple):
    """The one form that shows."""

    row: int
    place: int | None
    """Of the question; `None` for the poem's own text."""

    def id_of(self, part: str) -> str:
        return "-".join(str(each) for each in ("poem", part, *self) if each is not None)


class Spot(NamedTuple):
    """Where the teacher is at work."""

    form: Open | None
    hint: str
    """For that form."""
    revealed: str
    """The id of the element to scroll to."""
    pinyin: str
    """Of the question whose form shows."""


def _verse(ask: Ask) -> Element:
    if ask.couplet == NOWHERE:
        return p(".poem-verse")[mark["、".join(ask.answers)[:_SHOWN] or "？"]]
    if len(ask.blanks) > 2:
        return p(".poem-verse")[(span[line] for line in ask.couplet)]
    lines = (PLACEHOLDER.split(line) for line in ask.blanked[:2])
    return p(".poem-verse")[
        (
            span[(mark[ask.answers[int(x)]] if n % 2 else x for n, x in enumerate(parts))]
            for parts in lines
        )
    ]


def _characters(ask: Ask, key: str) -> Element:
    blanked = {n for blank in ask.blanks for n in range(blank.start, blank.end)}

    def character(at: int, text: str) -> Element:
        if not text.isalnum():
            return span(".stop")[text]
        tap = f"poem-character {key} {at}"
        return html_button(
            id=tap.replace(" ", "-"), type="button", data_tap=tap, aria_pressed=flag(at in blanked)
        )[text]

    starts = (0, len(ask.couplet[0]))
    return div(".poem-characters", role="group", aria_label="挖空的字")[
        (
            span[(character(at, text) for at, text in enumerate(line, start))]
            for start, line in zip(starts, ask.couplet, strict=True)
        )
    ]


def _form(spot: Spot, form: Open) -> Element:
    key = form.id_of("form")
    return div(".poem-form", id=key, data_reveal=spot.revealed == key)


def _ask_form(ask: Ask, form: Open, spot: Spot) -> Element:
    key = f"{form.row} {form.place}"
    return _form(spot, form)[
        ask.couplet != NOWHERE
        and [
            p(".hint")["点一个字，空就挪到那里；点空旁边的字，空会变长；再点一次就去掉。"],
            _characters(ask, key),
        ],
        div(".poem-fields")[
            label["答案", field(f"poem-answer {key}", "、".join(ask.answers), "答案")],
            label[
                "干扰项，用顿号或空格隔开",
                field(
                    f"poem-distractors {key}", "、".join(ask.distractors), "干扰项", data_live=True
                ),
            ],
        ],
        label[
            "拼音，一字一个，用空格隔开",
            textarea(
                id=f"edit-poem-pinyin-{key.replace(' ', '-')}",
                data_edit=f"poem-pinyin {key}",
                rows=2,
            )[spot.pinyin],
        ],
        div(".row")[
            button(f"poem-done {key}", "primary")["就这样"],
            button(f"poem-others {key}")["换一批干扰项"],
            button(f"poem-drop {key}", "quiet end")["删掉这题"],
        ],
        p(".hint", role="status")[spot.hint],
    ]


def _state(ask: Ask, is_faulty: bool) -> Element:
    if is_faulty:
        return span(".tag.bad")["要改"]
    if ask.is_confirmed:
        return span(".tag.good")["已确认"]
    return span(".tag.warn")["题库原题" if ask.origin == "bank" else "建议"]


def _ask(item: Item, place: int, spot: Spot) -> Element:
    ask, key = item.asks[place], f"{item.row} {place}"
    is_open = spot.form == Open(item.row, place)
    is_next = spot.revealed == f"poem-confirm-{item.row}-{place}"
    faults, name = list(ask.faults()), f"“{'、'.join(ask.answers)[:_SHOWN]}”这道题"
    return li(".poem-ask", id=f"poem-ask-{item.row}-{place}")[
        _verse(ask),
        p(".poem-words")[
            span(".unseen")[f"答案：{'、'.join(ask.answers)[:_SHOWN]}。干扰项："],
            (span(".chip")[each[:_SHOWN]] for each in ask.distractors[:_UNASKED]),
        ],
        div(".poem-acts")[
            _state(ask, bool(faults)),
            not (ask.is_confirmed or faults)
            and button(f"poem-confirm {key}", aria_label=f"确认{name}", data_reveal=is_next)[
                "确认"
            ],
            button(
                f"poem-open {key}", "quiet", aria_label=f"修改{name}", aria_expanded=flag(is_open)
            )["修改"],
        ],
        is_open and _ask_form(ask, Open(item.row, place), spot),
    ]


def _couplets(item: Item, spot: Spot) -> Iterator[Element]:
    """In the poem's order, each with its questions or with the offer of one."""
    places: dict[object, list[int]] = {}
    for place, ask in enumerate(item.asks):
        places.setdefault(ask.couplet, []).append(place)
    couplets = {couplet: n for n, couplet in reversed(list(enumerate(item.couplets)))}
    unasked = len(couplets.keys() - places.keys())
    is_whole = unasked <= _UNASKED or spot.form == Open(item.row, None) or not item.asks
    is_sound = not any(item.text_faults())
    for couplet in dict.fromkeys([*item.couplets, *(ask.couplet for ask in item.asks)]):
        for place in places.get(couplet, ()):
            yield _ask(item, place, spot)
        if couplet not in places and is_whole and is_sound:
            tap = f"poem-add {item.row} {couplets[couplet]}"
            yield li(".poem-ask.unasked")[
                p(".poem-verse")[(span[line] for line in couplet)],
                div(".poem-acts")[
                    button(tap, "quiet", aria_label=f"给“{couplet[0]}”出一题")["出一题"]
                ],
            ]
    if not is_whole:
        yield li(".poem-ask.hint")[f"另有 {unasked} 联没有出题，点“改正文”可以看到。"]


def _text_form(item: Item, spot: Spot) -> Element:
    row = item.row
    return _form(spot, Open(row, None))[
        div(".poem-fields.even")[
            label["题目", field(f"poem-title {row}", item.title, "题目")],
            label["作者", field(f"poem-author {row}", item.author, "作者")],
        ],
        label[
            "正文",
            textarea(id=f"edit-poem-text-{row}", data_edit=f"poem-text {row}", rows=4)[item.text],
        ],
        div(".row")[button(f"poem-done {row}", "primary")["改好了"]],
    ]


def poem_row(item: Item, spot: Spot, remarks: Node, toggle: Node) -> Node:
    row, title = item.row, f"《{item.title[:_SHOWN] or UNTITLED}》"
    is_open = spot.form == Open(row, None)
    heading = div(".poem-heading")[
        h3[span(".number")[f"第 {row} 行"], title, span(".author")[item.author[:_SHOWN]]],
        button(
            f"poem-open {row}", "quiet", aria_label=f"改正文：{title}", aria_expanded=flag(is_open)
        )["改正文"],
        toggle,
    ]
    # The remarks come last, or one that comes or goes would move a button under the finger.
    return [heading, is_open and _text_form(item, spot), ul[_couplets(item, spot)], remarks]
