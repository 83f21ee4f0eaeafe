"""The sounds: a few plucked notes of the pentatonic scale."""

from collections.abc import Sequence

from playproof.core.messages import Ended, Event
from playproof.core.page import Tone
from playproof.games.poetry.rules import events as did
from playproof.games.poetry.rules import recitation

_SCALE = (294, 330, 370, 440, 494, 587, 659, 740, 880, 988, 1175)
PLACED = [Tone(0, 620, 30, gain=0.07, to_hz=420)]
_MISSED = [Tone(40, 196, 260, "triangle", 0.12, to_hz=165)]


def _plucked(*degrees: int, start: int = 0, apart: int = 110) -> list[Tone]:
    return [
        Tone(start + n * apart, _SCALE[degree], 420, "triangle", 0.09)
        for n, degree in enumerate(degrees)
    ]


def effect_of(event: Event, combo: int) -> Sequence[Tone]:
    """A run of right answers climbs the scale."""
    match event:
        case did.Placed():
            return PLACED
        case did.Solved():
            return _plucked(combo, combo + 2)
        case did.ShieldEarned():
            return _plucked(8, 10, start=260)
        case did.Missed():
            return _MISSED
        case did.Eliminated():
            return _plucked(4, 3, apart=60)
        case Ended(won):
            return _plucked(0, 2, 3, 5, 7, 10) if won else _plucked(4, 3, 0, apart=260)
    return ()


STAMPED = [Tone(620, 150, 140, gain=0.22, to_hz=70), *_plucked(0, 3, 5, 8, start=820, apart=150)]
"""The thud comes as the seal meets the paper."""


def guess_effect(marks: Sequence[str], apart: int) -> Sequence[Tone]:
    """A note for each mark as it shows. A line that is all right climbs the scale."""
    if all(mark == "right" for mark in marks):
        return _plucked(*range(3, 3 + len(marks)), apart=apart)
    return _plucked(*({"right": 7, "elsewhere": 4, "absent": 0}[x] for x in marks), apart=apart)


def recital_effect(event: recitation.Event) -> Sequence[Tone]:
    match event:
        case recitation.Placed():
            return PLACED
        case recitation.Slipped():
            return _MISSED
        case recitation.Rebuilt(line):
            return _plucked(line % 4, line % 4 + 2)
    return ()
