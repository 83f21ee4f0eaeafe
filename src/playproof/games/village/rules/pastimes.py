"""The tasks that keep the player on the spot: listening, fishing, pasting and the smile."""

from collections.abc import Callable, Sequence
from random import Random

from playproof.core.timers import Timers
from playproof.games.village.rules import numbers
from playproof.games.village.rules.actions import USE
from playproof.games.village.rules.director import Director
from playproof.games.village.rules.events import Sounded, Spoke
from playproof.games.village.rules.maps import HEADINGS
from playproof.games.village.rules.story import Say
from playproof.games.village.rules.view import Angling, Listening, Pasting, Smiling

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


class Listen:
    """Someone is trying to say something. E cuts them short, and only waiting hears them out."""

    def __init__(
        self, director: Director, timers: Timers, who: str, phrases: Sequence[Say], finish: Finish
    ) -> None:
        self._director, self._timers, self._finish = director, timers, finish
        self._phrases = phrases
        self._is_still_tapping = False
        self.view = Listening(who, phrases[0].speaker, (), may_interrupt=False)
        self._go_on()

    def _go_on(self) -> None:
        speaker, text, _ = self._phrases[len(self.view.said)]
        self.view = self.view._replace(said=(*self.view.said, text))
        self._director.events.append(Spoke(speaker, text))
        self._timers.start(TIMER, numbers.PHRASE_MS)

    def press(self, button: str) -> None:
        if button == USE and self.view.may_interrupt:
            self._finish(False)
        elif button == USE:
            # This E was meant for the line before, so the offer waits for a phrase without one.
            self._is_still_tapping = True

    def release(self, button: str) -> None:
        pass

    def tick(self) -> None:
        if len(self.view.said) == len(self._phrases):
            self._finish(True)
            return
        self.view = self.view._replace(may_interrupt=not self._is_still_tapping)
        self._is_still_tapping = False
        self._go_on()


class Paste:
    """A voice lifts an edge of the poster, and pressing that edge down shuts the voice out."""

    def __init__(
        self,
        director: Director,
        timers: Timers,
        rng: Random,
        lines: Sequence[Say],
        most_edges: int,
        finish: Finish,
    ) -> None:
        self._director, self._timers, self._rng, self._finish = director, timers, rng, finish
        words, *self._voices = (line.text for line in lines)
        self._most_edges, self._silenced, self._pressed = most_edges, 0, ""
        self.view = Pasting(words, (), "")
        timers.start(TIMER, numbers.FLAT_MS)

    def press(self, button: str) -> None:
        if button in self.view.lifted:
            self._silenced, self._pressed = self._silenced + 1, button
            self.view = self.view._replace(lifted=(), voice="")
            self._director.events.append(Sounded("pat"))
            self._timers.start(TIMER, numbers.FLAT_MS)

    def release(self, button: str) -> None:
        pass

    def tick(self) -> None:
        if self._silenced == len(self._voices):
            self._finish(True)
            return
        count = 1 + self._silenced * self._most_edges // len(self._voices)
        edges = self._rng.sample([edge for edge in HEADINGS if edge != self._pressed], count)
        self.view = self.view._replace(lifted=tuple(edges), voice=self._voices[self._silenced])
        self._director.events.append(Spoke("声音", self.view.voice))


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
