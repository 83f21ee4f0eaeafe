"""The routine: waking, the board, the quests, the bell, the bed and the dream; then an ending."""

from functools import partial

from playproof.core.randomness import stream
from playproof.core.timers import Timers
from playproof.games.village.rules import events as did
from playproof.games.village.rules import numbers
from playproof.games.village.rules.cast import Cast
from playproof.games.village.rules.director import Director
from playproof.games.village.rules.quests import Quests
from playproof.games.village.rules.scenes import Scenes
from playproof.games.village.rules.walker import Walker


class Days:
    def __init__(self, director: Director, timers: Timers, seed: int) -> None:
        self._director = director
        self.cast = cast = Cast(director.story.maps, timers)
        self.walker = walker = Walker(director.story.maps, cast, timers)
        self.scenes = scenes = Scenes(director, cast, walker, timers, seed)
        rng = stream(seed, "quests")
        self.quests = Quests(director, scenes, cast, walker, timers, rng, self.ring_bell)
        self.is_over = False
        self._wake(1)

    def set_up(self, day: int) -> None:
        self._director.begin_day(day)
        self.cast.reset()
        self.scenes.queue(*self._if_written(f"setup.{day}"))

    def _if_written(self, scene: str) -> list[str]:
        return [scene] if scene in self._director.story.scenes else []

    def _wake(self, day: int) -> None:
        self.set_up(day)
        self.go("home", "wake")
        self.scenes.queue(f"wake.{day}")

    def go(self, place: str, spawn: str) -> None:
        self.walker.go(place, spawn)
        self.walker.facing = "down"
        self._director.events.append(did.Entered(place))

    def start_quests(self) -> None:
        self._director.turn("day")
        self.quests.open()

    def ring_bell(self) -> None:
        self._director.turn("dusk")
        day = self._director.day
        gathering = ["gathering"] if day == numbers.DAYS else []
        self.scenes.queue("dusk", *gathering, f"dusk.{day}")

    def duty(self) -> str | None:
        """What the routine wants used next, when no quest is on."""
        match self._director.time:
            case "morning":
                return "board"
            case "dusk":
                return "stage" if self._director.day == numbers.DAYS else "bed"
            case "awake":
                return "ward-bed"
        return None

    def use(self, name: str) -> None:
        director, queue = self._director, self.scenes.queue
        director.events.append(did.Used(name))
        talk, scenes = f"talk.{name}.{director.day}", director.story.scenes
        if name == self.duty():
            self._do_duty(name)
        elif self.quests.use(name):
            return
        elif name in director.open_clues():
            director.events.append(did.Sounded("glint"))
            director.find(name)
            queue(f"clue.{name}")
        elif talk in scenes:
            queue(f"again.{name}" if talk in director.heard else talk)
        elif f"look.{name}" in scenes:
            queue(f"look.{name}")

    def _do_duty(self, name: str) -> None:
        director, queue, day = self._director, self.scenes.queue, self._director.day
        match name:
            case "board":
                queue(f"board.{day}", self.start_quests)
            case "bed":
                director.turn("night")
                night = self._if_written(f"night.{day}")
                queue("bedtime", *night, f"dream.{day}", partial(self._wake, day + 1))
            case "stage":
                queue("onstage", "festival", self.conclude)
            case _:
                director.turn("ending")
                queue("awakening", self._end)

    def conclude(self, ending: str | None = None) -> None:
        director = self._director
        director.conclude(ending)
        after = partial(director.turn, "awake") if director.ending == "E3" else self._end
        self.scenes.queue(f"ending.{director.ending}", after)

    def _end(self) -> None:
        self.is_over = True
