"""The couplet in large characters, with its slots and pinyin; and the whole poem."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from htpy import Element, Node, b, div, i, p, span

from playproof.core.markup import flag, remembered
from playproof.games.poetry.bank import Poem
from playproof.games.poetry.rules.question import PLACEHOLDER, Question, filled
from playproof.games.poetry.rules.view import Phase, Verse
from playproof.games.poetry.ui.parts import button

_CLAUSE = re.compile(r".+?(?:[，。！？；：、]+|$)")
_PIECE = re.compile(r"\{[01]\}|.")
_MASK = "□"
_BREAKS = (_CLAUSE, re.compile(f"{_MASK}+|."), re.compile("."))
_NARROW, _WIDE = 13, 21
"""Characters in a row. Only a teacher's own clause is longer than the first, and it may wrap."""


def _cell(character: str, syllable: str | None) -> Element:
    return span(".cell")[i(lang="zh-Latn", aria_hidden="true")[syllable], b[character]]


def _shown(verse: Verse, slot: int) -> str:
    """A word meant for the other blank may be longer than this one, or shorter."""
    return (verse.slots[slot] or "").ljust(verse.widths[slot])


def _slot(verse: Verse, slot: int, phase: Phase, syllables: Sequence[str | None]) -> Element:
    word, is_aimed = verse.slots[slot], phase == "asking" and slot == verse.selected
    shown = _shown(verse, slot)
    return button(
        f"slot {slot}",
        f"slot {phase} aimed" if is_aimed else f"slot {phase}",
        aria_label=f"第 {slot + 1} 个空：{word or f'{len(shown)} 个字'}",
        aria_pressed=flag(is_aimed),
        disabled=len(verse.slots) == 1,
    )[(_cell(*each) for each in zip_longest(shown, syllables))]


def _line(verse: Verse, line: str, phase: Phase, pinyin: str) -> Element:
    syllables = iter(pinyin.split())

    def piece(text: str) -> Element:
        if blank := PLACEHOLDER.fullmatch(text):
            own = [next(syllables, None) for _ in range(verse.widths[int(blank[1])])]
            return _slot(verse, int(blank[1]), phase, own if phase == "solved" else ())
        return _cell(text, next(syllables, None)) if text.isalnum() else span(".stop")[text]

    def clause(text: str) -> Element:
        is_long = len(_masked(verse, text)) > _NARROW
        return span(".clause.long" if is_long else ".clause")[[*map(piece, _PIECE.findall(text))]]

    return p(".line")[[*map(clause, _CLAUSE.findall(line))]]


def _rows(text: str, columns: int, breaks: Sequence[re.Pattern[str]] = _BREAKS) -> int:
    """As the stylesheet wraps it: a part is split only when no row could hold it."""
    rows = room = 0
    for part in breaks[0].findall(text):
        if len(part) <= room:
            room -= len(part)
        elif len(part) <= columns:
            rows, room = rows + 1, columns - len(part)
        else:
            rows, room = rows + _rows(part, columns, breaks[1:]), 0
    return rows


def _masked(verse: Verse, text: str) -> str:
    return filled(text, [_MASK * len(_shown(verse, slot)) for slot in range(len(verse.slots))])


def _fit(verse: Verse) -> str:
    """For the stylesheet: the size of the couplet in two rows, and wrapped to two widths."""
    lines = [_masked(verse, line) for line in verse.lines]
    longest = max([6, *(len(clause) for line in lines for clause in _CLAUSE.findall(line))])
    sizes = [f"--longest:{max(6, *map(len, lines))}"]
    for prefix, most in (("", _NARROW), ("wide-", _WIDE)):
        columns = min(longest, most)
        rows = max(2, sum(_rows(line, columns) for line in lines))
        sizes += [f"--{prefix}columns:{columns}", f"--{prefix}rows:{rows}"]
    return ";".join(sizes)


@remembered
def draw_couplet(verse: Verse, phase: Phase, pinyin: tuple[str, ...] | None) -> Element:
    lines = zip(verse.lines, pinyin or ("", ""), strict=True)
    clauses = (each for line in verse.lines for each in _CLAUSE.findall(_masked(verse, line)))
    looks = {"read": bool(pinyin), "wraps": any(len(each) > _NARROW for each in clauses)}
    return div(id=f"couplet-{verse.id}", class_=["couplet", looks], style=_fit(verse))[
        (_line(verse, line, phase, reading) for line, reading in lines)
    ]


def draw_answered(question: Question, hidden: Sequence[str] = ()) -> Iterator[Element]:
    """The couplet with its answers marked, and the `hidden` words masked wherever they stand."""
    for line in (question.line1, question.line2):
        parts = enumerate(PLACEHOLDER.split(line))
        yield span[
            (
                b[_without(question.answers[int(x)], hidden)] if n % 2 else _without(x, hidden)
                for n, x in parts
            )
        ]


def _without(text: str, words: Sequence[str]) -> str:
    for word in sorted(words, key=len, reverse=True):
        text = text.replace(word, _MASK * len(word))
    return text


def draw_poem(poem: Poem, question: Question, *, masked: bool, reveal: bool = False) -> Node:
    """Masked, it hides the answers wherever they stand, and not only in the couplet."""
    start = "".join(poem.lines).find("".join(question.lines))
    end, at, rows = start + len("".join(question.lines)), 0, []
    for line in poem.lines:
        is_asked, is_first = at < end and start < at + len(line), at <= start < at + len(line)
        at += len(line)
        line = _without(line, question.answers if masked else ())
        marks = {"id": "asked", "data_reveal": "line"} if reveal and is_first else {}
        rows.append(
            p(class_={"asked": is_asked}, **marks)[(span[c] for c in _CLAUSE.findall(line))]
        )
    return div(".poem")[rows]
