"""What the player can see and hear. Happiness shows only as petals, and awareness not at all."""

from typing import Literal, NamedTuple

Time = Literal["morning", "day", "dusk", "night", "ending", "awake"]
"""It is morning until the board is read, and day until the quests are done."""
Lack = Literal["clues", "honesty", "answer"]


class Row(NamedTuple):
    text: str
    struck: str = ""
    """What stood there before."""


class Paper(NamedTuple):
    """The notice board or the quest list, close up."""

    kind: str
    rows: tuple[Row, ...] = ()


class Look(NamedTuple):
    """Every audiovisual parameter. Amounts are percentages."""

    stage: int
    saturation: int
    vignette: int
    face: str
    typos: int
    flashes: bool
    petals: int | None
    """`None` where the sunflower is not shown."""
    seeds: bool
    is_dusk: bool
    rain: bool
    confetti: bool
    umbrella: str | None
    honey: int
    picture: str | None
    paper: Paper | None
    spoon: bool
    is_watched: bool
    """Whether the village's eyes are open."""
    crowd: int
    """How near the guests stand round the player, in pixels, or 0 while they keep their places."""
    shown: tuple[str, ...]
    """The props' variants."""
    music: str | None
    rate: int
    lowpass_hz: int | None
    birdsong: bool
    volume: int


class Figure(NamedTuple):
    name: str
    map: str
    x: int
    y: int
    pose: Literal["standing", "moving", "hiding", "floating"] = "standing"


class Line(NamedTuple):
    number: int
    speaker: str
    text: str
    portrait: str
    face: str


class Errand(NamedTuple):
    quest: str
    title: str
    step: int
    hint: str
    touched: tuple[str, ...]
    is_done: bool


class Angling(NamedTuple):
    state: Literal["waiting", "early", "late", "bite"]
    """`early` and `late` are waits too, after a strike that missed."""


class Smiling(NamedTuple):
    is_held: bool
    thought: str


class Listening(NamedTuple):
    who: str
    speaker: str
    said: tuple[str, ...]
    may_interrupt: bool


class Pasting(NamedTuple):
    words: str
    lifted: tuple[str, ...]
    """The edges that have come away, each named for the key that presses it down."""
    voice: str
    """What comes through the gap."""


class Knocking(NamedTuple):
    called: int = 0
    """Her knocks so far."""
    given: int = 0
    """Those from the player's side."""
    echoed: int = 0
    """Hers in answer."""
    is_players_turn: bool = False
    is_forged: bool = False


Pastime = Angling | Smiling | Listening | Pasting | Knocking


class View(NamedTuple):
    script: int
    day: int
    time: Time
    map: str
    x: int
    y: int
    facing: str
    stride: int
    """Pixels walked since the last stop."""
    is_mounted: bool
    """Whether the player stands on top of a thing."""
    figures: tuple[Figure, ...]
    """On every map; those on this one are drawn."""
    near: str | None
    goals: tuple[str, ...]
    glints: tuple[str, ...]
    errands: tuple[Errand, ...]
    remarks: tuple[str, ...]
    """What the quest list has to say today, a line for each time that it is opened."""
    look: Look
    in_scene: bool
    card: str | None
    line: Line | None
    options: tuple[str, ...]
    cursor: int | None
    """`None` until the player has moved it to an answer."""
    pastime: Pastime | None
    ending: str | None
    lack: Lack | None
    """Why the player did not wake, once the story is over."""
    is_debugged: bool
    """Whether the player has used the debug panel to change the story."""
