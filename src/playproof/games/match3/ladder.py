"""Which ideas each level adds to the plain game, along a textbook or along the categories."""

from enum import StrEnum

from playproof.games.match3.book_pack import title_in
from playproof.games.match3.rules.numbers import PAIRED_ORDERS, START_MOVES
from playproof.games.match3.rules.shapes import SHAPES
from playproof.games.match3.sentences import sentence_levels
from playproof.games.match3.words import vocabulary


class Idea(StrEnum):
    SPECIALS = "specials"
    SHAPE = "shape"
    PAIRS = "pairs"
    SENTENCES = "sentences"

    @property
    def picture(self) -> str:
        """The name of its wordless icon."""
        return f"idea-{self}"

    @property
    def label(self) -> str:
        """For grown-ups and screen readers."""
        return _LABELS[self]


_LABELS = {
    Idea.SPECIALS: "十字炮和彩虹球",
    Idea.SHAPE: "花样棋盘",
    Idea.PAIRS: "一次听两个词",
    Idea.SENTENCES: "听句子",
}

_S, _B, _P = (Idea.SPECIALS,), (Idea.SHAPE,), (Idea.PAIRS,)
_RUNGS = (
    (_S, _B, _S + _B, _P, _S + _P),
    (_B, _S, _P, _B + _P, _S + _B),
    (_P, _S + _B, _S + _P, _B, _B + _P),
    (_S + _B, _P, _S, _B + _P, _S + _P),
    (_S + _P, _B, _B + _P, _S, _S + _B + _P),
    (_B + _P, _S + _B + _P, _S, _S + _B, _P),
)
"""A row for each unit or category, from its second level on. Every unit has a second level, and
those of the first three bring in one idea each."""


def place_of(level: str) -> tuple[int, int] | None:
    """Its unit's or category's number, and its own. A review or a teacher's list has no place."""
    if known := vocabulary().levels.get(level):
        return [*vocabulary().categories].index(known.category) + 1, int(level.split("-")[1])
    if title_in(level) and len(parts := level.split("-")) == 4:
        return int(parts[2]), int(parts[3])
    return None


def ideas_of(level: str) -> tuple[Idea, ...]:
    """By the level's id. A first level has none."""
    unit, number = place_of(level) or (1, 1)
    if number <= 1:
        return ()
    if level in sentence_levels():
        return (Idea.SENTENCES,)
    row = _RUNGS[(unit - 1) % len(_RUNGS)]
    return row[(number - 2) % len(row)]


def _shape_of(level: str) -> str:
    """Neighbouring levels differ, and so do the same levels of two books."""
    if Idea.SHAPE not in ideas_of(level) or not (place := place_of(level)):
        return ""
    title = title_in(level)
    book = 2 * title.grade + title.term if title else 0
    return [*SHAPES][(book + 3 * (place[0] - 1) + place[1] - 3) % len(SHAPES)]


def start_moves(level: str) -> int:
    """Each order of two words brings a move more."""
    return START_MOVES + len(PAIRED_ORDERS) * (Idea.PAIRS in ideas_of(level))


def options_of(level: str) -> dict[str, object]:
    """The game's options that give a level its ideas."""
    ideas, moves = ideas_of(level), start_moves(level)
    options = {
        "specials": Idea.SPECIALS in ideas,
        "shape": _shape_of(level),
        "pairs": Idea.PAIRS in ideas,
        "sentence_ms": sentence_levels().get(level),
        "moves": moves != START_MOVES and moves,
    }
    return {key: value for key, value in options.items() if value}
