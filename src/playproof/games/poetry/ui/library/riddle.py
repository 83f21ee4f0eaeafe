"""How the daily puzzle looks: its clues, its marked rows, the tray, and the result to share."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from htpy import (
    Element,
    Node,
    b,
    dd,
    div,
    dl,
    dt,
    h1,
    h2,
    header,
    i,
    li,
    ol,
    p,
    small,
    span,
    textarea,
)
from htpy import button as html_button
from markupsafe import Markup

from playproof.core.markup import flag, icon
from playproof.games.poetry.bank import Bank, Poem
from playproof.games.poetry.library import Library
from playproof.games.poetry.rules.clauses import bare, clauses
from playproof.games.poetry.rules.dates import date_of
from playproof.games.poetry.rules.puzzle import (
    CLUES,
    DECOYS,
    TRIES,
    Clue,
    Mark,
    Puzzle,
    Row,
    View,
    tone_of,
)
from playproof.games.poetry.ui.addresses import PoemAddress
from playproof.games.poetry.ui.parts import back, button, in_chinese, link, notice

MARK_MS = 110
"""Between the marks of a new row."""
_NAME = "每日诗谜"
_MARKS: dict[Mark, str] = {"right": "位置对了", "elsewhere": "换个位置", "absent": "用不上"}
_SHARED: dict[Mark, str] = {"right": "\U0001f534", "elsewhere": "\u2b55", "absent": "\u2796"}
"""A disc, a ring and a stroke, as on the screen. Old phones have these emoji too."""
_CLUES: dict[Clue, str] = {
    "tones": "每个字的声调",
    "author": "作者",
    "meaning": "诗意",
    "initials": "拼音首字母",
    "neighbour": "相邻的一句",
}
_TONES_EXPLAINED = 2
"""For this many guesses. Later clues need the room."""
_TONES = ("轻声", "第一声", "第二声", "第三声", "第四声")
_STROKES = ("M12 7h.1", "M3 7h18", "M4 12 20 2", "M4 2l8 10 8-10", "M4 2l16 10")
# Every tap draws these again, and a template makes them far faster than elements do.
_TONE = Markup('<svg class="tone" viewBox="0 0 24 14" aria-hidden="true"><path d="{}"/></svg>')
_MARKED = Markup('<b class="marked {}" style="--delay:{}ms">{}</b>')
_TILE = Markup(
    '<button id="put-{0}" class="tile {5}" data-tap="put {1}" aria-label="{2} {1} {3}" '
    'aria-disabled="{4}"><i lang="zh-Latn">{2}</i><b class="marked {5}">{1}</b></button>'
)


def _heading(puzzle: Puzzle) -> str:
    """A clock that is set before the first puzzle still gets one, but it has no number."""
    when = date_of(puzzle.day)
    day = f"{when.month}月{when.day}日"
    return f"第 {puzzle.number} 期 · {day}" if puzzle.number > 0 else day


def shared_text(puzzle: Puzzle, address: str) -> str:
    """It has the marks alone: no guess and no clue."""
    result = f"第 {len(puzzle.guesses)} 次猜中" if puzzle.is_solved else "这回没猜中"
    rows = ("".join(_SHARED[mark] for mark in row.marks) for row in puzzle.view().rows)
    return "\n".join((f"{_NAME} {_heading(puzzle)}", result, *rows, address))


def draw_head(puzzle: Puzzle, other_day: int | None, trouble: str | None) -> Element:
    other = (
        other_day is not None
        and button("other-day", "chip")[
            "昨天的还没猜完，接着猜" if other_day == puzzle.day - 1 else "去猜今天的"
        ]
    )
    return header("#masthead")[
        back("", "八卷"), h1[_NAME, small[_heading(puzzle)]], other, notice(trouble)
    ]


def _marked_row(number: int, row: Row, *, is_fresh: bool) -> Element:
    said = "；".join(f"{x}，{_MARKS[mark]}" for x, mark in zip(*row, strict=True))
    cells = (
        _MARKED.format(mark, at * MARK_MS, character)
        for at, (character, mark) in enumerate(zip(*row, strict=True))
    )
    return li(id=f"guess-{number}", class_={"fresh": is_fresh})[
        div(".row", role="img", aria_label=said)[cells]
    ]


def draw_row(view: View, placed: Mapping[int, str], aim: int | None) -> Element:
    """The one being filled. Over each place stands what is known of its sound."""
    found = view.found

    def place(at: int) -> Element:
        character = found.get(at) or placed.get(at, "")
        initial = view.initials[at] if view.initials else ""
        tone = view.tones[at] if view.tones else None
        is_off = at in placed and tone not in (None, tone_of(view.tiles[character]))
        said = (f"第 {at + 1} 个字", initial, character, "" if tone is None else _TONES[tone])
        return html_button(
            id=f"place-{at}",
            class_={"gap": at not in found, "aimed": at == aim, "off": is_off},
            data_tap=f"place {at}",
            aria_disabled=flag(at in found),
            aria_label=" ".join(filter(None, said)),
        )[
            tone is not None and i(lang="zh-Latn")[initial, _TONE.format(_STROKES[tone])],
            b(class_={"marked right": at in found})[character],
        ]

    return li(id=f"filling-{len(view.rows)}", data_reveal=True)[
        div(".row.filling")[map(place, range(view.length))]
    ]


class Riddle(NamedTuple):
    """What the library knows of a day's lines."""

    poems: Mapping[str, Poem]
    line: str
    """The poem's line that has the hidden clause."""
    meaning: str
    neighbour: tuple[str, str]
    """Which one it is, and its text."""

    @classmethod
    def of(cls, bank: Bank, library: Library, puzzle: Puzzle) -> Self:
        key, text, _ = puzzle.hidden
        lines = bank.poems[key].lines
        places = [(n, bare(each)) for n, line in enumerate(lines) for each in clauses(line)]
        at = [clause for _, clause in places].index(text)
        number = places[at][0]
        is_first = at == 0 or (places[at - 1][0] != number and at + 1 < len(places))
        neighbour = ("下一句", places[at + 1][1]) if is_first else ("上一句", places[at - 1][1])
        return cls(bank.poems, lines[number], library.pages[key].plain[number], neighbour)

    def verse_shown(self, puzzle: Puzzle) -> list[str]:
        """What tells the answers to questions. A line's meaning does, as 诗意 does in a level."""
        if puzzle.is_over:
            return [self.line, self.neighbour[1], *(each.text for each in puzzle.decoys)]
        told: dict[Clue, str] = {"neighbour": self.neighbour[1], "meaning": self.line}
        return [told[clue] for clue in puzzle.clues if clue in told]

    def remark(self, puzzle: Puzzle) -> str:
        if not puzzle.guesses:
            return "点字排成一句，不成句也可以猜"
        if decoy := next((x for x in puzzle.decoys if x.text == puzzle.guesses[-1]), None):
            return f"这是{self.poems[decoy.poem].author}的诗！可惜谜底是另一句"
        left = TRIES - len(puzzle.guesses)
        return f"新线索：{_CLUES[puzzle.clues[-1]]}。还能猜 {left} 次"

    def _clues(self, puzzle: Puzzle) -> Node:
        if not puzzle.guesses:
            form = f"{in_chinese(len(puzzle.hidden.text))}言"
            return p(".brief")[
                f"字盘里藏着{in_chinese(DECOYS + 1)}句{form}诗，哪一句是谜底？",
                small[f"可以猜{in_chinese(TRIES)}次，每猜一次，多一条线索。"],
            ]
        written: dict[Clue, tuple[str, str]] = {
            "author": ("作者", self.poems[puzzle.hidden.poem].byline),
            "meaning": ("诗意", self.meaning),
            "neighbour": self.neighbour,
        }
        if len(puzzle.guesses) <= _TONES_EXPLAINED:
            written["tones"] = ("声调", "标在格子上方，对着字盘的拼音找")
        shown = [written[clue] for clue in puzzle.clues if clue in written]
        return bool(shown) and dl(".clues")[(div[dt[name], dd[text]] for name, text in shown)]

    def _answer(self, puzzle: Puzzle) -> Node:
        return div(".answer", id=f"answer-{puzzle.day}", data_reveal=True)[
            p(".whole")[
                (
                    span(class_={"hidden-line": bare(each) == puzzle.hidden.text})[each]
                    for each in clauses(self.line)
                )
            ],
            p(".origin")[self.poems[puzzle.hidden.poem].source],
        ]

    def draw(self, puzzle: Puzzle, filling: Element, *, is_fresh: bool) -> Element:
        rows = puzzle.view().rows
        made = [
            _marked_row(n, row, is_fresh=is_fresh and n == len(rows))
            for n, row in enumerate(rows, 1)
        ]
        inside: Node
        if puzzle.is_over:
            decoys = (link(str(PoemAddress(each.poem)))[each.text] for each in puzzle.decoys)
            inside = self._answer(puzzle), ol[made], p(".decoys")[small["字盘里还藏着"], decoys]
        else:
            coming = (li(".coming")[icon("lock"), _CLUES[clue]] for clue in CLUES[len(rows) :])
            legend = (
                span[_MARKED.format(mark, 0, "字"), meaning] for mark, meaning in _MARKS.items()
            )
            inside = self._clues(puzzle), ol[made, filling, coming], p(".legend")[legend]
        return div(
            "#riddle",
            class_={"fresh": is_fresh, "over": puzzle.is_over},
            style=f"--across:{len(puzzle.hidden.text)}",
            tabindex="0",
            role="group",
            aria_label="谜面",
        )[div(".slip")[inside]]


def draw_tray(view: View, remark: str, is_full: bool, *, is_resting: bool) -> Element:
    def tile(number: int, character: str) -> Markup:
        mark, syllable = view.mark_of(character), view.tiles[character]
        said = _MARKS[mark] if mark else ""
        return _TILE.format(number, character, syllable, said, flag(is_resting), mark or "")

    return div("#tray")[
        p(".prompt", role="status")[remark],
        div(".keys")[
            map(tile, range(len(view.tiles)), view.tiles),
            button("erase", "plain")["退一字"],
            button("guess", "main" if is_full else "plain")["猜"],
        ],
    ]


def draw_ending(puzzle: Puzzle, shared: str, *, is_copied: bool, is_resting: bool) -> Element:
    tries = len(puzzle.guesses)
    praise = ("一猜就中", "才思敏捷", "胸有成竹", "抽丝剥茧", "水落石出", "柳暗花明")[tries - 1]
    copied = "去粘贴吧。粘贴不出来，就长按上面的字复制。"
    poem = str(PoemAddress(puzzle.hidden.poem))
    return div("#tray.ending", inert=is_resting)[
        h2(".praise")[praise] if puzzle.is_solved else h2["原来是这一句"],
        textarea(
            "#shared",
            class_={"unseen": not is_copied},
            tabindex=not is_copied and "-1",
            readonly=True,
            aria_label="可以分享的成绩",
        )[shared],
        div(".others")[
            button("copy", "plain")["已复制" if is_copied else "复制成绩"],
            link(poem, "main", id="to-poem", data_autofocus=not is_resting)["读这首诗"],
        ],
        p(role="status")[copied if is_copied else "成绩里没有谜底，放心分享。明天另有一题。"],
    ]
