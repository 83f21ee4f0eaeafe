"""What counts as evidence that a child knows an item, in every mode of every learning game.

A game reports what happened, as the signs below. Only `result_of` says what that proves.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from playproof.learning.record.schedule import Result


class Answer(NamedTuple):
    item: str
    is_right: bool
    chosen: Sequence[str] = ()
    """What the item was mistaken for."""
    was_heard: bool = True
    is_own: bool = True
    """It is false where the game settled the question, as a cascade of tiles may."""
    was_helped: bool = False
    """By a hint, a glow, the whole poem, or a miss at the same question."""
    is_recited: bool = False
    """It was rebuilt whole with nothing shown, which is more than picking it out."""


class Hint(NamedTuple):
    """The child asked for help with the item. Reading its poem is not that."""

    item: str


class Shown(NamedTuple):
    """The item's right answer was seen or heard without being asked for."""

    item: str


Sign = Answer | Hint | Shown


def result_of(answer: Answer, *, was_shown_today: bool) -> Result | Literal["unheard"] | None:
    """Only the child's own answer to a question that they could hear says anything.

    A wrong one is a lapse. A right one is a recall, unless it was helped, or the answer had been
    shown that day. Then it is `prompted`, which counts neither for the child nor against.
    Reciting starts from reading, so what is recited is a recall even then.
    """
    if not answer.was_heard:
        return "unheard"
    if not answer.is_own:
        return None
    if not answer.is_right:
        return "lapsed"
    was_given = was_shown_today and not answer.is_recited
    return "prompted" if answer.was_helped or was_given else "recalled"
