"""The pop-up questions: hear a word, pick one of three pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from playproof.games.match3.rules.numbers import DECOYS, OPTIONS, WORDS

Purpose = Literal["review", "opening", "lock", "continue"]


class Popup(NamedTuple):
    """A question as the child sees it."""

    purpose: Purpose
    options: tuple[int, ...]
    glow: int | None
    picked: int | None
    answer: int | None
    """Shown once an option is picked."""
    to_come: int = 0
    """The questions of a review that follow this one."""

    @property
    def right(self) -> bool:
        return self.picked is not None and self.picked == self.answer


@dataclass
class Question:
    purpose: Purpose
    kind: int
    options: tuple[int, ...]
    heard: bool
    lock: int | None
    to_come: int = 0
    picked: int | None = None

    @property
    def right(self) -> bool:
        return self.picked == self.kind

    def popup(self) -> Popup:
        glow = None if self.heard else self.kind
        answer = None if self.picked is None else self.kind
        return Popup(self.purpose, self.options, glow, self.picked, answer, self.to_come)


class Questions:
    """Draws questions without regard to the order, so that they give nothing of it away."""

    def __init__(self, rng: Random, asks: Sequence[int] = ()) -> None:
        """`asks` has the kinds that a review asks before the board is dealt."""
        self._rng = rng
        self._asks = rng.sample(asks, len(asks))
        self._first_decoys = {kind: n * DECOYS for n, kind in enumerate(asks)}
        self._last: int | None = None
        self._last_at: dict[int | None, int] = {}

    def opening(self, heard: bool) -> Question:
        """The last of a review's questions is the level's opening one.

        Each has decoys of its own as its other options, since words that have been named in the
        round could be ruled out unheard.
        """
        if not self._asks:
            return self.draw("opening", heard, None)
        self._last = kind = self._asks.pop()
        first = WORDS + self._first_decoys[kind]
        options = self._rng.sample([kind, *range(first, first + DECOYS)], OPTIONS)
        purpose: Purpose = "review" if self._asks else "opening"
        return Question(purpose, kind, tuple(options), heard, None, len(self._asks))

    def draw(self, purpose: Purpose, heard: bool, lock: int | None) -> Question:
        """A question on neither the last word asked nor the last one asked at this lock.

        Those words are no options either, since the child could rule them out unheard.
        """
        spent = (self._last, self._last_at.get(lock))
        options = self._rng.sample([kind for kind in range(WORDS) if kind not in spent], OPTIONS)
        self._last = self._last_at[lock] = kind = self._rng.choice(options)
        return Question(purpose, kind, tuple(options), heard, lock)
