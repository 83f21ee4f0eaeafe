"""The script and the tables, as the rules take them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playproof.games.village.rules.maps import Map

FINAL_CHOICE = "happy"
LIST = "清单"
"""The quest list, as a speaker. What it says while it is held up is written on it."""
ENDINGS = ("E1", "E2", "E3", "E4")


class Say(NamedTuple):
    speaker: str
    """Empty for narration."""
    text: str
    is_sober: bool = False


class Ask(NamedTuple):
    choice: str
    options: tuple[str, ...]
    """One for each tone, in order."""


class Direction(NamedTuple):
    command: str
    arguments: tuple[str, ...]


class Beat(NamedTuple):
    conditions: tuple[str, ...]
    """Facts that must hold, or with `!` must not, when the beat's turn comes."""
    part: Say | Ask | Direction


class Step(NamedTuple):
    kind: str
    scene: str
    """Its scene, or the start of its scenes' names."""
    hint: str
    targets: Sequence[str] = ()
    who: str = ""
    spots: Sequence[str] = ()
    pace_ms: int = 0
    times: int = 1


class Quest(NamedTuple):
    id: str
    day: int
    title: str
    steps: Sequence[Step]
    after: str | None = None


class Clue(NamedTuple):
    day: int
    time: str


class Speaker(NamedTuple):
    face: str = ""
    sweet: bool = False


class Stage(NamedTuple):
    happiness: int
    saturation: int
    vignette: int
    face: str
    typos: int
    rate: int
    lowpass_hz: int | None = None
    birdsong: bool = True
    flashes: bool = False


class Story(NamedTuple):
    script: int
    scenes: Mapping[str, Sequence[Beat]]
    quests: Mapping[str, Quest]
    clues: Mapping[str, Clue]
    speakers: Mapping[str, Speaker]
    lead_ins: tuple[str, ...]
    """How the few words before a colon may end, in narration."""
    typos: Mapping[str, str]
    stages: Sequence[Stage]
    maps: Mapping[str, Map]
    shuffles_answers: bool
    preselects_an_answer: bool
