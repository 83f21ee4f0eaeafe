"""The wordless demonstration of an idea: a hand plays a small board, over and over.

The board is moved by the game's own rules. Nothing is spoken, so no word is given away.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from htpy import Element, Node, button, div, i, p, span
from markupsafe import Markup

from playproof.core.markup import icon
from playproof.games.match3.ladder import Idea
from playproof.games.match3.rules import numbers, specials
from playproof.games.match3.rules.board import HOLE, Board, Origins
from playproof.games.match3.rules.numbers import SIZE
from playproof.games.match3.rules.view import Burst, Phase
from playproof.games.match3.ui.board import DURATIONS, look_of, motion_of
from playproof.games.match3.ui.bursts import SPECIAL_PICTURES, draw_burst, spot
from playproof.games.match3.ui.dialogs import dialog
from playproof.games.match3.ui.outline import clip_to, draw_outline, places_of
from playproof.games.match3.ui.parts import Prop, picture, speaker
from playproof.games.match3.words import Word

_POINT_MS, _REST_MS, _LISTEN_MS = 750, 900, 1_100
_DESCRIPTIONS = {
    Idea.SPECIALS: "连四个得十字炮，连五个得彩虹球。点它换一批图，不花步数，也不算完成订单。",
    Idea.SHAPE: "棋盘缺了几格，图会从缺口上面掉过去。",
    Idea.PAIRS: "一单有两个词，两种图都要连，先连哪个都行。",
    Idea.SENTENCES: "听一句话，找出话里说到的那张图。",
}


class _Frame(NamedTuple):
    board: Board
    ms: int
    finger: int | None = None
    phase: Phase = Phase.READY
    origins: Origins | None = None
    burst: Burst | None = None
    said: int = 0
    filled: int = 0
    """These two count the order's words."""


def _board(rows: str) -> Board:
    """A letter is a word's tile and a dot a hole. The rest of the board is holes too."""
    marks = "".join(row.ljust(SIZE, ".") for row in rows.split()).ljust(SIZE * SIZE, ".")
    return Board(bytes(HOLE if mark == "." else "abcdef".index(mark) for mark in marks))


class _Script:
    def __init__(self, rows: str) -> None:
        self.frames = [_Frame(_board(rows), _REST_MS)]

    @property
    def _now(self) -> Board:
        return self.frames[-1].board

    def _then(self, frame: _Frame, *, said: int = 0, filled: int = 0) -> None:
        last = self.frames[-1]
        self.frames.append(frame._replace(said=last.said + said, filled=last.filled + filled))

    def hear(self) -> None:
        self._then(_Frame(self._now, _LISTEN_MS), said=1)

    def swap(self, a: int, b: int, *, leaves_specials: bool = False) -> None:
        board = self._now.swapped(a, b)
        self._then(_Frame(self._now, _POINT_MS, a))
        self._then(_Frame(board, _POINT_MS, b, Phase.SWAP, {a: b, b: a}))
        ((_, cells),) = (lines := board.lines()).items()
        left = specials.left_by(lines, [b]) if leaves_specials else {}
        burst = Burst(tuple(cells), "line", leaves=tuple(left.items()))
        self._then(_Frame(board, numbers.POP_MS, None, Phase.POP, burst=burst), filled=1)
        cleared = [cell for cell in cells if cell not in left]
        falls = (board.holding(left).collapsed(cleared, Random(seed)) for seed in range(99))
        board, origins = next(fall for fall in falls if not fall[0].lines())
        self._then(_Frame(board, _REST_MS, None, Phase.FALL, origins))

    def set_off(self) -> None:
        board = self._now
        (cell,) = board.specials()
        burst = specials.burst_of(board, cell)
        self._then(_Frame(board, _POINT_MS, cell))
        self._then(_Frame(board, specials.sweep_ms(burst), None, Phase.POP, burst=burst))
        board, origins = board.refilled(burst.cells, Random(0)), dict.fromkeys(burst.cells, cell)
        self._then(_Frame(board, _REST_MS, None, Phase.BLOOM, origins))


def _frames(idea: Idea) -> list[_Frame]:
    match idea:
        case Idea.SPECIALS:
            four, five = _Script("cdaeb aaeac dbcfe fecdb"), _Script("cfbde bbebb dacfe fecda")
            for script in (four, five):
                script.swap(2, 10, leaves_specials=True)
                script.set_off()
            return four.frames + five.frames
        case Idea.SHAPE:
            script = _Script(".cde. bf.cd edbae .aac.")
            script.swap(19, 27)
        case Idea.PAIRS:
            script = _Script("aafde cdaec efcbd dbbef")
            script.hear()
            script.hear()
            script.swap(10, 2)
            script.swap(19, 27)
        case Idea.SENTENCES:
            script = _Script("cdebf efacd baeab dcfde")
            script.hear()
            script.swap(10, 18)
    return script.frames


def _recipes(words: Sequence[Word]) -> Iterator[Element]:
    for kind, (special, length) in enumerate(specials.LINES.items()):
        yield span(".recipe")[
            span[(span(f".tile.kind-{kind}")[picture(words[kind].picture)] for _ in range(length))],
            icon("arrow"),
            picture(SPECIAL_PICTURES[special]),
        ]


def _thought(word: Word, number: int, frame: _Frame, *, is_in_sentence: bool = False) -> Element:
    """A speaker, and the picture that comes to the mind of one who hears it."""
    is_said, is_filled = frame.said > number, frame.filled > number
    return span(class_=["thought", f"word-{number}", {"said": is_said}])[
        span(".speaker")[speaker(f"lesson-{number}") if is_said else icon("speaker")],
        is_in_sentence and [i(".murmur"), i(".murmur")],
        span(f".tile.kind-{number}")[
            picture(word.picture), is_filled and span(".tick")[icon("check")]
        ],
        is_in_sentence and i(".murmur"),
    ]


def _legend(idea: Idea, words: Sequence[Word], frame: _Frame) -> Node:
    match idea:
        case Idea.SPECIALS:
            return _recipes(words)
        case Idea.SHAPE:
            return picture(idea.picture, "emblem")
        case Idea.PAIRS:
            return [_thought(words[number], number, frame) for number in range(2)]
        case Idea.SENTENCES:
            return _thought(words[0], 0, frame, is_in_sentence=True)


def _draw_frame(frame: _Frame, words: Sequence[Word]) -> Element:
    board, places, tiles = frame.board, places_of(frame.board), ""
    for cell in places:
        kind = board.cells[cell]
        classes, _, face = look_of(kind, words[kind] if kind < numbers.WORDS else None)
        motion, style = motion_of(cell, frame.phase, frame.origins or {}, frame.burst)
        place = f"grid-area:{cell // SIZE + 1}/{cell % SIZE + 1};{style}"
        tiles += f'<i id="demo-{cell}" class="{classes} {motion}" style="{place}">{face}</i>'
    marks = "".join(draw_burst(board, frame.burst, "demo-")) if frame.burst else ""
    if frame.finger is not None:
        marks += spot("demo-hand", "", frame.finger, picture(Prop.FINGER, "finger"))
    return div("#demo", style=DURATIONS, aria_hidden="true")[
        draw_outline(places),
        div(".field", style=f"clip-path:{clip_to(places)}")[Markup(tiles)],
        div(".marks")[Markup(marks)],
    ]


class Lesson:
    def __init__(self, idea: Idea, words: Sequence[Word]) -> None:
        self.idea, self._words, self._frames = idea, words, _frames(idea)
        self._at, self._left_ms = 0, self._frames[0].ms

    def due_in(self) -> int:
        return self._left_ms

    def elapse(self, ms: int) -> None:
        """A slow device sees every frame, only later."""
        self._left_ms -= ms
        if self._left_ms <= 0:
            self._at = (self._at + 1) % len(self._frames)
            self._left_ms = self._frames[self._at].ms

    def draw(self) -> Element:
        frame = self._frames[self._at]
        return dialog(
            "lesson",
            "listen",
            self.idea.label,
            div(".legend", aria_hidden="true")[_legend(self.idea, self._words, frame)],
            _draw_frame(frame, self._words),
            p(".fine")[_DESCRIPTIONS[self.idea]],
            button("#learnt.go.beckon", data_tap="learnt")[icon("play"), "我来试试"],
        )
