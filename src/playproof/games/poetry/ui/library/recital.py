"""How reciting looks: the fading passage, the tiles and the rounds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from htpy import Element, Node, div, h1, h2, header, i, nav, p, span
from htpy import button as html_button
from markupsafe import Markup

from playproof.core.markup import flag, icon
from playproof.games.poetry.bank import Poem
from playproof.games.poetry.rules.recitation import FADES, Clause, Recitation
from playproof.games.poetry.ui.addresses import PoemAddress
from playproof.games.poetry.ui.library.setting import cell, measure, stop
from playproof.games.poetry.ui.parts import back, button, notice

_FADES = ("少几字", "少大半", "只留头", "全不看")
_MOST_ACROSS = 6


class Sheet(NamedTuple):
    recitation: Recitation
    syllables: Sequence[str]
    has_pinyin: bool
    is_peeking: bool


def draw_head(key: str, poem: Poem, steps: Node, trouble: str | None) -> Element:
    return header("#steps")[
        back(str(PoemAddress(key)), "原文"), h1[poem.title], steps, notice(trouble)
    ]


def draw_rounds(current: int, passages: int) -> Node:
    """A long poem's passages come first, and then the rounds of the chosen one."""
    passage = current // FADES

    def choice(number: int, is_current: bool, label: Node) -> Element:
        return html_button(
            id=f"round-{number}", data_tap=f"round {number}", aria_pressed=flag(is_current)
        )[label]

    fades = nav(".fades", aria_label="藏起多少字")[
        (
            choice(number, number == current, label)
            for number, label in enumerate(_FADES, passage * FADES)
        )
    ]
    if passages == 1:
        return fades

    def turn(step: int, label: str) -> Element:
        return html_button(
            class_="quiet",
            id="turn-on" if step > 0 else "turn-back",
            data_tap=f"round {(passage + step) % (passages + 1) * FADES}",
            aria_label=label,
        )[icon("back")]

    name = f"第 {passage + 1} 段，共 {passages} 段" if passage < passages else "全篇连起来背"
    return div(".passages")[
        turn(-1, "上一段"), span[name], turn(1, "下一段")
    ], passage < passages and fades


def _cells(sheet: Sheet, clause: Clause) -> Iterator[Markup]:
    """What is hidden is not in the page at all."""
    recitation, at = sheet.recitation, clause.start
    hidden, is_current = recitation.hidden(clause), clause == recitation.clause
    gaps = recitation.gaps(clause) if clause.line in recitation.round.lines else ()
    for character in clause.text:
        if not character.isalnum():
            yield stop(character)
            continue
        if at not in hidden:
            yield cell(character, sheet.syllables[at], "" if at in gaps else "given")
        elif not is_current:
            yield cell("", "", "faded")
        else:
            shown = (character, sheet.syllables[at]) if sheet.is_peeking else ("", "")
            yield cell(*shown, "gap aimed" if at == hidden[0] else "gap")
        at += 1


def draw_passage(sheet: Sheet, poem: Poem, passage: range) -> Element:
    recitation, current = sheet.recitation, sheet.recitation.clause
    place, round_ = recitation.place, recitation.round

    def line(number: int) -> Element:
        is_flawed = not current and round_.is_blind and number in place.flawed
        return p(id=f"line-{number}", class_={"flawed": is_flawed}, data_reveal=is_flawed)[
            [
                span(
                    ".clause", id=f"clause-{place.round}-{each.start}", data_reveal=each == current
                )[list(_cells(sheet, each))]
                for each in recitation.clauses
                if each.line == number
            ]
        ]

    looks = {"read": sheet.has_pinyin}
    return div(
        "#recital",
        class_=looks,
        data_fade=round_.fade if current else 0,
        tabindex="0",
        role="group",
        aria_label="诗句",
    )[div(".verses", **measure(poem.lines))[map(line, passage)]]


def draw_tiles(sheet: Sheet, wrong: int | None, *, are_resting: bool) -> Element:
    recitation = sheet.recitation
    tiles, spent = recitation.tiles, recitation.place.spent

    def tile(number: int, at: int) -> Element:
        character = recitation.characters[at]
        look = "placed" if number in spent else "wrong" if number == wrong else "free"
        return button(
            f"tile {number}",
            f"tile {look}",
            aria_disabled=flag(are_resting or number in spent),
            aria_label=character,
            data_autofocus=number == 0,
        )[sheet.has_pinyin and i(lang="zh-Latn")[sheet.syllables[at]], span[character]]

    if wrong is not None:
        prompt = f"不是“{recitation.characters[tiles[wrong]]}”，再想一想"
    else:
        prompt = (
            "什么也不看，按顺序背出来" if recitation.round.is_blind else "按顺序点字，补全这一句"
        )
    rows = max(2, -(-len(tiles) // _MOST_ACROSS))
    return div("#tiles")[
        p(".prompt", role="status")[prompt],
        div(".rack", style=f"--across:{-(-len(tiles) // rows)}")[
            map(tile, range(len(tiles)), tiles)
        ],
        div(".others")[
            button("peek", "chip", aria_pressed=flag(sheet.is_peeking))[icon("scroll"), "看一眼"],
            any(sheet.syllables)
            and button("pinyin", "chip", aria_pressed=flag(sheet.has_pinyin))[
                icon("pinyin"), "拼音"
            ],
        ],
    ]


def verdict(heading: str, remark: str, ways: Node, seal: Node = None) -> Node:
    said = div(".verdict")[h2[heading], p(role="status")[remark]]
    return div(".stamping")[seal, said] if seal else said, div(".others")[ways]
