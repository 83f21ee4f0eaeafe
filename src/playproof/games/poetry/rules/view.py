"""What the player can see."""

from typing import Literal, NamedTuple

from playproof.games.poetry.rules.scoring import Award, Grade
from playproof.games.poetry.rules.sheet import Slots

Phase = Literal["asking", "wrong", "solved", "won", "lost"]


class Candidate(NamedTuple):
    word: str
    state: Literal["free", "placed", "tried", "eliminated"]


class Verse(NamedTuple):
    """The question on screen. Nothing in it tells an answer before the player has given it."""

    id: str
    source: str
    category: str
    lines: tuple[str, str]
    """With their placeholders."""
    widths: tuple[int, ...]
    slots: Slots
    selected: int
    candidates: tuple[Candidate, ...]
    panel: str | None
    insight: str | None
    can_eliminate: bool
    mistakes: int


class View(NamedTuple):
    level: int | None
    """`None` in a review."""
    phase: Phase
    paused: bool
    verse: Verse | None
    """Covered while paused."""
    questions: int
    grades: tuple[Grade, ...]
    """Of the questions solved so far."""
    score: int
    last_award: Award | None
    lamps: int
    shields: int
    combo: int
    toward_shield: int
    eliminations: int
    stars: int

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")
