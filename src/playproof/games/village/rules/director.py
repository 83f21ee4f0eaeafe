"""The director: the one owner of the story's state, and of all that is seen and heard of it."""

from dataclasses import dataclass, field
from random import Random

from playproof.core.messages import Event
from playproof.games.village.rules import events as did
from playproof.games.village.rules import numbers
from playproof.games.village.rules.story import FINAL_CHOICE, Say, Stage, Story
from playproof.games.village.rules.view import Lack, Look, Paper, Time

_PASSING = (".wet", ".lent", ".festive")


def ending_of(happiness: int, awareness: int, clues: int, answer: str) -> str:
    if answer == "否定" and awareness >= numbers.WAKING_AWARENESS and clues >= numbers.WAKING_CLUES:
        return "E3"
    if happiness >= numbers.COATED_HAPPINESS and awareness < numbers.DOUBTING_AWARENESS:
        return "E1"
    return "E2" if happiness >= numbers.RECYCLED_HAPPINESS else "E4"


def _within_bounds(amount: int) -> int:
    return min(max(amount, 0), numbers.FULL)


@dataclass
class Staging:
    """What the script has set up. Each morning clears it."""

    picture: str | None = None
    music: str | None = "on"
    rain: bool = False
    confetti: bool = False
    is_plain: bool = False
    stage: int | None = None
    """Overrides happiness."""
    volume: int = numbers.FULL
    shown: list[str] = field(default_factory=list)
    umbrella: str | None = None
    """Whom it is held over."""
    honey: int = 0
    """Its depth, in pixels."""
    paper: Paper | None = None
    spoon: bool = False
    is_watched: bool = False
    crowd: int = 0
    is_dawn: bool = False
    """The first morning is shown again, whatever the story's state."""


@dataclass
class Progress:
    step: int = 0
    touched: tuple[str, ...] = ()


class Director:
    def __init__(self, story: Story, name: str) -> None:
        self.story, self.name = story, name
        self.happiness, self.awareness = numbers.FIRST_HAPPINESS, 0
        self.own_happiness: int | None = None
        """What happiness would be without the village's honey, while that lasts."""
        self.worst_stage = 0
        self.day = 1
        self.time: Time = "morning"
        self.choices: dict[str, str] = {}
        self.clues: list[str] = []
        self.quests: dict[str, Progress] = {}
        """Those that are under way."""
        self.done: list[str] = []
        self.heard: set[str] = set()
        self.listened: set[str] = set()
        """Those who were heard out."""
        self.knocks: int | None = None
        """How many the player gave, the last time that it was their turn."""
        self.ending: str | None = None
        self.staging = Staging()
        self.events: list[Event] = []

    def feel(self, cause: str, happiness: int = 0, awareness: int = 0) -> None:
        self.happiness = _within_bounds(self.happiness + happiness)
        self.awareness = _within_bounds(self.awareness + awareness)
        if self.own_happiness is not None:
            self.own_happiness = _within_bounds(self.own_happiness + happiness)
        self.events.append(did.Felt(cause, self.happiness, self.awareness))

    def sweeten(self, quota: int) -> None:
        """The village makes up what the player lacks. It is a loan, so it decides no ending."""
        if self.happiness < quota:
            if self.own_happiness is None:
                self.own_happiness = self.happiness
            self.happiness = quota
            self.feel(f"honey to {quota} on day {self.day}")

    def unsweeten(self) -> None:
        if self.own_happiness is not None:
            self.happiness, self.own_happiness = self.own_happiness, None
            self.feel(f"honey of day {self.day} wears off")

    def choose(self, choice: str, tone: str) -> None:
        if choice not in self.choices:
            self.feel(f"choice {choice}", *numbers.TONES[tone])
        self.choices[choice] = tone

    def find(self, clue: str) -> None:
        self.clues.append(clue)
        self.events.append(did.ClueFound(clue))
        self.feel(f"clue {clue}", awareness=numbers.CLUE_AWARENESS)

    def complete(self, quest: str, happiness: int) -> None:
        del self.quests[quest]
        self.done.append(quest)
        self.events += [did.QuestDone(quest), did.Sounded("ding")]
        self.feel(f"quest {quest}", happiness)

    def turn(self, time: Time) -> None:
        self.time = time
        self.events.append(did.TimeTurned(self.day, time))

    def begin_day(self, day: int) -> None:
        self.unsweeten()
        self.day, self.quests = day, {}
        # What was taken or grown stays so; the weather's marks, a loan and the bunting do not.
        lasting = [each for each in self.staging.shown if not each.endswith(_PASSING)]
        self.staging = Staging(shown=lasting)
        self.turn("morning")

    def earned_ending(self) -> str:
        return ending_of(
            self.happiness, self.awareness, len(self.clues), self.choices[FINAL_CHOICE]
        )

    def conclude(self, ending: str | None = None) -> None:
        self.ending = ending or self.earned_ending()
        self.quests = {}
        self.turn("ending")
        self.events.append(did.Concluded(self.ending))

    def open_clues(self) -> tuple[str, ...]:
        times = ["day" if self.time == "morning" else self.time]
        if self.time == "dusk" and self.day == numbers.DAYS:
            # There is no later day on which to come back for them.
            times.append("day")
        return tuple(
            name
            for name, clue in self.story.clues.items()
            if clue.day <= self.day and clue.time in times and name not in self.clues
        )

    def holds(self, condition: str) -> bool:
        if condition.startswith("!"):
            return not self.holds(condition[1:])
        if condition.startswith("day<"):
            return self.day < int(condition[4:])
        if condition.startswith("happiness<"):
            return self.happiness < int(condition.partition("<")[2])
        match condition.split("="):
            case ["day", day]:
                return self.day == int(day)
            case ["clue", clue]:
                return clue in self.clues
            case ["shown", variant]:
                return variant in self.staging.shown
            case ["heard", scene]:
                return scene in self.heard
            case ["listened", who]:
                return who in self.listened
            case ["knocks", count]:
                return self.knocks == int(count)
            case [choice, tone]:
                return self.choices.get(choice) == tone
            case ["dusk"]:
                return self.time == "dusk"
            case ["sweetened"]:
                return self.own_happiness is not None
            case ["rain"]:
                return self.staging.rain
        return self.lack() == "answer"

    def lines_of(self, scene: str) -> list[Say]:
        """Those that would be said now, for a scene that is shown some other way than played."""
        return [
            part._replace(text=part.text.replace("{name}", self.name))
            for conditions, part in self.story.scenes.get(scene, ())
            if isinstance(part, Say) and all(map(self.holds, conditions))
        ]

    def lack(self) -> Lack:
        """What stands between the player and waking, had the last answer been a no."""
        if len(self.clues) < numbers.WAKING_CLUES:
            return "clues"
        given = numbers.TONES[self.choices.get(FINAL_CHOICE, "温柔")][1]
        awareness = self.awareness - given + numbers.TONES["否定"][1]
        return "honesty" if awareness < numbers.WAKING_AWARENESS else "answer"

    @property
    def stage_number(self) -> int:
        if self.staging.is_plain:
            return 0
        if self.staging.stage is not None:
            return self.staging.stage
        return sum(self.happiness >= stage.happiness for stage in self.story.stages) - 1

    @property
    def stage(self) -> Stage:
        return self.story.stages[self.stage_number]

    def corrupted(self, text: str, rng: Random) -> str:
        for word, typo in self.story.typos.items():
            if word in text and rng.randrange(numbers.FULL) < self.stage.typos:
                text = text.replace(word, typo)
        return text

    def look(self) -> Look:
        stage, staging = self.stage, self.staging
        time = "morning" if staging.is_dawn else self.time
        happiness = numbers.FIRST_HAPPINESS if staging.is_dawn else self.happiness
        has_dial = time not in ("ending", "awake") and not staging.is_plain
        is_village = not staging.is_plain
        return Look(
            stage=self.stage_number,
            saturation=stage.saturation,
            vignette=stage.vignette,
            face=stage.face,
            typos=stage.typos,
            flashes=stage.flashes,
            petals=happiness * numbers.PETALS // numbers.FULL if has_dial else None,
            seeds=happiness == numbers.FULL,
            is_dusk=is_village and time in ("dusk", "night", "ending") and not staging.picture,
            rain=staging.rain,
            confetti=staging.confetti and is_village and not staging.picture,
            umbrella=staging.umbrella,
            honey=staging.honey,
            picture=staging.picture,
            paper=staging.paper,
            spoon=staging.spoon,
            is_watched=staging.is_watched,
            crowd=staging.crowd,
            shown=tuple(staging.shown),
            music=None if staging.music == "on" and not is_village else staging.music,
            rate=stage.rate,
            lowpass_hz=stage.lowpass_hz,
            birdsong=stage.birdsong and is_village and staging.music == "on" and not staging.rain,
            volume=staging.volume,
        )
