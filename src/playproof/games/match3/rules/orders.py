"""An order: the word to line up, and how far up the hint ladder the child has come.

An order of two words is two of these with one number.
"""

from dataclasses import dataclass
from random import Random

from playproof.games.match3.rules.numbers import GLOW_AFTER_WRONG, WORDS


@dataclass
class Order:
    number: int
    kind: int
    heard: bool
    wrong_clears: int = 0
    mistakes: int = 0
    """The wrong clears that were made although the word was heard and could be matched."""
    was_said: bool = False
    """Until it is, a line of it counts for nothing."""
    is_mid_sentence: bool = False
    """Until its sentence has once been spoken to the end, the word may be still to come."""
    place: int = 0
    """It is 1 for the second of two words."""

    @property
    def glows(self) -> bool:
        return self.was_said and (not self.heard or self.wrong_clears >= GLOW_AFTER_WRONG)


def next_kind(previous: int | None, rng: Random) -> int:
    """Any other word, matchable or not.

    Ordering only matchable words would let a player who never listens win most games.
    """
    return rng.choice([kind for kind in range(WORDS) if kind != previous])
