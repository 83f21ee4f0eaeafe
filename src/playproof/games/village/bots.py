"""Players who press the ordinary keys. They know the maps and the puzzles, and see the view."""

from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from playproof.core.game import Bot
from playproof.core.messages import Action, Press, Release, Wait
from playproof.games.village.library import built_in_story
from playproof.games.village.rules.actions import USE
from playproof.games.village.rules.numbers import ANSWERING_KNOCKS, ASKING_KNOCKS, SMILE_S
from playproof.games.village.rules.story import Ask, Story
from playproof.games.village.rules.view import Angling, Knocking, Listening, Pasting, Smiling, View
from playproof.games.village.wayfinding import keys_toward

CHARACTERS_A_SECOND = 6
_REACTION_MS = 300
_PATIENCE_MS = 400
_TAP: list[Action] = [Press(USE), Release(USE)]
GENTLE, UNSURE, NO = range(3)


class Temper(NamedTuple):
    answer: Callable[[Random], int]
    curiosity: float = 0
    """The chance of looking into the day's clues."""
    whim: float = 0
    """The chance, at each turn, of wandering off to anything at all."""
    chats: int = 0
    """How many times a day it has a word with each resident whom it meets."""


def place_of(story: Story, options: Sequence[str], tone: int) -> int:
    """Where the answer of that tone stands among those on offer. Only its wording tells."""
    parts = (beat.part for scene in story.scenes.values() for beat in scene)
    ask = next(p for p in parts if isinstance(p, Ask) and sorted(p.options) == sorted(options))
    return options.index(ask.options[tone])


class Player:
    def __init__(self, temper: Temper, rng: Random) -> None:
        self._temper, self._rng, self._story = temper, rng, built_in_story()
        self._keys: deque[Action] = deque()
        self._aim: str | None = None
        self._read = 0
        self._met: Counter[str] = Counter()

    def __call__(self, view: View) -> Action | None:
        if not self._keys:
            self._keys += self._next_keys(view)
        return self._keys.popleft() if self._keys else None

    def _next_keys(self, view: View) -> Sequence[Action]:
        self._story = built_in_story(view.script)
        if view.in_scene:
            self._aim = None
            return self._attend(view)
        match view.pastime:
            case Angling("bite"):
                return [Wait(_REACTION_MS), *_TAP]
            case Listening(may_interrupt=True) if self._temper.answer(self._rng) == GENTLE:
                return [Wait(_REACTION_MS), *_TAP]
            case Pasting(_, (edge, *_), voice):
                return [self._reading(voice), Press(edge), Release(edge)]
            case Angling() | Listening() | Pasting():
                return []
            case Smiling():
                return [Press(USE), Wait(SMILE_S * 1000), Release(USE)]
        self._aim = aim = self._aim or self._choose_aim(view)
        keys = keys_toward(self._story.maps, view, aim)
        if keys:
            # An escort may stop to talk at any step, so the way is taken a stretch at a time.
            return keys[:3]
        self._aim = None
        return _TAP if keys is not None and view.near == aim else [Wait(_PATIENCE_MS)]

    def _attend(self, view: View) -> Sequence[Action]:
        if view.options:
            place = place_of(self._story, view.options, self._temper.answer(self._rng))
            downs = place + 1 if view.cursor is None else (place - view.cursor) % len(view.options)
            moves = [Press("down"), Release("down")] * downs
            return [self._reading("".join(view.options)), *moves, *_TAP]
        if view.line and view.line.number != self._read:
            self._read = view.line.number
            return [self._reading(view.line.text), *_TAP]
        if isinstance(wall := view.pastime, Knocking) and wall.is_players_turn:
            meant = ANSWERING_KNOCKS if wall.called else ASKING_KNOCKS
            return [Wait(_REACTION_MS), *_TAP] if wall.given < meant else []
        return []

    def _reading(self, text: str) -> Wait:
        return Wait(len(text) * 1000 // CHARACTERS_A_SECOND)

    def _choose_aim(self, view: View) -> str:
        rng, temper, maps = self._rng, self._temper, self._story.maps
        here = [thing.name for thing in maps[view.map].things]
        here += [
            figure.name
            for figure in view.figures
            if (figure.map, figure.pose) == (view.map, "standing")
        ]
        if rng.random() < temper.whim:
            return rng.choice(here)
        for name in here if temper.chats else ():
            talk = f"talk.{name}.{view.day}"
            has_more = talk in self._story.scenes and self._met[talk] < temper.chats
            if has_more and name not in view.goals:
                self._met[talk] += 1
                return name
        if view.glints and view.time != "morning" and rng.random() < temper.curiosity:
            return view.glints[0]
        goals = list(dict.fromkeys(self._right_goals(view)))
        if temper.whim or not goals:
            return rng.choice(goals or here)
        return next((goal for goal in goals if goal in here), goals[0])

    def _right_goals(self, view: View) -> list[str]:
        """Of things to be used in order, only the next."""
        goals = list(view.goals)
        for errand in view.errands:
            step = self._story.quests[errand.quest].steps[errand.step]
            if step.kind == "order" and not errand.is_done:
                due = step.targets[len(errand.touched)]
                goals = [goal for goal in goals if goal == due or goal not in step.targets]
        return goals


def _wanderer(rng: Random) -> Bot[View]:
    """Each has leanings of its own, so that between them they reach every ending."""
    leanings = [tone for tone in (GENTLE, UNSURE, NO) for _ in range(rng.choice((1, 3, 20)))]
    curiosity = rng.choice((0, 0.1, 1))
    return Player(Temper(lambda rng: rng.choice(leanings), curiosity, whim=0.2), rng)


BOTS: Mapping[str, Callable[[Random], Bot[View]]] = {
    "ending-1": lambda rng: Player(Temper(lambda _: GENTLE), rng),
    "ending-2": lambda rng: Player(Temper(lambda _: GENTLE, curiosity=1), rng),
    "ending-3": lambda rng: Player(Temper(lambda _: NO, curiosity=1, chats=1), rng),
    "ending-4": lambda rng: Player(Temper(lambda _: NO), rng),
    "wanderer": _wanderer,
}
