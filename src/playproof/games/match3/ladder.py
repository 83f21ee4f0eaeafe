"""Which ideas each level adds to the plain game, along a textbook or along the categories."""

from enum import StrEnum

from playproof.games.match3.book_pack import title_in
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
    Idea.SPECIALS: "火箭和彩虹",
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
    row = _RUNGS[(unit - 1) % len(_RUNGS)]
    return row[(number - 2) % len(row)]
