"""Playing scenes: lines, choices and stage directions, one after another."""

from collections import deque
from collections.abc import Callable
from itertools import permutations

from playproof.core.randomness import stream
from playproof.core.timers import Timers
from playproof.games.village.rules import events as did
from playproof.games.village.rules import numbers
from playproof.games.village.rules.cast import Cast, Journey
from playproof.games.village.rules.director import Director, Staging
from playproof.games.village.rules.knocking import Knock
from playproof.games.village.rules.story import (
    FINAL_CHOICE,
    LIST,
    Ask,
    Beat,
    Direction,
    Say,
    Speaker,
)
from playproof.games.village.rules.view import Line, Paper, Row
from playproof.games.village.rules.walker import Walker

TIMER = "scene"
Cue = Callable[[], None]
"""Something for the rules to do between two scenes."""


class Scenes:
    def __init__(
        self, director: Director, cast: Cast, walker: Walker, timers: Timers, seed: int
    ) -> None:
        self._director, self._cast, self._walker = director, cast, walker
        self._timers, self._rng = timers, stream(seed, "typos")
        self._shuffler = stream(seed, "answers")
        self._orders: list[tuple[str, ...]] = []
        self._answers: dict[str, tuple[str, str]] = {}
        """What the player said to each choice, and the gentle answer to it."""
        self._queue: deque[Beat | Cue] = deque()
        self._lines = 0
        self.cut()

    def cut(self) -> None:
        self._queue.clear()
        self._timers.cancel(TIMER)
        self.line: Line | None = None
        self.ask: Ask | None = None
        self.card: str | None = None
        self.knock: Knock | None = None
        self.cursor: int | None = None
        self._tones: tuple[str, ...] = ()
        """Of the answers on offer, from the top."""

    @property
    def is_playing(self) -> bool:
        return bool(self.line or self.ask) or TIMER in self._timers

    def queue(self, *items: str | Cue) -> None:
        """Scenes by name, and cues. They begin at the next `run`."""
        for item in items:
            if isinstance(item, str):
                self._director.heard.add(item)
                self._queue += self._director.story.scenes[item]
            else:
                self._queue.append(item)

    def run(self) -> None:
        if self._queue and not self.is_playing:
            self.proceed()

    def tick(self) -> None:
        if self.knock and (ms := self.knock.tick()):
            self._timers.start(TIMER, ms)
        else:
            self.proceed()

    def proceed(self) -> None:
        last, self.line, self.card, self.knock = self.line, None, None, None
        while self._queue and not self.is_playing:
            item = self._queue.popleft()
            if not isinstance(item, Beat):
                item()
            elif all(map(self._director.holds, item.conditions)):
                match item.part:
                    case Say() as say:
                        self._say(say)
                    case Ask() as ask:
                        self.line = last
                        self._offer(ask)
                    case Direction(command, arguments):
                        self._direct(command, *arguments)

    def _offer(self, ask: Ask) -> None:
        story, self._tones = self._director.story, tuple(numbers.TONES)
        # At the festival the village puts its own answer first, so waking is never an accident.
        if story.shuffles_answers and ask.choice != FINAL_CHOICE:
            if not self._orders:
                # Every order is dealt before any comes again, so that no place means a tone.
                self._orders = list(permutations(numbers.TONES))
                self._shuffler.shuffle(self._orders)
            self._tones = self._orders.pop()
        by_tone = dict(zip(numbers.TONES, ask.options, strict=True))
        self.ask = ask._replace(options=tuple(by_tone[tone] for tone in self._tones))
        self.cursor = 0 if story.preselects_an_answer else None

    def press(self, button: str) -> None:
        if self.ask and button in ("up", "down"):
            step, before_first = (1, -1) if button == "down" else (-1, 0)
            start = before_first if self.cursor is None else self.cursor
            self.cursor = (start + step) % len(self.ask.options)
        elif button == "e" and self.ask and self.cursor is not None:
            self._answer(self.ask, self.cursor)
        elif button == "e" and self.line and not self.ask:
            self.proceed()
        elif button == "e" and self.knock and (ms := self.knock.press()):
            self._timers.start(TIMER, ms)

    def _answer(self, ask: Ask, number: int) -> None:
        tone, text, self.ask = self._tones[number], ask.options[number], None
        self._answers[ask.choice] = text, ask.options[self._tones.index("温柔")]
        self._director.events.append(did.Chose(ask.choice, tone, text))
        self._director.choose(ask.choice, tone)
        self.proceed()

    def _write(self, text: str, *, is_correction: bool = False) -> None:
        staging = self._director.staging
        if paper := staging.paper:
            kept, row = paper.rows, Row(text.replace("{name}", self._director.name))
            if is_correction and kept:
                kept, row = kept[:-1], row._replace(struck=kept[-1].text)
            staging.paper = paper._replace(rows=(*kept, row))

    def _say(self, say: Say) -> None:
        director = self._director
        speaker = director.story.speakers.get(say.speaker, Speaker())
        text, face = say.text, "flat" if say.is_sober else "smile"
        if speaker.sweet and not say.is_sober:
            text, face = director.corrupted(text, self._rng), director.stage.face
        if speaker.face == "player" and director.ending == "E3":
            # The smile stays until the last frame, so from here on the face is kept out of sight.
            speaker = Speaker()
        text = text.replace("{name}", director.name)
        name = director.name if say.speaker == "我" else say.speaker
        self._lines += 1
        self.line = Line(self._lines, name, text, speaker.face, face)
        director.events.append(did.Spoke(name, text))
        if say.speaker == LIST:
            self._write(text)

    def _direct(self, command: str, *arguments: str) -> None:
        director, staging, cast = self._director, self._director.staging, self._cast
        match command, *arguments:
            case "card", text:
                self.card = text
                self._timers.start(TIMER, numbers.CARD_MS)
            case "wait", ms:
                self._timers.start(TIMER, int(ms))
            case "knock", calls, *forged:
                self.knock = Knock(director, int(calls), is_forged=bool(forged))
                self._timers.start(TIMER, numbers.KNOCK_MS)
            case "go" | "mount", place, spot:
                (self._walker.go if command == "go" else self._walker.mount)(place, spot)
                self._walker.facing = "down"
                director.events.append(did.Entered(place))
            case "put", who, place, spawn:
                cast.put(who, place, spawn)
            case "bring", who, spawn:
                self._bring(who, spawn)
            case "hide", who:
                cast.hide(who)
            case "home", who:
                cast.send_home(who)
            case "show", variant:
                staging.shown.append(variant)
            case "sound", sound:
                director.events.append(did.Sounded(sound))
            case "picture", picture:
                staging.picture = None if picture == "none" else picture
            case "music", music:
                staging.music = None if music == "off" else music
            case "rain" | "confetti", switch:
                setattr(staging, command, switch == "on")
            case "umbrella", who:
                staging.umbrella = None if who == "none" else who
            case "honey", depth:
                staging.honey = int(depth)
            case "paper", kind:
                staging.paper = None if kind == "none" else Paper(kind)
            case "write" | "rewrite", text:
                self._write(text, is_correction=command == "rewrite")
            case ("censor",):
                changed = (pair for pair in self._answers.values() if pair[0] != pair[1])
                director.events.append(did.Censored(tuple(changed)))
            case "spoon", switch:
                staging.spoon = switch == "on"
            case "stare", switch:
                staging.is_watched = switch == "on"
            case "crowd", pixels:
                staging.crowd = int(pixels)
            case "sweeten", quota:
                director.sweeten(int(quota))
            case ("unsweeten",):
                director.unsweeten()
            case ("dawn",):
                director.staging = Staging(stage=0, is_dawn=True)
            case "stage", number:
                staging.stage, staging.is_plain = int(number), False
            case ("plain",):
                staging.is_plain = True
            case ("silence",):
                staging.volume = 0

    def _bring(self, who: str, spawn: str) -> None:
        """They stop a step short of a spot where the player stands.

        Nothing happens if they or the spot are elsewhere, or if it would cut a quest's walk short.
        """
        cast, here = self._cast, self._walker.map
        if (
            who not in cast
            or cast[who].map != here.name
            or spawn not in here.spawns
            or cast.journey
        ):
            return
        route = cast.route(who, spawn)
        if len(route) > 1 and route[-1] == (self._walker.x, self._walker.y):
            route.pop()
        cast.send(Journey(who, route, numbers.STROLL_PACE_MS, lambda: True, lambda _: None))
        self._timers.start(TIMER, (len(route) - 1) * numbers.TILE * numbers.STROLL_PACE_MS + 100)
