"""The two tasks that keep the player on the spot: fishing, and the smile."""

from collections.abc import Callable, Sequence
from random import Random

from playproof.core.timers import Timers
from playproof.games.village.rules import numbers
from playproof.games.village.rules.actions import USE
from playproof.games.village.rules.director import Director
from playproof.games.village.rules.events import Sounded, Spoke
from playproof.games.village.rules.view import Angling, Smiling

TIMER = "pastime"
Finish = Callable[[bool], None]
"""Told whether the task was done, or given up."""


class Fishing:
    def __init__(self, director: Director, timers: Timers, rng: Random, finish: Finish) -> None:
        self._director, self._timers, self._rng, self._finish = director, timers, rng, finish
        self._wait(Angling("waiting"))

    def _wait(self, view: Angling) -> None:
        self.view = view
        self._timers.start(TIMER, self._rng.randrange(*numbers.BITE_AFTER_MS))

    def press(self, button: str) -> None:
        if button == USE and self.view.state != "bite":
            self._wait(Angling("early"))
        else:
            self._finish(button == USE)

    def release(self, button: str) -> None:
        pass

    def tick(self) -> None:
        if self.view.state == "bite":
            self._wait(Angling("late"))
        else:
            self.view = Angling("bite")
            self._director.events.append(Sounded("splash"))
            self._timers.start(TIMER, numbers.BITE_MS)


class Smile:
    """The minute runs only while E is down. Letting go loses nothing."""

    def __init__(
        self, director: Director, timers: Timers, thoughts: Sequence[str], finish: Finish
    ) -> None:
        self._director, self._timers, self._finish = director, timers, finish
        self._thoughts = thoughts
        self._seconds = 0
        self.view = Smiling(is_held=False, thought="")
        timers.start(TIMER, 1000)
        timers.hold(TIMER)

    def press(self, button: str) -> None:
        if button == USE:
            self.view = self.view._replace(is_held=True)
            self._timers.release(TIMER)

    def release(self, button: str) -> None:
        if button == USE:
            self.view = self.view._replace(is_held=False)
            self._timers.hold(TIMER)

    def tick(self) -> None:
        self._seconds += 1
        left, fade = numbers.SMILE_S - self._seconds, numbers.SMILE_S - numbers.FADE_FROM_S
        self._director.staging.volume = min(left * numbers.FULL // fade, numbers.FULL)
        if not left:
            self._finish(True)
            return
        thought = self._thoughts[self._seconds * len(self._thoughts) // numbers.SMILE_S]
        if thought != self.view.thought:
            self.view = self.view._replace(thought=thought)
            self._director.events.append(Spoke("", thought))
        self._timers.start(TIMER, 1000)
